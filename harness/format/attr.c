#include "format/attr.h"

#include "base/cursor.h"
#include "format/bit_fields.h"

_Static_assert(sizeof(struct attr) == ATTR_SIZE_KNOWN, "struct attr mirrors the wire");

/* clang-format off */
#define FIELD(name) { #name, offsetof(struct attr, name), sizeof(((struct attr *)0)->name) }

const struct attr_field attr_fields[] = {
	FIELD(type), FIELD(size), FIELD(config), FIELD(sample_period), FIELD(sample_type),
	FIELD(read_format), FIELD(flags), FIELD(wakeup_events), FIELD(bp_type), FIELD(config1),
	FIELD(config2), FIELD(branch_sample_type), FIELD(sample_regs_user),
	FIELD(sample_stack_user), FIELD(clockid), FIELD(sample_regs_intr), FIELD(aux_watermark),
	FIELD(sample_max_stack), FIELD(reserved_2), FIELD(aux_sample_size), FIELD(aux_action),
	FIELD(sig_data), FIELD(config3), FIELD(config4), FIELD(simd_enabled),
	FIELD(simd_predicate_words), FIELD(simd_vector_words), FIELD(reserved_4),
	FIELD(simd_predicates_intr), FIELD(simd_predicates_user), FIELD(simd_vectors_intr),
	FIELD(simd_vectors_user), { 0 },
};

/* Bits of an attr's bp_type. */
enum {
	BREAKPOINT_READ = 1,
	BREAKPOINT_WRITE = 2,
	BREAKPOINT_EXECUTE = 4,
};

static const char *const hardware_names[] = {
	"cycles", "instructions", "cache-references", "cache-misses", "branches", "branch-misses",
	"bus-cycles", "stalled-cycles-frontend", "stalled-cycles-backend", "ref-cycles",
};

static const char *const software_names[] = {
	"cpu-clock", "task-clock", "page-faults", "context-switches", "cpu-migrations",
	"minor-faults", "major-faults", "alignment-faults", "emulation-faults", "dummy",
	"bpf-output", "cgroup-switches",
};

static const char *const cache_names[] = {
	"L1-dcache", "L1-icache", "LLC", "dTLB", "iTLB", "branch", "node",
};

static const char *const cache_operations[][2] = {
	{ "loads", "load-misses" }, { "stores", "store-misses" },
	{ "prefetches", "prefetch-misses" },
};
/* clang-format on */

u64 attr_get(const struct attr *attr, const struct attr_field *field)
{
	struct cursor cursor = { { (const u8 *)attr, sizeof(*attr) }, field->offset };

	return cursor_number(&cursor, field->size);
}

void attr_set(struct attr *attr, const struct attr_field *field, u64 value)
{
	size_t low_bytes = HOST_BIG_ENDIAN ? sizeof(value) - field->size : 0;

	memcpy((u8 *)attr + field->offset, (u8 *)&value + low_bytes, field->size);
}

void attr_decode(struct attr *attr, struct span bytes, bool big_endian)
{
	struct cursor cursor = cursor_over(bytes, big_endian != HOST_BIG_ENDIAN);

	for (const struct attr_field *field = attr_fields; field->name; field++)
		attr_set(attr, field, cursor_number(&cursor, field->size));
	if (big_endian)
		attr->flags = bit_fields_from_big_endian(attr_flag_fields, attr->flags);
}

static void append_modifiers(struct buffer *out, const struct attr *attr)
{
	bool kernel = !attr_has(attr, ATTR_EXCLUDE_KERNEL),
	     user = !attr_has(attr, ATTR_EXCLUDE_USER),
	     hypervisor = !attr_has(attr, ATTR_EXCLUDE_HV), all = kernel && user && hypervisor;
	int precision = (int)bits_get(attr->flags, ATTR_PRECISE_IP, 2);
	size_t colon = out->count;

	buffer_format(out, ":%s%s%s%.*s", kernel && !all ? "k" : "", user && !all ? "u" : "",
		      hypervisor && !all ? "h" : "", precision, "ppp");
	if (attr_has(attr, ATTR_EXCLUDE_HOST) != attr_has(attr, ATTR_EXCLUDE_GUEST))
		buffer_append_text(out, attr_has(attr, ATTR_EXCLUDE_HOST) ? "G" : "H");
	if (out->count == colon + 1)
		out->count = colon;
}

void attr_append_name(struct buffer *out, const struct attr *attr)
{
	/* On hybrid machines the upper half of a hardware event's config names the PMU. */
	u32 id = attr->config;
	u8 cache = id, operation = id >> 8, miss = id >> 16;

	if (attr->type == ATTR_HARDWARE && id < ARRAY_SIZE(hardware_names))
		buffer_append_text(out, hardware_names[id]);
	else if (attr->type == ATTR_SOFTWARE && id < ARRAY_SIZE(software_names))
		buffer_append_text(out, software_names[id]);
	else if (attr->type == ATTR_BREAKPOINT)
		buffer_format(out, "mem:0x%" PRIx64 ":%s%s%s", attr->config1,
			      attr->bp_type & BREAKPOINT_READ ? "r" : "",
			      attr->bp_type & BREAKPOINT_WRITE ? "w" : "",
			      attr->bp_type & BREAKPOINT_EXECUTE ? "x" : "");
	else if (attr->type == ATTR_HW_CACHE && cache < ARRAY_SIZE(cache_names) &&
		 operation < ARRAY_SIZE(cache_operations) && miss <= 1)
		buffer_format(out, "%s-%s", cache_names[cache], cache_operations[operation][miss]);
	else if (attr->type == ATTR_RAW)
		buffer_format(out, "raw 0x%" PRIx64, attr->config);
	else
		buffer_format(out, "type %u config 0x%" PRIx64, attr->type, attr->config);
	append_modifiers(out, attr);
}
