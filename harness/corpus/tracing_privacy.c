#include "corpus/tracing_privacy.h"

#include "tracepoint/tracepoint.h"

/* Each of the texts is a list of lines, and readers pass over empty ones. */
#define BLANK '\n'

void tracing_privacy_blank(u8 *data, size_t size)
{
	static const size_t length_sizes[] = { sizeof(u32), sizeof(u32), sizeof(u64) };
	struct cursor cursor = cursor_over((struct span){ data, size }, false);

	tracing_skip_formats(&cursor);
	for (size_t i = 0; i < ARRAY_SIZE(length_sizes); i++) {
		u64 length = cursor_number(&cursor, length_sizes[i]);

		if (cursor_take(&cursor, length, 1))
			memset(data + cursor.position - length, BLANK, length);
	}
	memset(data + cursor.position, 0, size - cursor.position);
}
