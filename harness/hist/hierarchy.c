#include "hist/hierarchy.h"

/* Entries are counted from 1 here, and 0 is the end of a list. */
struct nesting {
	const struct entry *sorted;
	u32 *first_child;  /* by the number of a parent's key; 0 for the top level */
	u32 *next_sibling; /* by entry */
	u32 *key_number;   /* by entry; 0 at the last level */
	struct entry *out;
};

void hierarchy_raise_key(const struct hist *hist, u64 *key, size_t height)
{
	for (size_t i = 0; i < hist->plan.key_count; i++) {
		if (hist->plan.level_of[i] + height < hist->plan.level_count)
			continue;
		packed_put(&hist->rollup.names[i], key, 0);
		packed_put(&hist->rollup.numbers[i], key, 0);
	}
	packed_put(&hist->rollup.height, key, height);
}

/* It empties the list, so no entry is placed twice even if a faulty engine repeats a key. */
static void place_children(struct nesting *nesting, u32 parent)
{
	u32 entry = nesting->first_child[parent];

	for (nesting->first_child[parent] = 0; entry; entry = nesting->next_sibling[entry]) {
		*nesting->out++ = nesting->sorted[entry - 1];
		if (nesting->key_number[entry])
			place_children(nesting, nesting->key_number[entry]);
	}
}

void hierarchy_nest(struct hist *hist, const struct hist_section *section)
{
	const size_t count = section->entry_count, size = hist->rollup.entry_words * sizeof(u64);

	if (hist->plan.level_count == 1 || !count)
		return;

	CLEANUP(interner_destroy) struct interner parents = { 0 };
	struct entry *entries = hist->entries.items + section->first_entry;
	AUTO_FREE struct entry *sorted = memory_resize(NULL, count, sizeof(*sorted));
	AUTO_FREE u32 *links = memory_allocate(3 * (count + 1), sizeof(*links));
	struct nesting nesting = { memcpy(sorted, entries, count * sizeof(*sorted)), links,
				   links + count + 1, links + 2 * (count + 1), entries };

	for (size_t i = 0; i < count; i++)
		if (entry_height(hist, &sorted[i]))
			nesting.key_number[i + 1] =
				interner_add(&parents, entry_first_row(hist, &sorted[i]), size);
	for (size_t i = count; i--;) {
		size_t height = entry_height(hist, &sorted[i]) + 1;
		u64 key[ENGINE_MAX_WORDS];

		hierarchy_raise_key(hist, memcpy(key, entry_first_row(hist, &sorted[i]), size),
				    height);
		u32 parent =
			height < hist->plan.level_count ? interner_find(&parents, key, size) : 0;
		nesting.next_sibling[i + 1] = nesting.first_child[parent];
		nesting.first_child[parent] = i + 1;
	}
	place_children(&nesting, 0);
}

bool hierarchy_hides_children(const struct hist *hist, const struct hist_section *section,
			      size_t index)
{
	const struct entry *entries = hist->entries.items + section->first_entry;
	const size_t height = entry_height(hist, &entries[index]);

	while (++index < section->entry_count && entry_height(hist, &entries[index]) < height)
		if (entry_is_shown(hist, section, &entries[index]))
			return false;
	return height > 0;
}
