#include "callchain/paths.h"

struct search {
	struct paths *paths;
	size_t stride;
	u64 least;
};

static void keep_path(void *context, const struct segment *segment)
{
	struct search *search = context;
	struct chain chain = { segment->steps - segment->depth * search->stride,
			       segment->depth + segment->length };

	if (segment->own.period && segment->own.period >= search->least)
		vector_push(search->paths,
			    { chain, segment->own, segment->total, search->paths->count });
}

static int compare_paths(const void *a, const void *b)
{
	const struct path *x = a, *y = b;

	return COMPARE(y->own.period, x->own.period) ?: COMPARE(x->found, y->found);
}

struct error *paths_find(const struct tree *tree, struct paths *paths)
{
	const struct chain_options *options = &tree->chains->options;
	struct search search = { paths, tree->chains->stride,
				 tree_threshold(options, tree->event_period) };

	TRY(tree_walk(tree, keep_path, &search));
	vector_sort(paths, compare_paths);
	if (options->print_limit)
		paths->count = MIN(paths->count, options->print_limit);
	return NULL;
}
