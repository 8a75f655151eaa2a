/* A row's call tree as perf prints it, in any of its four forms. */
#pragma once

#include "base/pieces.h"
#include "callchain/tree.h"

struct tree_style {
	const char *separator; /* between the frames of a folded path */
	bool skip_first;       /* leave out the trunk's first frame: the row shows it */
	bool colour;
};

struct error *tree_write_text(const struct tree *tree, const struct tree_style *style,
			      struct piece *out);
