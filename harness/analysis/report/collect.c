#include "analysis/report/collect.h"

#include "analysis/report/collector.h"

/* Latency is period over parallelism, in these parts so that little is lost by rounding. */
#define LATENCY_SCALE 1000

/* Unless it was asked for, latency is not shown if this share of the samples ran alone. */
#define SERIAL_PERCENT 99

/* A sample, or in branch mode one entry of its stack. */
struct observation {
	const struct replay_sample *sample;
	struct location code;
	u64 period;
	bool last_of_stack;
};

/* Where the value of a facet that is no sample field is put, before a row is added. */
#define VALUE(collector, facet) ((collector)->values[(facet)-SAMPLE_BIT_COUNT])

static void want(struct collector *collector, enum facet facet, u64 mask)
{
	u8 *word = &collector->hist->tally.word_of[facet];

	/* A field that no event has reads as 0 without a word. */
	if (facet < FACET_CPU && !(capture_sample_types(collector->replay->capture) & BIT(facet)))
		return;
	if (!*word)
		*word = collector->keys++;
	collector->slots[*word].facet = facet;
	collector->slots[*word].mask |= mask;
}

static void want_place(struct collector *collector, const struct key *key)
{
	switch (key->place) {
	case PLACE_NONE:
		break;
	case PLACE_DATA:
		want(collector, FACET_DATA_MAP, UINT64_MAX);
		want(collector, (enum facet)SAMPLE_ADDR, UINT64_MAX);
		break;
	case PLACE_SOURCE:
		want(collector, FACET_SOURCE_OBJECT, UINT64_MAX);
		want(collector, FACET_SOURCE_ADDRESS, UINT64_MAX);
		break;
	case PLACE_TARGET:
		want(collector, FACET_SOURCE_OBJECT, UINT64_MAX);
		/* fall through */
	case PLACE_CODE:
		collector->head_mask |= UINT64_MAX << HEAD_OBJECT_SHIFT;
		/* The width of a branch's object depends on whether it has a symbol. */
		if (key->facet != FACET_OBJECT || key->place == PLACE_TARGET)
			want(collector, FACET_ADDRESS, UINT64_MAX);
		break;
	}
}

static void want_key(struct collector *collector, const struct key *key)
{
	want_place(collector, key);
	if (key->facet == FACET_COMM)
		collector->head_mask |= BIT(COMM_BITS) - 1;
	else if (key->facet != FACET_OBJECT && key->facet != FACET_ADDRESS)
		want(collector, key->facet, key->bits ? bit_field_mask(key->bits) : UINT64_MAX);
}

static struct engine_layout lay_out(struct collector *collector)
{
	const struct hist *hist = collector->hist;
	const struct plan *plan = &hist->plan;

	collector->keys = 1;
	collector->head_mask = BIT(HEAD_OBJECT_SHIFT) - BIT(HEAD_MODE_SHIFT);
	for (size_t i = 0; i < plan->key_count; i++)
		want_key(collector, &plan->keys[i]);
	if (plan->mode == REPORT_BRANCH)
		want(collector, FACET_BRANCH_CLASSES, UINT64_MAX);
	if (plan_needs_chains(plan))
		want(collector, FACET_CHAIN, UINT64_MAX);
	collector->needs_code = collector->head_mask >> HEAD_OBJECT_SHIFT || hist->filter.active;
	collector->keeps_last = plan->chain.annotate;
	return (struct engine_layout){ collector->keys, hist->tally_sum_count, 1,
				       collector->keeps_last };
}

static u64 read_sum(const struct observation *seen, enum sum sum)
{
	struct sample_weights weights = sample_weights(&seen->sample->fields);

	switch (sum) {
	case SUM_LATENCY:
		return seen->period * LATENCY_SCALE / seen->sample->parallelism;
	case SUM_WEIGHT:
		return weights.weight;
	case SUM_INSTRUCTION_LATENCY:
		return weights.instruction_latency;
	case SUM_STAGE_CYCLES:
		return weights.stage_cycles;
	default:
		return seen->last_of_stack;
	}
}

static inline u64 hidden_head_word(const struct replay_sample *sample)
{
	return collector_head_word(sample, MODE_HIDDEN, NO_OBJECT) & ~(BIT(COMM_BITS) - 1);
}

/* A guest's samples count in the total, but have no row. */
static inline bool is_guest(enum cpu_mode mode)
{
	return mode == MODE_GUEST_KERNEL || mode == MODE_GUEST_USER;
}

/* The rows of a batch go to the engine once their chains have handles. */
static inline u64 *next_row(struct collector *collector)
{
	if (unlikely(fold_is_full(&collector->fold)))
		chains_settle(&collector->hist->chains);
	return fold_row(&collector->fold);
}

static inline void count(struct replay_totals *totals, u64 period)
{
	totals_add(totals, (struct replay_totals){ 1, period });
}

ALWAYS_INLINE void add_row(struct collector *collector, const struct observation *seen,
			   enum verdict verdict)
{
	struct hist *hist = collector->hist;
	const struct replay_sample *sample = seen->sample;
	u32 keys = collector->keys, sums = hist->tally_sum_count;

	if (unlikely(verdict == VERDICT_DROP)) {
		count(&collector->dropped, seen->period);
		return;
	}
	u64 *row = next_row(collector);
	if (unlikely(verdict == VERDICT_HIDE)) {
		memset(row, 0, keys * sizeof(*row));
		/* perf's branch statistics take no notice of filters. */
		row[hist->tally.word_of[FACET_BRANCH_CLASSES]] =
			VALUE(collector, FACET_BRANCH_CLASSES);
		row[0] = hidden_head_word(sample);
	} else {
		u64 mode = sample->mode <= MODE_HYPERVISOR ? sample->mode : MODE_UNKNOWN;

		row[0] =
			collector_head_word(sample, mode, seen->code.object) & collector->head_mask;
		VALUE(collector, FACET_ADDRESS) = seen->code.address;
		for (u32 i = 1; i < keys; i++) {
			struct slot slot = collector->slots[i];

			row[i] = slot.mask & (slot.facet < FACET_CPU
						      ? sample_word(&sample->fields,
								    (enum sample_bit)slot.facet, 0)
						      : VALUE(collector, slot.facet));
		}
		if (hist->tally.word_of[FACET_CHAIN])
			chains_queue(&hist->chains, sample, &row[hist->tally.word_of[FACET_CHAIN]]);
	}
	row += keys;
	row[SUM_SAMPLES] = 1;
	row[SUM_PERIOD] = seen->period;
	for (u32 i = SUM_PERIOD + 1; i < sums; i++)
		row[i] = read_sum(seen, hist->sums[i]);
	row[sums] = sample->order;
	if (collector->keeps_last)
		row[sums + 1] = sample->order;
}

/* Takes the facets that all modes share, and says what becomes of the sample. */
ALWAYS_INLINE enum verdict observe(struct collector *collector, struct observation *seen)
{
	const struct replay_sample *sample = seen->sample;
	struct hist *hist = collector->hist;
	enum verdict verdict = VERDICT_KEEP;

	VALUE(collector, FACET_THREAD) = sample->thread;
	VALUE(collector, FACET_PARALLELISM) = sample->parallelism;
	VALUE(collector, FACET_WEIGHT) = sample_weights(&sample->fields).weight;
	if (hist->tally.word_of[FACET_CPU])
		VALUE(collector, FACET_CPU) = (u32)sample_half(&sample->fields, SAMPLE_CPU, 0);
	collector->alone += sample->parallelism == 1;
	if (collector->needs_code)
		seen->code = collector_locate(collector->replay, sample, sample->mode, sample->ip);
	if (unlikely(hist->filter.active))
		verdict = filter_judge(&hist->filter, sample, seen->code);
	if (unlikely(is_guest(sample->mode)))
		verdict = MAX(verdict, VERDICT_HIDE);
	return verdict;
}

static void take_sample(void *context, const struct replay_sample *sample)
{
	struct observation seen = { sample, .period = sample->period };

	add_row(context, &seen, observe(context, &seen));
}

static void take_memory_sample(void *context, const struct replay_sample *sample)
{
	struct collector *collector = context;
	struct observation seen = { sample };
	enum verdict verdict = observe(collector, &seen);
	u64 address = sample_word(&sample->fields, SAMPLE_ADDR, 0);

	seen.period = VALUE(collector, FACET_WEIGHT) ?: 1;
	VALUE(collector, FACET_DATA_MAP) =
		replay_find(collector->replay, sample, sample->mode, address)->map;
	count(&collector->seen, seen.period);
	add_row(collector, &seen, verdict);
}

static void take_branches(void *context, const struct replay_sample *sample)
{
	struct collector *collector = context;
	struct replay *replay = collector->replay;
	struct observation seen = { sample, .period = 1 };
	enum verdict verdict = observe(collector, &seen);

	for (size_t i = 0, entries = sample_branch_count(&sample->fields); i < entries; i++) {
		struct branch branch = sample_branch(&sample->fields, i);
		u64 from_mode = branch_end_mode(replay, sample, branch.from);
		u64 to_mode = branch_end_mode(replay, sample, branch.to);
		struct location source = replay_locate(replay, sample, from_mode, branch.from);

		seen.code = replay_locate(replay, sample, to_mode, branch.to);
		seen.last_of_stack = i + 1 == entries;
		VALUE(collector, FACET_BRANCH_FLAGS) = branch.flags;
		VALUE(collector, FACET_BRANCH_CLASSES) = branch_classes(&branch);
		VALUE(collector, FACET_BRANCH_SOURCE) = branch.from;
		VALUE(collector, FACET_BRANCH_TARGET) = branch.to;
		VALUE(collector, FACET_SOURCE_OBJECT) = source.object |
							from_mode << SOURCE_MODE_SHIFT |
							to_mode << TARGET_MODE_SHIFT;
		VALUE(collector, FACET_SOURCE_ADDRESS) = source.address;
		bool unwanted = collector->hist->filter.hide_unresolved &&
				!(objects_symbol(&replay->objects, source) &&
				  objects_symbol(&replay->objects, seen.code));
		count(&collector->seen, seen.period);
		add_row(collector, &seen, unwanted ? VERDICT_DROP : verdict);
	}
}

static void collector_destroy(struct collector *collector)
{
	fold_destroy(&collector->fold);
}

struct error *collect_samples(struct hist *hist)
{
	CLEANUP(collector_destroy) struct collector collector = { hist, hist->replay };
	struct plan *plan = &hist->plan;
	struct replay_request request = { .parallelism = plan->parallelism, .context = &collector };
	struct ledger *ledger = &hist->job->ledger;

	request.sample = plan->mode == REPORT_BRANCH   ? take_branches
			 : plan->mode == REPORT_MEMORY ? take_memory_sample
						       : take_sample;
	fold_create(&collector.fold, hist->job->aggregator, "samples", lay_out(&collector));
	if (stretches_serve(&collector))
		request.stretch = stretches_take;
	TRY(replay_run(hist->replay, &request));
	chains_settle(&hist->chains);
	chains_close(&hist->chains);

	ledger->input = plan->mode == REPORT_NORMAL ? hist->replay->given : collector.seen;
	ledger->set_aside = collector.dropped;
	if (plan->latency_optional &&
	    collector.alone * 100 >= hist->replay->given.samples * SERIAL_PERCENT)
		plan_remove_latency(plan);
	return fold_finish(&collector.fold, &hist->tally.rows);
}
