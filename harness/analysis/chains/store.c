#include "analysis/chains/store.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#define FIRST_SLOTS 256

static void grow(struct chain_store *store)
{
	AUTO_FREE struct chain_slot *old = store->slots;
	size_t count = old ? store->mask + 1 : 0;

	store->mask = MAX(2 * count, FIRST_SLOTS) - 1;
	store->slots = memory_allocate(store->mask + 1, sizeof(*store->slots));
	for (size_t i = 0; i < count; i++) {
		size_t at = old[i].hash & store->mask;

		while (old[i].chain && store->slots[at].chain)
			at = (at + 1) & store->mask;
		if (old[i].chain)
			store->slots[at] = old[i];
	}
}

u32 chain_store_hash(struct chain_store *store, const u32 *words, size_t count)
{
	u32 hash = XXH3_64bits(words, count * sizeof(*words));

	if (!store->slots)
		grow(store);
	fetch(&store->slots[hash & store->mask]);
	return hash;
}

u32 chain_store_add(struct chain_store *store, u32 hash, const u32 *words, size_t count)
{
	size_t at = hash & store->mask;

	for (; store->slots[at].chain; at = (at + 1) & store->mask) {
		const u32 *kept = store->words.items + store->slots[at].chain;

		if (store->slots[at].hash == hash && kept[-1] == count &&
		    !memcmp(kept, words, count * sizeof(*words)))
			return store->slots[at].chain;
	}
	/* 16 GiB of distinct chains. */
	if (store->words.count + count >= UINT32_MAX)
		memory_require(NULL);
	vector_reserve(&store->words, count + 1);
	store->words.items[store->words.count++] = count;
	u32 chain = store->words.count;
	memcpy(store->words.items + chain, words, count * sizeof(*words));
	store->words.count += count;
	store->longest = MAX(store->longest, count);
	store->slots[at] = (struct chain_slot){ hash, chain };
	if (++store->used * 2 > store->mask)
		grow(store);
	return chain;
}

void chain_store_close(struct chain_store *store)
{
	free(TAKE(store->slots));
}

void chain_store_destroy(struct chain_store *store)
{
	vector_destroy(&store->words);
	free(store->slots);
}
