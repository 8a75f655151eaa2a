#include "pool.h"

#include <string.h>

enum {
	FIRST_CHUNK_BITS = 7, /* in words; the widest item fits */
	FIRST_CHUNK_CAPACITY = 8,
	MOST_CHUNKS = (1 << (32 - POOL_OFFSET_BITS)) - 1,
};

static uint32_t chunk_words(uint32_t chunk)
{
	uint32_t bits = FIRST_CHUNK_BITS + chunk;

	return 1u << (bits < POOL_OFFSET_BITS ? bits : POOL_OFFSET_BITS);
}

void pool_release_chunk(struct pool *pool, uint32_t chunk)
{
	engine_release(pool->allocator, pool->chunks[chunk], chunk_words(chunk) * sizeof(uint64_t));
	pool->chunks[chunk] = NULL;
}

void pool_destroy(struct pool *pool)
{
	for (uint32_t i = 0; i < pool->chunk_count; i++)
		pool_release_chunk(pool, i);
	engine_release(pool->allocator, pool->chunks, pool->chunk_capacity * sizeof(*pool->chunks));
	*pool = pool_create(pool->allocator, pool->width);
}

void pool_clear(struct pool *pool)
{
	pool->count = pool->used_chunks = pool->next = pool->end = 0;
}

struct pool_run pool_run(const struct pool *pool, uint32_t chunk)
{
	uint32_t first = chunk << POOL_OFFSET_BITS;
	uint32_t words = chunk + 1 == pool->used_chunks ? pool->next - first : chunk_words(chunk);

	return (struct pool_run){ pool->chunks[chunk], first, words / pool->width };
}

static bool grow_chunk_list(struct pool *pool)
{
	uint32_t capacity = pool->chunk_capacity ? 2 * pool->chunk_capacity : FIRST_CHUNK_CAPACITY;
	uint64_t **chunks = engine_allocate(pool->allocator, capacity * sizeof(*chunks));

	if (!chunks)
		return false;
	for (uint32_t i = 0; i < pool->chunk_count; i++)
		chunks[i] = pool->chunks[i];
	engine_release(pool->allocator, pool->chunks, pool->chunk_capacity * sizeof(*chunks));
	pool->chunks = chunks;
	pool->chunk_capacity = capacity;
	return true;
}

bool pool_open_chunk(struct pool *pool)
{
	uint32_t chunk = pool->used_chunks, words = chunk_words(chunk);

	if (chunk == pool->chunk_count) {
		if (chunk == MOST_CHUNKS ||
		    (chunk == pool->chunk_capacity && !grow_chunk_list(pool)))
			return false;
		pool->chunks[chunk] = engine_allocate(pool->allocator, words * sizeof(uint64_t));
		if (!pool->chunks[chunk])
			return false;
		pool->chunk_count++;
	}
	pool->used_chunks++;
	pool->next = chunk << POOL_OFFSET_BITS;
	pool->end = pool->next + words - words % pool->width;
	return true;
}

bool pool_append(struct pool *pool, const uint64_t *items, size_t count)
{
	for (size_t left = count * pool->width; left;) {
		if (!pool_make_room(pool))
			return false;

		size_t words = left < pool->end - pool->next ? left : pool->end - pool->next;

		memcpy(pool_item(pool, pool->next), items, words * sizeof(*items));
		pool->next += words;
		items += words;
		left -= words;
	}
	pool->count += count;
	return true;
}
