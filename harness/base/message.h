/* How a forked child hands a result to its parent: as a struct, on a stream that the parent holds.
 */
#pragma once

#include <stdio.h>

#include "base/arena.h"

/* The struct's only pointers are its texts, which may be NULL. */
struct message_layout {
	size_t size;
	const size_t *text_offsets;
	size_t text_count;
};

/* For a struct, and the offsets of its texts. */
#define MESSAGE_LAYOUT(type, ...) \
	{ \
		sizeof(type), (const size_t[]){ __VA_ARGS__ }, \
			sizeof((size_t[]){ __VA_ARGS__ }) / sizeof(size_t) \
	}

void message_send(const struct message_layout *layout, const void *value, FILE *out);

/*
 * Takes the next whole message from the front of `bytes`. Its texts are copied into the arena, and
 * an empty one becomes NULL.
 */
bool message_receive(const struct message_layout *layout, struct span *bytes, struct arena *arena,
		     void *value);
