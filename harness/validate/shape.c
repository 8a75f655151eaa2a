#include "validate/shape.h"

#include "format/build_id.h"

#include "format/record.h"

static void skip_string(struct cursor *cursor)
{
	size_t start = cursor->position;
	u32 size = cursor_u32(cursor);

	if (cursor_text(cursor, size).size == size && size)
		cursor->failed = true;
	if (cursor->failed)
		cursor->position = start;
}

static void skip_events(struct cursor *cursor)
{
	u32 count = cursor_u32(cursor), attr_size = cursor_u32(cursor);

	for (; count && !cursor->failed; count--) {
		cursor_take(cursor, attr_size, 1);
		u32 ids = cursor_u32(cursor);
		skip_string(cursor);
		cursor_take(cursor, ids, sizeof(u64));
	}
}

static void skip_program(struct cursor *cursor)
{
	u64 info_size = cursor_u32(cursor), data_size = cursor_u32(cursor);

	cursor_take(cursor, sizeof(u64) + info_size + data_size, 1);
}

static void skip_build_ids(struct cursor *cursor)
{
	while (cursor_left(cursor)) {
		struct cursor header = *cursor;

		cursor_take(&header, 1, RECORD_HEADER_SIZE - sizeof(u16));
		u16 size = cursor_u16(&header);
		cursor->failed = size < BUILD_ID_ENTRY_SIZE;
		cursor_take(cursor, size, 1);
	}
}

/* Gives what follows the bracket that closes the one before `shape`. */
static const char *after_closing(const char *shape)
{
	for (unsigned depth = 1; depth; shape++)
		depth += !!strchr("[{(", *shape) - !!strchr("]})", *shape);
	return shape;
}

static const char *skip_repeats(const char *shape, u64 count, struct cursor *cursor, u32 cpus)
{
	for (; count && !cursor->failed; count--)
		shape_skip(shape, cursor, cpus);
	return after_closing(shape);
}

void shape_skip(const char *shape, struct cursor *cursor, u32 cpus)
{
	while (*shape && !strchr("]})", *shape) && !cursor->failed) {
		char part = *shape++;

		switch (part) {
		case '[':
			shape = skip_repeats(shape, cursor_u32(cursor), cursor, cpus);
			break;
		case '{':
			shape = skip_repeats(shape, cursor_u64(cursor), cursor, cpus);
			break;
		case '(':
			shape = skip_repeats(shape, cpus, cursor, cpus);
			break;
		case 's':
			skip_string(cursor);
			break;
		case 'b':
			cursor_take(cursor, add_saturating(cursor_u64(cursor), 63) / 64,
				    sizeof(u64));
			break;
		case 'e':
			skip_events(cursor);
			break;
		case 'p':
			skip_program(cursor);
			break;
		case 'i':
			skip_build_ids(cursor);
			break;
		case '?':
			if (cursor_left(cursor) < sizeof(u64))
				return;
			break;
		case '*':
			cursor_take(cursor, cursor_left(cursor), 1);
			break;
		default:
			cursor_take(cursor, 1, part - '0');
		}
	}
}
