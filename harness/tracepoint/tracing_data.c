#include "tracepoint/tracing_data.h"

#include "base/text.h"

#define TRACING_MAGIC "\x17\x08\x44tracing"
#define HEADER_TEXTS 2 /* header_page and header_event */

static const char *take_name(struct cursor *cursor)
{
	const char *start = (const char *)cursor->span.bytes + cursor->position;

	return cursor_take(cursor, strnlen(start, cursor_left(cursor)) + 1, 1) ? start : "";
}

static struct span take_text(struct cursor *cursor)
{
	return cursor_text(cursor, cursor_u64(cursor));
}

static bool take_headers(struct cursor *cursor, struct tracing_data *data)
{
	if (!cursor_left(cursor) || !text_starts_with(take_name(cursor), TRACING_MAGIC))
		return false;
	cursor->swapped = (cursor_number(cursor, 1) != 0) != HOST_BIG_ENDIAN;
	data->long_size = cursor_number(cursor, 1) == sizeof(u32) ? sizeof(u32) : sizeof(u64);
	cursor_u32(cursor); /* the size of a page */
	for (int i = 0; i < HEADER_TEXTS; i++) {
		take_name(cursor);
		take_text(cursor);
	}
	return true;
}

/* `visit` may be NULL. False if it has stopped the visit. */
static bool visit_system(struct cursor *cursor, const char *system, format_visitor *visit,
			 void *context)
{
	for (u32 left = cursor_u32(cursor); left && !cursor->failed; left--) {
		struct span text = take_text(cursor);

		if (visit && text.size && !visit(context, system, text))
			return false;
	}
	return true;
}

static void visit_systems(struct cursor *cursor, format_visitor *visit, void *context)
{
	for (u32 left = cursor_u32(cursor); left && !cursor->failed; left--)
		if (!visit_system(cursor, take_name(cursor), visit, context))
			return;
}

bool tracing_visit_formats(struct cursor *cursor, format_visitor *visit, void *context)
{
	if (!take_headers(cursor, &(struct tracing_data){ 0 }))
		return false;
	visit_system(cursor, "ftrace", NULL, NULL);
	visit_systems(cursor, visit, context);
	return true;
}

bool tracing_read(struct cursor *cursor, format_visitor *visit, void *context,
		  struct tracing_data *data)
{
	if (!take_headers(cursor, data))
		return false;
	if (visit_system(cursor, "ftrace", visit, context))
		visit_systems(cursor, visit, context);

	/* The formats are of use even if the rest is missing. */
	struct cursor rest = *cursor;
	cursor_take(&rest, cursor_u32(&rest), 1); /* kallsyms, which perf leaves empty */
	data->strings = cursor_text(&rest, cursor_u32(&rest));
	return true;
}
