/* The flat and folded forms list a tree's paths: the chains that end at each segment. */
#pragma once

#include "callchain/tree.h"

struct path {
	struct chain chain;
	struct replay_totals own, total;
	size_t found; /* its place in the walk */
};

struct paths VECTOR(struct path);

/* Those that reach the threshold, heaviest first, up to the print limit. */
struct error *paths_find(const struct tree *tree, struct paths *paths);
