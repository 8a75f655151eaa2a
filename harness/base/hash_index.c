#include "base/hash_index.h"

#include "base/memory.h"

#define FIRST_SLOTS 16

void hash_index_grow(struct hash_index *index)
{
	AUTO_FREE struct hash_slot *old = index->slots;
	const size_t count = old ? index->mask + 1 : 0, mask = MAX(2 * count, FIRST_SLOTS) - 1;
	struct hash_slot *slots = memory_allocate(mask + 1, sizeof(*slots));
	size_t kept = 0;

	/*
	 * Packs the used slots without a branch: half are free, so it would often be mispredicted.
	 */
	for (size_t i = 0; i < count; i++) {
		old[kept] = old[i];
		kept += !!old[i].number;
	}
	for (size_t i = 0; i < kept; i++) {
		size_t at = old[i].hash;

		while (slots[at & mask].number)
			at++;
		slots[at & mask] = old[i];
	}
	*index = (struct hash_index){ slots, kept, mask };
}

void hash_index_destroy(struct hash_index *index)
{
	free(index->slots);
	*index = (struct hash_index){ 0 };
}
