/*
 * A space is the root of a treap of pieces. A change copies the pieces on its path and shares the
 * rest with the old space. Priorities are hashes of addresses, so depth is logarithmic.
 */
#include "machine/spaces.h"

struct halves {
	u32 below, above;
};

void spaces_create(struct spaces *spaces)
{
	/* A cleared cache entry is true: in the empty space, address 0 lies in a gap. */
	memset(spaces, 0, sizeof(*spaces));
	vector_push(&spaces->maps, { 0 });
	vector_push(&spaces->pieces, { 0 });
}

void spaces_destroy(struct spaces *spaces)
{
	vector_destroy(&spaces->maps);
	vector_destroy(&spaces->pieces);
}

static struct piece *at(const struct spaces *spaces, u32 piece)
{
	return &spaces->pieces.items[piece];
}

static u32 add_piece(struct spaces *spaces, struct piece piece)
{
	vector_push(&spaces->pieces, piece);
	return spaces->pieces.count - 1;
}

/* The piece, or a copy of it, that may be written to. */
static u32 copy_if_shared(struct spaces *spaces, u32 piece)
{
	return piece >= spaces->first_unshared ? piece : add_piece(spaces, *at(spaces, piece));
}

/* Into the pieces that start before the address, and the others. */
static struct halves split(struct spaces *spaces, u32 root, u64 address)
{
	struct halves halves = { 0 };

	if (!root)
		return halves;
	root = copy_if_shared(spaces, root);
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
		u32 root = copy_if_shared(spaces, below),
		    rest = join(spaces, at(spaces, root)->above, above);

		at(spaces, root)->above = rest;
		return root;
	}
	u32 root = copy_if_shared(spaces, above),
	    rest = join(spaces, below, at(spaces, root)->below);
	at(spaces, root)->below = rest;
	return root;
}

/* After a split, the highest piece of the lower half is unshared: it was on the path. */
static u32 highest(const struct spaces *spaces, u32 root)
{
	while (at(spaces, root)->above)
		root = at(spaces, root)->above;
	return root;
}

/* Splits a space at an address, cutting in two any piece that spans it. */
static struct halves cut(struct spaces *spaces, u32 root, u64 address)
{
	struct halves halves = split(spaces, root, address);
	u32 edge = highest(spaces, halves.below);

	if (edge && at(spaces, edge)->last >= address) {
		struct piece rest = { address, at(spaces, edge)->last,
				      .map = at(spaces, edge)->map };

		at(spaces, edge)->last = address - 1;
		halves.above = join(spaces, add_piece(spaces, rest), halves.above);
	}
	return halves;
}

u32 spaces_change(struct spaces *spaces, u32 space, u64 first, u64 last, const struct map *map)
{
	spaces->first_unshared = spaces->pieces.count;
	struct halves halves = cut(spaces, space, first);
	u32 above = last == UINT64_MAX ? EMPTY_SPACE : cut(spaces, halves.above, last + 1).above;

	if (map) {
		struct piece piece = { first, last, .map = spaces->maps.count };

		vector_push(&spaces->maps, *map);
		above = join(spaces, add_piece(spaces, piece), above);
	}
	return join(spaces, halves.below, above);
}

void spaces_search(struct spaces *spaces, u32 space, u64 address, struct space_hit *hit)
{
	*hit = (struct space_hit){ 0, UINT64_MAX, .space = space };
	while (space) {
		const struct piece *piece = at(spaces, space);

		if (address < piece->first) {
			hit->last = piece->first - 1;
			space = piece->below;
		} else if (address > piece->last) {
			hit->first = piece->last + 1;
			space = piece->above;
		} else {
			const struct map *map = &spaces->maps.items[piece->map];

			*hit = (struct space_hit){ piece->first, piece->last, map->bias,
						   hit->space,	 piece->map,  map->object };
			return;
		}
	}
}
