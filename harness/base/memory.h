/*
 * Allocation that does not fail. Sizes that come from input are checked against the input first, so
 * running out means that the machine is full: these then end the process with a message and status
 * 2. That is the only exit outside cli/. Engines have an allocator that can refuse.
 */
#pragma once

#include "base/common.h"

#define NEVER_NULL __attribute__((returns_nonnull))

/* Cleared memory for `count` items. */
NEVER_NULL void *memory_allocate(size_t count, size_t size);
NEVER_NULL void *memory_resize(void *block, size_t count, size_t size);
NEVER_NULL char *memory_copy_text(const char *text);
NEVER_NULL PRINTF(1, 2) char *memory_format(const char *format, ...);

/* For what a library has allocated: gives the block back unless it is NULL. */
NEVER_NULL void *memory_require(void *block);

static inline void memory_cleanup(void *owner)
{
	free(*(void **)owner);
}

/* On a pointer variable: frees the block when the variable leaves its scope. */
#define AUTO_FREE CLEANUP(memory_cleanup)
