#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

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

void *memory_allocate(size_t count, size_t size)
{
	return memory_require(calloc(count ?: 1, size ?: 1));
}

void *memory_resize(void *block, size_t count, size_t size)
{
	return memory_require(reallocarray(block, count ?: 1, size ?: 1));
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
