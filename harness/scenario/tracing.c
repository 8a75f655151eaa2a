/* Tracepoints: the layout of their samples, and the tracing data that describes it. */
#include "scenario/compiler.h"

enum {
	TRACE_PAGE_SIZE = 4096,
	FUTEX_CALL = 202,
	COMMON_TYPE = 0,
	COMMON_PID = 3,
	COMMON_COUNT,
};

/* clang-format off */
static const char *const common_fields[] = {
	"common_type", "u16", "common_flags", "u8", "common_preempt_count", "u8",
	"common_pid", "s32", NULL,
};

static const struct {
	const char *name;
	const char *const *fields;
} built_in[] = {
	{ "syscalls:sys_enter_futex", KEYS("__syscall_nr", "s32", "uaddr", "u64", "op", "u64",
					   "val", "u64", "utime", "u64", "uaddr2", "u64", "val3", "u64") },
	{ "syscalls:sys_exit_futex", KEYS("__syscall_nr", "s32", "ret", "s64") },
};

static const char header_page[] =
	"\tfield: u64 timestamp;\toffset:0;\tsize:8;\tsigned:0;\n"
	"\tfield: local_t commit;\toffset:8;\tsize:8;\tsigned:1;\n"
	"\tfield: int overwrite;\toffset:8;\tsize:1;\tsigned:1;\n"
	"\tfield: char data;\toffset:16;\tsize:4080;\tsigned:1;\n";
/* clang-format on */

/* False if the type is not a number, text of a fixed size or `string`, or there is no room. */
static bool add_field(struct scenario_event *event, const char *name, const char *type)
{
	struct record_field parsed;
	size_t end = 0;
	bool is_string = !strcasecmp(type, "string");

	if (!field_type_parse(is_string ? "u32" : type, &parsed) || !parsed.size ||
	    parsed.kind == FIELD_BYTES)
		return false;
	if (event->trace_fields.count)
		end = vector_last(&event->trace_fields)->offset +
		      vector_last(&event->trace_fields)->size;

	bool is_text = parsed.kind == FIELD_TEXT;

	vector_push(&event->trace_fields,
		    (struct scenario_trace_field){ name, is_text ? end : roundup(end, parsed.size),
						   parsed.size, parsed.kind == FIELD_SIGNED,
						   is_text, is_string });
	return end + parsed.size < RECORD_SIZE_LIMIT / 2 &&
	       event->trace_fields.count <= FIELD_LIMIT;
}

static void add_fields(struct scenario_event *event, const char *const *pairs)
{
	for (; pairs && *pairs; pairs += 2)
		add_field(event, pairs[0], pairs[1]);
}

void scenario_tracing_read_event(struct compiler *compiler, struct scenario_event *event)
{
	struct parser *parser = &compiler->parser;
	const struct yaml *fields = parser_map(parser, parser_get(event->node, "fields"), NULL);
	const char *const *known = NULL;

	for (size_t i = 0; i < ARRAY_SIZE(built_in) && !fields && compiler->implied; i++)
		if (!strcmp(built_in[i].name, event->name))
			known = built_in[i].fields;
	if (!fields && !known) {
		if (parser_get(event->node, "print"))
			parser_fail(parser, event->node,
				    "only a tracepoint with fields has 'print'");
		return;
	}
	if (!strchr(event->name, ':'))
		parser_fail(parser, event->node, "a tracepoint is named SYSTEM:EVENT");
	event->attr.type = ATTR_TRACEPOINT;
	event->attr.sample_type = BIT(SAMPLE_RAW) | BIT(SAMPLE_CPU);
	add_fields(event, common_fields);
	add_fields(event, known);
	parser_each(field, parser, fields)
		if (!add_field(event, field->key, parser_text(parser, field, "")))
			parser_fail(parser, field,
				    "expected u8 to u64, s8 to s64, textN or string, in at most %d "
				    "fields and 32 KiB",
				    FIELD_LIMIT);
}

static struct value default_value(const struct record_subject *subject,
				  const struct scenario_trace_field *field)
{
	size_t index = field - subject->event->trace_fields.items;

	if (index == COMMON_TYPE)
		return CONSTANT(subject->event->attr.config);
	if (index == COMMON_PID)
		return subject->tid;
	return CONSTANT(strcmp(field->name, "__syscall_nr") ? 0 : FUTEX_CALL);
}

void scenario_tracing_put_fields(struct compiler *compiler, const struct yaml *map,
				 const struct record_subject *subject)
{
	struct parser *parser = &compiler->parser;
	struct buffer *bytes = &compiler->out.bytes;
	CLEANUP(vector_destroy) struct strings keys = { 0 };
	size_t start = bytes->count;

	vector_each(field, &subject->event->trace_fields)
		vector_push(&keys, field->name);
	if (map && !keys.count)
		parser_fail(parser, map, "the event is not a tracepoint with fields");
	vector_push(&keys, NULL);
	map = parser_map(parser, map, keys.items);
	vector_each(field, &subject->event->trace_fields) {
		const struct yaml *node = parser_get(map, field->name);

		buffer_repeat(bytes, 0, start + field->offset - bytes->count);
		if (field->is_text)
			template_put_text(compiler, field->size, node);
		else
			template_put_node(compiler, field->size, field->is_string ? NULL : node,
					  ADDRESS, default_value(subject, field));
	}
	vector_each(field, &subject->event->trace_fields) {
		if (!field->is_string)
			continue;

		const char *text = parser_text(parser, parser_get(map, field->name), "");
		u64 location = (strlen(text) + 1) << 16 | (bytes->count - start);

		template_patch(compiler, start + field->offset, field->size, 0, CONSTANT(location));
		encode_text(&compiler->out, text, 1);
	}
}

static void encode_sized(struct encoder *out, const char *text)
{
	encode_u64(out, strlen(text));
	buffer_append_text(&out->bytes, text);
}

/* NAME=VALUE for each field, with numbers in hex. */
static void append_default_print(struct buffer *text, const struct scenario_event *event)
{
	const struct scenario_trace_field *fields = event->trace_fields.items;

	buffer_append_text(text, "\"");
	for (size_t i = COMMON_COUNT; i < event->trace_fields.count; i++)
		buffer_format(text, "%s%s=%s", i > COMMON_COUNT ? " " : "", fields[i].name,
			      fields[i].is_text || fields[i].is_string ? "%s" : "0x%llx");
	buffer_append_text(text, "\"");
	for (size_t i = COMMON_COUNT; i < event->trace_fields.count; i++)
		buffer_format(text, fields[i].is_string ? ", __get_str(%s)" : ", REC->%s",
			      fields[i].name);
}

static void encode_format(struct encoder *out, const struct scenario_event *event,
			  const char *print)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	buffer_format(&text, "name: %s\nID: %" PRIu64 "\nformat:\n", strchr(event->name, ':') + 1,
		      event->attr.config);
	vector_each(field, &event->trace_fields) {
		if (field->is_string)
			buffer_format(&text, "\tfield:__data_loc char[] %s;", field->name);
		else if (field->is_text)
			buffer_format(&text, "\tfield:char %s[%u];", field->name, field->size);
		else
			buffer_format(&text, "\tfield:%c%u %s;", field->is_signed ? 's' : 'u',
				      8 * field->size, field->name);
		buffer_format(&text, "\toffset:%u;\tsize:%u;\tsigned:%d;\n", field->offset,
			      field->size, field->is_signed);
		if (field - event->trace_fields.items == COMMON_COUNT - 1)
			buffer_append_text(&text, "\n");
	}
	buffer_append_text(&text, "\nprint fmt: ");
	if (print)
		buffer_append_text(&text, print);
	else
		append_default_print(&text, event);
	buffer_append_text(&text, "\n");
	encode_sized(out, buffer_text(&text));
}

bool scenario_tracing_encode(struct compiler *compiler, struct encoder *out)
{
	size_t count = 0;

	vector_each(event, &compiler->events)
		count += event->trace_fields.count != 0;
	encode_text(out, "\x17\x08\x44tracing0.6", 1);
	encode_number(out, 1, out->big_endian);
	encode_number(out, 1, sizeof(u64));
	encode_u32(out, TRACE_PAGE_SIZE);
	encode_text(out, "header_page", 1);
	encode_sized(out, header_page);
	encode_text(out, "header_event", 1);
	encode_sized(out, "");
	encode_u32(out, 0);	/* formats of ftrace's own events */
	encode_u32(out, count); /* systems: one may be listed again for each of its events */
	vector_each(event, &compiler->events) {
		if (!event->trace_fields.count)
			continue;
		buffer_append(&out->bytes, event->name, strcspn(event->name, ":"));
		encode_text(out, "", 1);
		encode_u32(out, 1);
		encode_format(
			out, event,
			parser_text(&compiler->parser, parser_get(event->node, "print"), NULL));
	}
	encode_u32(out, 0); /* kallsyms */
	encode_u32(out, 0); /* printk formats */
	encode_u64(out, 0); /* command lines */
	return count;
}
