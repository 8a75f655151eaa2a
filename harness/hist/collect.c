#include "hist/collect.h"

#include "hist/dimensions.h"
#include "hist/event_switch.h"
#include "hist/record_keys.h"

/* Unless it was asked for, latency is not shown if this share of the samples ran alone. */
#define SERIAL_PERCENT 99

_Static_assert(BATCH_SAMPLES <= FOLD_BATCH_ROWS, "the rows of a batch lie end to end");

/* What the words of a raw row hold, and what it takes to fill them. */
struct raw_plan {
	struct hist *hist;
	struct engine_layout layout;
	u32 dimension_count; /* they come first, and a chain's key follows */
	struct key_word {
		enum dimension dimension;
		u64 mask;
	} words[ENGINE_MAX_WORDS];
	u64 fields;
	bool needs_code, has_chains;
	struct event_switch event_switch;
	struct collector *collectors[REPLAY_WORKER_LIMIT]; /* each made at its first batch */
	struct sample_batch *record_batch;		   /* if rows count records */
};

/* One worker's state. */
struct collector {
	const struct raw_plan *plan;
	struct fold fold;
	struct chain_builder chains;
	struct wordmap filter_answers;
	struct row_source samples, entries;
	struct sample_batch entry_batch;
	u64 periods[BATCH_SAMPLES];
	struct replay_totals seen;
	bool has_met_kernel;
	u64 alone; /* samples at parallelism 1 */
	struct error *error;
};

/* A field that no event has reads as 0 without a word. Two fields are not so simply absent. */
static bool needs_word(const struct capture *capture, enum dimension dimension)
{
	u64 types = capture_sample_types(capture) | BIT(SAMPLE_CPU);

	if (types & BIT(SAMPLE_WEIGHT_STRUCT))
		types |= BIT(SAMPLE_WEIGHT);
	return dimension >= DIMENSION_HEAD || types & BIT(dimension);
}

static void want(struct raw_plan *plan, enum dimension dimension, u64 mask)
{
	u8 *word = &plan->hist->raw.word_of[dimension];

	if (!needs_word(plan->hist->replay->capture, dimension))
		return;
	if (!*word && dimension != DIMENSION_HEAD)
		*word = plan->dimension_count++;
	plan->words[*word].dimension = dimension;
	plan->words[*word].mask |= mask;
	plan->fields |= dimension_fields(dimension);
}

static void want_place(struct raw_plan *plan, const struct key *key)
{
	switch (key->place) {
	case PLACE_NONE:
		break;
	case PLACE_DATA:
		want(plan, DIMENSION_DATA_MAP, UINT64_MAX);
		want(plan, (enum dimension)SAMPLE_ADDR, UINT64_MAX);
		break;
	case PLACE_SOURCE:
		want(plan, DIMENSION_SOURCE_OBJECT, UINT64_MAX);
		want(plan, DIMENSION_SOURCE_ADDRESS, UINT64_MAX);
		break;
	case PLACE_TARGET:
		want(plan, DIMENSION_SOURCE_OBJECT, UINT64_MAX);
		/* fall through */
	case PLACE_CODE:
		want(plan, DIMENSION_HEAD, UINT64_MAX << HEAD_OBJECT_SHIFT);
		plan->needs_code = true;
		/* The width of a branch's object depends on whether it has a symbol. */
		if (key->dimension != DIMENSION_OBJECT || key->place == PLACE_TARGET)
			want(plan, DIMENSION_ADDRESS, UINT64_MAX);
		break;
	}
}

static void want_key(struct raw_plan *plan, const struct key *key)
{
	want_place(plan, key);
	if (key->reader) {
		want(plan, DIMENSION_UNREAD, UINT64_MAX);
		plan->fields |= key->reader->fields;
	}
	if (key->dimension == DIMENSION_COMM)
		want(plan, DIMENSION_HEAD, BIT(COMM_BITS) - 1);
	else if (key->dimension < DIMENSION_OBJECT && key->dimension != DIMENSION_ADDRESS)
		want(plan, key->dimension, key->bits ? bit_field_mask(key->bits) : UINT64_MAX);
}

static void lay_out(struct raw_plan *plan)
{
	struct hist *hist = plan->hist;
	const enum report_mode mode = hist->plan.mode;

	plan->dimension_count = 1;
	want(plan, DIMENSION_HEAD, BIT(HEAD_OBJECT_SHIFT) - BIT(HEAD_MODE_SHIFT));
	for (size_t i = 0; i < hist->plan.key_count; i++)
		want_key(plan, &hist->plan.keys[i]);
	if (hist->settings->symbol_filter)
		want_place(plan,
			   &(struct key){ .dimension = DIMENSION_ADDRESS, .place = PLACE_CODE });
	if (hist->plan.socket != NO_SOCKET)
		want(plan, (enum dimension)SAMPLE_CPU, UINT64_MAX);
	if (mode == REPORT_BRANCH)
		want(plan, DIMENSION_BRANCH_CLASSES, UINT64_MAX);
	for (u32 i = 0; i < hist->raw_sum_count; i++)
		plan->fields |= sum_fields(hist->sums[i]);
	plan->fields |= filter_fields(&hist->filter) |
			(mode == REPORT_BRANCH ? BIT(SAMPLE_BRANCH_STACK) : 0) |
			(mode == REPORT_MEMORY ? BIT(SAMPLE_WEIGHT) : 0);
	plan->needs_code |= hist->filter.active;
	plan->layout = (struct engine_layout){ plan->dimension_count, hist->raw_sum_count, 1 };
	plan->has_chains = plan_needs_chains(&hist->plan);
	if (!plan->has_chains)
		return;
	plan->fields |= chains_fields(&hist->chains, hist->replay->capture);
	plan->layout.keys += CHAIN_KEY_WORDS;
	hist->chains.words =
		(struct chain_words){ plan->dimension_count, engine_row_words(&plan->layout) };
	plan->layout.minimums++;
	plan->layout.maximums = hist->plan.chain.annotate;
}

static void create_fold(struct collector *collector)
{
	const struct raw_plan *plan = collector->plan;

	fold_create(&collector->fold, plan->hist->request->aggregator, "samples", plan->layout);
}

static struct collector *collector_of(struct raw_plan *plan, unsigned worker)
{
	struct collector *collector = plan->collectors[worker];

	if (likely(collector))
		return collector;
	collector = plan->collectors[worker] = memory_allocate(1, sizeof(*collector));
	collector->plan = plan;
	collector->samples.plan = collector->entries.plan = &plan->hist->plan;
	create_fold(collector);
	if (plan->has_chains)
		chain_builder_create(&collector->chains, &plan->hist->chains, worker,
				     plan->hist->replay->options.tiny_buffers);
	return collector;
}

static void raw_plan_destroy(struct raw_plan *plan)
{
	for (size_t i = 0; i < ARRAY_SIZE(plan->collectors); i++) {
		struct collector *collector = plan->collectors[i];

		if (!collector)
			continue;
		fold_destroy(&collector->fold);
		chain_builder_destroy(&collector->chains);
		wordmap_destroy(&collector->filter_answers);
		sample_batch_destroy(&collector->entry_batch);
		error_destroy(collector->error);
		free(collector);
	}
	if (plan->record_batch) {
		sample_batch_destroy(plan->record_batch);
		free(plan->record_batch->resolver);
		free(plan->record_batch);
	}
}

/* The folded rows say which chains are still needed. They then go into a new table. */
static void compact_chains(struct collector *collector)
{
	CLEANUP(rows_destroy) struct rows rows = { 0 };
	struct error *error = fold_finish(&collector->fold, &rows);

	if (collector->error)
		error_destroy(error);
	else
		collector->error = error;
	chain_builder_compact(&collector->chains, &rows);
	fold_destroy(&collector->fold);
	create_fold(collector);
	for (size_t i = 0; i < rows.count; i++)
		memcpy(fold_row(&collector->fold), rows_at(&rows, i),
		       collector->fold.width * sizeof(u64));
}

static bool keeps_all(const struct row_source *source)
{
	u8 any = 0;

	for (size_t i = 0; i < BATCH_SAMPLES; i++)
		any |= source->actions[i];
	return !any;
}

/* Of what a filter refuses, the key keeps the event. perf's branch statistics ignore filters. */
static void blank_filtered(const struct collector *collector, const struct row_source *source,
			   u64 *row)
{
	const struct raw_plan *plan = collector->plan;
	const size_t classes = plan->hist->raw.word_of[DIMENSION_BRANCH_CLASSES];

	for (size_t i = 0; i < source->batch->count; i++, row += collector->fold.width) {
		u64 mode = source->actions[i] == FILTER_HIDE ? MODE_HIDDEN : MODE_DROPPED;

		if (source->actions[i] == FILTER_KEEP)
			continue;
		row[0] = (u64)raw_event(row) << HEAD_EVENT_SHIFT | mode << HEAD_MODE_SHIFT;
		for (size_t word = 1; word < plan->dimension_count; word++)
			row[word] = word == classes ? row[word] : 0;
	}
}

static void add_rows(struct collector *collector, const struct row_source *source)
{
	const struct raw_plan *plan = collector->plan;
	const size_t count = source->batch->count, width = collector->fold.width;
	u64 *rows = fold_rows(&collector->fold, count), *word = rows + plan->layout.keys;

	for (u32 i = 0; i < plan->dimension_count; i++)
		dimension_fill(plan->words[i].dimension, source,
			       (struct row_column){ rows + i, width, count, plan->words[i].mask });
	for (u32 i = 0; i < plan->layout.sums; i++)
		sum_fill(plan->hist->sums[i], source,
			 (struct row_column){ word++, width, count, UINT64_MAX });
	order_fill(source, (struct row_column){ word, width, count, UINT64_MAX });
	if (plan->layout.maximums)
		order_fill(source,
			   (struct row_column){ rows + width - 1, width, count, UINT64_MAX });
	if (unlikely(!keeps_all(source)))
		blank_filtered(collector, source, rows);
	if (!plan->has_chains)
		return;
	chain_builder_fill(&collector->chains, source->batch, source->actions, rows, width);
	if (unlikely(chain_builder_log_is_full(&collector->chains)))
		compact_chains(collector);
}

static void locate_code(const struct sample_batch *batch, struct location_columns *code)
{
	struct objects *objects = &batch->resolver->machine->objects;

	if (likely(sample_batch_locate(batch, batch->ip, code)))
		return;
	for (size_t i = 0; i < batch->count; i++)
		code->object[i] =
			objects_settle(objects, batch->mode[i],
				       (struct location){ code->object[i], code->address[i] })
				.object;
}

/* A guest's samples count in the total, but have no row. */
static void hide_guests(const struct sample_batch *batch, u8 *restrict actions)
{
	/* A loop of a fixed length is vectorised. What lies past the batch's count is not used. */
	for (size_t i = 0; i < BATCH_SAMPLES; i++)
		actions[i] =
			batch->mode[i] == MODE_GUEST_KERNEL || batch->mode[i] == MODE_GUEST_USER
				? FILTER_HIDE
				: FILTER_KEEP;
}

/* In memory mode a sample counts for its weight, and at least for 1. */
static void weigh(struct collector *collector, const struct sample_batch *batch)
{
	const u64 *weights = batch->field[SAMPLE_WEIGHT];
	const size_t count = batch->count;

#pragma GCC unroll 8
	for (size_t i = 0; i < count; i++)
		collector->periods[i] = weights[i] + !weights[i];
	totals_add(&collector->seen, totals_of(collector->periods, count));
	collector->samples.periods = collector->periods;
}

static void flush_entries(struct collector *collector)
{
	struct sample_batch *batch = &collector->entry_batch;

	collector->entries.batch = batch;
	collector->entries.periods = batch->period;
	totals_add(&collector->seen, (struct replay_totals){ batch->count, batch->count });
	add_rows(collector, &collector->entries);
	batch->count = 0;
}

/* Adds one entry of a sample's branch stack to the entries' batch. */
static void add_entry(struct collector *collector, const struct sample_batch *batch, size_t sample,
		      size_t entry)
{
	const struct sample_context *context = batch->context[sample];
	const struct branch branch = branch_stack_at(batch->branches[sample], entry);
	const struct branch_end from = branch_end_locate(batch->resolver, context, branch.from);
	const struct branch_end to = branch_end_locate(batch->resolver, context, branch.to);
	struct objects *objects = &batch->resolver->machine->objects;
	struct row_source *entries = &collector->entries;
	struct branch_columns *columns = &entries->branches;
	size_t i = sample_batch_append(&collector->entry_batch, batch, sample);

	collector->entry_batch.period[i] = 1;
	entries->code.object[i] = to.location.object;
	entries->code.address[i] = to.location.address;
	columns->from[i] = branch.from;
	columns->to[i] = branch.to;
	columns->flags[i] = branch.flags;
	columns->counters[i] = branch_stack_counters(batch->branches[sample], entry);
	columns->source_object[i] = from.location.object | (u64)from.mode << SOURCE_MODE_SHIFT |
				    (u64)to.mode << TARGET_MODE_SHIFT;
	columns->source_address[i] = from.location.address;
	columns->last_of_stack[i] = entry + 1 == batch->branches[sample].count;
	entries->actions[i] = collector->samples.actions[sample];
	if (collector->plan->hist->filter.hide_unresolved &&
	    !(objects_symbol(objects, from.location) && objects_symbol(objects, to.location)))
		entries->actions[i] = FILTER_DROP;
}

static void add_branch_rows(struct collector *collector, const struct sample_batch *batch)
{
	sample_batch_begin_like(&collector->entry_batch, batch);
	for (size_t i = 0; i < batch->count; i++) {
		for (size_t entry = 0; entry < batch->branches[i].count; entry++) {
			add_entry(collector, batch, i, entry);
			if (collector->entry_batch.count == BATCH_SAMPLES)
				flush_entries(collector);
		}
	}
	flush_entries(collector);
}

/* The roll-up will need the kernel's symbols, which are slow to load. */
static void prefetch_symbols(struct collector *collector, const struct sample_batch *batch)
{
	const struct hist *hist = collector->plan->hist;

	if (collector->has_met_kernel || hist->replay->workers == 1 ||
	    !hist->raw.word_of[DIMENSION_ADDRESS] ||
	    !memchr(batch->mode, MODE_KERNEL, batch->count))
		return;
	collector->has_met_kernel = true;
	objects_prefetch_kernel(&batch->resolver->machine->objects);
}

/* As in perf, a sample outside --time switches nothing. */
static void apply_switch(struct raw_plan *plan, const struct sample_batch *batch, u8 *actions)
{
	for (size_t i = 0; i < batch->count; i++)
		if (filter_keeps_time(&plan->hist->filter, batch, i) &&
		    !event_switch_passes(&plan->event_switch, batch->context[i]->event))
			actions[i] = FILTER_DROP;
}

static void take_batch(void *context, const struct sample_batch *batch)
{
	struct collector *collector = collector_of(context, batch->worker);
	const struct hist *hist = collector->plan->hist;
	struct row_source *samples = &collector->samples;

	prefetch_symbols(collector, batch);
	samples->batch = batch;
	samples->periods = batch->period;
	if (collector->plan->needs_code)
		locate_code(batch, &samples->code);
	hide_guests(batch, samples->actions);
	if (hist->filter.active)
		filter_apply(&hist->filter, &collector->filter_answers, batch, &samples->code,
			     samples->actions);
	if (event_switch_is_used(&collector->plan->event_switch))
		apply_switch(context, batch, samples->actions);
	for (size_t i = 0; hist->plan.parallelism && i < batch->count; i++)
		collector->alone += batch->context[i]->parallelism == 1;
	if (hist->plan.mode == REPORT_MEMORY)
		weigh(collector, batch);
	if (hist->plan.mode == REPORT_BRANCH)
		add_branch_rows(collector, batch);
	else
		add_rows(collector, samples);
}

static void take_record(void *context, UNUSED unsigned worker, const struct sample_context *thread,
			const struct record *record)
{
	struct raw_plan *plan = context;
	const struct hist_request *request = plan->hist->request;

	if (record->type == RECORD_READ && request->take_count)
		request->take_count(request->count_context, thread, record);
	if (!plan->record_batch || record->type != plan->hist->plan.counted_records->type)
		return;
	record_as_batch(plan->record_batch, thread, record);
	totals_add(&collector_of(plan, 0)->seen, (struct replay_totals){ 1, 1 });
	take_batch(plan, plan->record_batch);
}

static void pass_over(UNUSED void *context, UNUSED const struct sample_batch *batch)
{
}

static void ask_for_records(struct raw_plan *plan, struct replay_request *request)
{
	struct sample_batch *batch = plan->record_batch = memory_allocate(1, sizeof(*batch));

	sample_batch_add_fields(batch, plan->fields);
	batch->resolver = memory_allocate(1, sizeof(*batch->resolver));
	batch->resolver->machine = &plan->hist->replay->machine;
	request->batch = pass_over;
	request->record_types |= BIT(plan->hist->plan.counted_records->type);
}

/* Adds up what the workers have collected. */
static struct error *combine(struct raw_plan *plan)
{
	struct hist *hist = plan->hist;
	const struct replay_totals given = hist->replay->given;
	struct fold *folds[REPLAY_WORKER_LIMIT];
	struct replay_totals seen = { 0 };
	u64 alone = 0;

	collector_of(plan, 0);
	hist->workers = 0;
	for (size_t i = 0; i < hist->replay->workers; i++) {
		struct collector *collector = plan->collectors[i];

		if (!collector)
			continue;
		TRY(TAKE(collector->error));
		if (plan->has_chains)
			chain_builder_finish(&collector->chains);
		totals_add(&seen, collector->seen);
		alone += collector->alone;
		folds[hist->workers++] = &collector->fold;
	}
	if (plan->has_chains)
		frames_finish(&hist->chains.frames);
	if (hist->chains.has_left_out)
		notes_add(hist->request->notes,
			  "branch stacks of more than %d entries are left out, as by perf",
			  BRANCH_HISTORY_LIMIT);
	hist->totals.input = hist->plan.mode == REPORT_NORMAL && !plan->record_batch ? given : seen;
	if (hist->plan.latency_optional && alone * 100 >= given.samples * SERIAL_PERCENT)
		plan_remove_latency(&hist->plan);
	return folds_finish(folds, hist->workers, &hist->raw.rows);
}

struct error *collect_samples(struct hist *hist)
{
	CLEANUP(raw_plan_destroy) struct raw_plan plan = { hist };

	lay_out(&plan);
	TRY(event_switch_create(&plan.event_switch, hist->replay->capture, hist->settings));

	struct replay_request request = {
		.fields = plan.fields,
		.unwound_frames = plan.has_chains ? hist->plan.chain.max_stack : 0,
		.stitches_call_stacks = plan.has_chains && hist->settings->stitch_lbr,
		.parallelism = hist->plan.parallelism,
		.cgroups = hist->plan.cgroups,
		.batch = take_batch,
		.record_types = hist->request->take_count ? BIT(RECORD_READ) : 0,
		.record = take_record,
		.context = &plan,
	};

	if (hist->plan.counted_records)
		ask_for_records(&plan, &request);
	request.ordered = request.record_types || event_switch_is_used(&plan.event_switch);
	request.concurrent = !request.ordered && !hist->raw.word_of[DIMENSION_PAYLOAD];
	TRY(replay_run(hist->replay, &request));
	return combine(&plan);
}
