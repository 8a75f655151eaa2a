#include "base/wordmap.h"

#include "base/memory.h"

static void grow(struct wordmap *map)
{
	struct wordmap old = *map;

	map->capacity = MAX(old.capacity * 2, 16);
	map->slots = memory_allocate(map->capacity, sizeof(*map->slots));
	for (size_t i = 0; i < old.capacity; i++)
		if (old.slots[i].value)
			*wordmap_probe(map, old.slots[i].key) = old.slots[i];
	free(old.slots);
}

void wordmap_set(struct wordmap *map, u64 key, u64 value)
{
	if (map->count * 2 >= map->capacity)
		grow(map);
	struct wordmap_slot *slot = wordmap_probe(map, key);

	map->count += !slot->value;
	*slot = (struct wordmap_slot){ key, value };
}

void wordmap_destroy(struct wordmap *map)
{
	free(map->slots);
	*map = (struct wordmap){ 0 };
}
