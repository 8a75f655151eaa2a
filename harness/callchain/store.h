/*
 * Keeps each distinct chain once. It differs from an interner in that a lookup comes in stages, so
 * that the lookups of a batch wait for memory together.
 */
#pragma once

#include "base/hash_index.h"
#include "base/vector.h"

/* All zeros is an empty store. A chain's number is where it lies in `words`, after its size. */
struct chain_store {
	struct VECTOR(u32) words;
	struct hash_index by_hash;
};

/* Stage 1: gives the hash, and starts to fetch its slot. */
u32 chain_store_hash(struct chain_store *store, const u32 *words, size_t count);

/* Stage 2: starts to fetch the chain that has this hash, if one has. */
static inline void chain_store_fetch(const struct chain_store *store, u32 hash)
{
	u32 chain = hash_index_first(&store->by_hash, hash)->number;

	if (chain)
		fetch(store->words.items + chain);
}

/* Stage 3: gives the chain's number, which is never 0. */
u32 chain_store_add(struct chain_store *store, u32 hash, const u32 *words, size_t count);

/* No chain may be added after this. */
void chain_store_close(struct chain_store *store);
void chain_store_destroy(struct chain_store *store);
