#include "analysis/report/rollup.h"

#include "analysis/report/contributions.h"

struct adder {
	struct hist *hist;
	struct fold fold;
	bool keeps_depth;
	u64 earliest;
	unsigned time_shift;
	struct annotation rest; /* of the current chain, from `reached` on */
	size_t reached;
};

/* Makes `rest` the sum of the branch notes from a chain's position on. Positions come rising. */
static void sum_notes(struct adder *adder, const u64 *tally_row, size_t position, u64 samples)
{
	struct chain chain = hist_chain(adder->hist, tally_row);
	size_t stride = adder->hist->chains.stride;

	if (!position) {
		adder->rest = (struct annotation){ 0 };
		adder->reached = 0;
		for (size_t i = 0; i < chain.length; i++)
			annotation_add(&adder->rest, chain_step_note(chain.steps + i * stride),
				       samples, (struct uses){ 0 });
	}
	for (; adder->reached + 1 < position; adder->reached++)
		annotation_add(&adder->rest, chain_step_note(chain.steps + adder->reached * stride),
			       -samples, (struct uses){ 0 });
}

static u64 chain_sum(const struct adder *adder, const u64 *tallied, enum sum sum)
{
	switch (sum) {
	case SUM_CHILDREN:
		return tallied[SUM_PERIOD];
	case SUM_CHILDREN_LATENCY:
		return tallied[SUM_LATENCY];
	case SUM_BRANCH_ENDS:
		return adder->rest.ends;
	case SUM_PREDICTED:
		return adder->rest.predicted;
	case SUM_ABORTED:
		return adder->rest.aborted;
	default:
		return adder->rest.cycles;
	}
}

static void add_contribution(void *context, const u64 *key, size_t index, size_t position)
{
	struct adder *adder = context;
	const struct hist *hist = adder->hist;
	const struct rollup *rollup = &hist->rollup;
	const u64 *tally_row = rows_at(&hist->tally.rows, index);
	const u64 *tallied = tally_row + hist->tally.rows.layout.keys;
	u64 *row = fold_row(&adder->fold);

	if (hist->chains.options.annotate)
		sum_notes(adder, tally_row, position, tallied[SUM_SAMPLES]);
	for (size_t word = 0; word < rollup->entry_words + hist->grouped; word++)
		*row++ = key[word];
	for (u32 i = 0; i < hist->tally_sum_count; i++)
		*row++ = position ? 0 : tallied[i];
	for (u32 i = hist->tally_sum_count; i < hist->sum_count; i++)
		*row++ = chain_sum(adder, tallied, hist->sums[i]);
	u64 time = (tallied[hist->tally_sum_count] - adder->earliest) >> adder->time_shift;
	*row++ = (time << rollup->row_bits | index) << rollup->position_bits | position;
	if (adder->keeps_depth)
		*row = hist_chain(hist, tally_row).length - (position ? position - 1 : 0);
}

static unsigned bits_needed(u64 number)
{
	return 64 - __builtin_clzll(number | 1);
}

static void add_totals(struct replay_totals *totals, const u64 *sums)
{
	totals_add(totals, (struct replay_totals){ sums[SUM_SAMPLES], sums[SUM_PERIOD] });
}

/*
 * Sums each event's totals, and shares out the bits of the word that names the first sample. Time
 * gets what is left: whole nanoseconds for minutes of capture, and coarser steps for hours.
 */
static void survey(struct adder *adder)
{
	struct hist *hist = adder->hist;
	struct rollup *rollup = &hist->rollup;
	u64 latest = 0,
	    longest = hist->plan.children ? hist->chains.store.longest / hist->chains.stride : 0;

	adder->earliest = UINT64_MAX;
	for (size_t i = 0; i < hist->tally.rows.count; i++) {
		const u64 *row = rows_at(&hist->tally.rows, i),
			  *sums = row + hist->tally.rows.layout.keys;
		u64 *totals = hist->event_sums[tally_event(row)];

		bool hidden = tally_is_hidden(row);

		hist->unfiltered_periods[tally_event(row)] = add_saturating(
			hist->unfiltered_periods[tally_event(row)], sums[SUM_PERIOD]);
		for (u32 sum = 0; !(hidden && hist->plan.relative) && sum < hist->tally_sum_count;
		     sum++)
			totals[hist->sums[sum]] =
				add_saturating(totals[hist->sums[sum]], sums[sum]);
		if (hidden)
			add_totals(&hist->job->ledger.set_aside, sums);
		for (u64 classes = tally_facet(&hist->tally, row, FACET_BRANCH_CLASSES); classes;
		     classes &= classes - 1)
			hist->branch_classes[__builtin_ctzll(classes)] += sums[SUM_SAMPLES];
		adder->earliest = MIN(adder->earliest, sums[hist->tally_sum_count]);
		latest = MAX(latest, sums[hist->tally_sum_count]);
	}

	rollup->position_bits = longest ? bits_needed(longest) : 0;
	rollup->row_bits = bits_needed(hist->tally.rows.count);
	unsigned wanted =
		bits_needed(latest - adder->earliest) + rollup->row_bits + rollup->position_bits;
	adder->time_shift = MAX(wanted, 64) - 64;
}

static struct engine_layout lay_out(struct adder *adder)
{
	struct hist *hist = adder->hist;
	struct rollup *rollup = &hist->rollup;
	unsigned halves = 1;

	for (size_t i = 0; i < hist->plan.key_count; i++)
		if (hist->plan.keys[i].named)
			rollup->name_at[i] = halves++;
	rollup->entry_words = (halves + 1) / 2;
	for (size_t i = 0; i < hist->plan.key_count; i++)
		if (!hist->plan.keys[i].unnumbered)
			rollup->number_at[i] = rollup->entry_words++;
	adder->keeps_depth = hist->plan.children && hist->plan.trees;
	return (struct engine_layout){ rollup->entry_words + hist->grouped, hist->sum_count, 1,
				       adder->keeps_depth };
}

/* Rows come by table, and those of one entry side by side. */
static void list_entries(struct hist *hist)
{
	const struct rollup *rollup = &hist->rollup;
	struct section *section = hist->sections.items;

	vector_reserve(&hist->entries, rollup->rows.count);
	for (size_t i = 0; i < rollup->rows.count; i++) {
		const u64 *row = rows_at(&rollup->rows, i);

		add_totals(&hist->job->ledger.rows, row + rollup->rows.layout.keys);
		if (hist->grouped && i &&
		    !engine_compare(row, rows_at(&rollup->rows, i - 1), rollup->entry_words)) {
			vector_last(&hist->entries)->row_count++;
			continue;
		}
		while (section->first_event < row[0] >> 32 &&
		       section < vector_last(&hist->sections))
			(++section)->first_entry = hist->entries.count;
		section->entry_count++;
		vector_push(&hist->entries, { i, 1 });
	}
}

static void adder_destroy(struct adder *adder)
{
	fold_destroy(&adder->fold);
}

struct error *rollup_tally(struct hist *hist)
{
	CLEANUP(adder_destroy) struct adder adder = { hist };

	survey(&adder);
	fold_create(&adder.fold, hist->job->aggregator, "rows", lay_out(&adder));
	contributions_visit(hist, add_contribution, &adder);
	TRY(fold_finish(&adder.fold, &hist->rollup.rows));
	list_entries(hist);
	return NULL;
}
