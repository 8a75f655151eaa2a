#include "scenario/names.h"

#include <ctype.h>

#include "format/sample.h"

enum {
	MISC_EXACT_IP = 1 << 14,
	MISC_SWITCH_PREEMPT = 1 << 14,
};

/* clang-format off */
#define LIST(...) (const char *const[]){ __VA_ARGS__ }
#define FIELD(name, width, flags, ...) \
	{ name, 0, width, flags, LIST(__VA_ARGS__), ARRAY_SIZE((LIST(__VA_ARGS__))) }

const struct bit_field cpu_mode_names = FIELD("mode", 3, false,
	"unknown", "kernel", "user", "hypervisor", "guest_kernel", "guest_user");

static const struct bit_field attr_type_names = FIELD("type", 32, false,
	"hardware", "software", "tracepoint", "hw_cache", "raw", "breakpoint");

static const struct bit_field read_format_names = FIELD("read_format", 64, true,
	"enabled", "running", "id", "group", "lost");

const struct bit_field protection_names = FIELD("prot", 32, true, "read", "write", "exec");

const char *const byte_order_names[] = { "little", "big", NULL };
const char *const compression_names[] = { "none", "compressed", "compressed2", NULL };

const char *const record_keys[] = { "mode", "misc", "surplus", "shorten", NULL };
const char *const kernel_record_keys[] = {
	"event", "pid", "tid", "time", "after", "cpu", "cpu_reserved", "id", "identifier",
	"stream_id", NULL,
};
const char *const script_verbs[] = { "records", "pick", "raw", "shard", "compress", NULL };

static const char *const other_keys[] = {
	"repeat", "shuffle", "items", "cycle", "zipf", "step", "trailer", "padding", "payload",
	"object", "exact_ip", "from", "to", "counters", "other_bits", NULL,
};

const struct sample_alias sample_aliases[] = {
	{ "pid", SAMPLE_TID }, { "after", SAMPLE_TIME }, { "cpu_reserved", SAMPLE_CPU },
	{ "stack", SAMPLE_CALLCHAIN }, { "fields", SAMPLE_RAW }, { "hw_index", SAMPLE_BRANCH_STACK },
	{ "ins_lat", SAMPLE_WEIGHT_STRUCT }, { "p_stage_cyc", SAMPLE_WEIGHT_STRUCT }, { 0 },
};

const struct misc_flag misc_flags[] = {
	{ "not_executable", RECORD_MMAP, MISC_MMAP_DATA },
	{ "not_executable", RECORD_MMAP2, MISC_MMAP_DATA },
	{ "exec", RECORD_COMM, MISC_COMM_EXEC },
	{ "exec", RECORD_FORK, MISC_FORK_EXEC },
	{ "exact_ip", RECORD_SAMPLE, MISC_EXACT_IP },
	{ "out", RECORD_SWITCH, MISC_SWITCH_OUT },
	{ "preempt", RECORD_SWITCH, MISC_SWITCH_PREEMPT },
	{ "out", RECORD_SWITCH_CPU_WIDE, MISC_SWITCH_OUT },
	{ "preempt", RECORD_SWITCH_CPU_WIDE, MISC_SWITCH_PREEMPT },
	{ "bpf", RECORD_LOST_SAMPLES, MISC_LOST_BY_BPF },
	{ 0 },
};

const struct chain_marker chain_markers[] = {
	{ "HYPERVISOR", CONTEXT_HYPERVISOR }, { "KERNEL", CONTEXT_KERNEL }, { "USER", CONTEXT_USER },
	{ "USER_DEFERRED", CONTEXT_USER_DEFERRED }, { "GUEST", CONTEXT_GUEST },
	{ "GUEST_KERNEL", CONTEXT_GUEST_KERNEL }, { "GUEST_USER", CONTEXT_GUEST_USER }, { 0 },
};
/* clang-format on */

bool name_is_among(const char *name, const char *const *names)
{
	while (*names && strcasecmp(*names, name) != 0)
		names++;
	return *names;
}

bool name_is_reserved(const char *name)
{
	for (const struct sample_alias *alias = sample_aliases; alias->key; alias++)
		if (!strcasecmp(alias->key, name))
			return true;
	return name_is_among(name, record_keys) || name_is_among(name, kernel_record_keys) ||
	       name_is_among(name, script_verbs) || name_is_among(name, other_keys);
}

struct bit_field sample_type_names(const struct schema *schema, const char *names[SAMPLE_BIT_COUNT])
{
	memset(names, 0, SAMPLE_BIT_COUNT * sizeof(*names));
	for (const struct sample_field *field = schema->sample_fields; field->name; field++)
		names[field->bit] = field->name;
	return (struct bit_field){ "sample field", 0, 64, true, names, SAMPLE_BIT_COUNT };
}

struct syntax attr_field_syntax(const struct schema *schema, const struct attr_field *field,
				const struct bit_field *sample_type)
{
	switch (field->offset) {
	case offsetof(struct attr, type):
		return NAMED(&attr_type_names);
	case offsetof(struct attr, sample_type):
		return NAMED(sample_type);
	case offsetof(struct attr, read_format):
		return NAMED(&read_format_names);
	case offsetof(struct attr, flags):
		return FIELDS(attr_flag_fields);
	case offsetof(struct attr, branch_sample_type):
		return NAMED(schema->branch_sample_types);
	default:
		return NUMBER(8 * field->size);
	}
}

const struct record_kind *record_kind_named(const struct schema *schema, const char *name)
{
	for (const struct record_kind *kind = schema->record_kinds; kind->name; kind++)
		if (!strcasecmp(kind->name, name))
			return kind;
	return NULL;
}

void record_kinds_offer(const struct schema *schema, struct arena *arena, struct nearest *nearest)
{
	for (const struct record_kind *kind = schema->record_kinds; kind->name; kind++) {
		char *name = arena_copy_text(arena, kind->name);

		for (char *letter = name; *letter; letter++)
			*letter = tolower((u8)*letter);
		nearest_offer(nearest, name);
	}
}

bool field_type_parse(const char *type, struct record_field *field)
{
	static const struct {
		const char *prefix;
		enum record_field_kind kind;
	} types[] = { { "address", FIELD_ADDRESS },
		      { "text", FIELD_TEXT },
		      { "bytes", FIELD_BYTES },
		      { "u", FIELD_UNSIGNED },
		      { "s", FIELD_SIGNED } };

	for (size_t i = 0; i < ARRAY_SIZE(types); i++) {
		size_t length = strlen(types[i].prefix);
		bool in_bytes = types[i].kind == FIELD_TEXT || types[i].kind == FIELD_BYTES;
		u64 number = types[i].kind == FIELD_ADDRESS ? 64 : 0;

		if (strncasecmp(type, types[i].prefix, length) != 0 ||
		    (type[length] && !text_to_u64(type + length, &number)))
			continue;
		*field = (struct record_field){ NULL, types[i].kind,
						in_bytes ? number : number / 8 };
		return in_bytes ? number <= FIELD_SIZE_LIMIT
				: number % 8 == 0 && is_number_size(number / 8);
	}
	return false;
}
