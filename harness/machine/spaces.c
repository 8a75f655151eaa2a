/*
 * A space is the root of a treap of nodes. A change copies the nodes on its path and shares the
 * rest with the old space. Priorities are hashes of addresses, so depth is logarithmic.
 */
#include "machine/spaces.h"

#include <xxhash.h>

struct halves {
	u32 below, above;
};

void spaces_create(struct spaces *spaces)
{
	*spaces = (struct spaces){ 0 };
	hash_index_prepare(&spaces->maps_by_hash);
	vector_push(&spaces->maps, { 0 });
	vector_push(&spaces->nodes, { 0 });
}

void spaces_destroy(struct spaces *spaces)
{
	vector_destroy(&spaces->maps);
	hash_index_destroy(&spaces->maps_by_hash);
	vector_destroy(&spaces->nodes);
}

static struct map_node *at(const struct spaces *spaces, u32 node)
{
	return &spaces->nodes.items[node];
}

static u32 add_node(struct spaces *spaces, struct map_node node)
{
	vector_push(&spaces->nodes, node);
	return spaces->nodes.count - 1;
}

/* The node, or a copy of it, that may be written to. */
static u32 make_writable(struct spaces *spaces, u32 node)
{
	return node >= spaces->first_unshared ? node : add_node(spaces, *at(spaces, node));
}

/* Into the nodes that start before the address, and the others. */
static struct halves split(struct spaces *spaces, u32 root, u64 address)
{
	struct halves halves = { 0 };

	if (!root)
		return halves;
	root = make_writable(spaces, root);
	if (at(spaces, root)->first < address) {
		halves = split(spaces, at(spaces, root)->above, address);
		at(spaces, root)->above = halves.below;
		halves.below = root;
	} else {
		halves = split(spaces, at(spaces, root)->below, address);
		at(spaces, root)->below = halves.above;
		halves.above = root;
	}
	return halves;
}

static u32 join(struct spaces *spaces, u32 below, u32 above)
{
	if (!below || !above)
		return below ?: above;
	if (hash_word(at(spaces, below)->first) > hash_word(at(spaces, above)->first)) {
		u32 root = make_writable(spaces, below),
		    rest = join(spaces, at(spaces, root)->above, above);

		at(spaces, root)->above = rest;
		return root;
	}
	u32 root = make_writable(spaces, above),
	    rest = join(spaces, below, at(spaces, root)->below);
	at(spaces, root)->below = rest;
	return root;
}

/* After a split, the highest node of the lower half is unshared: it was on the path. */
static u32 highest(const struct spaces *spaces, u32 root)
{
	while (at(spaces, root)->above)
		root = at(spaces, root)->above;
	return root;
}

/* Splits a space at an address, cutting in two any node that spans it. */
static struct halves cut(struct spaces *spaces, u32 root, u64 address)
{
	struct halves halves = split(spaces, root, address);
	u32 edge = highest(spaces, halves.below);

	if (edge && at(spaces, edge)->last >= address) {
		struct map_node rest = { address, at(spaces, edge)->last,
					 .map = at(spaces, edge)->map };

		at(spaces, edge)->last = address - 1;
		halves.above = join(spaces, add_node(spaces, rest), halves.above);
	}
	return halves;
}

static u32 intern_map(struct spaces *spaces, const struct map *map)
{
	u32 hash = XXH3_64bits(map, sizeof(*map));
	struct hash_slot *slot = hash_index_first(&spaces->maps_by_hash, hash);

	for (; slot->number; slot = hash_index_next(&spaces->maps_by_hash, slot))
		if (!memcmp(spaces_map(spaces, slot->number), map, sizeof(*map)))
			return slot->number;
	hash_index_fill(&spaces->maps_by_hash, slot, hash, spaces->maps.count);
	vector_push(&spaces->maps, *map);
	return spaces->maps.count - 1;
}

u32 spaces_change(struct spaces *spaces, u32 space, u64 first, u64 last, const struct map *map)
{
	spaces->first_unshared = spaces->nodes.count;
	struct halves halves = cut(spaces, space, first);
	u32 above = last == UINT64_MAX ? EMPTY_SPACE : cut(spaces, halves.above, last + 1).above;

	if (map) {
		struct map_node node = { first, last, .map = intern_map(spaces, map) };

		above = join(spaces, add_node(spaces, node), above);
	}
	return join(spaces, halves.below, above);
}

void spaces_search(const struct spaces *spaces, u32 space, u64 address, struct space_hit *hit)
{
	*hit = (struct space_hit){ 0, UINT64_MAX, .space = space };
	while (space) {
		const struct map_node *node = at(spaces, space);

		if (address < node->first) {
			hit->last = node->first - 1;
			space = node->below;
		} else if (address > node->last) {
			hit->first = node->last + 1;
			space = node->above;
		} else {
			const struct map *map = spaces_map(spaces, node->map);

			*hit = (struct space_hit){ node->first, node->last, map->bias,
						   hit->space,	node->map,  map->object };
			return;
		}
	}
}

struct map_nodes spaces_begin_compaction(struct spaces *spaces)
{
	struct map_nodes old = spaces->nodes;

	spaces->nodes = (struct map_nodes){ 0 };
	vector_push(&spaces->nodes, { 0 });
	spaces->compactions++;
	return old;
}

u32 spaces_keep(struct spaces *spaces, struct map_nodes *old, u32 space)
{
	struct map_node *node = &old->items[space], copy = *node;

	if (space == EMPTY_SPACE || node->moved_to)
		return node->moved_to;
	copy.below = spaces_keep(spaces, old, node->below);
	copy.above = spaces_keep(spaces, old, node->above);
	return node->moved_to = add_node(spaces, copy);
}
