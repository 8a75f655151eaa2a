#include "aggregate/fold.h"

#include "aggregate/internal.h"

struct fold_state {
	struct aggregator *aggregator;
	const char *name;
	struct engine_layout layout;
	void *table;
	size_t tape; /* in the aggregator's list, counted from 1; 0 for none */
	u64 rows;    /* given to the engine */
	struct error *error;
	u64 batch[];
};

static struct error *engine_error(const struct fold_state *state, const char *what)
{
	return error_create(ERROR_SYSTEM, "engine %s, table '%s': %s",
			    state->aggregator->engine->name, state->name, what);
}

static void note_status(struct fold_state *state, enum engine_status status)
{
	if (status != ENGINE_OK && !state->error)
		state->error = engine_error(state, status == ENGINE_NO_MEMORY
							   ? "out of memory"
							   : "it stopped without a reason");
}

void fold_create(struct fold *fold, struct aggregator *aggregator, const char *name,
		 struct engine_layout layout)
{
	u32 width = engine_row_words(&layout);
	size_t words = (size_t)FOLD_BATCH_ROWS * width;
	struct fold_state *state = memory_resize(NULL, 1, sizeof(*state) + words * sizeof(u64));

	*state = (struct fold_state){ aggregator, name, layout };
	*fold = (struct fold){ state->batch, state->batch + words, width, state };
	if (!layout.keys || width > ENGINE_MAX_WORDS) {
		state->error = error_create(ERROR_LIMIT,
					    "table '%s' has rows of %u words, %u of them keys; an "
					    "engine takes at most %d words, and at least one key",
					    name, width, layout.keys, ENGINE_MAX_WORDS);
		return;
	}
	if (aggregator->tapes) {
		vector_push(aggregator->tapes, (struct tape){ memory_copy_text(name), layout });
		state->tape = aggregator->tapes->count;
	}
	state->table = aggregator->engine->create(&state->layout, &aggregator->allocator.interface);
	if (!state->table)
		note_status(state, ENGINE_NO_MEMORY);
}

static void destroy_table(struct fold_state *state)
{
	if (!state->table)
		return;
	__atomic_fetch_add(&state->aggregator->rows, state->rows, __ATOMIC_RELAXED);
	state->aggregator->engine->destroy(TAKE(state->table));
}

void fold_destroy(struct fold *fold)
{
	if (fold->state) {
		destroy_table(fold->state);
		error_destroy(fold->state->error);
		free(fold->state);
	}
	*fold = (struct fold){ 0 };
}

void fold_flush(struct fold *fold)
{
	struct fold_state *state = fold->state;
	struct aggregator *aggregator = state->aggregator;
	size_t words = fold->next - state->batch;

	fold->next = state->batch;
	if (!words || state->error)
		return;

	size_t count = words / fold->width;

	if (state->tape)
		tape_append(&aggregator->tapes->items[state->tape - 1], state->batch, count);
	state->rows += count;
	note_status(state, aggregator->engine->add(state->table, state->batch, count));
}

static void note_saturation(const struct fold_state *state, const u64 *rows, size_t count)
{
	const struct engine_layout layout = state->layout;
	bool saturated = false;

	for (; count--; rows += engine_row_words(&layout))
		for (u32 sum = 0; sum < layout.sums; sum++)
			saturated |= rows[layout.keys + sum] == UINT64_MAX;
	if (saturated)
		__atomic_store_n(&state->aggregator->saturated, true, __ATOMIC_RELAXED);
}

void fold_note_saturation(const struct fold *fold, const u64 *rows, size_t count)
{
	note_saturation(fold->state, rows, count);
}

/* Stands between an engine and the caller's sink. */
struct inspector {
	struct fold_state *state;
	fold_sink *sink;
	void *context;
	bool started; /* so there is a last key */
	u64 last_key[ENGINE_MAX_WORDS];
};

static enum engine_status inspect(void *context, const u64 *rows, size_t count)
{
	struct inspector *inspector = context;
	struct fold_state *state = inspector->state;
	const struct engine_layout layout = state->layout;
	const u64 *previous = inspector->last_key, *row = rows;

	if (state->error)
		return ENGINE_STOPPED;
	if (!count)
		return ENGINE_OK;
	for (size_t i = 0; i < count; i++, previous = row, row += engine_row_words(&layout)) {
		int order =
			i || inspector->started ? engine_compare(previous, row, layout.keys) : -1;

		if (unlikely(order >= 0)) {
			state->error = engine_error(state, order ? "it gave keys out of order"
								 : "it gave a key twice");
			return ENGINE_STOPPED;
		}
	}
	note_saturation(state, rows, count);
	inspector->started = true;
	memcpy(inspector->last_key, previous, layout.keys * sizeof(u64));
	inspector->sink(inspector->context, rows, count);
	return ENGINE_OK;
}

struct error *fold_drain(struct fold *fold, fold_sink *sink, void *context)
{
	struct fold_state *state = fold->state;
	struct inspector inspector = { state, sink, context };

	fold_flush(fold);
	if (!state->error)
		note_status(state,
			    state->aggregator->engine->drain(state->table, inspect, &inspector));
	destroy_table(state);
	return TAKE(state->error);
}

static void keep_rows(void *tape, const u64 *rows, size_t count)
{
	tape_append(tape, rows, count);
}

struct error *fold_finish(struct fold *fold, struct rows *rows)
{
	CLEANUP(tape_destroy) struct tape kept = { .layout = fold->state->layout };

	*rows = rows_of(NULL, 0, kept.layout);
	fold_flush(fold);
	/* The engines hold each row at least once, so this much room spares growing in steps. */
	vector_reserve(&kept.words, MIN(fold->state->rows * fold->width,
					allocator_live_bytes(&fold->state->aggregator->allocator) /
						sizeof(u64)));
	TRY(fold_drain(fold, keep_rows, &kept));
	rows->count = tape_rows(&kept);
	rows->words = TAKE(kept.words.items);
	return NULL;
}

const u64 *rows_find(const struct rows *rows, const u64 *key)
{
	for (size_t low = 0, high = rows->count; low < high;) {
		size_t middle = low + (high - low) / 2;
		int order = engine_compare(rows_at(rows, middle), key, rows->layout.keys);

		if (!order)
			return rows_at(rows, middle);
		if (order < 0)
			low = middle + 1;
		else
			high = middle;
	}
	return NULL;
}

void rows_destroy(struct rows *rows)
{
	free(rows->words);
	*rows = (struct rows){ 0 };
}
