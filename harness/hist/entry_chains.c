#include "hist/entry_chains.h"

#include "hist/children.h"

#define LOOKAHEAD 8

static size_t key_size(const struct hist *hist)
{
	return hist->rollup.rows.layout.keys * sizeof(u64);
}

/* No branch of a row's tree can reach a threshold that the row misses, except in fractal form. */
static u64 least_period(const struct hist *hist, u32 event)
{
	if (hist->plan.chain.form == FORM_FRACTAL)
		return 0;
	return tree_threshold(&hist->plan.chain, hist->event_sums[event][SUM_PERIOD]);
}

static void choose_entries(struct entry_chains *chains, const struct hist_section *section)
{
	const struct hist *hist = chains->hist;
	u32 event = section->members.items[0];
	u64 least = least_period(hist, event);

	for (size_t i = 0; i < section->entry_count; i++) {
		const struct entry *entry = &hist->entries.items[section->first_entry + i];
		const u64 *row = entry_row(hist, entry, event);

		if (row && !entry_height(hist, entry) && row_period(hist, row) >= least &&
		    entry_is_shown(hist, section, entry)) {
			interner_add(&chains->keys, row, key_size(hist));
			vector_push(&chains->trees, { section->first_entry + i });
		}
	}
}

static void add_start(void *context, const u64 *key, size_t raw_row, size_t position,
		      UNUSED enum cpu_mode mode)
{
	struct entry_chains *chains = context;
	u32 number = interner_find(&chains->keys, key, key_size(chains->hist));

	if (number)
		vector_push(&chains->trees.items[number - 1].starts, { raw_row, position });
}

void entry_chains_create(struct entry_chains *chains, struct hist *hist)
{
	chains->hist = hist;
	vector_each(section, &hist->sections)
		if (hist->plan.trees && section->members.count)
			choose_entries(chains, section);
	if (chains->trees.count)
		children_visit(hist, 0, 0, 1, add_start, chains);
}

void entry_chains_destroy(struct entry_chains *chains)
{
	interner_destroy(&chains->keys);
	vector_each(tree, &chains->trees)
		vector_destroy(&tree->starts);
	vector_destroy(&chains->trees);
}

static struct chain_cursor cursor_of(const struct hist *hist, struct chain_start start)
{
	const struct engine_layout *layout = &hist->raw.rows.layout;
	const u64 *row = rows_at(&hist->raw.rows, start.raw_row), *sums = row + layout->keys;
	struct chain chain = hist_chain(hist, row);
	size_t stride = hist->chains.stride;

	return (struct chain_cursor){ chain.steps +
					      (start.position ? start.position - 1 : 0) * stride,
				      chain.steps + chain.length * stride,
				      sums[SUM_SAMPLES],
				      sums[SUM_PERIOD],
				      { sums[layout->sums], row[engine_row_words(layout) - 1] } };
}

static struct chain_cursor *place_cursors(const struct hist *hist,
					  const struct chain_starts *starts)
{
	const struct rows *rows = &hist->raw.rows;
	struct chain_cursor *cursors = memory_resize(NULL, starts->count, sizeof(*cursors));

	for (size_t i = 0; i < starts->count; i++) {
		if (i + 2 * LOOKAHEAD < starts->count) {
			const u64 *nearer = rows_at(rows, starts->items[i + LOOKAHEAD].raw_row);

			rows_prefetch(rows, starts->items[i + 2 * LOOKAHEAD].raw_row);
			chains_prefetch(&hist->chains, nearer);
		}
		cursors[i] = cursor_of(hist, starts->items[i]);
	}
	return cursors;
}

struct tree entry_chains_tree(const struct entry_chains *chains, const struct hist_section *section,
			      const struct entry *entry)
{
	const struct hist *hist = chains->hist;
	u32 event = section->members.items[0];
	const u64 *row = entry_row(hist, entry, event);
	u32 number =
		row && chains->trees.count && row_period(hist, row) >= least_period(hist, event)
			? interner_find(&chains->keys, row, key_size(hist))
			: 0;

	if (!number)
		return (struct tree){ 0 };

	const struct chain_starts *starts = &chains->trees.items[number - 1].starts;

	return (struct tree){ &hist->chains,
			      hist->request->aggregator,
			      place_cursors(hist, starts),
			      starts->count,
			      row_period(hist, row),
			      hist->event_sums[event][SUM_PERIOD],
			      hist->unfiltered[event].period };
}
