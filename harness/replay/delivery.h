/* From a SAMPLE record and its moment to what the analysis is given. Private to replay/. */
#pragma once

#include "replay/counters.h"
#include "replay/replay.h"
#include "replay/rounds.h"
#include "replay/timeline.h"

#define THREAD_CACHE_SIZE 256

struct waiting_samples {
	struct buffer bytes;
	struct held_list samples;
};

struct delivery {
	struct replay *replay;
	struct replay_request request;
	u32 most_parallelism;
	bool special; /* some event reads counters, defers chains or wraps its samples */
	struct cached_thread {
		s32 tid;
		struct thread_view view;
	} threads[THREAD_CACHE_SIZE];

	struct counters counters;
	struct wordmap waiting_by_tid; /* for deferred chains */
	struct VECTOR(struct waiting_samples) waiting;
	struct buffer chain;
};

/* Sets `request.ordered` if the capture's events need it. */
struct error *delivery_create(struct delivery *delivery, struct replay *replay,
			      const struct replay_request *request);
void delivery_destroy(struct delivery *delivery);

/* A SAMPLE whose fields fit, or a CALLCHAIN_DEFERRED. The tag is the index of its event. */
void delivery_give(struct delivery *delivery, const struct held *held, const u8 *bytes,
		   const struct moment *moment);

/* Gives the samples whose deferred chains never came. */
void delivery_finish(struct delivery *delivery, const struct moment *moment);
