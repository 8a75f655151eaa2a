#include "base/memory.h"

#include <malloc.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#define HUGE_BLOCK_SIZE (4 * MIB)

enum {
	STATUS_OUT_OF_MEMORY = 2
};

void *memory_require(void *block)
{
	if (!block) {
		fputs("perfreplay: out of memory\n", stderr);
		_exit(STATUS_OUT_OF_MEMORY);
	}
	return block;
}

/* A large block is quicker to fill and to search in huge pages, where the system allows them. */
static void *advise(void *block, size_t size)
{
	uintptr_t page = getpagesize(), start = (uintptr_t)block & -page;

	if (size >= HUGE_BLOCK_SIZE)
		madvise((void *)start, (uintptr_t)block + malloc_usable_size(block) - start,
			MADV_HUGEPAGE);
	return block;
}

void *memory_allocate(size_t count, size_t size)
{
	return advise(memory_require(calloc(count ?: 1, size ?: 1)), count * size);
}

void *memory_resize(void *block, size_t count, size_t size)
{
	return advise(memory_require(reallocarray(block, count ?: 1, size ?: 1)), count * size);
}

char *memory_copy_text(const char *text)
{
	return memory_require(strdup(text));
}

char *memory_format(const char *format, ...)
{
	va_list arguments;
	char *text;

	va_start(arguments, format);
	int length = vasprintf(&text, format, arguments);
	va_end(arguments);
	return memory_require(length < 0 ? NULL : text);
}
