/* The changes of each epoch in the order that they were applied, so that a sample can find its
 * place. */
#pragma once

#include "replay/rounds.h"

/* How things stood after one change. */
struct moment {
	u64 time, sequence; /* of the change */
	u64 version;
	u32 kernel_space;
	s32 running; /* threads */
};

struct timeline {
	struct VECTOR(struct moment) moments; /* the first is from before the first epoch kept */
	struct words epoch_starts;
	u64 first_epoch;

	/* The last answer, and the times at which it holds in its epoch. */
	const struct moment *found;
	u64 found_epoch;
	struct time_range unchanged;
};

void timeline_create(struct timeline *timeline);
void timeline_destroy(struct timeline *timeline);

/* Epochs begin in turn. Without `keep`, all earlier ones are forgotten. */
void timeline_begin_epoch(struct timeline *timeline, u64 epoch, bool keep);

/* Adds a moment like the last, one version later, for the caller to change. */
struct moment *timeline_add(struct timeline *timeline, u64 time, u64 sequence);

/* The general case of timeline_find(). */
const struct moment *timeline_search(struct timeline *timeline, u64 epoch, u64 time, u64 sequence);

/* The last moment before a sample of an epoch that has been kept. */
static inline const struct moment *timeline_find(struct timeline *timeline, u64 epoch, u64 time,
						 u64 sequence)
{
	if (likely(epoch == timeline->found_epoch && time_range_has(timeline->unchanged, time)))
		return timeline->found;
	return timeline_search(timeline, epoch, time, sequence);
}
