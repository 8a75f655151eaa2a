/* Short names for what all of the harness uses. */
#pragma once

#include <inttypes.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;
typedef int16_t s16;
typedef int32_t s32;
typedef int64_t s64;

#define ARRAY_SIZE(array) (sizeof(array) / sizeof((array)[0]))
#define BIT(n) (UINT64_C(1) << (n))
#define KIB ((size_t)1 << 10)
#define MIB ((size_t)1 << 20)
#define GIB ((size_t)1 << 30)
#define CACHE_LINE_BYTES ((size_t)64) /* on most hosts; only speed depends on it */
#define HOST_BIG_ENDIAN (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)

#define likely(condition) __builtin_expect(!!(condition), 1)
#define unlikely(condition) __builtin_expect(!!(condition), 0)
#define PRINTF(text, first) __attribute__((format(printf, text, first)))
#define UNUSED __attribute__((unused))
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE static __attribute__((noinline))

/* Calls function(&variable) when the variable leaves its scope. */
#define CLEANUP(function) __attribute__((cleanup(function)))

/* For a `type_destroy` that takes a pointer or NULL: lets CLEANUP(type_cleanup) own a pointer. */
#define DEFINE_CLEANUP(type) \
	static inline void type##_cleanup(struct type **owner) \
	{ \
		type##_destroy(*owner); \
	}

/* Takes a pointer away from the variable that would have cleaned it up. */
#define TAKE(pointer) \
	({ \
		__auto_type taken_ = (pointer); \
		(pointer) = NULL; \
		taken_; \
	})

/* -1, 0 or 1, as a comparison function returns. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* Borrowed bytes. */
struct span {
	const u8 *bytes;
	size_t size;
};

/* The `width` bits of a word from bit `shift` up. The width is 1 to 64. */
static inline u64 bits_get(u64 word, unsigned shift, unsigned width)
{
	return word >> shift & UINT64_MAX >> (64 - width);
}

/* Starts to bring memory into the cache. gcc drops a function that has only the built-in. */
static inline void prefetch(const void *address)
{
	__builtin_prefetch(address);
	__asm__ volatile("");
}

/* How many bits a number takes: none for 0. */
static inline unsigned bits_needed(u64 number)
{
	return number ? 64 - __builtin_clzll(number) : 0;
}

static inline u64 add_saturating(u64 a, u64 b)
{
	return a + b < a ? UINT64_MAX : a + b;
}

/* 0 if the whole is 0. */
static inline double percent_of(u64 part, u64 whole)
{
	return whole ? 100.0 * (double)part / (double)whole : 0;
}

/* Spreads a number over the high bits of the result. */
static inline u64 hash_word(u64 word)
{
	word *= UINT64_C(0x9e3779b97f4a7c15);
	return (word ^ word >> 32) * UINT64_C(0xd6e8feb86659fd93);
}
