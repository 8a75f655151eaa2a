#include "base/interner.h"

#include <xxhash.h>

/* The slot of these bytes, or the free one for them. */
static struct hash_slot *search(const struct interner *interner, const void *bytes, size_t size,
				u32 hash)
{
	struct hash_slot *slot = hash_index_first(&interner->by_hash, hash);

	for (; slot->number; slot = hash_index_next(&interner->by_hash, slot)) {
		struct span entry = interner_span(interner, slot->number);

		if (entry.size == size && (!size || !memcmp(entry.bytes, bytes, size)))
			break;
	}
	return slot;
}

u32 interner_find(const struct interner *interner, const void *bytes, size_t size)
{
	if (!interner->entries.count)
		return 0;
	return search(interner, bytes, size, XXH3_64bits(bytes, size))->number;
}

u32 interner_add(struct interner *interner, const void *bytes, size_t size)
{
	u32 hash = XXH3_64bits(bytes, size);

	hash_index_prepare(&interner->by_hash);
	struct hash_slot *slot = search(interner, bytes, size, hash);
	if (slot->number)
		return slot->number;
	vector_push(&interner->entries, { arena_copy(&interner->arena, bytes, size), size });
	hash_index_fill(&interner->by_hash, slot, hash, interner->entries.count);
	return interner->entries.count;
}

void interner_destroy(struct interner *interner)
{
	arena_destroy(&interner->arena);
	vector_destroy(&interner->entries);
	hash_index_destroy(&interner->by_hash);
}
