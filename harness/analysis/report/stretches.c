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

/* What a sample shares with the one before it, as it mostly does, if one lookup serves both. */
struct neighbourhood {
	u64 header, first, span;
};

static inline struct neighbourhood neighbourhood_of(const u8 *header, const struct space_hit *hit)
{
	return (struct neighbourhood){ load_u64(header, false), hit->first,
				       hit->last - hit->first };
}

static inline bool is_neighbour(struct neighbourhood near, const u8 *header, u64 address)
{
	return likely(load_u64(header, false) == near.header && address - near.first <= near.span);
}

static void put_modes(const struct replay_stretch *stretch, struct row_column heads, u64 head)
{
	for (size_t i = 0; i < heads.count; i++)
		heads.first[i * heads.width] = head | (u64)stretch_mode(stretch->headers, i)
							      << HEAD_MODE_SHIFT;
}

/* The head and the address, which goes nowhere if the report has no word for it. */
NEVER_INLINE void put_code(struct collector *collector, const struct replay_stretch *stretch,
			   struct row_column heads, u64 shared_head)
{
	const struct stretch_column ips = stretch_field(stretch, SAMPLE_IP);
	const size_t address_word = collector->hist->tally.word_of[FACET_ADDRESS],
		     size = stretch->headers.step;
	const u8 *header = stretch->headers.first, *ip = ips.first;

	for (u64 *row = heads.first, *end = row + heads.count * heads.width; row < end;) {
		enum cpu_mode mode = record_at(header, false, 0).misc & MISC_MODE;
		u64 address = load_u64(ip, false);
		const struct space_hit *hit =
			replay_find(collector->replay, stretch->shared, mode, address);
		struct neighbourhood near = neighbourhood_of(header, hit);
		u64 object = hit->object, bias = hit->bias;

		if (unlikely(!object && mode == MODE_KERNEL)) {
			object = objects_settle(&collector->replay->objects, mode,
						(struct location){ NO_OBJECT, address - bias })
					 .object;
			near = (struct neighbourhood){ near.header, address };
		}
		u64 head = shared_head | (u64)mode << HEAD_MODE_SHIFT | object << HEAD_OBJECT_SHIFT;
		do {
			row[address_word] = address - bias;
			row[0] = head;
			row += heads.width;
			header += size;
			ip += ips.step;
		} while (row < end && is_neighbour(near, header, address = load_u64(ip, false)));
	}
}

NEVER_INLINE void put_data_maps(struct replay *replay, const struct replay_stretch *stretch,
				struct row_column maps)
{
	const struct stretch_column addresses = stretch_field(stretch, SAMPLE_ADDR);
	const size_t size = stretch->headers.step;
	const u8 *header = stretch->headers.first, *address = addresses.first;

	for (size_t at = 0, end = maps.count * maps.width; at < end;) {
		const struct space_hit *hit = replay_find(
			replay, stretch->shared, record_at(header, false, 0).misc & MISC_MODE,
			load_u64(address, false));
		const struct neighbourhood near = neighbourhood_of(header, hit);
		const u64 map = hit->map;

		do {
			maps.first[at] = map;
			at += maps.width;
			header += size;
			address += addresses.step;
		} while (at < end && is_neighbour(near, header, load_u64(address, false)));
	}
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
NEVER_INLINE void put_values(struct collector *collector, const struct replay_stretch *stretch,
			     struct row_column sums)
{
	const bool by_weight = collector->hist->plan.mode == REPORT_MEMORY;
	u64 mask = UINT64_MAX, total = 0;
	const struct stretch_column orders = stretch->orders,
				    periods = by_weight ? weights_of(stretch, &mask)
							: stretch->periods;

#pragma GCC unroll 4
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
	u64 head = collector_head_word(stretch->shared, MODE_UNKNOWN, NO_OBJECT) &
		   collector->head_mask;

	if (collector->needs_code)
		put_code(collector, stretch, column, head);
	else
		put_modes(stretch, column, head);
	column.first++;
	for (u32 word = 1; word < collector->keys; word++, column.first++)
		put_slot(collector, stretch, collector->slots[word], column);
	put_values(collector, stretch, column);
	collector->alone += stretch->shared->parallelism == 1 ? stretch->count : 0;
}
