#include "cli/heap.h"

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/common.h"

#define HEAP_SIZE (256 * MIB)
#define USUAL_PAD (128 * KIB)
#define HUGE_PAGE (2 * MIB)
#define LARGEST_FROM_HEAP (8 * MIB)

/*
 * Page faults were a seventh of a report's time. This makes the heap one run of huge pages that
 * is reused and never given back. A small run stays below the first of them, and pays nothing.
 */
void heap_prepare(void)
{
	uintptr_t start = roundup((uintptr_t)sbrk(0) + MIB, HUGE_PAGE);

	mallopt(M_ARENA_MAX, 1); /* workers use this heap too */
	mallopt(M_MMAP_THRESHOLD, LARGEST_FROM_HEAP);
	mallopt(M_TRIM_THRESHOLD, 2 * HEAP_SIZE);
	mallopt(M_TOP_PAD, HEAP_SIZE);
	/* This makes the heap grow. If a limit forbids that, it stays as it was. */
	void *volatile block = malloc(MIB);
	free(block);
	mallopt(M_TOP_PAD, USUAL_PAD);
	if ((uintptr_t)sbrk(0) > start)
		madvise((void *)start, (uintptr_t)sbrk(0) - start, MADV_HUGEPAGE);
}
