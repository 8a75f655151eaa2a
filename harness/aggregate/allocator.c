#include "aggregate/allocator.h"

#include <sys/mman.h>

#define HUGE_PAGE (2 * MIB)

/* Half of the heap that cli/heap.c keeps in huge pages. */
#define MOST_FROM_HEAP (128 * MIB)

/*
 * Blocks come from the heap, so that each stage of a query reuses the pages of the one before.
 * Tables that outgrow it ask for huge pages themselves.
 */
static void *take_block(const struct allocator *allocator, size_t size)
{
	const bool huge = size >= HUGE_PAGE && allocator->live_bytes + size > MOST_FROM_HEAP;
	void *block;

	if (size > PTRDIFF_MAX ||
	    posix_memalign(&block, huge ? HUGE_PAGE : ENGINE_ALIGNMENT, size ?: 1))
		return NULL;
	if (huge)
		madvise(block, size, MADV_HUGEPAGE);
	return block;
}

static void *allocate(void *context, size_t size)
{
	struct allocator *allocator = context;

	pthread_mutex_lock(&allocator->lock);
	allocator->allocations++;

	bool refused = allocator->refuse_from && allocator->allocations >= allocator->refuse_from;
	void *block = refused ? NULL : take_block(allocator, size);

	if (block) {
		allocator->live_blocks++;
		allocator->live_bytes += size;
		allocator->peak_bytes = MAX(allocator->peak_bytes, allocator->live_bytes);
	}
	pthread_mutex_unlock(&allocator->lock);
	return block;
}

static void release(void *context, void *block, size_t size)
{
	struct allocator *allocator = context;

	if (!block)
		return;
	free(block);
	pthread_mutex_lock(&allocator->lock);
	allocator->live_bytes -= size;
	allocator->live_blocks--;
	pthread_mutex_unlock(&allocator->lock);
}

void allocator_create(struct allocator *allocator)
{
	*allocator =
		(struct allocator){ { allocate, release, allocator }, PTHREAD_MUTEX_INITIALIZER };
}

u64 allocator_live_bytes(struct allocator *allocator)
{
	pthread_mutex_lock(&allocator->lock);
	u64 bytes = allocator->live_bytes;
	pthread_mutex_unlock(&allocator->lock);
	return bytes;
}
