/*
 * The pieces of a line, without the cost of printf or of a check for room at each.
 *
 * A put_ function writes at a pointer and returns the end. It writes whole words and blocks, which
 * run over into the spare room that open_text() leaves.
 */
#pragma once

#include <endian.h>

#include "base/arena.h"
#include "base/buffer.h"

#define TEXT_BLOCK 64
#define NUMBER_WIDTH_LIMIT 24
#define WORD_OF_DIGITS 100000000
#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* Makes room for texts of this size, a few numbers and the marks between them. */
static inline u8 *open_text(struct buffer *out, size_t size)
{
	vector_reserve(out, size + 8 * NUMBER_WIDTH_LIMIT + TEXT_BLOCK);
	return out->items + out->count;
}

static inline void close_text(struct buffer *out, const u8 *end)
{
	out->count = end - out->items;
}

/* Text that may be read in whole blocks. It lasts until the buffer changes. */
static inline struct span pad_in_buffer(struct buffer *text)
{
	vector_reserve(text, TEXT_BLOCK);
	return buffer_span(text);
}

/* The same as a copy, with a NUL after it. */
static inline struct span pad_in_arena(struct arena *arena, struct buffer *text)
{
	u8 *copy = arena_allocate(arena, 1, text->count + TEXT_BLOCK);

	return (struct span){ memcpy(copy, buffer_text(text), text->count), text->count };
}

static inline u8 *put_padded(u8 *at, struct span text)
{
	size_t done = 0;

	do
		memcpy(at + done, text.bytes + done, TEXT_BLOCK);
	while ((done += TEXT_BLOCK) < text.size);
	return at + text.size;
}

ALWAYS_INLINE u8 *put_literal(u8 *at, const char *literal)
{
	return mempcpy(at, literal, strlen(literal));
}

/* Fills a column, and gives the place of its last `digits` bytes. */
static inline u8 *put_filler(u8 *at, size_t width, size_t digits, char filler)
{
	if (!width)
		return at;
	memset(at, filler, NUMBER_WIDTH_LIMIT);
	return at + MAX(width, digits) - digits;
}

/* The eight digits of a number below 10^8, the first in the lowest byte. Each step halves lanes. */
static inline u64 decimal_digits(u32 number)
{
	u64 lanes = number / 10000 | (u64)(number % 10000) << 32;
	u64 high = (lanes * 10486 >> 20) & 0x0000007f0000007f; /* each lane / 100 */

	lanes = high | (lanes - 100 * high) << 16;
	high = (lanes * 103 >> 10) & 0x000f000f000f000f; /* each lane / 10 */
	return high | (lanes - 10 * high) << 8;
}

/* As "%*u", or with '0' as "%0*u". */
ALWAYS_INLINE u8 *put_decimal(u8 *at, u64 number, size_t width, char filler)
{
	if (unlikely(number >= WORD_OF_DIGITS)) {
		size_t count = 1;

		for (u64 rest = number; rest /= 10;)
			count++;
		at = put_filler(at, width, count, filler);
		for (size_t i = count; i--; number /= 10)
			at[i] = '0' + number % 10;
		return at + count;
	}

	const u64 digits = decimal_digits(number);
	const size_t zeros = __builtin_ctzll(digits | BIT(56)) / 8, count = sizeof(digits) - zeros;
	const u64 text = htole64((digits + EACH_BYTE('0')) >> 8 * zeros);

	at = put_filler(at, width, count, filler);
	memcpy(at, &text, sizeof(text));
	return at + count;
}

/* As "%0*u", for a number that has no more digits than that, and at most eight. */
ALWAYS_INLINE u8 *put_digits(u8 *at, u32 number, size_t count)
{
	const u64 text = htole64((decimal_digits(number) + EACH_BYTE('0')) >> (64 - 8 * count));

	memcpy(at, &text, sizeof(text));
	return at + count;
}

/* A column whose number seldom changes from line to line. All zeros is one without a number. */
struct steady_column {
	u64 number;
	size_t size;
	u8 text[2 * NUMBER_WIDTH_LIMIT];
};

ALWAYS_INLINE u8 *put_steady(u8 *at, struct steady_column *column, u64 number, size_t width,
			     char filler)
{
	if (unlikely(column->number != number || !column->size)) {
		column->number = number;
		column->size = put_decimal(column->text, number, width, filler) - column->text;
	}
	memcpy(at, column->text, NUMBER_WIDTH_LIMIT);
	return at + column->size;
}

/* Eight hex digits, in the order of memory. */
static inline u64 hex_text(u32 number)
{
	u64 lanes = number;

	lanes = (lanes | lanes << 16) & 0x0000ffff0000ffff;
	lanes = (lanes | lanes << 8) & 0x00ff00ff00ff00ff;
	lanes = (lanes | lanes << 4) & EACH_BYTE(15);

	const u64 letters = ((lanes + EACH_BYTE(6)) >> 4) & EACH_BYTE(1);
	return htobe64(lanes + EACH_BYTE('0') + letters * ('a' - '0' - 10));
}

/* As "%*x". */
ALWAYS_INLINE u8 *put_hex(u8 *at, u64 number, size_t width)
{
	const size_t count = (bits_needed(number | 1) + 3) / 4;
	const u64 leading = number << (64 - 4 * count);

	at = put_filler(at, width, count, ' ');
	memcpy(at, &(u64){ hex_text(leading >> 32) }, sizeof(u64));
	if (count > sizeof(u64))
		memcpy(at + sizeof(u64), &(u64){ hex_text(leading) }, sizeof(u64));
	return at + count;
}

/* For the fields that few lines have. */

static inline void append_char(struct buffer *out, char letter)
{
	*buffer_extend(out, 1) = letter;
}

static inline void append_decimal(struct buffer *out, u64 number, size_t width)
{
	close_text(out, put_decimal(open_text(out, 0), number, width, ' '));
}

static inline void append_hex(struct buffer *out, u64 number, size_t width)
{
	close_text(out, put_hex(open_text(out, 0), number, width));
}
