#include "format/attr_text.h"

#include <ctype.h>

/* clang-format off */
static const char *const types[] = {
	"HARDWARE", "SOFTWARE", "TRACEPOINT", "HW_CACHE", NULL, "BREAKPOINT",
};

static const char *const hardware_events[] = {
	"CPU_CYCLES", "INSTRUCTIONS", "CACHE_REFERENCES", "CACHE_MISSES", "BRANCH_INSTRUCTIONS",
	"BRANCH_MISSES", "BUS_CYCLES", "STALLED_CYCLES_FRONTEND", "STALLED_CYCLES_BACKEND",
	"REF_CPU_CYCLES",
};

static const char *const software_events[] = {
	"CPU_CLOCK", "TASK_CLOCK", "PAGE_FAULTS", "CONTEXT_SWITCHES", "CPU_MIGRATIONS",
	"PAGE_FAULTS_MIN", "PAGE_FAULTS_MAJ", "ALIGNMENT_FAULTS", "EMULATION_FAULTS", "DUMMY",
	"BPF_OUTPUT", "CGROUP_SWITCHES",
};

static const char *const caches[] = { "L1D", "L1I", "LL", "DTLB", "ITLB", "BPU", "NODE" };
static const char *const cache_operations[] = { "READ", "WRITE", "PREFETCH" };
static const char *const cache_results[] = { "ACCESS", "MISS" };

static const char *const read_flags[] = {
	"TOTAL_TIME_ENABLED", "TOTAL_TIME_RUNNING", "ID", "GROUP", "LOST",
};

static const char *const branch_filters[] = {
	"USER", "KERNEL", "HV", "ANY", "ANY_CALL", "ANY_RETURN", "IND_CALL", "ABORT_TX", "IN_TX",
	"NO_TX", "COND", "CALL_STACK", "IND_JUMP", "CALL", "NO_FLAGS", "NO_CYCLES", "TYPE_SAVE",
	"HW_INDEX", "PRIV_SAVE", "COUNTERS",
};

static const char *const aux_actions[] = { "aux_start_paused", "aux_pause", "aux_resume" };

/* perf lists these after the other sample fields, which go by their bits. */
static const u8 late_sample_bits[] = {
	SAMPLE_IDENTIFIER, SAMPLE_REGS_INTR, SAMPLE_DATA_SRC, SAMPLE_WEIGHT,
};
/* clang-format on */

#define NAME_AT(names, index) ((index) < ARRAY_SIZE(names) ? (names)[index] : NULL)

struct members {
	struct buffer *out;
	const char *equals, *joint;
};

static void begin(struct members *members, const char *name)
{
	buffer_format(members->out, "%s%s%s", members->joint, name, members->equals);
	members->joint = ", ";
}

static void add_decimal(struct members *members, const char *name, u64 value)
{
	if (!value)
		return;
	begin(members, name);
	buffer_append_decimal(members->out, value);
}

static void add_hex(struct members *members, const char *name, u64 value)
{
	if (!value)
		return;
	begin(members, name);
	buffer_format(members->out, "%#" PRIx64, value);
}

static void add_flags(struct members *members, const char *name, u64 value,
		      const char *const *names, size_t count)
{
	if (value)
		begin(members, name);
	for (; value; value &= value - 1) {
		size_t bit = __builtin_ctzll(value);

		if (bit < count)
			buffer_append_text(members->out, names[bit]);
		else
			buffer_format(members->out, "%#" PRIx64, BIT(bit));
		buffer_append_text(members->out, value == BIT(bit) ? "" : "|");
	}
}

/* perf asks its own host, which may number the PMUs otherwise. We ask the capture. */
static struct span find_pmu(const struct capture *capture, u32 type)
{
	struct cursor mappings = capture_feature(capture, FEATURE_PMU_MAPPINGS);

	for (u32 left = cursor_u32(&mappings); left && cursor_left(&mappings); left--) {
		bool found = cursor_u32(&mappings) == type;
		struct span name = feature_string(&mappings);

		if (found)
			return name;
	}
	return (struct span){ (const u8 *)"cpu", type == ATTR_RAW ? strlen("cpu") : 0 };
}

static void add_type(struct members *members, const struct capture *capture, u32 type)
{
	struct span pmu = find_pmu(capture, type);

	begin(members, "type");
	buffer_append_decimal(members->out, type);
	if (NAME_AT(types, type))
		buffer_format(members->out, " (PERF_TYPE_%s)", types[type]);
	else if (pmu.size)
		buffer_format(members->out, " (%.*s)", (int)pmu.size, pmu.bytes);
}

static void add_config(struct members *members, const struct event *event)
{
	const struct attr *attr = &event->layout.attr;
	const u32 config = attr->config; /* the upper half names a PMU */
	const char *cache = NAME_AT(caches, bits_get(config, 0, 8));
	const char *operation = NAME_AT(cache_operations, bits_get(config, 8, 8));
	const char *result = NAME_AT(cache_results, config >> 16);
	struct buffer *out = members->out;

	begin(members, "config");
	buffer_format(out, "%#" PRIx64, attr->config);
	if (attr->type == ATTR_HARDWARE && NAME_AT(hardware_events, config))
		buffer_format(out, " (PERF_COUNT_HW_%s)", hardware_events[config]);
	else if (attr->type == ATTR_SOFTWARE && NAME_AT(software_events, attr->config))
		buffer_format(out, " (PERF_COUNT_SW_%s)", software_events[config]);
	else if (attr->type == ATTR_TRACEPOINT && event->named)
		buffer_format(out, " (%s)", event->name);
	else if (attr->type == ATTR_HW_CACHE && cache && operation && result)
		buffer_format(out,
			      " (PERF_COUNT_HW_CACHE_RESULT_%s | PERF_COUNT_HW_CACHE_OP_%s | "
			      "PERF_COUNT_HW_CACHE_%s)",
			      result, operation, cache);
}

static void append_sample_field(struct buffer *out, const struct schema *schema, u64 *left,
				unsigned bit)
{
	const struct sample_field *field = schema_sample_field(schema, bit);

	if (!(*left & BIT(bit)))
		return;
	*left &= ~BIT(bit);
	if (!field)
		buffer_format(out, "%#" PRIx64, BIT(bit));
	for (const char *letter = field ? field->name : ""; *letter; letter++)
		buffer_repeat(out, toupper((u8)*letter), 1);
	buffer_append_text(out, *left ? "|" : "");
}

static void add_sample_type(struct members *members, const struct schema *schema, u64 type)
{
	if (type)
		begin(members, "sample_type");
	for (unsigned bit = 0; bit <= SAMPLE_STACK_USER; bit++)
		append_sample_field(members->out, schema, &type, bit);
	for (size_t i = 0; i < ARRAY_SIZE(late_sample_bits); i++)
		append_sample_field(members->out, schema, &type, late_sample_bits[i]);
	while (type)
		append_sample_field(members->out, schema, &type, __builtin_ctzll(type));
}

void attr_append_members(struct buffer *out, const struct capture *capture,
			 const struct event *event, const char *equals)
{
	const struct attr *attr = &event->layout.attr;
	struct members members = { out, equals, "" };

	add_type(&members, capture, attr->type);
	add_decimal(&members, "size", attr->size);
	add_config(&members, event);
	add_decimal(&members, "{ sample_period, sample_freq }", attr->sample_period);
	add_sample_type(&members, capture->options.schema, attr->sample_type);
	add_flags(&members, "read_format", attr->read_format, read_flags, ARRAY_SIZE(read_flags));
	for (const struct bit_field *flag = attr_flag_fields; flag->name; flag++)
		add_decimal(&members, flag->name, bit_field_get(flag, attr->flags));
	add_decimal(&members, "{ wakeup_events, wakeup_watermark }", attr->wakeup_events);
	add_decimal(&members, "bp_type", attr->bp_type);
	add_hex(&members, "{ bp_addr, config1 }", attr->config1);
	add_hex(&members, "{ bp_len, config2 }", attr->config2);
	add_flags(&members, "branch_sample_type", attr->branch_sample_type, branch_filters,
		  ARRAY_SIZE(branch_filters));
	add_hex(&members, "sample_regs_user", attr->sample_regs_user);
	add_decimal(&members, "sample_stack_user", attr->sample_stack_user);
	add_decimal(&members, "clockid", attr->clockid);
	add_hex(&members, "sample_regs_intr", attr->sample_regs_intr);
	add_decimal(&members, "aux_watermark", attr->aux_watermark);
	add_decimal(&members, "sample_max_stack", attr->sample_max_stack);
	add_decimal(&members, "aux_sample_size", attr->aux_sample_size);
	add_decimal(&members, "sig_data", attr->sig_data);
	for (size_t bit = 0; bit < ARRAY_SIZE(aux_actions); bit++)
		add_decimal(&members, aux_actions[bit], attr->aux_action >> bit & 1);
	for (const struct attr_field *field = attr_fields; field->name; field++)
		if (field->offset > offsetof(struct attr, sig_data))
			add_hex(&members, field->name, attr_get(attr, field));
}
