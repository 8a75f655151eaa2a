/* A reused buffer over a stream of bytes, large enough for any record. */
#pragma once

#include "base/memory.h"

/* Small enough to stay in the second-level cache between the kernel's copy and our read. */
#define WINDOW_SIZE (192 * KIB)

/* All zeros is an empty window. */
struct window {
	u8 *buffer;
	size_t start, end; /* of the bytes not yet consumed */
};

static inline size_t window_left(const struct window *window)
{
	return window->end - window->start;
}

static inline const u8 *window_bytes(const struct window *window)
{
	return window->buffer + window->start;
}

/* Moves what is left to the front, and gives the room after it. */
static inline size_t window_make_room(struct window *window)
{
	if (!window->buffer)
		window->buffer = memory_resize(NULL, 1, WINDOW_SIZE);
	memmove(window->buffer, window_bytes(window), window_left(window));
	*window = (struct window){ window->buffer, 0, window_left(window) };
	return WINDOW_SIZE - window->end;
}
