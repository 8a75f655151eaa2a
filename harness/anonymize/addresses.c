#include "anonymize/addresses.h"

#include "base/text.h"

/* No 64-bit machine maps these. */
#define FIRST_STAND_IN UINT64_C(0xdead000000000001)
/* From here up lies kernel code for which a capture may have no mapping. */
#define FIRST_KERNEL_ADDRESS UINT64_C(0xffff000000000000)

void addresses_add_mapping(struct addresses *addresses, enum cpu_mode mode, u64 start, u64 size)
{
	bool of_kernel = mode == MODE_KERNEL || mode == MODE_GUEST_KERNEL;

	if (size)
		vector_push(of_kernel ? &addresses->kernel : &addresses->user,
			    { start, add_saturating(start, size - 1) });
}

static int compare_starts(const void *left, const void *right)
{
	const struct address_range *a = left, *b = right;

	return COMPARE(a->first, b->first);
}

static void merge_ranges(struct address_ranges *ranges)
{
	size_t count = 0;

	vector_sort(ranges, compare_starts);
	vector_each(range, ranges) {
		if (count && range->first <= ranges->items[count - 1].last)
			ranges->items[count - 1].last =
				MAX(ranges->items[count - 1].last, range->last);
		else
			ranges->items[count++] = *range;
	}
	ranges->count = count;
}

void addresses_seal(struct addresses *addresses)
{
	merge_ranges(&addresses->user);
	merge_ranges(&addresses->kernel);
}

static int compare_with_range(const void *key, const void *item)
{
	const struct address_range *range = item;
	u64 address = *(const u64 *)key;

	return (address > range->last) - (address < range->first);
}

static bool covers(const struct address_ranges *ranges, u64 address)
{
	return ranges->count && bsearch(&address, ranges->items, ranges->count,
					sizeof(*ranges->items), compare_with_range);
}

bool word_is_text(u64 word)
{
	return text_is_plain((const u8 *)&word, sizeof(word));
}

void addresses_add_sampled(struct addresses *addresses, u64 address)
{
	if (!covers(&addresses->user, address))
		wordmap_set(&addresses->sampled, address, true);
}

static u64 stand_in(struct addresses *addresses, u64 word)
{
	if (!wordmap_get(&addresses->stand_ins, word))
		wordmap_set(&addresses->stand_ins, word,
			    FIRST_STAND_IN + addresses->stand_ins.count);
	return wordmap_get(&addresses->stand_ins, word);
}

u64 addresses_clean_sampled(struct addresses *addresses, u64 word)
{
	return word_is_text(word) ? stand_in(addresses, word) : word;
}

u64 addresses_clean_frame(struct addresses *addresses, u64 word, bool of_user)
{
	/* Old recorders map the kernel from 0 up, so its range says nothing of a user's frame. */
	bool known =
		!word || covers(&addresses->user, word) ||
		(!of_user && (word >= FIRST_KERNEL_ADDRESS || covers(&addresses->kernel, word))) ||
		wordmap_get(&addresses->sampled, word);

	return known ? addresses_clean_sampled(addresses, word) : stand_in(addresses, word);
}

void addresses_destroy(struct addresses *addresses)
{
	vector_destroy(&addresses->user);
	vector_destroy(&addresses->kernel);
	wordmap_destroy(&addresses->sampled);
	wordmap_destroy(&addresses->stand_ins);
}
