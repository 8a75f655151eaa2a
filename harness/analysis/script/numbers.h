/* Numbers in padded columns, without printf's cost: a line has half a dozen of them. */
#pragma once

#include "base/buffer.h"

#define NUMBER_WIDTH_LIMIT 24

static inline void append_span(struct buffer *out, struct span text)
{
	memcpy(buffer_extend(out, text.size), text.bytes, text.size);
}

static inline void append_char(struct buffer *out, char letter)
{
	*buffer_extend(out, 1) = letter;
}

/* Lengthens the buffer by a filled column, and gives its end. */
static inline u8 *open_column(struct buffer *out, size_t width, char filler)
{
	vector_reserve(out, NUMBER_WIDTH_LIMIT + 1);
	memset(out->items + out->count, filler, NUMBER_WIDTH_LIMIT);
	out->count += width;
	return out->items + out->count;
}

/* As "%*u", or with '0' as "%0*u". */
static inline void append_decimal(struct buffer *out, u64 number, size_t width, char filler)
{
	size_t digits = 1;

	for (u64 limit = 10; digits < 20 && number >= limit; limit *= 10)
		digits++;

	u8 *end = open_column(out, MAX(width, digits), filler);
	do
		*--end = '0' + number % 10;
	while (number /= 10);
}

/* As "%*x". */
static inline void append_hex(struct buffer *out, u64 number, size_t width)
{
	u8 *end = open_column(out, MAX(width, (bits_needed(number | 1) + 3) / 4), ' ');

	do
		*--end = "0123456789abcdef"[number & 15];
	while (number >>= 4);
}
