/*
 * The transform that holds a sample back until the record with its user frames has come. The sample
 * then counts with the thread and maps of that later time, as in perf. Private to replay/.
 */
#pragma once

#include "replay/timeline.h"

struct waiting_samples {
	s32 tid;
	struct VECTOR(struct saved_sample *) samples;
};

/* All zeros, with `next` set, is the start. */
struct deferred_chains {
	struct batch_sink next;
	struct wordmap waiting_by_tid;
	struct VECTOR(struct waiting_samples) waiting;
	struct sample_batch output;
	struct sample_context contexts[BATCH_SAMPLES];
	struct buffer chains[BATCH_SAMPLES];
};

/* A batch_sink's `take`. Batches must come in order, and have SAMPLE_CALLCHAIN. */
void deferred_chains_hold(void *deferred_chains, struct sample_batch *batch);

/* Takes a CALLCHAIN_DEFERRED record, in its place among the batches. */
void deferred_chains_complete(struct deferred_chains *deferred,
			      const struct sample_context *context, const struct record *record);

/* Passes on the samples whose frames never came. */
void deferred_chains_finish(struct deferred_chains *deferred, const struct machine_state *last);
void deferred_chains_destroy(struct deferred_chains *deferred);
