#include "callchain/store.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

u32 chain_store_hash(struct chain_store *store, const u32 *words, size_t count)
{
	u32 hash = XXH3_64bits(words, count * sizeof(*words));

	hash_index_prepare(&store->by_hash);
	hash_index_fetch(&store->by_hash, hash);
	return hash;
}

u32 chain_store_add(struct chain_store *store, u32 hash, const u32 *words, size_t count)
{
	struct hash_slot *slot = hash_index_first(&store->by_hash, hash);

	for (; slot->number; slot = hash_index_next(&store->by_hash, slot)) {
		const u32 *kept = store->words.items + slot->number;

		if (kept[-1] == count && !memcmp(kept, words, count * sizeof(*words)))
			return slot->number;
	}
	/* 16 GiB of distinct chains. */
	if (store->words.count + count >= UINT32_MAX)
		memory_require(NULL);
	vector_reserve(&store->words, count + 1);
	store->words.items[store->words.count++] = count;
	u32 chain = store->words.count;
	memcpy(store->words.items + chain, words, count * sizeof(*words));
	store->words.count += count;
	hash_index_fill(&store->by_hash, slot, hash, chain);
	return chain;
}

void chain_store_close(struct chain_store *store)
{
	hash_index_destroy(&store->by_hash);
}

void chain_store_destroy(struct chain_store *store)
{
	chain_store_close(store);
	vector_destroy(&store->words);
}
