/* Most samples of most reports come this way. Rows are filled a word at a time, in short loops. */
#include "analysis/report/collector.h"

_Static_assert(STRETCH_LIMIT <= FOLD_BATCH_ROWS, "the rows of a stretch fit one batch");

/* One word of each of a stretch's rows. */
struct row_column {
	u64 *first;
	size_t width, count;
};

bool stretches_serve(const struct collector *collector)
{
	const struct hist *hist = collector->hist;

	return hist->plan.mode != REPORT_BRANCH && !hist->filter.active &&
	       !hist->tally.word_of[FACET_CHAIN] && !hist->tally.word_of[FACET_CPU] &&
	       hist->tally_sum_count == SUM_PERIOD + 1 && !collector->keeps_last;
}

static inline void copy_column(struct row_column to, struct stretch_column from, u64 mask)
{
#pragma GCC unroll 4
	for (size_t i = 0; i < to.count; i++)
		to.first[i * to.width] = stretch_word(from, i) & mask;
}

static inline void fill_column(struct row_column to, u64 word)
{
#pragma GCC unroll 4
	for (size_t i = 0; i < to.count; i++)
		to.first[i * to.width] = word;
}

/* The head and the address, which goes nowhere if the report has no word for it. */
static void put_code(struct collector *collector, const struct replay_stretch *stretch,
		     struct row_column heads)
{
	struct replay *replay = collector->replay;
	const struct replay_sample *shared = stretch->shared;
	const struct stretch_column headers = stretch->headers,
				    ips = stretch_field(stretch, SAMPLE_IP);
	const size_t address_word = collector->hist->tally.word_of[FACET_ADDRESS];
	const u64 mask = collector->head_mask,
		  head = collector_head_word(shared, MODE_UNKNOWN, NO_OBJECT) & mask;
	const bool needs_code = collector->needs_code;

	for (size_t i = 0; i < heads.count; i++) {
		enum cpu_mode mode = stretch_mode(headers, i);
		u64 *row = heads.first + i * heads.width;
		struct location code = { 0 };

		if (likely(needs_code))
			code = collector_locate(replay, shared, mode, stretch_word(ips, i));
		row[address_word] = code.address;
		row[0] =
			head | (u64)mode << HEAD_MODE_SHIFT | (u64)code.object << HEAD_OBJECT_SHIFT;
	}
}

static void put_data_maps(struct replay *replay, const struct replay_stretch *stretch,
			  struct row_column maps)
{
	const struct stretch_column headers = stretch->headers,
				    addresses = stretch_field(stretch, SAMPLE_ADDR);

	for (size_t i = 0; i < maps.count; i++)
		maps.first[i * maps.width] =
			replay_find(replay, stretch->shared, stretch_mode(headers, i),
				    stretch_word(addresses, i))
				->map;
}

/* As sample_weights() has it. */
static struct stretch_column weights_of(const struct replay_stretch *stretch, u64 *mask)
{
	bool whole = stretch->shared->event->layout.at[SAMPLE_WEIGHT];

	*mask = whole ? UINT64_MAX : UINT32_MAX;
	return stretch_field(stretch, whole ? SAMPLE_WEIGHT : SAMPLE_WEIGHT_STRUCT);
}

static void put_slot(struct collector *collector, const struct replay_stretch *stretch,
		     struct slot slot, struct row_column to)
{
	if (slot.facet < FACET_CPU) {
		copy_column(to, stretch_field(stretch, (enum sample_bit)slot.facet), slot.mask);
	} else if (slot.facet == FACET_WEIGHT) {
		struct stretch_column weights = weights_of(stretch, &slot.mask);

		copy_column(to, weights, slot.mask);
	} else if (slot.facet == FACET_DATA_MAP) {
		put_data_maps(collector->replay, stretch, to);
	} else if (slot.facet == FACET_THREAD) {
		fill_column(to, stretch->shared->thread);
	} else if (slot.facet == FACET_PARALLELISM) {
		fill_column(to, stretch->shared->parallelism);
	}
}

/* In memory mode a sample's period is its weight, and at least 1. */
static void put_values(struct collector *collector, const struct replay_stretch *stretch,
		       struct row_column sums)
{
	const bool by_weight = collector->hist->plan.mode == REPORT_MEMORY;
	u64 mask = UINT64_MAX, total = 0;
	const struct stretch_column orders = stretch->orders,
				    periods = by_weight ? weights_of(stretch, &mask)
							: stretch->periods;

	for (size_t i = 0; i < sums.count; i++) {
		u64 *row = sums.first + i * sums.width, period = stretch_word(periods, i) & mask;

		period = MAX(period, by_weight);
		total = add_saturating(total, period);
		row[SUM_SAMPLES] = 1;
		row[SUM_PERIOD] = period;
		row[SUM_PERIOD + 1] = stretch_word(orders, i);
	}
	totals_add(&collector->seen, (struct replay_totals){ sums.count, total });
}

void stretches_take(void *context, const struct replay_stretch *stretch)
{
	struct collector *collector = context;
	struct row_column column = { fold_rows(&collector->fold, stretch->count),
				     collector->fold.width, stretch->count };

	put_code(collector, stretch, column);
	column.first++;
	for (u32 word = 1; word < collector->keys; word++, column.first++)
		put_slot(collector, stretch, collector->slots[word], column);
	put_values(collector, stretch, column);
	collector->alone += stretch->shared->parallelism == 1 ? stretch->count : 0;
}
