/* A row's call tree as rows of the typed table: one for each frame, or for each path. */
#pragma once

#include "callchain/tree.h"
#include "table/table.h"

struct tree_columns {
	size_t overhead, samples, period; /* the caller's, which tree rows fill in too */
	size_t first;			  /* of the tree's own, which come last */
};

/* Adds the tree's own columns, and sets `first`. */
void tree_add_columns(struct table *table, const struct chain_options *options,
		      struct tree_columns *columns);

/* Each new row has the key cells of the table's last row, which the tree belongs to. */
struct error *tree_add_rows(const struct tree *tree, struct table *table,
			    const struct tree_columns *columns);
