/*
 * Says how much of a nearly ordered stream can be released. This knows nothing of perf's records.
 *
 * A recorder drains its buffers in rounds. All that is older than the newest time of one round has
 * been seen by the end of the next, so that much can be released then:
 *
 *     read in round r - 1:    - - - - - - - - - - -|  limit: its newest time
 *     read in round r:                  - - - - - -|- - - - - - - -
 *                                       due: released at   not due: released at
 *                                     the end of round r   the end of round r + 1
 *
 * What is released together goes by time, and then by arrival. Time 0 is always due.
 */
#pragma once

#include "base/common.h"

/* All zeros is the start of a stream. Times are below UINT64_MAX. */
struct rounds {
	u64 limit;
	u64 newest[2]; /* of the times held: those that are due, and the others */
	u64 released;  /* the newest time of the last release that had any */
};

/* Whether something newer than this time has been released already. */
static inline bool rounds_is_late(const struct rounds *rounds, u64 time)
{
	return time && time < rounds->released;
}

/* The first later time that differs from this one in being 0, late or due. */
static inline u64 rounds_end_of_like_times(const struct rounds *rounds, u64 time)
{
	u64 end = time <= rounds->limit ? rounds->limit + 1 : UINT64_MAX;

	return !time ? 1 : time < rounds->released ? MIN(end, rounds->released) : end;
}

/* Every time in the stream must be added, or else a later like one. */
static inline void rounds_add(struct rounds *rounds, u64 time)
{
	u64 *newest = &rounds->newest[time > rounds->limit];

	*newest = MAX(*newest, time);
}

/* Ends a round, once the caller has released all up to `limit`. */
static inline void rounds_advance(struct rounds *rounds)
{
	u64 due = rounds->newest[0], rest = rounds->newest[1];

	*rounds = (struct rounds){ MAX(due, rest) ?: rounds->limit,
				   { rest, 0 },
				   due ?: rounds->released };
}
