/*
 * The transform for --stitch-lbr. The LBR is a ring, so a deep call stack overwrites its oldest
 * calls. If the oldest that is left was also in the thread's last sample, at the same place in the
 * ring, the calls that were older there are taken to be still on the stack. Private to replay/.
 */
#pragma once

#include "replay/batch.h"

/* A thread's last call stack, with what was stitched to it. */
struct last_call_stack {
	struct buffer entries;
	u32 recorded; /* how many of them the sample had */
	u64 top;      /* where the newest lay in the ring */
};

/* All zeros, with the first two set, is the start. */
struct stitching {
	struct batch_sink next;
	u64 ring_size;
	struct VECTOR(struct last_call_stack) threads;
	struct buffer stacks[BATCH_SAMPLES];
};

/* A batch_sink's `take`. Batches must come in order from the decoder, with SAMPLE_BRANCH_STACK. */
void stitching_extend_stacks(void *stitching, struct sample_batch *batch);
void stitching_destroy(struct stitching *stitching);
