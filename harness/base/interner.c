#include "base/interner.h"

#include <xxhash.h>

/* Runs whose hashes collide take the next free hash. Leaves in `hash` the one that it ended at. */
static u32 search(const struct interner *interner, const void *bytes, size_t size, u64 *hash)
{
	for (*hash = XXH3_64bits(bytes, size);; ++*hash) {
		u32 id = wordmap_get(&interner->by_hash, *hash);

		if (!id)
			return 0;
		struct span entry = interner_span(interner, id);
		if (entry.size == size && (!size || !memcmp(entry.bytes, bytes, size)))
			return id;
	}
}

u32 interner_find(const struct interner *interner, const void *bytes, size_t size)
{
	u64 hash;

	return search(interner, bytes, size, &hash);
}

u32 interner_add(struct interner *interner, const void *bytes, size_t size)
{
	u64 hash;
	u32 id = search(interner, bytes, size, &hash);

	if (id)
		return id;
	vector_push(&interner->entries, { arena_copy(&interner->arena, bytes, size), size });
	wordmap_set(&interner->by_hash, hash, interner->entries.count);
	return interner->entries.count;
}

void interner_destroy(struct interner *interner)
{
	arena_destroy(&interner->arena);
	vector_destroy(&interner->entries);
	wordmap_destroy(&interner->by_hash);
}
