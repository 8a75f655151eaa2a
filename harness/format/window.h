/* A buffer over a stream of bytes, large enough for any record. It is reused unless it is shared.
 */
#pragma once

#include "base/memory.h"

/* Small enough to stay in the second-level cache between the kernel's copy and our read. */
#define WINDOW_SIZE (128 * KIB)

/* Less room than this is not worth a read. */
#define WINDOW_LEAST_ROOM (16 * KIB)

/* Bytes that do not change while they have a second user. Only one thread may count the users. */
struct window_buffer {
	u8 bytes[WINDOW_SIZE];
	size_t users;
};

static inline struct window_buffer *window_buffer_create(void)
{
	struct window_buffer *buffer = memory_resize(NULL, 1, sizeof(*buffer));

	buffer->users = 1;
	return buffer;
}

static inline struct window_buffer *window_buffer_share(struct window_buffer *buffer)
{
	buffer->users++;
	return buffer;
}

static inline void window_buffer_release(struct window_buffer *buffer)
{
	if (buffer && !--buffer->users)
		free(buffer);
}

/* All zeros is an empty window. */
struct window {
	struct window_buffer *buffer;
	size_t start, end; /* of the bytes not yet consumed */
};

static inline size_t window_left(const struct window *window)
{
	return window->end - window->start;
}

static inline const u8 *window_bytes(const struct window *window)
{
	return window->buffer ? window->buffer->bytes + window->start : NULL;
}

static inline u8 *window_room(const struct window *window)
{
	return window->buffer->bytes + window->end;
}

/* Gives the size of the room after what is left, which it may move to the front of a buffer. */
static inline size_t window_make_room(struct window *window)
{
	struct window_buffer *old = window->buffer;
	const bool shared = old && old->users > 1;
	const size_t left = window_left(window);

	if (shared && WINDOW_SIZE - window->end >= WINDOW_LEAST_ROOM)
		return WINDOW_SIZE - window->end;

	struct window_buffer *buffer = old && !shared ? old : window_buffer_create();

	if (old)
		memmove(buffer->bytes, old->bytes + window->start, left);
	if (shared)
		window_buffer_release(old);
	*window = (struct window){ buffer, 0, left };
	return WINDOW_SIZE - left;
}

/* Leaves the window empty. */
static inline void window_destroy(struct window *window)
{
	window_buffer_release(window->buffer);
	*window = (struct window){ 0 };
}
