#include "analysis/script/fields.h"

#include "base/text.h"

#define HELP_WIDTH 78

/* Values of an attr's `config`. */
enum {
	HARDWARE_BRANCHES = 4,
	SOFTWARE_FAULTS = 2,
	SOFTWARE_MINOR_FAULTS = 5,
	SOFTWARE_MAJOR_FAULTS = 6,
	SOFTWARE_BPF_OUTPUT = 10,
};

#define WEIGHTS (BIT(SAMPLE_WEIGHT) | BIT(SAMPLE_WEIGHT_STRUCT))

static const struct {
	const char *name;
	u64 sources;
	bool required; /* an event must have one of the sources */
} fields[SHOW_COUNT] = {
	[SHOW_COMM] = { "comm" },
	[SHOW_PID] = { "pid", BIT(SAMPLE_TID), true },
	[SHOW_TID] = { "tid", BIT(SAMPLE_TID), true },
	[SHOW_CPU] = { "cpu", BIT(SAMPLE_CPU), true },
	[SHOW_MISC] = { "misc" },
	[SHOW_TOD] = { "tod", BIT(SAMPLE_TIME) },
	[SHOW_TIME] = { "time", BIT(SAMPLE_TIME), true },
	[SHOW_PERIOD] = { "period" },
	[SHOW_EVENT] = { "event" },
	[SHOW_FLAGS] = { "flags" },
	[SHOW_TRACE] = { "trace", BIT(SAMPLE_RAW) },
	[SHOW_ADDR] = { "addr", BIT(SAMPLE_ADDR), true },
	[SHOW_DATA_SRC] = { "data_src", BIT(SAMPLE_DATA_SRC), true },
	[SHOW_WEIGHT] = { "weight", WEIGHTS, true },
	[SHOW_INS_LAT] = { "ins_lat", BIT(SAMPLE_WEIGHT_STRUCT), true },
	[SHOW_RETIRE_LAT] = { "retire_lat", BIT(SAMPLE_WEIGHT_STRUCT), true },
	[SHOW_CGROUP] = { "cgroup", BIT(SAMPLE_CGROUP), true },
	[SHOW_IP] = { "ip", BIT(SAMPLE_IP), true },
	[SHOW_SYM] = { "sym" },
	[SHOW_SYMOFF] = { "symoff" },
	[SHOW_DSO] = { "dso" },
	[SHOW_DSOFF] = { "dsoff" },
	[SHOW_SRCLINE] = { "srcline" },
	[SHOW_IREGS] = { "iregs", BIT(SAMPLE_REGS_INTR), true },
	[SHOW_UREGS] = { "uregs", BIT(SAMPLE_REGS_USER), true },
	[SHOW_BRSTACK] = { "brstack", BIT(SAMPLE_BRANCH_STACK) },
	[SHOW_BRSTACKSYM] = { "brstacksym", BIT(SAMPLE_BRANCH_STACK) },
	[SHOW_BRSTACKOFF] = { "brstackoff", BIT(SAMPLE_BRANCH_STACK) },
	[SHOW_BPF_OUTPUT] = { "bpf-output", BIT(SAMPLE_RAW) },
	[SHOW_PHYS_ADDR] = { "phys_addr", BIT(SAMPLE_PHYS_ADDR), true },
	[SHOW_DATA_PAGE_SIZE] = { "data_page_size", BIT(SAMPLE_DATA_PAGE_SIZE), true },
	[SHOW_CODE_PAGE_SIZE] = { "code_page_size", BIT(SAMPLE_CODE_PAGE_SIZE), true },
	[SHOW_SRCCODE] = { "srccode" },
};

/* perf's other fields, by what they need. */
static const struct {
	const char *need, *names;
} refused[] = {
	{ "a disassembler",
	  ",brstackinsn,brstackinsnlen,brstackdisasm,brcntr,insn,insnlen,disasm," },
	{ "a decoder of instruction trace", ",callindent,synth,ipc," },
	{ "the threads and maps of guests", ",machine_pid,vcpu," },
	{ "perf's tables of each CPU's metrics", ",metric," },
};

#define SYMBOL_FIELDS (BIT(SHOW_IP) | BIT(SHOW_SYM) | BIT(SHOW_SYMOFF) | BIT(SHOW_DSO))
#define LEADING_FIELDS \
	(BIT(SHOW_COMM) | BIT(SHOW_TID) | BIT(SHOW_CPU) | BIT(SHOW_TIME) | BIT(SHOW_EVENT))
#define USUAL_FIELDS (LEADING_FIELDS | BIT(SHOW_PERIOD) | SYMBOL_FIELDS)
#define MEMORY_FIELDS \
	(BIT(SHOW_ADDR) | BIT(SHOW_DATA_SRC) | BIT(SHOW_WEIGHT) | BIT(SHOW_INS_LAT) | \
	 BIT(SHOW_RETIRE_LAT) | BIT(SHOW_PHYS_ADDR) | BIT(SHOW_DATA_PAGE_SIZE) | \
	 BIT(SHOW_CODE_PAGE_SIZE))
#define PAYLOAD_FIELDS (BIT(SHOW_TRACE) | BIT(SHOW_BPF_OUTPUT))

static const struct {
	const char *prefix; /* in -F; or NULL */
	u64 defaults, invalid;
} classes[EVENT_CLASS_COUNT] = {
	[EVENTS_HARDWARE] = { "hw", USUAL_FIELDS, PAYLOAD_FIELDS },
	[EVENTS_SOFTWARE] = { "sw", USUAL_FIELDS | BIT(SHOW_BPF_OUTPUT), BIT(SHOW_TRACE) },
	[EVENTS_TRACEPOINT] = { "trace", LEADING_FIELDS | BIT(SHOW_TRACE) },
	[EVENTS_CACHE] = { NULL, USUAL_FIELDS, PAYLOAD_FIELDS },
	[EVENTS_RAW] = { "raw", USUAL_FIELDS | MEMORY_FIELDS, PAYLOAD_FIELDS },
	[EVENTS_BREAKPOINT] = { "break", USUAL_FIELDS, PAYLOAD_FIELDS },
	[EVENTS_OTHER] = { NULL, USUAL_FIELDS, PAYLOAD_FIELDS },
};

_Static_assert((int)EVENTS_BREAKPOINT == ATTR_BREAKPOINT, "a class is an attr's type");

static enum event_class class_of(const struct event *event)
{
	return MIN(event->layout.attr.type, EVENTS_OTHER);
}

static bool is_software(const struct event *event, u64 config)
{
	return event->layout.attr.type == ATTR_SOFTWARE && event->layout.attr.config == config;
}

bool event_traces_branches(const struct event *event)
{
	const struct attr *attr = &event->layout.attr;

	return attr->type == ATTR_HARDWARE && (u32)attr->config == HARDWARE_BRANCHES &&
	       attr->sample_period == 1;
}

bool event_addresses_symbols(const struct event *event)
{
	return is_software(event, SOFTWARE_FAULTS) || is_software(event, SOFTWARE_MINOR_FAULTS) ||
	       is_software(event, SOFTWARE_MAJOR_FAULTS) || event_traces_branches(event);
}

static struct error *find_field(const char *typed, u64 *field)
{
	AUTO_FREE char *listed = memory_format(",%s,", typed);
	struct nearest nearest = { typed };

	for (size_t i = 0; i < SHOW_COUNT; i++) {
		*field = BIT(i);
		if (!strcasecmp(typed, fields[i].name))
			return NULL;
		nearest_offer(&nearest, fields[i].name);
	}
	for (size_t i = 0; i < ARRAY_SIZE(refused); i++)
		if (strcasestr(refused[i].names, listed))
			return error_create(ERROR_USAGE,
					    "the field '%s' is not supported: it needs %s", typed,
					    refused[i].need);
	return nearest_error(&nearest, "field");
}

static struct error *find_class(const char *typed, size_t *class)
{
	struct nearest nearest = { typed };

	for (*class = 0; *class < EVENT_CLASS_COUNT; ++*class) {
		if (!classes[*class].prefix)
			continue;
		if (!strcasecmp(typed, classes[*class].prefix))
			return NULL;
		nearest_offer(&nearest, classes[*class].prefix);
	}
	return nearest_error(&nearest, "type of event");
}

static struct error *read_list(const char *list, struct class_fields *change)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct strings names = { 0 };

	text_split(list, ", ", &arena, &names);
	change->replaced = !names.count || !strchr("+-", *names.items[0]);
	vector_each(name, &names) {
		bool plain = !strchr("+-", **name);
		u64 field;

		if (plain != change->replaced)
			return error_create(ERROR_USAGE,
					    "-F cannot mix +FIELD and -FIELD with plain names");
		TRY(find_field(*name + !plain, &field));
		*(**name == '-' ? &change->removed : &change->named) |= field;
	}
	return NULL;
}

static void apply_change(struct class_fields *of, const struct class_fields *change, u64 invalid)
{
	if (change->replaced)
		*of = (struct class_fields){ .replaced = true };
	of->shown = (of->shown | (change->named & ~invalid)) & ~change->removed;
	of->named = (of->named | change->named) & of->shown;
	of->removed = (of->removed & ~change->named) | change->removed;
}

/* [TYPE:]FIELD,... */
static struct error *apply_list(struct field_choice *choice, const char *typed)
{
	AUTO_FREE char *copy = memory_copy_text(typed);
	struct class_fields change = { 0 };
	char *list = copy;
	size_t class;

	if (!strchr(list, ':')) {
		TRY(read_list(list, &change));
		if (!change.named && !change.removed)
			return error_create(ERROR_USAGE, "-F names no field");
		for (class = 0; class < EVENT_CLASS_COUNT; class ++)
			apply_change(&choice->of[class], &change, classes[class].invalid);
		return NULL;
	}
	TRY(find_class(strsep(&list, ":"), &class));
	TRY(read_list(list, &change));
	if (change.named & classes[class].invalid)
		return error_create(
			ERROR_USAGE, "%s events have no field '%s'", classes[class].prefix,
			fields[__builtin_ctzll(change.named & classes[class].invalid)].name);
	apply_change(&choice->of[class], &change, 0);
	return NULL;
}

/* A default field that the event lacks is dropped. A named one is an error. */
static struct error *fit_event(struct class_fields *of, const struct replay *replay,
			       const struct event *event)
{
	const struct capture *capture = replay->capture;
	/* Decoded trace has fields that its own event does not. */
	const bool lenient = capture->features[FEATURE_AUXTRACE].present;

	for_each_bit(field, of->shown) {
		if (!fields[field].required ||
		    event->layout.attr.sample_type & fields[field].sources)
			continue;
		if (!(of->named & BIT(field))) {
			of->shown &= ~BIT(field);
		} else if (!lenient) {
			const struct sample_field *source = schema_sample_field(
				capture->options.schema, __builtin_ctzll(fields[field].sources));

			return error_create(
				ERROR_USAGE,
				"%s: '%s' needs the sample field '%s', which the event '%s' "
				"lacks%s%s%s",
				capture->path, fields[field].name, source->name, event->name,
				source->recorded_by ? "; record with `perf record " : "",
				source->recorded_by ?: "", source->recorded_by ? "`" : "");
		}
	}
	if (of->named & BIT(SHOW_SYMOFF) && !(of->shown & BIT(SHOW_SYM)))
		return error_create(ERROR_USAGE, "the field 'symoff' needs 'sym'");
	if (of->named & (BIT(SHOW_SRCLINE) | BIT(SHOW_SRCCODE)) && !(of->shown & BIT(SHOW_IP)))
		return error_create(ERROR_USAGE, "the fields 'srcline' and 'srccode' need 'ip'");
	return NULL;
}

static bool records_callers(const struct event *event)
{
	return event->layout.attr.sample_type &
	       (BIT(SAMPLE_CALLCHAIN) | BIT(SAMPLE_BRANCH_STACK) | BIT(SAMPLE_STACK_USER));
}

struct error *field_choice_create(struct field_choice *choice, const struct replay *replay,
				  struct option_list lists, bool chains)
{
	struct class_fields *tracepoints = &choice->of[EVENTS_TRACEPOINT];

	for (size_t class = 0; class < EVENT_CLASS_COUNT; class ++)
		choice->of[class] = (struct class_fields){ classes[class].defaults };
	for (size_t i = 0; i < lists.count; i++)
		TRY(apply_list(choice, lists.items[i]));
	/* As in perf, any -F for tracepoints, even +pid, leaves their chains out. */
	vector_each(event, &replay->capture->events)
		if (class_of(*event) == EVENTS_TRACEPOINT && chains && !replay->capture->pipe &&
		    !tracepoints->replaced && !tracepoints->named && !tracepoints->removed &&
		    (*event)->layout.attr.sample_type & BIT(SAMPLE_CALLCHAIN))
			tracepoints->shown |= SYMBOL_FIELDS;
	/* As in perf, a pipe shows its callers even if -F has a whole list. */
	vector_each(event, &replay->capture->events) {
		struct class_fields *of = &choice->of[class_of(*event)];

		if (replay->capture->pipe && chains && of->shown && records_callers(*event))
			of->shown |= (BIT(SHOW_IP) | BIT(SHOW_SYM)) & ~of->removed;
	}
	/* As in perf, the first event of a class stands for the others. */
	u64 fitted = 0;

	vector_each(event, &replay->capture->events) {
		if (is_software(*event, SOFTWARE_DUMMY) || fitted & BIT(class_of(*event)))
			continue;
		fitted |= BIT(class_of(*event));
		TRY(fit_event(&choice->of[class_of(*event)], replay, *event));
	}
	return NULL;
}

u64 field_choice_of(const struct field_choice *choice, const struct event *event)
{
	const struct class_fields *of = &choice->of[class_of(event)];
	u64 shown = of->shown;

	if (!is_software(event, SOFTWARE_BPF_OUTPUT))
		shown &= ~BIT(SHOW_BPF_OUTPUT);
	if (shown & BIT(SHOW_DSOFF))
		shown |= BIT(SHOW_DSO);
	if (!of->replaced && event_traces_branches(event) &&
	    event->layout.attr.sample_type & BIT(SAMPLE_ADDR))
		shown |= BIT(SHOW_ADDR) & ~of->removed;
	return shown;
}

u64 script_fields_sources(u64 shown)
{
	u64 sources = 0;

	for_each_bit(field, shown)
		sources |= fields[field].sources;
	return sources & ~(BIT(SAMPLE_IP) | BIT(SAMPLE_TID));
}

const char *script_field_name(enum script_field field)
{
	return fields[field].name;
}

void script_fields_write_help(FILE *out)
{
	size_t used = HELP_WIDTH;

	fputs("\nFields (-F):", out);
	for (size_t i = 0; i < SHOW_COUNT; i++) {
		if (used + 1 + strlen(fields[i].name) > HELP_WIDTH)
			used = fprintf(out, "\n ") - 1;
		used += fprintf(out, " %s", fields[i].name);
	}
	fputs("\n", out);
}
