/*
 * Gives each distinct run of bytes a small number: 1 for the first, 2 for the next. 0 is never an
 * id. All zeros is an empty interner.
 */
#pragma once

#include "base/arena.h"
#include "base/hash_index.h"
#include "base/vector.h"

struct interner {
	struct arena arena;
	struct VECTOR(struct span) entries;
	struct hash_index by_hash;
};

u32 interner_add(struct interner *interner, const void *bytes, size_t size);

/* 0 if the bytes were never added. */
u32 interner_find(const struct interner *interner, const void *bytes, size_t size);

static inline u32 interner_add_text(struct interner *interner, const char *text)
{
	return interner_add(interner, text, strlen(text));
}

static inline u32 interner_find_text(const struct interner *interner, const char *text)
{
	return interner_find(interner, text, strlen(text));
}

/* The bytes have a NUL after them, are aligned for a u64, and last as long as the interner. */
static inline struct span interner_span(const struct interner *interner, u32 id)
{
	return interner->entries.items[id - 1];
}

static inline const char *interner_text(const struct interner *interner, u32 id)
{
	return (const char *)interner_span(interner, id).bytes;
}

void interner_destroy(struct interner *interner);
