/* From a SAMPLE record and its moment to what the analysis is given. Private to replay/. */
#pragma once

#include "format/bulk.h"
#include "replay/replay.h"
#include "replay/special.h"
#include "replay/timeline.h"

#define THREAD_CACHE_SIZE 256

/* The modes from MODE_GUEST_KERNEL up, which no stretch has, share this bit. */
#define MISC_GUEST MODE_GUEST_KERNEL

/* How to read an event's samples. */
struct reading {
	const struct event *event;
	struct fixed_word ip, thread, period, time;
	struct fixed_word stamp; /* the time that orders it: 0 in a capture that is in file order */
	/* Where its fields lie, or NULL if that differs from one sample to the next. */
	const u16 *at;
	struct fixed_word chain_length;
	bool varies; /* it has fields of varying size */
};

struct delivery {
	struct replay *replay;
	struct timeline *timeline;
	struct VECTOR(struct reading) readings; /* by event */
	bool timed;				/* else records count in file order */
	struct replay_request request;
	u32 most_parallelism;
	bool special; /* samples must be taken one by one: for counters, deferred chains and such */
	struct cached_thread {
		s32 tid;
		struct thread_view view;
	} threads[THREAD_CACHE_SIZE];
	struct special kept;
};

/* Sets `request.ordered` if the capture's events need it. */
struct error *delivery_create(struct delivery *delivery, struct replay *replay,
			      struct timeline *timeline, const struct replay_request *request);
void delivery_destroy(struct delivery *delivery);

/* Prepares for events that a pipe has described since the last call. */
void delivery_meet_events(struct delivery *delivery);

/*
 * Runs of SAMPLEs whose fields fit, and CALLCHAIN_DEFERREDs. A tag is the index of an event. If its
 * reading does not vary, a run's samples share their size, thread and MISC_GUEST, and their stamps
 * never fall.
 */
void delivery_give(struct delivery *delivery, u64 epoch, const struct held_list *list,
		   const u8 *bytes);
