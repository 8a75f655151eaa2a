#include "analysis/report/forest.h"

#include "analysis/report/contributions.h"

#define LOOKAHEAD 8

static size_t key_size(const struct hist *hist)
{
	return hist->rollup.rows.layout.keys * sizeof(u64);
}

/* But for the fractal form, a row below the threshold has nothing above it in its tree. */
static u64 least_period(const struct hist *hist, u32 event)
{
	if (hist->plan.chain.form == FORM_FRACTAL)
		return 0;
	return tree_threshold(&hist->plan.chain, hist->event_sums[event][SUM_PERIOD]);
}

static void choose_entries(struct forest *forest, const struct section *section)
{
	const struct hist *hist = forest->hist;
	u32 event = section->members.items[0];
	u64 least = least_period(hist, event);

	for (size_t i = 0; i < section->entry_count; i++) {
		const struct entry *entry = &hist->entries.items[section->first_entry + i];
		const u64 *row = entry_row(hist, entry, event);

		if (row && row_period(hist, row) >= least && entry_is_shown(hist, section, entry)) {
			interner_add(&forest->keys, row, key_size(hist));
			vector_push(&forest->roots, { 0 });
		}
	}
}

static void add_root(void *context, const u64 *key, size_t tally_row, size_t position,
		     UNUSED enum cpu_mode mode)
{
	struct forest *forest = context;
	u32 number = interner_find(&forest->keys, key, key_size(forest->hist));

	if (number)
		vector_push(&forest->roots.items[number - 1], { tally_row, position });
}

void forest_create(struct forest *forest, struct hist *hist)
{
	forest->hist = hist;
	vector_each(section, &hist->sections)
		if (hist->plan.trees && section->members.count)
			choose_entries(forest, section);
	if (forest->roots.count)
		contributions_visit(hist, add_root, forest);
}

void forest_destroy(struct forest *forest)
{
	interner_destroy(&forest->keys);
	vector_each(roots, &forest->roots)
		vector_destroy(roots);
	vector_destroy(&forest->roots);
	vector_destroy(&forest->strands);
}

static struct strand strand_of(const struct hist *hist, struct root root)
{
	const struct engine_layout *layout = &hist->tally.rows.layout;
	const u64 *row = rows_at(&hist->tally.rows, root.tally_row), *sums = row + layout->keys;
	struct chain chain = hist_chain(hist, row);
	size_t stride = hist->chains.stride;

	return (struct strand){ chain.steps + (root.position ? root.position - 1 : 0) * stride,
				chain.steps + chain.length * stride,
				sums[SUM_SAMPLES],
				sums[SUM_PERIOD],
				{ sums[layout->sums], row[engine_row_words(layout) - 1] } };
}

static void plant(struct forest *forest, const struct roots *roots)
{
	const struct hist *hist = forest->hist;
	const struct rows *rows = &hist->tally.rows;

	forest->strands.count = 0;
	vector_reserve(&forest->strands, roots->count);
	for (size_t i = 0; i < roots->count; i++) {
		if (i + 2 * LOOKAHEAD < roots->count) {
			const u64 *nearer = rows_at(rows, roots->items[i + LOOKAHEAD].tally_row);

			rows_fetch(rows, roots->items[i + 2 * LOOKAHEAD].tally_row);
			chains_fetch(&hist->chains, nearer);
		}
		forest->strands.items[forest->strands.count++] = strand_of(hist, roots->items[i]);
	}
}

struct tree forest_tree(struct forest *forest, const struct section *section,
			const struct entry *entry)
{
	const struct hist *hist = forest->hist;
	u32 event = section->members.items[0];
	const u64 *row = entry_row(hist, entry, event);
	u32 number =
		row && forest->roots.count && row_period(hist, row) >= least_period(hist, event)
			? interner_find(&forest->keys, row, key_size(hist))
			: 0;

	if (!number)
		return (struct tree){ 0 };
	plant(forest, &forest->roots.items[number - 1]);
	return (struct tree){ &hist->chains,
			      hist->job->aggregator,
			      forest->strands.items,
			      forest->strands.count,
			      row_period(hist, row),
			      hist->event_sums[event][SUM_PERIOD],
			      hist->unfiltered_periods[event] };
}
