#include "analysis/report/rollup.h"

#include "analysis/report/contributions.h"
#include "analysis/report/entry.h"
#include "base/sort.h"

#define LOOKAHEAD 8

/* The sums of some steps of a chain, for one sample, share a word. Cycles have the top of it. */
enum {
	COUNT_BITS = 8,
	ENDS_SHIFT = 0,
	ABORTED_SHIFT = ENDS_SHIFT + COUNT_BITS,
	PREDICTED_SHIFT = ABORTED_SHIFT + COUNT_BITS,
	CYCLES_SHIFT = PREDICTED_SHIFT + COUNT_BITS,
};

_Static_assert(2 * BRANCH_HISTORY_LIMIT < 1 << COUNT_BITS, "every end of a branch is counted");

struct adder {
	struct hist *hist;
	struct fold fold;
	bool keeps_depth;
	u32 *ranks, *by_rank;		 /* of the tally's rows, by their first samples */
	u64 used_bits[ENGINE_MAX_WORDS]; /* of the tally's key words, in any row */
	struct words rest; /* for each step of the current chain: the sums from there on */
};

static void sum_notes(struct adder *adder, size_t index)
{
	const struct hist *hist = adder->hist;
	const struct rows *rows = &hist->tally.rows;
	const struct marks *marks = &hist->chains.marks;
	const u64 *ahead = rows_at(rows, MIN(index + LOOKAHEAD, rows->count - 1));
	struct chain chain = hist_chain(hist, rows_at(rows, index));
	u64 sums = 0;

	chains_fetch(&hist->chains, ahead);
	vector_reserve(&adder->rest, chain.length + 1);
	u64 *rest = adder->rest.items;
	rest[chain.length] = 0;
	for (size_t i = chain.length; i--; rest[i] = sums) {
		u32 note = chain.steps[i * ANNOTATED_STRIDE + STEP_NOTE];

		sums += (u64)note_figures(marks, note).cycles << CYCLES_SHIFT |
			!!(note & NOTE_PREDICTED) << PREDICTED_SHIFT |
			!!(note & NOTE_ABORTED) << ABORTED_SHIFT | !!note << ENDS_SHIFT;
	}
}

static u64 chain_sum(const u64 *tallied, u64 rest, enum sum sum)
{
	switch (sum) {
	case SUM_CHILDREN:
		return tallied[SUM_PERIOD];
	case SUM_CHILDREN_LATENCY:
		return tallied[SUM_LATENCY];
	case SUM_BRANCH_ENDS:
		return tallied[SUM_SAMPLES] * bits_get(rest, ENDS_SHIFT, COUNT_BITS);
	case SUM_PREDICTED:
		return tallied[SUM_SAMPLES] * bits_get(rest, PREDICTED_SHIFT, COUNT_BITS);
	case SUM_ABORTED:
		return tallied[SUM_SAMPLES] * bits_get(rest, ABORTED_SHIFT, COUNT_BITS);
	default:
		return tallied[SUM_SAMPLES] * (rest >> CYCLES_SHIFT);
	}
}

static void add_contribution(void *context, const u64 *key, size_t index, size_t position,
			     enum cpu_mode mode)
{
	struct adder *adder = context;
	const struct hist *hist = adder->hist;
	const struct rollup *rollup = &hist->rollup;
	const u64 *tally_row = rows_at(&hist->tally.rows, index);
	const u64 *tallied = tally_row + hist->tally.rows.layout.keys;
	u64 *row = fold_row(&adder->fold), rest = 0;

	if (hist->chains.options.annotate) {
		if (!position)
			sum_notes(adder, index);
		rest = adder->rest.items[position ? position - 1 : 0];
	}
	for (size_t word = 0; word < rollup->entry_words + hist->grouped; word++)
		*row++ = key[word];
	for (u32 i = 0; i < hist->tally_sum_count; i++)
		*row++ = position ? 0 : tallied[i];
	for (u32 i = hist->tally_sum_count; i < hist->sum_count; i++)
		*row++ = chain_sum(tallied, rest, hist->sums[i]);
	*row++ = (u64)adder->ranks[index] << rollup->tally_row.shift |
		 position << rollup->position.shift | (u64)mode << rollup->mode.shift;
	if (adder->keeps_depth)
		*row = hist_chain(hist, tally_row).length - (position ? position - 1 : 0);
}

static void add_totals(struct replay_totals *totals, const u64 *sums)
{
	totals_add(totals, (struct replay_totals){ sums[SUM_SAMPLES], sums[SUM_PERIOD] });
}

static void rank_by_first_sample(struct adder *adder)
{
	const struct rows *rows = &adder->hist->tally.rows;
	AUTO_FREE struct sort_item *items = memory_resize(NULL, 2 * rows->count, sizeof(*items));

	for (size_t i = 0; i < rows->count; i++)
		items[i] =
			(struct sort_item){ rows_at(rows, i)[rows->layout.keys + rows->layout.sums],
					    i };
	sort_items(items, items + rows->count, rows->count);
	adder->ranks = memory_resize(NULL, rows->count, sizeof(u32));
	adder->by_rank = memory_resize(NULL, rows->count, sizeof(u32));
	for (size_t rank = 0; rank < rows->count; rank++) {
		adder->ranks[items[rank].index] = rank;
		adder->by_rank[rank] = items[rank].index;
	}
}

/* During the fold the top part is a tally row's rank, so the earliest sample's parts survive. */
static void lay_out_origin(struct hist *hist)
{
	struct rollup *rollup = &hist->rollup;
	struct packing packing = { 0 };

	rollup->tally_row = packing_add(&packing, 32);
	rollup->position = packing_add(&packing, 32 - HEAD_MODE_BITS);
	rollup->mode = packing_add(&packing, HEAD_MODE_BITS);
}

static void replace_ranks(const struct adder *adder)
{
	const struct rollup *rollup = &adder->hist->rollup;

	for (size_t i = 0; i < rollup->rows.count; i++) {
		u64 *origin = rows_at(&rollup->rows, i) + rollup->rows.layout.keys +
			      rollup->rows.layout.sums;

		/* A faulty engine may have made the rank up. */
		packed_put(&rollup->tally_row, origin,
			   adder->by_rank[packed_get(&rollup->tally_row, origin) %
					  adder->hist->tally.rows.count]);
	}
}

/* Sums each event's totals, and finds how large the tally's numbers are. */
static void survey(struct adder *adder)
{
	struct hist *hist = adder->hist;

	for (size_t i = 0; i < hist->tally.rows.count; i++) {
		const u64 *row = rows_at(&hist->tally.rows, i),
			  *sums = row + hist->tally.rows.layout.keys;
		u64 *totals = hist->event_sums[tally_event(row)];
		bool hidden = tally_is_filtered(row);

		if (hidden)
			add_totals(&hist->job->ledger.set_aside, sums);
		if (tally_mode(row) == (enum cpu_mode)MODE_DROPPED)
			continue;
		hist->unfiltered_periods[tally_event(row)] = add_saturating(
			hist->unfiltered_periods[tally_event(row)], sums[SUM_PERIOD]);
		for (u32 sum = 0; !(hidden && hist->plan.relative) && sum < hist->tally_sum_count;
		     sum++)
			totals[hist->sums[sum]] =
				add_saturating(totals[hist->sums[sum]], sums[sum]);
		for (u64 classes = tally_facet(&hist->tally, row, FACET_BRANCH_CLASSES); classes;
		     classes &= classes - 1)
			hist->branch_classes[__builtin_ctzll(classes)] += sums[SUM_SAMPLES];
		for (u32 word = 0; word < hist->tally.rows.layout.keys; word++)
			adder->used_bits[word] |= row[word];
	}
}

/* No name has a number above this. Each tally row and each frame brings at most one for a key. */
static u64 most_names(const struct hist *hist)
{
	const struct replay *replay = hist->replay;
	u64 most = replay->machine.objects.list.count + replay->machine.threads.list.count +
		   replay->machine.threads.names.entries.count;

	for (const struct key *key = hist->plan.keys; key < hist->plan.keys + hist->plan.key_count;
	     key++)
		if (key->named && key->facet != FACET_COMM && key->facet != FACET_OBJECT)
			most += hist->tally.rows.count + hist->chains.frames.list.count;
	return MIN(most, UINT32_MAX);
}

static unsigned number_bits(const struct adder *adder, const struct key *key)
{
	if (key->unnumbered)
		return 0;
	if (key->identify)
		return key->narrow ? 32 : 64;
	return bits_needed(hist_key_value(adder->hist, adder->used_bits, key));
}

static struct engine_layout lay_out(struct adder *adder)
{
	struct hist *hist = adder->hist;
	struct rollup *rollup = &hist->rollup;
	unsigned name_bits = bits_needed(most_names(hist));
	struct packing packing = { 0 };

	rollup->table = packing_add(&packing, bits_needed(hist->replay->capture->events.count));
	for (size_t i = 0; i < hist->plan.key_count; i++) {
		const struct key *key = &hist->plan.keys[i];

		rollup->names[i] = packing_add(&packing, key->named ? name_bits : 0);
		rollup->numbers[i] = packing_add(&packing, number_bits(adder, key));
	}
	rollup->entry_words = packing.words;
	adder->keeps_depth = hist->plan.children && hist->plan.trees;
	return (struct engine_layout){ rollup->entry_words + hist->grouped, hist->sum_count, 1,
				       adder->keeps_depth };
}

/* Rows come by table. */
static void list_entries(struct hist *hist)
{
	const struct rollup *rollup = &hist->rollup;
	struct section *section = hist->sections.items;

	vector_reserve(&hist->entries, rollup->rows.count);
	for (size_t i = 0; i < rollup->rows.count; i += vector_last(&hist->entries)->row_count) {
		while (section->first_event <
			       packed_get(&rollup->table, rows_at(&rollup->rows, i)) &&
		       section < vector_last(&hist->sections)) {
			section++;
			section->first_row = i;
			section->first_entry = hist->entries.count;
		}
		section->entry_count++;
		vector_push(&hist->entries, entry_from_row(hist, i));
	}
	for (size_t i = 0; i < rollup->rows.count; i++)
		add_totals(&hist->job->ledger.rows,
			   rows_at(&rollup->rows, i) + rollup->rows.layout.keys);
}

static void adder_destroy(struct adder *adder)
{
	fold_destroy(&adder->fold);
	vector_destroy(&adder->rest);
	free(adder->ranks);
	free(adder->by_rank);
}

struct error *rollup_tally(struct hist *hist)
{
	CLEANUP(adder_destroy) struct adder adder = { hist };

	survey(&adder);
	rank_by_first_sample(&adder);
	lay_out_origin(hist);
	fold_create(&adder.fold, hist->job->aggregator, "rows", lay_out(&adder));
	contributions_visit(hist, add_contribution, &adder);
	TRY(fold_finish(&adder.fold, &hist->rollup.rows));
	replace_ranks(&adder);
	list_entries(hist);
	return NULL;
}
