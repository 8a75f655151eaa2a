/* Gathers single rows into batches for a sink. After the sink has refused, it gets no more. */
#pragma once

#include "builtin.h"

#define OUTLET_WORDS 1024

struct outlet {
	engine_sink *sink;
	void *context;
	enum engine_status status;
	uint32_t width;
	size_t used;
	uint64_t words[OUTLET_WORDS];
};

static inline void outlet_open(struct outlet *outlet, uint32_t width, engine_sink *sink,
			       void *context)
{
	outlet->sink = sink;
	outlet->context = context;
	outlet->status = ENGINE_OK;
	outlet->width = width;
	outlet->used = 0;
}

static inline enum engine_status outlet_flush(struct outlet *outlet)
{
	if (outlet->used && outlet->status == ENGINE_OK)
		outlet->status =
			outlet->sink(outlet->context, outlet->words, outlet->used / outlet->width);
	outlet->used = 0;
	return outlet->status;
}

/* Gives the copy, which may still be folded into until the next call. */
ALWAYS_INLINE uint64_t *outlet_put(struct outlet *outlet, const uint64_t *row)
{
	if (outlet->used + outlet->width > OUTLET_WORDS)
		outlet_flush(outlet);

	uint64_t *copy = outlet->words + outlet->used;

	outlet->used += outlet->width;
	row_copy(copy, row, outlet->width);
	return copy;
}
