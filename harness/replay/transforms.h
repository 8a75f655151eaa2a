/* What batches pass through between the decoder and the analysis. Private to replay/. */
#pragma once

#include "replay/deferred_chains.h"
#include "replay/read_groups.h"
#include "replay/stitching.h"
#include "replay/unwinding.h"

/* All zeros is ready to be configured. */
struct transforms {
	struct batch_sink first;
	u64 fields;   /* that they need */
	bool ordered; /* one of them keeps state, and needs all batches in time order */

	struct batch_sink after_off_cpu;
	struct deferred_chains deferred;
	struct read_groups read_groups;
	struct stitching stitching;
	struct unwinding unwinding;
};

/* Links up those that the capture's events need, in front of `last`. Their state is kept. */
void transforms_configure(struct transforms *transforms, const struct capture *capture,
			  struct batch_sink last);

static inline bool transforms_need_deferred_chains(const struct transforms *transforms)
{
	return transforms->deferred.next.take;
}

/* Takes a record other than a sample, in its place among the batches. */
void transforms_take_record(struct transforms *transforms, const struct sample_context *context,
			    const struct record *record);

/* Passes on whatever is still held back. */
void transforms_finish(struct transforms *transforms, const struct machine_state *last);
void transforms_destroy(struct transforms *transforms);
