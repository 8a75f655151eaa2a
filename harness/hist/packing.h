/* Narrow numbers that share the words of a row. Short rows are quicker to hash, sort and fetch. */
#pragma once

#include "aggregate/fold.h"

/* Where one number lies. All zeros is a number that is always 0. */
struct packed {
	u64 mask; /* before the shift */
	u8 word, shift;
};

/* The words that have been shared out so far. All zeros is none. */
struct packing {
	u8 used_bits[ENGINE_MAX_WORDS];
	u32 words;
};

/* Takes the highest free bits of the first word with room. The caller minds the row's limit. */
static inline struct packed packing_add(struct packing *packing, unsigned bits)
{
	u32 word = 0;

	if (!bits)
		return (struct packed){ 0 };
	while (packing->used_bits[word] + bits > 64)
		word++;
	packing->used_bits[word] += bits;
	packing->words = MAX(packing->words, word + 1);
	return (struct packed){ UINT64_MAX >> (64 - bits), word, 64 - packing->used_bits[word] };
}

static inline u64 packed_get(const struct packed *packed, const u64 *row)
{
	return row[packed->word] >> packed->shift & packed->mask;
}

static inline void packed_put(const struct packed *packed, u64 *row, u64 number)
{
	row[packed->word] = (row[packed->word] & ~(packed->mask << packed->shift)) |
			    (number & packed->mask) << packed->shift;
}
