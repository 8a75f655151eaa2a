/*
 * One table being aggregated: fill in rows one by one, then take the folded rows in key order.
 * Rows reach the engine in batches. A failure is remembered, and comes out of the last call.
 * Threads may share an aggregator that keeps no tapes, but not a fold.
 */
#pragma once

#include "aggregate/aggregator.h"

#define FOLD_BATCH_ROWS 128

/* All zeros may be destroyed. */
struct fold {
	u64 *next, *end; /* in the batch */
	u32 width;
	struct fold_state *state;
};

/* Folded rows, ascending by key. All zeros is none. */
struct rows {
	u64 *words;
	size_t count;
	struct engine_layout layout;
	size_t width; /* of a row, in words */
};

static inline struct rows rows_of(u64 *words, size_t count, struct engine_layout layout)
{
	return (struct rows){ words, count, layout, engine_row_words(&layout) };
}

/* The name, which is borrowed, labels the table in errors and on tapes. */
void fold_create(struct fold *fold, struct aggregator *aggregator, const char *name,
		 struct engine_layout layout);
void fold_destroy(struct fold *fold);

void fold_flush(struct fold *fold);

/* Whether the next row will send those so far to the engine. Until then they may be changed. */
static inline bool fold_is_full(const struct fold *fold)
{
	return fold->next == fold->end;
}

/* Gives the next row, of which the caller sets every word. */
static inline u64 *fold_row(struct fold *fold)
{
	if (unlikely(fold_is_full(fold)))
		fold_flush(fold);
	fold->next += fold->width;
	return fold->next - fold->width;
}

/* The same for up to FOLD_BATCH_ROWS rows, which lie end to end. */
static inline u64 *fold_rows(struct fold *fold, size_t count)
{
	if ((size_t)(fold->end - fold->next) < count * fold->width)
		fold_flush(fold);
	fold->next += count * fold->width;
	return fold->next - count * fold->width;
}

/* Takes folded rows, borrowed for the call. */
typedef void fold_sink(void *context, const u64 *rows, size_t count);

/*
 * Either of these ends the fold and frees the engine's table. The first passes the rows on without
 * keeping them. Keys that come out of order, or twice, are an error.
 */
struct error *fold_drain(struct fold *fold, fold_sink *sink, void *context);
struct error *fold_finish(struct fold *fold, struct rows *rows);

/* The same for the folds of several workers, which have one layout. There is at least one. */
struct error *folds_finish(struct fold *const *folds, size_t count, struct rows *rows);

/* Tells the aggregator if a sum of these folded rows has reached its ceiling. */
void fold_note_saturation(const struct fold *fold, const u64 *rows, size_t count);

static inline u64 *rows_at(const struct rows *rows, size_t index)
{
	return rows->words + index * rows->width;
}

/* Starts to bring a row into the cache. */
static inline void rows_prefetch(const struct rows *rows, size_t index)
{
	prefetch(rows_at(rows, index));
	prefetch(rows_at(rows, index + 1) - 1);
}

/* The row with this key, or NULL. */
const u64 *rows_find(const struct rows *rows, const u64 *key);

void rows_destroy(struct rows *rows);
