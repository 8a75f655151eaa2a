/*
 * Sorts a nearly ordered stream into epochs. This knows nothing of perf's records.
 *
 * A recorder drains its buffers in rounds. All that is older than the newest time of one round has
 * been seen by the end of the next, so that much can be released then:
 *
 *     read in round r - 1:    - - - - - - - - - - -|  limit: its newest time
 *     read in round r:                  - - - - - -|- - - - - - - -
 *                                    `now`: released at   `next`: released at the
 *                                    the end of round r   end of round r + 1
 *
 * Within an epoch, order is by time and then by arrival. Time 0 therefore acts at once.
 */
#pragma once

#include "base/buffer.h"

/* One item, or a run of them that came one after another. */
struct held {
	u64 time, sequence; /* of the first */
	size_t at;	    /* of its bytes in the epoch */
	u32 tag, count;
};

struct held_list VECTOR(struct held);

struct epoch {
	struct buffer bytes;
	struct held_list changes, samples;
	u64 newest;
};

/* All zeros is the start of a stream. */
struct rounds {
	struct epoch now, next;
	u64 number; /* of `now` */
	u64 limit;
	u64 released; /* the newest time of the last epoch that had any */
	struct held_list scratch;
};

/* The epoch that something with this time belongs to. Everything in the stream must be placed. */
static inline struct epoch *rounds_place(struct rounds *rounds, u64 time)
{
	struct epoch *epoch = time <= rounds->limit ? &rounds->now : &rounds->next;

	epoch->newest = MAX(epoch->newest, time);
	return epoch;
}

/* In this form one comparison tells whether a time is among them. */
struct time_range {
	u64 first, count;
};

static inline struct time_range time_range_of(u64 first, u64 end)
{
	return (struct time_range){ first, end > first ? end - first : 0 };
}

static inline bool time_range_has(struct time_range range, u64 time)
{
	return time - range.first < range.count;
}

/* The times that belong to an epoch and are not late. */
static inline struct time_range rounds_range(const struct rounds *rounds, const struct epoch *epoch)
{
	bool now = epoch == &rounds->now;

	return time_range_of(MAX(now ? 0 : rounds->limit + 1, rounds->released),
			     now ? rounds->limit + 1 : UINT64_MAX);
}

/* Copies an item into one of the epoch's lists. */
static inline void epoch_hold(struct epoch *epoch, struct held_list *list, struct held held,
			      struct span bytes)
{
	held.at = epoch->bytes.count;
	vector_push(list, held);
	memcpy(buffer_extend(&epoch->bytes, bytes.size), bytes.bytes, bytes.size);
}

void rounds_sort(struct rounds *rounds, struct held_list *list);

/* Ends a round, once the caller has used what `now` holds. */
void rounds_advance(struct rounds *rounds);

/* Leaves it at the start of a stream. */
void rounds_destroy(struct rounds *rounds);
