#include "base/arena.h"

#include "base/buffer.h"

#define FIRST_CHUNK_SIZE KIB
#define LARGEST_CHUNK_SIZE MIB

struct arena_chunk {
	struct arena_chunk *previous;
	_Alignas(u64) u8 bytes[];
};

void *arena_allocate(struct arena *arena, size_t count, size_t size)
{
	if (__builtin_mul_overflow(count, size, &size) || size > SIZE_MAX / 2)
		return memory_require(NULL);
	size = roundup(size, sizeof(u64));
	if (!arena->chunk || arena->size - arena->used < size) {
		size_t room =
			MAX(size, MIN(arena->size * 2 + FIRST_CHUNK_SIZE, LARGEST_CHUNK_SIZE));
		struct arena_chunk *chunk = memory_allocate(1, sizeof(*chunk) + room);

		chunk->previous = arena->chunk;
		*arena = (struct arena){ .chunk = chunk, .size = room };
	}
	arena->used += size;
	return arena->chunk->bytes + arena->used - size;
}

void *arena_copy(struct arena *arena, const void *bytes, size_t size)
{
	void *copy = arena_allocate(arena, 1, size + 1);

	return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_copy_text(struct arena *arena, const char *text)
{
	return arena_copy(arena, text, strlen(text));
}

char *arena_format(struct arena *arena, const char *format, ...)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	BUFFER_FORMAT_REST(&text, format);
	return arena_copy(arena, text.items, text.count);
}

void arena_destroy(struct arena *arena)
{
	while (arena->chunk) {
		struct arena_chunk *chunk = arena->chunk;

		arena->chunk = chunk->previous;
		free(chunk);
	}
	*arena = (struct arena){ 0 };
}
