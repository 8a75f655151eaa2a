/* What --branch-history says after a frame: `(cycles:1 iter:1 avg_cycles:23)`. */
#pragma once

#include "callchain/branch_note.h"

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
static inline void annotation_add(struct annotation *annotation, const struct marks *marks,
				  u32 note, u64 samples, struct uses when)
{
	if (!annotation->when.earliest || when.earliest < annotation->when.earliest) {
		annotation->when.earliest = when.earliest;
		annotation->began_as_source = note & NOTE_SOURCE;
	}
	if (!note)
		return;
	annotation->ends += samples;
	if (note & NOTE_TARGET) {
		annotation->predicted += samples * !!(note & NOTE_PREDICTED);
		annotation->aborted += samples * !!(note & NOTE_ABORTED);
		annotation->classes |= note & NOTE_VALUE;
	} else {
		struct mark figures = note_figures(marks, note);

		annotation->sources += samples;
		annotation->cycles += samples * figures.cycles;
		annotation->marks += samples * !!(note & NOTE_MARKED);
		annotation->marked_cycles += samples * figures.marked_cycles;
	}
	if (when.latest >= annotation->when.latest) {
		annotation->when.latest = when.latest;
		annotation->target = note & NOTE_TARGET;
	}
}

/* The figures that perf shows for a source, or 0 where it shows none. */
u64 annotation_cycles(const struct annotation *annotation);
u64 annotation_iterations(const struct annotation *annotation);
u64 annotation_loop_cycles(const struct annotation *annotation);

/* The items, without brackets. It may append nothing. */
void annotation_append(struct buffer *out, const struct annotation *annotation);
