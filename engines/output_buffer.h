/* Gathers single rows into batches for a sink. After the sink has refused, it gets no more. */
#pragma once

#include "builtin.h"

#define OUTPUT_BUFFER_WORDS 1024

struct output_buffer {
	engine_sink *sink;
	void *context;
	enum engine_status status;
	uint32_t width;
	size_t used;
	uint64_t words[OUTPUT_BUFFER_WORDS];
};

static inline void output_buffer_open(struct output_buffer *output, uint32_t width,
				      engine_sink *sink, void *context)
{
	output->sink = sink;
	output->context = context;
	output->status = ENGINE_OK;
	output->width = width;
	output->used = 0;
}

static inline enum engine_status output_buffer_flush(struct output_buffer *output)
{
	if (output->used && output->status == ENGINE_OK)
		output->status =
			output->sink(output->context, output->words, output->used / output->width);
	output->used = 0;
	return output->status;
}

/* Gives the copy, which may still be folded into until the next call. */
ALWAYS_INLINE uint64_t *output_buffer_put(struct output_buffer *output, const uint64_t *row)
{
	if (output->used + output->width > OUTPUT_BUFFER_WORDS)
		output_buffer_flush(output);

	uint64_t *copy = output->words + output->used;

	output->used += output->width;
	row_copy(copy, row, output->width);
	return copy;
}
