#include "base/sort.h"

#define INSERTION_LIMIT 48
#define DIGIT_BITS 8

static void insertion_sort(struct sort_item *items, size_t count)
{
	for (size_t i = 1; i < count; i++) {
		struct sort_item item = items[i];
		size_t place = i;

		for (; place && items[place - 1].word > item.word; place--)
			items[place] = items[place - 1];
		items[place] = item;
	}
}

/* A radix sort from the top, on the highest bits in which the words differ. */
void sort_items(struct sort_item *items, struct sort_item *spare, size_t count)
{
	u64 varying = 0;
	bool sorted = true;

	for (size_t i = 1; i < count; i++) {
		varying |= items[i - 1].word ^ items[i].word;
		sorted &= items[i - 1].word <= items[i].word;
	}
	if (sorted)
		return;
	if (count <= INSERTION_LIMIT) {
		insertion_sort(items, count);
		return;
	}

	unsigned shift = MAX(64 - __builtin_clzll(varying), DIGIT_BITS) - DIGIT_BITS;
	size_t ends[1 << DIGIT_BITS] = { 0 }, start = 0;
	for (size_t i = 0; i < count; i++)
		ends[bits_get(items[i].word, shift, DIGIT_BITS)]++;
	for (size_t digit = 0; digit < ARRAY_SIZE(ends); digit++) {
		start += ends[digit];
		ends[digit] = start - ends[digit];
	}
	for (size_t i = 0; i < count; i++)
		spare[ends[bits_get(items[i].word, shift, DIGIT_BITS)]++] = items[i];
	memcpy(items, spare, count * sizeof(*items));
	start = 0;
	for (size_t digit = 0; digit < ARRAY_SIZE(ends); start = ends[digit++])
		if (ends[digit] - start > 1)
			sort_items(items + start, spare, ends[digit] - start);
}
