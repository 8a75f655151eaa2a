/* Which chains belong to which entry, for the entries that can have a call tree to show. */
#pragma once

#include "analysis/report/entry.h"
#include "callchain/tree.h"

/* A tally row's chain from a position on, as for hist_subject(). */
struct root {
	u32 tally_row, position;
};

struct roots VECTOR(struct root);

/* All zeros may be destroyed. */
struct forest {
	struct hist *hist;
	struct interner keys;		   /* of the rollup rows that get trees */
	struct VECTOR(struct roots) roots; /* for each of them */
	struct VECTOR(struct strand) strands;
};

void forest_create(struct forest *forest, struct hist *hist);
void forest_destroy(struct forest *forest);

/* The tree of the section's first event, valid until the next call. It may have no strands. */
struct tree forest_tree(struct forest *forest, const struct section *section,
			const struct entry *entry);
