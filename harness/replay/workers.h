/*
 * Workers turn runs of samples into batches, and pass those through the transforms to the analysis.
 * Private to replay/.
 *
 * The reader fills a ring of chunks, and workers claim them in turn. When many wait, the
 * reader works too, as worker 0. If the analysis takes one batch at a time, worker 0 is a thread.
 */
#pragma once

#include <pthread.h>

#include "replay/decoder.h"
#include "replay/queue.h"
#include "replay/replay.h"
#include "replay/trace_samples.h"
#include "replay/transforms.h"

struct chunk {
	struct VECTOR(struct traced_operation) operations; /* they come before the runs */
	struct VECTOR(struct sample_run) runs;
	size_t bytes;
	struct queue_blocks blocks; /* to be freed once this chunk and all before it are done */
	bool done;
};

struct workers {
	struct replay *replay;
	const struct replay_request *request;
	struct worker *list; /* replay->workers of them */
	struct transforms transforms;

	struct chunk *ring, *filling;
	size_t ring_size, chunk_bytes, chunk_runs;
	u64 bytes_before_threads;

	bool machine_locked;		 /* by the reader */
	size_t first_thread, end_thread; /* the workers that are threads */
	bool threads_refused;

	pthread_mutex_t lock; /* over the rest, and each chunk's `done` */
	pthread_cond_t has_work, has_finished, has_emitted;
	u64 submitted, claimed, reclaimed; /* chunks */
	u64 turns_given, turns_ended;	   /* chunks too, but never started over */
	bool stopping;
};

void workers_create(struct workers *workers, struct replay *replay,
		    const struct replay_request *request);
void workers_destroy(struct workers *workers);

/* Chooses the fields and the transforms. It must be called again when the capture's events change.
 */
void workers_configure(struct workers *workers);

void workers_submit(struct workers *workers);

/* Gives the next run, for the caller to fill in. Its records take `size` bytes. */
static inline struct sample_run *workers_add_run(struct workers *workers, size_t size)
{
	if (unlikely(workers->filling->bytes >= workers->chunk_bytes ||
		     workers->filling->runs.count == workers->chunk_runs))
		workers_submit(workers);
	workers->filling->bytes += size;
	return &workers->filling->runs.items[workers->filling->runs.count++];
}

/* The same for a record of a trace. */
static inline struct traced_operation *workers_add_operation(struct workers *workers)
{
	if (unlikely(workers->filling->runs.count ||
		     workers->filling->bytes >= workers->chunk_bytes ||
		     workers->filling->operations.count == workers->chunk_runs))
		workers_submit(workers);
	workers->filling->bytes += sizeof(struct traced_operation);
	vector_reserve(&workers->filling->operations, 1);
	return &workers->filling->operations.items[workers->filling->operations.count++];
}

/* Takes over blocks that no later run will point into. */
void workers_take_blocks(struct workers *workers, struct queue_blocks *blocks);

/* Returns when the analysis has had every run so far. */
void workers_wait(struct workers *workers);

/*
 * Before a change to the machine. Taking the lock puts both sides to sleep, so it is kept for the
 * changes that follow, until a chunk is submitted or it is let go. Either call may be repeated.
 */
void workers_lock_machine(struct workers *workers);
void workers_unlock_machine(struct workers *workers);

/* Ends the threads and the transforms, and adds up what the analysis was given. */
void workers_finish(struct workers *workers, const struct machine_state *last);
