/*
 * Address spaces as values. Adding a map gives a new space and leaves the old one as it was, so a
 * fork costs nothing, and a sample can be looked up in the space of its own time.
 */
#pragma once

#include "machine/objects.h"

#define EMPTY_SPACE 0

/* One MMAP or MMAP2, as recorded. Equal maps share a number, so there must be no padding. */
struct map {
	u64 start, size, file_offset;
	u64 bias;	       /* a virtual address minus this is the address in the object */
	u64 inode, generation; /* these four are 0 if the record has a build id, or is an MMAP */
	u32 major, minor;
	u32 object;
	u8 shared; /* MAP_SHARED */
	u8 access; /* enum map_access */
	bool has_inode, has_build_id;
};

/* A node of a search tree: the part of a map that later ones have not covered. */
struct map_node {
	u64 first, last;
	u32 below, above, map;
	u32 moved_to; /* during a compaction */
};

struct map_nodes VECTOR(struct map_node);

struct spaces {
	struct VECTOR(struct map) maps; /* numbered from 1, for good */
	struct hash_index maps_by_hash;
	struct map_nodes nodes; /* a space is the number of its root */
	size_t first_unshared;	/* nodes from here on belong to the change being made */
	u64 compactions;
};

/* The range around an address that one map covers. In a gap, map, object and bias are 0. */
struct space_hit {
	u64 first, last, bias;
	u32 space, map, object;
};

void spaces_create(struct spaces *spaces);
void spaces_destroy(struct spaces *spaces);

/* The space with a map laid over a range; with NULL for the map, with that range emptied. */
u32 spaces_change(struct spaces *spaces, u32 space, u64 first, u64 last, const struct map *map);

void spaces_search(const struct spaces *spaces, u32 space, u64 address, struct space_hit *hit);

static inline const struct map *spaces_map(const struct spaces *spaces, u32 map)
{
	return &spaces->maps.items[map];
}

/*
 * The first call takes all nodes away, for the caller to free. The second copies one space back,
 * and gives its new number. Spaces that shared nodes still do.
 */
struct map_nodes spaces_begin_compaction(struct spaces *spaces);
u32 spaces_keep(struct spaces *spaces, struct map_nodes *old, u32 space);
