/* The rows that went into a table, kept so that engines can be run on them without decoding. */
#pragma once

#include "aggregate/fold.h"
#include "base/vector.h"

struct tape {
	char *name;
	struct engine_layout layout;
	struct words words;
};

/* All zeros is none. */
struct tapes VECTOR(struct tape);

/* From now on, each fold of the aggregator adds its tape to the list, which is borrowed. */
void aggregator_record(struct aggregator *aggregator, struct tapes *tapes);

static inline size_t tape_rows(const struct tape *tape)
{
	return tape->words.count / engine_row_words(&tape->layout);
}

/* Makes room for more rows: in huge pages, if there are many. */
void tape_reserve(struct tape *tape, size_t count);
void tape_append(struct tape *tape, const u64 *rows, size_t count);

/* Gives the rows to a table of the engine, `batch` at a time. */
enum engine_status tape_play(const struct tape *tape, const struct engine *engine, void *table,
			     size_t batch);

/* Folds the tape as an analysis would. */
struct error *tape_fold(const struct tape *tape, struct aggregator *aggregator, struct rows *rows);

void tape_destroy(struct tape *tape);
void tapes_destroy(struct tapes *tapes);
