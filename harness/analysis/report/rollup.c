#include "analysis/report/rollup.h"

#include "analysis/report/contributions.h"
#include "analysis/report/entry.h"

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
	u64 earliest;
	unsigned time_shift;
	struct packed time;
	u64 used_bits[ENGINE_MAX_WORDS]; /* of the tally's key words, in any row */
	struct words rest; /* for each step of the current chain: the sums from there on */
};

static void sum_notes(struct adder *adder, size_t index)
{
	const struct hist *hist = adder->hist;
	const struct rows *rows = &hist->tally.rows;
	const struct marks marks = hist->chains.marks;
	const u64 *ahead = rows_at(rows, MIN(index + LOOKAHEAD, rows->count - 1));
	struct chain chain = hist_chain(hist, rows_at(rows, index));
	u64 sums = 0;

	chains_fetch(&hist->chains, tally_facet(&hist->tally, ahead, FACET_CHAIN));
	vector_reserve(&adder->rest, chain.length + 1);
	u64 *rest = adder->rest.items;
	rest[chain.length] = 0;
	for (size_t i = chain.length; i--; rest[i] = sums) {
		u32 note = chain.steps[i * ANNOTATED_STRIDE + STEP_NOTE];

		sums += (u64)note_figures(&marks, note).cycles << CYCLES_SHIFT |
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
	u64 time = (tallied[hist->tally_sum_count] - adder->earliest) >> adder->time_shift;
	*row++ = time << adder->time.shift | index << rollup->tally_row.shift |
		 position << rollup->position.shift | (u64)mode << rollup->mode.shift;
	if (adder->keeps_depth)
		*row = hist_chain(hist, tally_row).length - (position ? position - 1 : 0);
}

static void add_totals(struct replay_totals *totals, const u64 *sums)
{
	totals_add(totals, (struct replay_totals){ sums[SUM_SAMPLES], sums[SUM_PERIOD] });
}

/* Time gets what is left: whole nanoseconds for a short capture, and coarser steps for hours. */
static void lay_out_origin(struct adder *adder, u64 latest)
{
	const struct hist *hist = adder->hist;
	struct rollup *rollup = &adder->hist->rollup;
	unsigned row_bits = bits_needed(hist->tally.rows.count);
	unsigned position_bits =
		hist->plan.children ? bits_needed(hist->chains.longest / hist->chains.stride) : 0;
	unsigned time_bits = 64 - row_bits - position_bits - HEAD_MODE_BITS;
	struct packing packing = { 0 };

	adder->time = packing_add(&packing, time_bits);
	rollup->tally_row = packing_add(&packing, row_bits);
	rollup->position = packing_add(&packing, position_bits);
	rollup->mode = packing_add(&packing, HEAD_MODE_BITS);
	adder->time_shift = MAX(bits_needed(latest - adder->earliest), time_bits) - time_bits;
}

/* Sums each event's totals, and finds how large the tally's numbers are. */
static void survey(struct adder *adder)
{
	struct hist *hist = adder->hist;
	u64 latest = 0;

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
		for (u32 word = 0; word < hist->tally.rows.layout.keys; word++)
			adder->used_bits[word] |= row[word];
		adder->earliest = MIN(adder->earliest, sums[hist->tally_sum_count]);
		latest = MAX(latest, sums[hist->tally_sum_count]);
	}
	lay_out_origin(adder, latest);
}

/* No name has a number above this. Each tally row and each frame brings at most one for a key. */
static u64 most_names(const struct hist *hist)
{
	const struct replay *replay = hist->replay;
	u64 most = replay->objects.list.count + replay->threads.list.count +
		   replay->threads.names.entries.count;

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
