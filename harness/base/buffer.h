/* Bytes or text being put together. All zeros is an empty buffer. */
#pragma once

#include <stdarg.h>

#include "base/vector.h"

struct buffer VECTOR(u8);

/* Lengthens the buffer, and gives the new bytes, not cleared. */
static inline u8 *buffer_extend(struct buffer *buffer, size_t size)
{
	vector_reserve(buffer, size + 1);
	buffer->count += size;
	return buffer->items + buffer->count - size;
}

static inline void buffer_append(struct buffer *buffer, const void *bytes, size_t size)
{
	if (size)
		memcpy(buffer_extend(buffer, size), bytes, size);
}

static inline void buffer_append_text(struct buffer *buffer, const char *text)
{
	buffer_append(buffer, text, strlen(text));
}

static inline void buffer_repeat(struct buffer *buffer, u8 byte, size_t count)
{
	memset(buffer_extend(buffer, count), byte, count);
}

/* Without printf's cost. Hex is lower case, has no 0x, and is filled with zeros to `digits`. */
void buffer_append_decimal(struct buffer *buffer, u64 number);
void buffer_append_hex(struct buffer *buffer, u64 number, unsigned digits);

PRINTF(2, 3) void buffer_format(struct buffer *buffer, const char *format, ...);
PRINTF(2, 0) void buffer_format_list(struct buffer *buffer, const char *format, va_list arguments);

/* In a variadic function whose last named parameter is `format`. */
#define BUFFER_FORMAT_REST(buffer, format) \
	do { \
		va_list rest_; \
		va_start(rest_, format); \
		buffer_format_list(buffer, format, rest_); \
		va_end(rest_); \
	} while (0)

/* The contents with a NUL after them, valid until the buffer changes. */
NEVER_NULL char *buffer_text(struct buffer *buffer);

/* The same, for the caller to free. The buffer is left empty. */
NEVER_NULL char *buffer_take_text(struct buffer *buffer);

static inline struct span buffer_span(const struct buffer *buffer)
{
	return (struct span){ buffer->items, buffer->count };
}

static inline void buffer_destroy(struct buffer *buffer)
{
	vector_destroy(buffer);
}
