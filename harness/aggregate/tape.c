#include "aggregate/tape.h"

void tape_reserve(struct tape *tape, size_t count)
{
	vector_reserve(&tape->words, count * engine_row_words(&tape->layout));
}

void tape_append(struct tape *tape, const u64 *rows, size_t count)
{
	size_t words = count * engine_row_words(&tape->layout);

	if (!words)
		return;
	tape_reserve(tape, count);
	memcpy(tape->words.items + tape->words.count, rows, words * sizeof(*rows));
	tape->words.count += words;
}

enum engine_status tape_play(const struct tape *tape, const struct engine *engine, void *table,
			     size_t batch)
{
	size_t count = tape_rows(tape), width = engine_row_words(&tape->layout);
	enum engine_status status = ENGINE_OK;

	for (size_t done = 0; done < count && status == ENGINE_OK; done += batch)
		status = engine->add(table, tape->words.items + done * width,
				     MIN(batch, count - done));
	return status;
}

struct error *tape_fold(const struct tape *tape, struct aggregator *aggregator, struct rows *rows)
{
	CLEANUP(fold_destroy) struct fold fold;

	fold_create(&fold, aggregator, tape->name, tape->layout);
	for (size_t i = 0; i < tape->words.count; i += fold.width)
		memcpy(fold_row(&fold), tape->words.items + i, fold.width * sizeof(u64));
	return fold_finish(&fold, rows);
}

void tape_destroy(struct tape *tape)
{
	free(TAKE(tape->name));
	vector_destroy(&tape->words);
}

void tapes_destroy(struct tapes *tapes)
{
	vector_each(tape, tapes)
		tape_destroy(tape);
	vector_destroy(tapes);
}
