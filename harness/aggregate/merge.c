/* Each fold is drained on a thread of its own. Sorted rows then merge in one pass. */
#include "aggregate/fold.h"
#include "base/memory.h"
#include "base/parallel.h"

struct part {
	struct fold *fold;
	struct rows rows;
	struct error *error;
};

static void finish_part(void *parts, size_t index)
{
	struct part *part = (struct part *)parts + index;

	part->error = fold_finish(part->fold, &part->rows);
}

static struct rows merge_rows(const struct rows *left, const struct rows *right)
{
	const struct engine_layout layout = left->layout;
	const size_t width = engine_row_words(&layout), size = width * sizeof(u64);
	const u64 *a = left->words, *b = right->words;
	size_t a_left = left->count, b_left = right->count;
	struct rows merged = rows_of(memory_resize(NULL, a_left + b_left, size), 0, layout);

	for (u64 *row = merged.words; a_left || b_left; row += width, merged.count++) {
		int order = !a_left ? 1 : !b_left ? -1 : engine_compare(a, b, layout.keys);

		memcpy(row, order <= 0 ? a : b, size);
		if (!order)
			engine_fold(&layout, row, b);
		if (order <= 0) {
			a += width;
			a_left--;
		}
		if (order >= 0) {
			b += width;
			b_left--;
		}
	}
	return merged;
}

/* Leaves the result in the first of the two. */
static void merge_pair(void *parts, size_t pair)
{
	struct part *first = (struct part *)parts + 2 * pair;
	struct rows merged = merge_rows(&first[0].rows, &first[1].rows);

	rows_destroy(&first[0].rows);
	rows_destroy(&first[1].rows);
	first->rows = merged;
}

struct error *folds_finish(struct fold *const *folds, size_t count, struct rows *rows)
{
	AUTO_FREE struct part *parts = memory_allocate(count, sizeof(*parts));
	struct error *error = NULL;

	for (size_t i = 0; i < count; i++)
		parts[i].fold = folds[i];
	parallel_run(count, finish_part, parts);
	for (size_t i = 0; i < count; i++)
		if (error)
			error_destroy(parts[i].error);
		else
			error = parts[i].error;
	for (size_t left = count; left > 1; left = (left + 1) / 2) {
		parallel_run(left / 2, merge_pair, parts);
		for (size_t i = 0; 2 * i < left; i++)
			parts[i].rows = parts[2 * i].rows;
	}
	*rows = parts[0].rows;
	if (count > 1)
		fold_note_saturation(folds[0], rows->words, rows->count);
	return error;
}
