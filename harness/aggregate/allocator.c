#include "aggregate/allocator.h"

#include <sys/mman.h>

#define HUGE_PAGE (2 * MIB)

/* AddressSanitizer watches only what comes from malloc(). */
#if defined(__SANITIZE_ADDRESS__)
#define LEAST_MAPPED SIZE_MAX
#else
#define LEAST_MAPPED (HUGE_PAGE / 4)
#endif

/* Aligned, so that all of it can be in huge pages: these spare page faults and TLB misses. */
static void *map_block(size_t size)
{
	u8 *start = mmap(NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE,
			 MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

	if (start == MAP_FAILED)
		return NULL;

	size_t before = -(uintptr_t)start % HUGE_PAGE;

	if (before)
		munmap(start, before);
	munmap(start + before + size, HUGE_PAGE - before);
	madvise(start + before, size, MADV_HUGEPAGE);
	return start + before;
}

static void *take_block(struct allocator *allocator, size_t size)
{
	void *block;

	if (size > PTRDIFF_MAX)
		return NULL;
	if (size < LEAST_MAPPED)
		return posix_memalign(&block, ENGINE_ALIGNMENT, size ?: 1) ? NULL : block;
	if (size <= HUGE_PAGE && allocator->spare_count)
		return allocator->spares[--allocator->spare_count];
	return map_block(roundup(size, HUGE_PAGE));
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

static void drop_spares(struct allocator *allocator)
{
	while (allocator->spare_count)
		munmap(allocator->spares[--allocator->spare_count], HUGE_PAGE);
}

static void release(void *context, void *block, size_t size)
{
	struct allocator *allocator = context;

	if (!block)
		return;
	pthread_mutex_lock(&allocator->lock);
	if (size < LEAST_MAPPED)
		free(block);
	else if (size <= HUGE_PAGE && allocator->spare_count < ALLOCATOR_SPARE_BLOCKS)
		allocator->spares[allocator->spare_count++] = block;
	else
		munmap(block, roundup(size, HUGE_PAGE));
	allocator->live_bytes -= size;
	if (!--allocator->live_blocks)
		drop_spares(allocator);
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
