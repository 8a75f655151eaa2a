/*
 * Finds the numbers of items by their hashes, where the items are kept elsewhere. A slot is small
 * and a search comes in stages, so that the searches of a batch can wait for memory together. All
 * zeros is an empty index.
 */
#pragma once

#include "base/common.h"

struct hash_slot {
	u32 hash;
	u32 number; /* 0 in a free slot */
};

struct hash_index {
	struct hash_slot *slots;
	size_t used, mask;
};

void hash_index_grow(struct hash_index *index);

/* An empty index has no slots. This gives it some, which the calls below need. */
static inline void hash_index_prepare(struct hash_index *index)
{
	if (unlikely(!index->slots))
		hash_index_grow(index);
}

static inline void hash_index_prefetch(const struct hash_index *index, u32 hash)
{
	prefetch(&index->slots[hash & index->mask]);
}

static inline struct hash_slot *hash_index_seek(const struct hash_index *index, u32 hash, size_t at)
{
	while (index->slots[at & index->mask].hash != hash && index->slots[at & index->mask].number)
		at++;
	return &index->slots[at & index->mask];
}

/* The first slot with this hash, and the next. After the last comes the free one for a new item. */
static inline struct hash_slot *hash_index_first(const struct hash_index *index, u32 hash)
{
	return hash_index_seek(index, hash, hash);
}

static inline struct hash_slot *hash_index_next(const struct hash_index *index,
						const struct hash_slot *slot)
{
	return hash_index_seek(index, slot->hash, slot - index->slots + 1);
}

/* Fills the free slot that a search has just ended at. The number is not 0. */
static inline void hash_index_fill(struct hash_index *index, struct hash_slot *slot, u32 hash,
				   u32 number)
{
	*slot = (struct hash_slot){ hash, number };
	if (unlikely(++index->used * 2 > index->mask + 1))
		hash_index_grow(index);
}

void hash_index_destroy(struct hash_index *index);
