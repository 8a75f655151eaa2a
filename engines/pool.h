/*
 * Items of one size, which never move. They lie in chunks that double up to the size of a huge
 * page, so a small pool costs little and a growing one copies nothing. A 32-bit handle names an
 * item.
 */
#pragma once

#include "builtin.h"

/* A handle is a chunk's number, then this many bits for the word in the chunk. */
#define POOL_OFFSET_BITS 18

struct pool {
	const struct engine_allocator *allocator;
	uint64_t **chunks;
	uint32_t chunk_count, chunk_capacity;
	uint32_t width;	      /* of an item, in words */
	uint32_t next, end;   /* handles: the free part of the chunk being filled */
	uint32_t used_chunks; /* the others are spare */
	size_t count;
};

/* Items that lie end to end. */
struct pool_run {
	uint64_t *items;
	uint32_t first; /* handle */
	uint32_t count;
};

static inline struct pool pool_create(const struct engine_allocator *allocator, uint32_t width)
{
	return (struct pool){ .allocator = allocator, .width = width };
}

/* Leaves the pool empty, and fit for use. */
void pool_destroy(struct pool *pool);

/* Forgets the items, and keeps their memory for new ones. */
void pool_clear(struct pool *pool);

/* The items of one of the used chunks. */
struct pool_run pool_run(const struct pool *pool, uint32_t chunk);

/* Gives back one chunk early, for a pool that is read once and then destroyed. */
void pool_release_chunk(struct pool *pool, uint32_t chunk);

bool pool_open_chunk(struct pool *pool);

ALWAYS_INLINE uint64_t *pool_item(const struct pool *pool, uint32_t handle)
{
	return pool->chunks[handle >> POOL_OFFSET_BITS] + (handle & ((1u << POOL_OFFSET_BITS) - 1));
}

/* Makes room for at least one item. False without memory. */
ALWAYS_INLINE bool pool_make_room(struct pool *pool)
{
	return pool->next != pool->end || pool_open_chunk(pool);
}

/* The free part of the current chunk. Write items at its start, then call pool_commit(). */
ALWAYS_INLINE struct pool_run pool_room(const struct pool *pool)
{
	return (struct pool_run){ pool_item(pool, pool->next), pool->next,
				  (pool->end - pool->next) / pool->width };
}

ALWAYS_INLINE void pool_commit(struct pool *pool, size_t count)
{
	pool->next += count * pool->width;
	pool->count += count;
}

/* Gives a new item, not cleared, and its handle. NULL without memory. */
ALWAYS_INLINE uint64_t *pool_add(struct pool *pool, uint32_t *handle)
{
	if (!pool_make_room(pool))
		return NULL;
	*handle = pool->next;
	pool_commit(pool, 1);
	return pool_item(pool, *handle);
}

/* Adds copies of items that lie end to end. False without memory. */
bool pool_append(struct pool *pool, const uint64_t *items, size_t count);
