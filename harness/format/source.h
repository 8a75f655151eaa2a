/* A range of a file or pipe, read in order. read() serves both, and cannot raise SIGBUS. */
#pragma once

#include "base/buffer.h"
#include "format/window.h"

#define SOURCE_NO_LIMIT UINT64_MAX

struct source {
	struct window window;
	int descriptor; /* borrowed */
	bool seekable;
	u64 filled, limit; /* file offsets of the ends of the window and of the range */
	int failure;	   /* an errno, or 0 */
};

/* A pipe must be at `offset` already. */
void source_start(struct source *source, int descriptor, bool seekable, u64 offset, u64 limit);
void source_destroy(struct source *source);

/* Of the next byte to be consumed. */
static inline u64 source_offset(const struct source *source)
{
	return source->filled - window_left(&source->window);
}

/* Reads until the window holds `size` bytes. False if the range ends first, or on failure. */
bool source_need(struct source *source, size_t size);

/* Consumes any number of bytes, and appends them to `copy` unless that is NULL. */
bool source_pass(struct source *source, u64 size, struct buffer *copy);
