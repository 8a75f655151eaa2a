/*
 * Reading numbers from bytes of either order.
 *
 * A cursor never reads past its end. The first read that would is remembered, and it and all later
 * reads give zeros, so a parser reads a whole structure and tests `failed` once.
 */
#pragma once

#include "base/common.h"

/* For offsets that have been checked. `swapped` says that the bytes are in the other order. */
#define DEFINE_LOAD(bits) \
	static inline u##bits load_u##bits(const void *bytes, bool swapped) \
	{ \
		u##bits value; \
		memcpy(&value, bytes, sizeof(value)); \
		return unlikely(swapped) ? __builtin_bswap##bits(value) : value; \
	}
DEFINE_LOAD(16)
DEFINE_LOAD(32)
DEFINE_LOAD(64)
#undef DEFINE_LOAD

/* The size is 1, 2, 4 or 8. */
static inline u64 load_number(const u8 *bytes, size_t size, bool swapped)
{
	return size == 8   ? load_u64(bytes, swapped)
	       : size == 4 ? load_u32(bytes, swapped)
	       : size == 2 ? load_u16(bytes, swapped)
			   : *bytes;
}

struct cursor {
	struct span span;
	size_t position; /* after a failure, where the failed read began */
	bool swapped, failed;
};

static inline struct cursor cursor_over(struct span span, bool swapped)
{
	return (struct cursor){ .span = span, .swapped = swapped };
}

static inline size_t cursor_left(const struct cursor *cursor)
{
	return cursor->failed ? 0 : cursor->span.size - cursor->position;
}

/* Steps over `count` items of `size` bytes and gives their start, or NULL on failure. */
static inline const u8 *cursor_take(struct cursor *cursor, u64 count, size_t size)
{
	size_t total;

	if (unlikely(cursor->failed || __builtin_mul_overflow(count, size, &total) ||
		     total > cursor->span.size - cursor->position)) {
		cursor->failed = true;
		return NULL;
	}
	cursor->position += total;
	return cursor->span.bytes ? cursor->span.bytes + cursor->position - total : NULL;
}

/* Reads a number of 1, 2, 4 or 8 bytes. */
static inline u64 cursor_number(struct cursor *cursor, size_t size)
{
	const u8 *bytes = cursor_take(cursor, 1, size);

	return bytes ? load_number(bytes, size, cursor->swapped) : 0;
}

static inline u16 cursor_u16(struct cursor *cursor)
{
	return cursor_number(cursor, sizeof(u16));
}

static inline u32 cursor_u32(struct cursor *cursor)
{
	return cursor_number(cursor, sizeof(u32));
}

static inline u64 cursor_u64(struct cursor *cursor)
{
	return cursor_number(cursor, sizeof(u64));
}

/* Steps over a field of `size` bytes, and gives what it holds before any NUL. */
static inline struct span cursor_text(struct cursor *cursor, u64 size)
{
	const u8 *bytes = cursor_take(cursor, size, 1);

	if (!bytes)
		return (struct span){ (const u8 *)"", 0 };
	return (struct span){ bytes, strnlen((const char *)bytes, size) };
}
