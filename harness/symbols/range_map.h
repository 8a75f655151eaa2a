/*
 * Finds a number by address, among ranges that may overlap: the greatest number wins. All zeros is
 * an empty map.
 */
#pragma once

#include "base/vector.h"

struct numbered_range {
	u64 start, end;
	u32 number;
};

struct range_map VECTOR(struct numbered_range);

/* The number is not 0. */
static inline void range_map_add(struct range_map *map, u64 start, u64 end, u32 number)
{
	vector_push(map, { start, end, number });
}

/* Must be called once, between the last range and the first lookup. */
void range_map_finish(struct range_map *map);

/* 0 if no range holds the address. */
u32 range_map_find(const struct range_map *map, u64 address);
