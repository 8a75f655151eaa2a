/* Many small blocks with one lifetime. They never move. All zeros is an empty arena. */
#pragma once

#include "base/memory.h"

struct arena {
	struct arena_chunk *chunk;
	size_t used, size;
};

/* Cleared, and aligned for a u64 or a pointer. */
NEVER_NULL void *arena_allocate(struct arena *arena, size_t count, size_t size);

/* The copy has a NUL after it. */
NEVER_NULL void *arena_copy(struct arena *arena, const void *bytes, size_t size);
NEVER_NULL char *arena_copy_text(struct arena *arena, const char *text);
NEVER_NULL PRINTF(2, 3) char *arena_format(struct arena *arena, const char *format, ...);

void arena_destroy(struct arena *arena);
