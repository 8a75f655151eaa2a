#include "hist/rollup.h"

#include "base/parallel.h"
#include "base/sort.h"
#include "hist/children.h"
#include "hist/entry.h"
#include "hist/row_filter.h"

#define LOOKAHEAD 8

/* One word packs the branch counts and cycles of a chain's tail, for one sample. */
enum {
	COUNT_BITS = 8,
	ENDS_SHIFT = 0,
	ABORTED_SHIFT = ENDS_SHIFT + COUNT_BITS,
	PREDICTED_SHIFT = ABORTED_SHIFT + COUNT_BITS,
	CYCLES_SHIFT = PREDICTED_SHIFT + COUNT_BITS,
};

_Static_assert(2 * BRANCH_HISTORY_LIMIT < 1 << COUNT_BITS, "every end of a branch is counted");

/*
 * A rollup row's minimum has these above the position and the mode, so that those of its earliest
 * sample survive the fold: the sample's order and its raw row or, if they do not fit, a rank.
 */
struct first_samples {
	u64 earliest, latest; /* of the raw rows' orders */
	unsigned row_bits;
	bool ranked;
	u32 *ranks, *by_rank;
};

/* One worker's part of the roll-up. */
struct rollup_share {
	const struct hist *hist;
	const struct first_samples *first;
	bool keeps_depth;
	struct fold fold;
	struct words rest;   /* for each step of the current chain: the sums from there on */
	const u64 *rest_row; /* the raw row of that chain */
} __attribute__((aligned(CACHE_LINE_BYTES)));

struct rollup_builder {
	struct hist *hist;
	struct first_samples first;
	u64 used_bits[ENGINE_MAX_WORDS]; /* of the raw rows' key words, in any row */
	struct rollup_share shares[REPLAY_WORKER_LIMIT];
};

static void sum_branch_info(struct rollup_share *share, size_t index)
{
	const struct hist *hist = share->hist;
	const struct rows *rows = &hist->raw.rows;
	const struct cycle_table *cycle_table = &hist->chains.cycle_table;
	const u64 *ahead = rows_at(rows, MIN(index + LOOKAHEAD, rows->count - 1));
	struct chain chain = hist_chain(hist, rows_at(rows, index));
	u64 sums = 0;

	chains_prefetch(&hist->chains, ahead);
	vector_reserve(&share->rest, chain.length + 1);
	u64 *rest = share->rest.items;
	rest[chain.length] = 0;
	for (size_t i = chain.length; i--; rest[i] = sums) {
		u32 info = chain.steps[i * ANNOTATED_STRIDE + STEP_INFO];

		sums += (u64)branch_info_cycles(cycle_table, info).cycles << CYCLES_SHIFT |
			!!(info & INFO_PREDICTED) << PREDICTED_SHIFT |
			!!(info & INFO_ABORTED) << ABORTED_SHIFT | !!info << ENDS_SHIFT;
	}
}

static u64 chain_sum(const u64 *raw_sums, u64 rest, enum sum sum)
{
	switch (sum) {
	case SUM_CHILDREN:
		return raw_sums[SUM_PERIOD];
	case SUM_CHILDREN_LATENCY:
		return raw_sums[SUM_LATENCY];
	case SUM_BRANCH_ENDS:
		return raw_sums[SUM_SAMPLES] * bits_get(rest, ENDS_SHIFT, COUNT_BITS);
	case SUM_PREDICTED:
		return raw_sums[SUM_SAMPLES] * bits_get(rest, PREDICTED_SHIFT, COUNT_BITS);
	case SUM_ABORTED:
		return raw_sums[SUM_SAMPLES] * bits_get(rest, ABORTED_SHIFT, COUNT_BITS);
	default:
		return raw_sums[SUM_SAMPLES] * (rest >> CYCLES_SHIFT);
	}
}

static void add_rollup_row(void *context, const u64 *key, size_t index, size_t position,
			   enum cpu_mode mode)
{
	struct rollup_share *share = context;
	const struct hist *hist = share->hist;
	const struct rollup *rollup = &hist->rollup;
	const struct first_samples *first = share->first;
	const u64 *raw_row = rows_at(&hist->raw.rows, index);
	const u64 *raw_sums = raw_row + hist->raw.rows.layout.keys;
	u64 *row = fold_row(&share->fold), rest = 0;

	if (hist->chains.options.annotate) {
		if (share->rest_row != raw_row)
			sum_branch_info(share, index);
		share->rest_row = raw_row;
		rest = share->rest.items[position ? position - 1 : 0];
	}
	for (size_t word = 0; word < rollup->entry_words + hist->grouped; word++)
		*row++ = key[word];
	for (u32 i = 0; i < hist->raw_sum_count; i++)
		*row++ = position ? 0 : raw_sums[i];
	for (u32 i = hist->raw_sum_count; i < hist->sum_count; i++)
		*row++ = chain_sum(raw_sums, rest, hist->sums[i]);
	u64 top = first->ranked
			  ? first->ranks[index]
			  : (raw_sums[hist->raw_sum_count] - first->earliest) << first->row_bits |
				    index;
	*row++ = top << rollup->raw_row.shift | position << rollup->position.shift |
		 (u64)mode << rollup->mode.shift;
	if (share->keeps_depth)
		*row = hist_chain(hist, raw_row).length - (position ? position - 1 : 0);
}

static void add_totals(struct replay_totals *totals, const u64 *sums)
{
	totals_add(totals, (struct replay_totals){ sums[SUM_SAMPLES], sums[SUM_PERIOD] });
}

static void rank_by_first_sample(struct rollup_builder *builder)
{
	const struct rows *rows = &builder->hist->raw.rows;
	AUTO_FREE struct sort_item *items = memory_resize(NULL, 2 * rows->count, sizeof(*items));

	for (size_t i = 0; i < rows->count; i++)
		items[i] =
			(struct sort_item){ rows_at(rows, i)[rows->layout.keys + rows->layout.sums],
					    i };
	sort_items(items, items + rows->count, rows->count);
	builder->first.ranks = memory_resize(NULL, rows->count, sizeof(u32));
	builder->first.by_rank = memory_resize(NULL, rows->count, sizeof(u32));
	for (size_t rank = 0; rank < rows->count; rank++) {
		builder->first.ranks[items[rank].index] = rank;
		builder->first.by_rank[rank] = items[rank].index;
	}
}

static void lay_out_origin(struct rollup_builder *builder)
{
	struct hist *hist = builder->hist;
	struct rollup *rollup = &hist->rollup;
	struct first_samples *first = &builder->first;
	const unsigned position_bits = hist->plan.children ? bits_needed(hist->chains.longest) : 0;
	struct packing packing = { 0 };

	first->row_bits = bits_needed(hist->raw.rows.count | 1);
	const unsigned order_bits = 64 - first->row_bits - position_bits - HEAD_MODE_BITS;
	first->ranked = bits_needed(first->latest - first->earliest) > order_bits ||
			hist->replay->options.tiny_buffers;
	packing_add(&packing, order_bits);
	rollup->raw_row = packing_add(&packing, first->row_bits);
	rollup->position = packing_add(&packing, position_bits);
	rollup->mode = packing_add(&packing, HEAD_MODE_BITS);
}

static void replace_ranks(const struct rollup_builder *builder)
{
	const struct rollup *rollup = &builder->hist->rollup;
	const size_t last = builder->hist->raw.rows.count - 1;

	for (size_t i = 0; i < rollup->rows.count; i++) {
		u64 *origin = rows_at(&rollup->rows, i) + rollup->rows.layout.keys +
			      rollup->rows.layout.sums;

		/* A faulty engine may have made the rank up. */
		packed_put(&rollup->raw_row, origin,
			   builder->first.by_rank[MIN(packed_get(&rollup->raw_row, origin), last)]);
	}
}

/* Sums each event's totals, and finds how large the raw rows' numbers are. */
static void sum_totals(struct rollup_builder *builder)
{
	struct hist *hist = builder->hist;

	for (size_t i = 0; i < hist->raw.rows.count; i++) {
		const u64 *row = rows_at(&hist->raw.rows, i),
			  *sums = row + hist->raw.rows.layout.keys;
		u64 *totals = hist->event_sums[raw_event(row)];
		bool hidden =
			raw_is_filtered(row) || row_filter_hides(hist, (struct origin){ row });

		builder->first.earliest = MIN(builder->first.earliest, sums[hist->raw_sum_count]);
		builder->first.latest = MAX(builder->first.latest, sums[hist->raw_sum_count]);
		if (hidden)
			add_totals(&hist->totals.filtered, sums);
		if (raw_mode(row) == (enum cpu_mode)MODE_DROPPED)
			continue;
		add_totals(&hist->unfiltered[raw_event(row)], sums);
		for (u32 sum = 0; !(hidden && hist->plan.relative) && sum < hist->raw_sum_count;
		     sum++)
			totals[hist->sums[sum]] =
				add_saturating(totals[hist->sums[sum]], sums[sum]);
		/* As in perf, samples that only lack their row stay in the heading's count. */
		if (hidden && hist->plan.relative && !raw_is_filtered(row))
			totals[SUM_SAMPLES] += sums[SUM_SAMPLES];
		for (u64 classes = raw_dimension(&hist->raw, row, DIMENSION_BRANCH_CLASSES);
		     classes; classes &= classes - 1)
			hist->branch_classes[__builtin_ctzll(classes)] += sums[SUM_SAMPLES];
		for (u32 word = 0; word < hist->raw.rows.layout.keys; word++)
			builder->used_bits[word] |= row[word];
	}
}

/* No name has a number above this. Each raw row and each frame brings at most one for a key. */
static u64 most_names(const struct hist *hist)
{
	const struct replay *replay = hist->replay;
	u64 most = replay->machine.objects.list.count + replay->machine.threads.list.count +
		   replay->machine.threads.names.entries.count;

	for (const struct key *key = hist->plan.keys; key < hist->plan.keys + hist->plan.key_count;
	     key++)
		if (key->named && !key_is_comm(key) && key->dimension != DIMENSION_OBJECT)
			most += hist->raw.rows.count + frames_end(&hist->chains.frames);
	return MIN(most, UINT32_MAX);
}

static unsigned number_bits(const struct rollup_builder *builder, const struct key *key)
{
	if (key->unnumbered)
		return 0;
	if (key->identify)
		return key->narrow ? 32 : 64;
	return bits_needed(hist_key_value(builder->hist, builder->used_bits, key));
}

static struct engine_layout lay_out(struct rollup_builder *builder)
{
	struct hist *hist = builder->hist;
	struct rollup *rollup = &hist->rollup;
	unsigned name_bits = bits_needed(most_names(hist));
	struct packing packing = { 0 };

	rollup->table = packing_add(&packing, bits_needed(hist->replay->capture->events.count));
	rollup->height = packing_add(&packing, bits_needed(hist->plan.level_count - 1));
	for (size_t i = 0; i < hist->plan.key_count; i++) {
		const struct key *key = &hist->plan.keys[i];

		rollup->names[i] = packing_add(&packing, key->named ? name_bits : 0);
		rollup->numbers[i] = packing_add(&packing, number_bits(builder, key));
	}
	rollup->entry_words = packing.words;
	return (struct engine_layout){ rollup->entry_words + hist->grouped, hist->sum_count, 1,
				       hist->plan.children && hist->plan.trees };
}

/* Rows come by table. */
static void list_entries(struct hist *hist)
{
	const struct rollup *rollup = &hist->rollup;
	struct hist_section *section = hist->sections.items;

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
		if (!packed_get(&rollup->height, rows_at(&rollup->rows, i)))
			add_totals(&hist->totals.rows,
				   rows_at(&rollup->rows, i) + rollup->rows.layout.keys);
}

static void builder_destroy(struct rollup_builder *builder)
{
	for (size_t i = 0; i < builder->hist->workers; i++) {
		fold_destroy(&builder->shares[i].fold);
		vector_destroy(&builder->shares[i].rest);
	}
	free(builder->first.ranks);
	free(builder->first.by_rank);
}

/* The two steps are independent, so two workers take one each. */
static void prepare(void *context, size_t worker)
{
	struct rollup_builder *builder = context;

	if (worker == 0)
		children_identify(builder->hist);
	if (builder->first.ranked && (worker == 1 || builder->hist->workers == 1))
		rank_by_first_sample(builder);
}

static void add_share(void *context, size_t share)
{
	struct rollup_builder *builder = context;

	for (size_t height = 0; height < builder->hist->plan.level_count; height++)
		children_visit(builder->hist, height, share, builder->hist->workers, add_rollup_row,
			       &builder->shares[share]);
}

struct error *rollup_create(struct hist *hist)
{
	CLEANUP(builder_destroy)
	struct rollup_builder builder = { hist, .first.earliest = UINT64_MAX };
	struct fold *folds[REPLAY_WORKER_LIMIT];

	sum_totals(&builder);
	lay_out_origin(&builder);
	const struct engine_layout layout = lay_out(&builder);
	parallel_run(MIN(hist->workers, 1U + builder.first.ranked), prepare, &builder);
	for (size_t i = 0; i < hist->workers; i++) {
		builder.shares[i] = (struct rollup_share){ hist, &builder.first, layout.maximums };
		folds[i] = &builder.shares[i].fold;
		fold_create(folds[i], hist->request->aggregator, "rows", layout);
	}
	parallel_run(hist->workers, add_share, &builder);
	if (!hist->plan.trees)
		children_destroy(&hist->keys);
	TRY(folds_finish(folds, hist->workers, &hist->rollup.rows));
	if (builder.first.ranked)
		replace_ranks(&builder);
	list_entries(hist);
	return NULL;
}
