#include "base/sort.h"

#define INSERTION_LIMIT 24
#define LEAST_DIGIT_BITS 6
#define MOST_DIGIT_BITS 11

/* `to` may be `from`. */
static void insertion_sort(struct sort_item *to, const struct sort_item *from, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		struct sort_item item = from[i];
		size_t place = i;

		for (; place && to[place - 1].word > item.word; place--)
			to[place] = to[place - 1];
		to[place] = item;
	}
}

/*
 * A radix sort from the top, over the range that the words span. Each pass moves the items to the
 * other array, and they end in the one that is asked for.
 */
static void sort(struct sort_item *items, struct sort_item *other, size_t count, bool to_other)
{
	u64 least = items[0].word, most = least;
	bool sorted = true;

	for (size_t i = 1; i < count; i++) {
		sorted &= most <= items[i].word;
		least = MIN(least, items[i].word);
		most = MAX(most, items[i].word);
	}
	if (sorted) {
		if (to_other)
			memcpy(other, items, count * sizeof(*items));
		return;
	}

	const unsigned bits =
		MIN(MAX(64 - __builtin_clzll(count), LEAST_DIGIT_BITS), MOST_DIGIT_BITS);
	const unsigned shift = MAX(64U - __builtin_clzll(most - least), bits) - bits;
	const size_t digits = ((most - least) >> shift) + 1;
	size_t ends[1 << MOST_DIGIT_BITS], start = 0;

	memset(ends, 0, digits * sizeof(*ends));
	for (size_t i = 0; i < count; i++)
		ends[(items[i].word - least) >> shift]++;
	for (size_t digit = 0; digit < digits; digit++) {
		start += ends[digit];
		ends[digit] = start - ends[digit];
	}
	for (size_t i = 0; i < count; i++)
		other[ends[(items[i].word - least) >> shift]++] = items[i];

	/* One insertion sort finishes all the small parts that lie between two large ones. */
	struct sort_item *result = to_other ? other : items;
	size_t done = start = 0;

	for (size_t digit = 0; digit < digits; start = ends[digit++]) {
		if (ends[digit] - start <= INSERTION_LIMIT)
			continue;
		insertion_sort(result + done, other + done, start - done);
		sort(other + start, items + start, ends[digit] - start, !to_other);
		done = ends[digit];
	}
	insertion_sort(result + done, other + done, count - done);
}

void sort_items(struct sort_item *items, struct sort_item *spare, size_t count)
{
	if (count <= INSERTION_LIMIT)
		insertion_sort(items, items, count);
	else
		sort(items, spare, count, false);
}
