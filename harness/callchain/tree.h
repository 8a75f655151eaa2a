/*
 * Walks the prefix tree of a row's chains without building it. The chains under a node lie side by
 * side in one array. At a fork the engine groups them by their next frame, and the array is
 * reordered to match. So memory follows the number of chains, however large the tree, and what is
 * below the threshold is never looked at.
 */
#pragma once

#include "aggregate/fold.h"
#include "callchain/chains.h"
#include "replay/totals.h"

/* What is left of a chain, with the samples that had it. */
struct chain_cursor {
	const u32 *at, *end;
	u64 samples, period;
	struct uses when;
};

struct tree {
	const struct chains *chains;
	struct aggregator *aggregator;
	struct chain_cursor *cursors; /* the walk reorders and consumes them */
	size_t count;
	u64 row_period;
	u64 event_period; /* which the threshold is a share of */
	u64 base;	  /* which percentages are of: filters never lower it */
};

static inline void tree_destroy(struct tree *tree)
{
	free(tree->cursors);
}

/* A run of frames with no fork and no chain ending inside it. */
struct segment {
	size_t level;	      /* forks above it. A trunk is none */
	size_t depth, length; /* frames above it, and in it */
	const u32 *steps;     /* of one chain through it; those of the frames above come before */
	const struct chain_cursor *cursors; /* all chains through it, each at its first step */
	size_t cursor_count;
	struct replay_totals own, total; /* of the chains that end with it; of all */
	u64 base;			 /* the period that its percentage is of */
	bool trunk;			 /* the one top segment, holding all of the row */
	bool last;			 /* of the siblings that are shown */
	bool remainder;			 /* stands for hidden siblings, and has no frames */
};

typedef void segment_visitor(void *context, const struct segment *segment);

/* Visits the segments that the threshold keeps: each before those under it, heaviest first. */
struct error *tree_walk(const struct tree *tree, segment_visitor *visit, void *context);

/* The least period that the graph, flat and folded forms keep. */
u64 tree_threshold(const struct chain_options *options, u64 event_period);

/* Of the frame at an index within the segment. The chains must have annotations. */
struct annotation segment_annotation(const struct tree *tree, const struct segment *segment,
				     size_t index);
