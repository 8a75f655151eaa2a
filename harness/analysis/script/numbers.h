/* Numbers in padded columns, without printf's cost: a line has half a dozen of them. */
#pragma once

#include <endian.h>

#include "base/buffer.h"

#define NUMBER_WIDTH_LIMIT 24
#define WORD_OF_DIGITS 100000000
#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

static inline void append_span(struct buffer *out, struct span text)
{
	memcpy(buffer_extend(out, text.size), text.bytes, text.size);
}

static inline void append_char(struct buffer *out, char letter)
{
	*buffer_extend(out, 1) = letter;
}

/*
 * Lengthens the buffer by a filled column, and gives the place of its last `digits` bytes. Whole
 * words may be written there: they run over into spare room.
 */
static inline u8 *open_column(struct buffer *out, size_t width, size_t digits, char filler)
{
	vector_reserve(out, 2 * NUMBER_WIDTH_LIMIT);

	u8 *start = out->items + out->count;
	width = MAX(width, digits);
	out->count += width;
	memset(start, filler, NUMBER_WIDTH_LIMIT);
	return start + width - digits;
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
ALWAYS_INLINE void append_decimal(struct buffer *out, u64 number, size_t width, char filler)
{
	if (unlikely(number >= WORD_OF_DIGITS)) {
		size_t count = 1;

		for (u64 rest = number; rest /= 10;)
			count++;
		for (u8 *at = open_column(out, width, count, filler); count--; number /= 10)
			at[count] = '0' + number % 10;
		return;
	}

	const u64 digits = decimal_digits(number);
	const size_t zeros = __builtin_ctzll(digits | BIT(56)) / 8;
	const u64 text = htole64((digits + EACH_BYTE('0')) >> 8 * zeros);

	memcpy(open_column(out, width, sizeof(text) - zeros, filler), &text, sizeof(text));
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
ALWAYS_INLINE void append_hex(struct buffer *out, u64 number, size_t width)
{
	const size_t count = (bits_needed(number | 1) + 3) / 4;
	const u64 leading = number << (64 - 4 * count);
	const u64 first = hex_text(leading >> 32);
	u8 *at = open_column(out, width, count, ' ');

	memcpy(at, &first, sizeof(first));
	if (count > sizeof(first))
		memcpy(at + sizeof(first), &(u64){ hex_text(leading) }, sizeof(first));
}
