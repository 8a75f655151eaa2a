/* What --branch-history says after a frame: `(cycles:1 iter:1 avg_cycles:23)`. */
#pragma once

#include "callchain/branch_info.h"

/* The order of the first and the last of some samples. */
struct uses {
	u64 earliest, latest;
};

/* The branch info of one frame of a tree, summed. All zeros is none. */
struct annotation {
	u64 ends, sources, predicted, aborted, cycles, loops, loop_cycles;
	u32 classes;
	struct uses when;
	bool began_as_source, target; /* in its earliest use, and in its latest */
};

/* Adds the branch info of one step, which `samples` samples had. */
static inline void annotation_add(struct annotation *annotation,
				  const struct cycle_table *cycle_table, u32 info, u64 samples,
				  struct uses when)
{
	if (!annotation->when.earliest || when.earliest < annotation->when.earliest) {
		annotation->when.earliest = when.earliest;
		annotation->began_as_source = info & INFO_SOURCE;
	}
	if (!info)
		return;
	annotation->ends += samples;
	if (info & INFO_TARGET) {
		annotation->predicted += samples * !!(info & INFO_PREDICTED);
		annotation->aborted += samples * !!(info & INFO_ABORTED);
		annotation->classes |= info & INFO_VALUE;
	} else {
		struct branch_cycles figures = branch_info_cycles(cycle_table, info);

		annotation->sources += samples;
		annotation->cycles += samples * figures.cycles;
		annotation->loops += samples * !!(info & INFO_AFTER_LOOP);
		annotation->loop_cycles += samples * figures.loop_cycles;
	}
	if (when.latest >= annotation->when.latest) {
		annotation->when.latest = when.latest;
		annotation->target = info & INFO_TARGET;
	}
}

/* The figures that perf shows for a source, or 0 where it shows none. */
u64 annotation_cycles(const struct annotation *annotation);
u64 annotation_iterations(const struct annotation *annotation);
u64 annotation_loop_cycles(const struct annotation *annotation);

/* The items, without brackets. It may append nothing. */
void annotation_append(struct buffer *out, const struct annotation *annotation);
