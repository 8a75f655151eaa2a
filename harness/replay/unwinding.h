/*
 * Completes the call chains of `perf record --call-graph dwarf`: finds the user frames from a
 * sample's registers and its copy of the stack. Private to replay/.
 */
#pragma once

#include "replay/replay.h"

/* All zeros may be destroyed. */
struct unwinding {
	struct batch_sink next;
	struct replay *replay;
	u64 most_frames;
	struct unwinder *unwinders[REPLAY_WORKER_LIMIT]; /* each made at its first batch */
};

/* A batch_sink, for any number of workers at once. */
void unwinding_complete_chains(void *unwinding, struct sample_batch *batch);

/* Adds the workers' counts to the replay's. */
void unwinding_finish(struct unwinding *unwinding);
void unwinding_destroy(struct unwinding *unwinding);
