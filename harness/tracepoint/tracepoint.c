#include "tracepoint/tracepoint.h"

#include <event-parse.h>
#include <regex.h>

#include "base/text.h"

#define TRACING_MAGIC "\x17\x08\x44tracing"
#define HEADER_TEXTS 2 /* header_page and header_event */
#define LINE_BYTES_LIMIT 256
#define FORMAT_BYTES_LIMIT (64 * KIB)

#define WORD "[A-Za-z_][A-Za-z0-9_]*"
#define NUMBER "[0-9]{1,9}"
/* The second group is a field from its name to its size. */
#define USEFUL_LINE \
	"^(name: " WORD "|ID: " NUMBER "|format:)$" \
	"|^\tfield:.*[ *](" WORD ";\toffset:" NUMBER ";\tsize:" NUMBER ";)"

static const char *take_name(struct cursor *cursor)
{
	const char *start = (const char *)cursor->span.bytes + cursor->position;

	return cursor_take(cursor, strnlen(start, cursor_left(cursor)) + 1, 1) ? start : "";
}

static struct span take_text(struct cursor *cursor)
{
	return cursor_text(cursor, cursor_u64(cursor));
}

/* Steps over all that comes before the systems of events, and learns the byte order. */
static bool take_preamble(struct cursor *cursor)
{
	if (!text_starts_with(take_name(cursor), TRACING_MAGIC))
		return false;
	cursor->swapped = (cursor_number(cursor, 1) != 0) != HOST_BIG_ENDIAN;
	cursor_take(cursor, 1, sizeof(u8) + sizeof(u32)); /* the sizes of a long and of a page */
	for (int i = 0; i < HEADER_TEXTS; i++) {
		take_name(cursor);
		take_text(cursor);
	}
	for (u32 left = cursor_u32(cursor); left && !cursor->failed; left--)
		take_text(cursor); /* one of ftrace's own formats */
	return true;
}

static void visit_systems(struct cursor *cursor, format_visitor *visit, void *context)
{
	for (u32 systems = cursor_u32(cursor); systems && !cursor->failed; systems--) {
		const char *system = take_name(cursor);

		for (u32 left = cursor_u32(cursor); left && !cursor->failed; left--) {
			struct span text = take_text(cursor);

			if (text.size && !visit(context, system, text))
				return;
		}
	}
}

bool tracing_visit_formats(struct cursor *cursor, format_visitor *visit, void *context)
{
	if (!cursor_left(cursor) || !take_preamble(cursor))
		return false;
	visit_systems(cursor, visit, context);
	return true;
}

struct format_search {
	const char *system, *heading;
	struct span found;
};

static bool search_format(void *context, const char *system, struct span text)
{
	struct format_search *search = context;
	size_t length = strlen(search->heading);

	if (!strcmp(system, search->system) && text.size > length &&
	    !memcmp(text.bytes, search->heading, length))
		search->found = text;
	return !search->found.size;
}

/* Gives no bytes if there is no such format. */
static struct span find_format(struct cursor *cursor, const char *system, const char *name)
{
	AUTO_FREE char *heading = memory_format("name: %s\n", name);
	struct format_search search = { system, heading };

	visit_systems(cursor, search_format, &search);
	return search.found;
}

static void tep_cleanup(struct tep_handle **handle)
{
	tep_free(*handle);
}

/*
 * libtraceevent crashes on some malformed formats, so it is given only the heading and the fields
 * that are well formed, without their C types. The caller frees the result.
 */
static char *keep_useful_lines(struct span format)
{
	AUTO_FREE char *copy =
		memory_format("%.*s", (int)MIN(format.size, FORMAT_BYTES_LIMIT), format.bytes);
	struct buffer kept = { 0 };
	regex_t useful;
	regmatch_t groups[3];

	if (regcomp(&useful, USEFUL_LINE, REG_EXTENDED))
		return memory_require(NULL);
	for (char *rest = copy, *line; (line = strsep(&rest, "\n"));) {
		if (strlen(line) > LINE_BYTES_LIMIT ||
		    regexec(&useful, line, ARRAY_SIZE(groups), groups, 0))
			continue;
		line[groups[0].rm_eo] = 0;
		if (groups[2].rm_so < 0)
			buffer_format(&kept, "%s\n", line);
		else
			buffer_format(&kept, "\tfield:long %s\tsigned:0;\n",
				      line + groups[2].rm_so);
	}
	regfree(&useful);
	buffer_append_text(&kept, "\n\nprint fmt: \"\"\n");
	return buffer_take_text(&kept);
}

static struct error *parse_format(struct span format, const char *system,
				  const char *const *field_names, struct tracepoint *tracepoint)
{
	CLEANUP(tep_cleanup) struct tep_handle *handle = memory_require(tep_alloc());
	AUTO_FREE char *text = keep_useful_lines(format);
	struct tep_event *event = NULL;

	tep_set_loglevel(TEP_LOG_NONE);
	if (tep_parse_format(handle, &event, text, strlen(text), system) || !event)
		return error_create(ERROR_INPUT, "its format cannot be parsed");
	for (size_t i = 0; field_names[i]; i++) {
		const struct tep_format_field *field = tep_find_any_field(event, field_names[i]);

		if (!field || field->offset < 0 || field->size < 1 ||
		    field->size > (int)sizeof(u64) || !powerof2(field->size))
			return error_create(ERROR_INPUT, "its format has no number named %s",
					    field_names[i]);
		tracepoint->fields[i] = (struct tracepoint_field){ field->offset, field->size };
		tracepoint->size = MAX(tracepoint->size, (u32)field->offset + field->size);
	}
	tracepoint->id = event->id;
	tracepoint->found = true;
	return NULL;
}

struct error *tracepoint_find(const struct capture *capture, const char *system, const char *name,
			      const char *const *field_names, struct tracepoint *tracepoint)
{
	struct cursor cursor = capture_feature(capture, FEATURE_TRACING_DATA);
	u64 offset = capture->features[FEATURE_TRACING_DATA].offset;

	*tracepoint = (struct tracepoint){ 0 };
	if (!cursor_left(&cursor))
		return NULL;
	if (!take_preamble(&cursor))
		return error_at_offset(ERROR_INPUT, capture->path, offset,
				       "the tracing data does not start with its magic");
	struct span format = find_format(&cursor, system, name);

	if (cursor.failed)
		return error_at_offset(ERROR_INPUT, capture->path, offset + cursor.position,
				       "the tracing data is cut short");
	if (!format.size)
		return NULL;
	tracepoint->swapped = cursor.swapped;
	CLEANUP(error_cleanup)
	struct error *error = parse_format(format, system, field_names, tracepoint);
	return error ? error_at_offset(ERROR_INPUT, capture->path,
				       offset + (format.bytes - cursor.span.bytes),
				       "the tracepoint %s:%s: %s", system, name, error->message)
		     : NULL;
}
