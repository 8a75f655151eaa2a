/*
 * Releases held records. The changes are applied in time order, each as a new version of the
 * machine. Samples need no sorting then: each run is given the context of its own time, and goes to
 * the workers. Private to replay/.
 */
#pragma once

#include "replay/timeline.h"
#include "replay/workers.h"

#define THREAD_CACHE_SIZE 256

struct dispatcher {
	struct machine *machine;
	const struct replay_request *request;
	struct decoders *decoders;
	struct workers *workers;
	u32 most_parallelism;

	struct trace *trace;
	s64 running; /* threads */
	struct timeline timeline;
	u64 next_order;
	struct VECTOR(struct queued *) due; /* the runs of the release in hand */
	struct cached_thread {
		s32 tid;
		struct thread_view view;
	} threads[THREAD_CACHE_SIZE];
};

void dispatcher_create(struct dispatcher *dispatcher, struct replay *replay,
		       const struct replay_request *request, struct decoders *decoders,
		       struct workers *workers);
void dispatcher_destroy(struct dispatcher *dispatcher);

/* Releases what the queue holds in memory before a key. */
void dispatcher_release(struct dispatcher *dispatcher, struct queue *queue, struct queue_key bound);
