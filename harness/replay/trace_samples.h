/* From SPE records to batches: a sample for each event that a record has. Private to replay/. */
#pragma once

#include "replay/batch.h"
#include "replay/trace.h"

/* A record, with all that the reader knows of it. Its samples take the orders from `order` up. */
struct traced_operation {
	struct sample_context context; /* without an event */
	struct spe_record record;
	const struct spe_cpu *model;
	u64 time, order;
	s32 cpu;
	u8 mode;
};

/* Fills in what comes from the stream and its record in hand. The mode goes by the address. */
static inline void traced_operation_fill(struct traced_operation *operation,
					 const struct trace *trace,
					 const struct trace_stream *stream)
{
	const u64 ip = spe_code_address(stream->decoder.record.value[SPE_PC]);

	operation->record = stream->decoder.record;
	operation->model = stream->model;
	operation->time = stream->time;
	operation->cpu = stream->cpu;
	operation->mode = ip >= trace->kernel_start ? MODE_KERNEL : MODE_USER;
}

/* All zeros is an empty one. */
struct trace_batch {
	struct sample_batch batch;
	struct sample_context contexts[BATCH_SAMPLES];
	struct branch branches[BATCH_SAMPLES][SPE_BRANCH_LIMIT];
};

/* Passes on the samples of some operations, in batches that are like `model`. */
void trace_samples_send(const struct trace *trace, const struct traced_operation *operations,
			size_t count, struct trace_batch *room, const struct sample_batch *model,
			struct batch_sink sink);
