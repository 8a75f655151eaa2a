/* Which chains belong to which entry, for the entries that can have a call tree to show. */
#pragma once

#include "callchain/tree.h"
#include "hist/entry.h"

/* A raw row's chain from a position on, as for hist_origin(). */
struct chain_start {
	u32 raw_row, position;
};

struct chain_starts VECTOR(struct chain_start);

struct entry_tree {
	size_t entry; /* its index in the hist */
	struct chain_starts starts;
};

struct entry_trees VECTOR(struct entry_tree);

/* All zeros may be destroyed. */
struct entry_chains {
	struct hist *hist;
	struct interner keys;	  /* of the rollup rows that get trees */
	struct entry_trees trees; /* for each of them, in the order of their entries */
};

void entry_chains_create(struct entry_chains *chains, struct hist *hist);
void entry_chains_destroy(struct entry_chains *chains);

/* The tree of the section's first event, for the caller to destroy. It may have no cursors. */
struct tree entry_chains_tree(const struct entry_chains *chains, const struct hist_section *section,
			      const struct entry *entry);
