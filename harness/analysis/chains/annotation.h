/* What --branch-history says after a frame: `(cycles:1 iter:1 avg_cycles:23)`. */
#pragma once

#include "analysis/chains/branches.h"

/* One use of a frame as an end of a branch. All zeros is an ordinary frame. */
struct branch_note {
	u32 classes : 28, target : 1, source : 1, predicted : 1, aborted : 1;
	u32 cycles : 31, marked : 1;
	u32 marked_cycles;
};

struct branch_note branch_note_target(const struct marked_branch *entry);
struct branch_note branch_note_source(const struct marked_branch *entry);

/* The order of the first and the last of some samples. */
struct uses {
	u64 earliest, latest;
};

/* The notes of one frame of a tree, summed. All zeros is none. */
struct annotation {
	u64 ends, sources, predicted, aborted, cycles, marks, marked_cycles;
	u32 classes;
	struct uses when;
	bool began_as_source, target; /* in its earliest use, and in its latest */
};

/* Adds a note that `samples` samples had. */
void annotation_add(struct annotation *annotation, struct branch_note note, u64 samples,
		    struct uses when);

/* The figures that perf shows for a source, or 0 where it shows none. */
u64 annotation_cycles(const struct annotation *annotation);
u64 annotation_iterations(const struct annotation *annotation);
u64 annotation_loop_cycles(const struct annotation *annotation);

/* The items, without brackets. It may append nothing. */
void annotation_append(struct buffer *out, const struct annotation *annotation);
