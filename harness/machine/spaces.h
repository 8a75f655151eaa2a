/*
 * Address spaces as values. Adding a map gives a new space and leaves the old one as it was, so a
 * fork costs nothing, and a sample can be looked up in the space of its own moment.
 */
#pragma once

#include "machine/objects.h"

#define EMPTY_SPACE 0

/* One MMAP or MMAP2, as recorded. */
struct map {
	u64 start, size, file_offset;
	u64 bias; /* a virtual address minus this is the address in the object */
	u32 object;
	u32 major, minor; /* these four are 0 if the record has a build id, or is an MMAP */
	u64 inode, generation;
	bool shared; /* MAP_SHARED */
	bool has_build_id;
};

/* A node of a search tree: the part of a map that later ones have not covered. */
struct piece {
	u64 first, last;
	u32 below, above, map;
};

#define SPACES_CACHE_BITS 10

struct spaces {
	struct VECTOR(struct map) maps;
	struct VECTOR(struct piece) pieces;
	size_t first_unshared; /* pieces from here on belong to the change being made */
	struct space_hit {
		u64 first, last, bias;
		u32 space, map, object;
	} cache[1 << SPACES_CACHE_BITS];
};

void spaces_create(struct spaces *spaces);
void spaces_destroy(struct spaces *spaces);

/* The space with a map laid over a range; with NULL for the map, with that range emptied. */
u32 spaces_change(struct spaces *spaces, u32 space, u64 first, u64 last, const struct map *map);

/* The general case of spaces_find(). */
void spaces_search(struct spaces *spaces, u32 space, u64 address, struct space_hit *hit);

/* What covers the address, valid until the next call. In a gap, map, object and bias are 0. */
static inline const struct space_hit *spaces_find(struct spaces *spaces, u32 space, u64 address)
{
	u32 slot = (u32)((address >> 17) + space * 61) * 0x9e3779b1U >> (32 - SPACES_CACHE_BITS);
	struct space_hit *hit = &spaces->cache[slot];

	if (unlikely(hit->space != space || address - hit->first > hit->last - hit->first))
		spaces_search(spaces, space, address, hit);
	return hit;
}
