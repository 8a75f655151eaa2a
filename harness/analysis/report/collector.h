/* What turns samples into tally rows: one by one in collect.c, or many at once in stretches.c. */
#pragma once

#include "analysis/report/hist.h"

struct slot {
	enum facet facet;
	u64 mask;
};

struct collector {
	struct hist *hist;
	struct replay *replay;
	struct fold fold;
	u64 head_mask;
	struct slot slots[ENGINE_MAX_WORDS]; /* by word, from 1 */
	u32 keys;
	u64 values[FACET_COUNT - SAMPLE_BIT_COUNT];
	bool needs_code, keeps_last;
	struct replay_totals seen, dropped;
	u64 alone; /* samples at parallelism 1 */
};

static inline u64 collector_head_word(const struct replay_sample *sample, u64 mode, u64 object)
{
	return object << HEAD_OBJECT_SHIFT | (u64)sample->event->index << HEAD_EVENT_SHIFT |
	       mode << HEAD_MODE_SHIFT | (u64)sample->comm << HEAD_COMM_SHIFT;
}

static inline struct location collector_locate(struct replay *replay,
					       const struct replay_sample *sample,
					       enum cpu_mode mode, u64 address)
{
	struct location location = replay_locate(replay, sample, mode, address);

	return likely(location.object) ? location
				       : objects_settle(&replay->objects, mode, location);
}

/* Whether the report needs nothing of a sample that a stretch does not tell. */
bool stretches_serve(const struct collector *collector);
void stretches_take(void *collector, const struct replay_stretch *stretch);
