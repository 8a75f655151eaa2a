/*
 * A map from any word to a word, for state such as "the thread with this tid". A value of 0 means
 * "none". It is not for aggregation: that is the engines' job. All zeros is an empty map.
 */
#pragma once

#include "base/common.h"

struct wordmap_slot {
	u64 key, value;
};

struct wordmap {
	struct wordmap_slot *slots;
	size_t count, capacity;
};

/* The key's slot, or the free one where it would go. The map must have slots. */
static inline struct wordmap_slot *wordmap_probe(const struct wordmap *map, u64 key)
{
	size_t i = hash_word(key) >> 32;

	for (;; i++) {
		struct wordmap_slot *slot = &map->slots[i & (map->capacity - 1)];

		if (!slot->value || slot->key == key)
			return slot;
	}
}

static inline u64 wordmap_get(const struct wordmap *map, u64 key)
{
	return map->slots ? wordmap_probe(map, key)->value : 0;
}

/* Starts to bring the key's slot into the cache, with the next, where the key may have gone. */
static inline void wordmap_prefetch(const struct wordmap *map, u64 key)
{
	for (size_t i = 0; map->slots && i < 2; i++)
		prefetch(&map->slots[((hash_word(key) >> 32) + i) & (map->capacity - 1)]);
}

/* The value must not be 0. */
void wordmap_set(struct wordmap *map, u64 key, u64 value);

void wordmap_destroy(struct wordmap *map);
