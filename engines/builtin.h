/* The engines that are linked into perfreplay, and what their inner loops share. */
#pragma once

#include <stdbool.h>

#include "engine.h"

extern const struct engine engine_hash, engine_rbtree, engine_sorted;

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE static __attribute__((noinline))

/* At its own odds, gcc takes the last cases of SPECIALISED for cold, and does not unroll them. */
ALWAYS_INLINE bool layout_is(struct engine_layout layout, struct engine_layout wanted)
{
	return __builtin_expect_with_probability(
		!__builtin_memcmp(&layout, &wanted, sizeof(wanted)), true, 0.2);
}

ALWAYS_INLINE struct engine_layout layout_with_keys(struct engine_layout layout, uint32_t keys)
{
	layout.keys = keys;
	return layout;
}

/* Most rows hold two sums, such as samples and period, and the first time. */
#define USUAL(keys) ((struct engine_layout){ keys, 2, 1, 0 })
#define TWO_SUMS(keys) ((struct engine_layout){ keys, 2, 0, 0 })
#define THREE_SUMS(keys) ((struct engine_layout){ keys, 3, 1, 0 })
#define TWO_MINIMUMS(keys) ((struct engine_layout){ keys, 2, 2, 0 })
#define RANGED(keys) ((struct engine_layout){ keys, 2, 2, 1 })

/*
 * Calls function(arguments..., layout), with all or part of a common layout as a constant. An
 * ALWAYS_INLINE function is thus compiled once for each, with its loops over words unrolled.
 */
/* clang-format off */
#define SPECIALISED(layout, function, ...) ( \
	layout_is(layout, USUAL(2)) ? function(__VA_ARGS__, USUAL(2)) : \
	layout_is(layout, USUAL(3)) ? function(__VA_ARGS__, USUAL(3)) : \
	layout_is(layout, USUAL(4)) ? function(__VA_ARGS__, USUAL(4)) : \
	layout_is(layout, USUAL(5)) ? function(__VA_ARGS__, USUAL(5)) : \
	layout_is(layout, USUAL(6)) ? function(__VA_ARGS__, USUAL(6)) : \
	layout_is(layout, USUAL(7)) ? function(__VA_ARGS__, USUAL(7)) : \
	layout_is(layout, USUAL((layout).keys)) ? function(__VA_ARGS__, USUAL((layout).keys)) : \
	layout_is(layout, TWO_SUMS(2)) ? function(__VA_ARGS__, TWO_SUMS(2)) : \
	layout_is(layout, TWO_SUMS(4)) ? function(__VA_ARGS__, TWO_SUMS(4)) : \
	layout_is(layout, THREE_SUMS(8)) ? function(__VA_ARGS__, THREE_SUMS(8)) : \
	layout_is(layout, TWO_MINIMUMS(4)) ? function(__VA_ARGS__, TWO_MINIMUMS(4)) : \
	layout_is(layout, RANGED(4)) ? function(__VA_ARGS__, RANGED(4)) : \
	layout_is(layout, RANGED(2)) ? function(__VA_ARGS__, RANGED(2)) : \
	(layout).keys == 1 ? function(__VA_ARGS__, layout_with_keys(layout, 1)) : \
	(layout).keys == 2 ? function(__VA_ARGS__, layout_with_keys(layout, 2)) : \
	(layout).keys == 3 ? function(__VA_ARGS__, layout_with_keys(layout, 3)) : \
	function(__VA_ARGS__, layout))
/* clang-format on */

ALWAYS_INLINE uint64_t rotate_left(uint64_t word, uint32_t bits)
{
	return word << bits | word >> (-bits & 63);
}

/* On short keys these two do not branch, as that would be mispredicted half of the time. */
#define SHORT_KEY_WORDS 3

ALWAYS_INLINE bool key_equal(const uint64_t *a, const uint64_t *b, uint32_t keys)
{
	uint64_t difference = 0;

	if (!__builtin_constant_p(keys) && keys > SHORT_KEY_WORDS &&
	    ((a[0] ^ b[0]) | (a[1] ^ b[1])))
		return false;
#pragma GCC unroll 8
	for (uint32_t i = 0; i < keys; i++)
		difference |= a[i] ^ b[i];
	return !difference;
}

ALWAYS_INLINE bool key_below(const uint64_t *a, const uint64_t *b, uint32_t keys)
{
	if (keys > SHORT_KEY_WORDS && ((a[0] ^ b[0]) | (a[1] ^ b[1])))
		keys = 2;

#ifdef __SIZEOF_INT128__
	if (keys == 2)
		return ((unsigned __int128)a[0] << 64 | a[1]) <
		       ((unsigned __int128)b[0] << 64 | b[1]);
#endif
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

/* Each cache line that a row of up to two lines' length lies in. */
ALWAYS_INLINE void row_prefetch(const uint64_t *row, uint32_t width)
{
	__builtin_prefetch(row);
	if (width > ENGINE_ALIGNMENT / sizeof(*row) + 1)
		__builtin_prefetch(row + width / 2);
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
