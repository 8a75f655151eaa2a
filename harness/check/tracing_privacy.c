#include "check/tracing_privacy.h"

#include "base/cursor.h"

#define HEADER_TEXTS 2 /* header_page and header_event */
/* Each of the texts is a list of lines, and readers pass over empty ones. */
#define BLANK '\n'

static void skip_name(struct cursor *cursor)
{
	while (cursor_number(cursor, 1))
		continue;
}

static void skip_formats(struct cursor *cursor)
{
	for (u32 left = cursor_u32(cursor); left && !cursor->failed; left--)
		cursor_take(cursor, cursor_u64(cursor), 1);
}

static void skip_public_part(struct cursor *cursor)
{
	skip_name(cursor); /* the magic and the version */
	cursor->swapped = (cursor_number(cursor, 1) != 0) != HOST_BIG_ENDIAN;
	cursor_take(cursor, 1, sizeof(u8) + sizeof(u32)); /* the sizes of a long and of a page */
	for (int i = 0; i < HEADER_TEXTS; i++) {
		skip_name(cursor);
		cursor_take(cursor, cursor_u64(cursor), 1);
	}
	skip_formats(cursor); /* ftrace's own */
	for (u32 systems = cursor_u32(cursor); systems && !cursor->failed; systems--) {
		skip_name(cursor);
		skip_formats(cursor);
	}
}

void tracing_privacy_blank(u8 *data, size_t size)
{
	static const size_t length_sizes[] = { sizeof(u32), sizeof(u32), sizeof(u64) };
	struct cursor cursor = cursor_over((struct span){ data, size }, false);

	skip_public_part(&cursor);
	for (size_t i = 0; i < ARRAY_SIZE(length_sizes); i++) {
		u64 length = cursor_number(&cursor, length_sizes[i]);

		if (cursor_take(&cursor, length, 1))
			memset(data + cursor.position - length, BLANK, length);
	}
	memset(data + cursor.position, 0, size - cursor.position);
}
