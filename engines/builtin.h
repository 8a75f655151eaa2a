/* The engines that are linked into perfreplay, and what their inner loops share. */
#pragma once

#include <stdbool.h>

#include "engine.h"

extern const struct engine engine_hash, engine_rbtree, engine_sorted;

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE static __attribute__((noinline))

/*
 * Calls function(arguments..., keys), with the number of key words as a constant if it is a common
 * one. An ALWAYS_INLINE function is thus compiled once for each, with its loops over keys unrolled.
 */
#define WITH_CONSTANT_KEYS(keys, function, ...) \
	((keys) == 1   ? function(__VA_ARGS__, 1) \
	 : (keys) == 2 ? function(__VA_ARGS__, 2) \
	 : (keys) == 3 ? function(__VA_ARGS__, 3) \
		       : function(__VA_ARGS__, keys))

/* These two do not branch on the data, which would be mispredicted half of the time. */
ALWAYS_INLINE bool key_equal(const uint64_t *a, const uint64_t *b, uint32_t keys)
{
	uint64_t difference = 0;

	for (uint32_t i = 0; i < keys; i++)
		difference |= a[i] ^ b[i];
	return !difference;
}

ALWAYS_INLINE bool key_below(const uint64_t *a, const uint64_t *b, uint32_t keys)
{
	bool below = a[keys - 1] < b[keys - 1];

	for (uint32_t i = keys - 1; i--;)
		below = (a[i] < b[i]) | ((a[i] == b[i]) & below);
	return below;
}

/* Rows are too short for a call of memcpy() to pay. */
ALWAYS_INLINE void row_copy(uint64_t *to, const uint64_t *from, uint32_t width)
{
	to[width - 1] = from[width - 1];
	for (uint32_t i = 0; i + 1 < width; i += 2)
		__builtin_memcpy(to + i, from + i, 2 * sizeof(*to));
}

/* A row may lie across two cache lines. */
ALWAYS_INLINE void row_prefetch(const uint64_t *row, uint32_t width)
{
	__builtin_prefetch(row);
	__builtin_prefetch(row + width - 1);
}

static inline void *engine_allocate(const struct engine_allocator *allocator, size_t size)
{
	return allocator->allocate(allocator->context, size);
}

/* NULL is allowed. */
static inline void engine_release(const struct engine_allocator *allocator, void *block,
				  size_t size)
{
	if (block)
		allocator->release(allocator->context, block, size);
}
