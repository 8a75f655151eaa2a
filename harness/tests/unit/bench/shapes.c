/* Each generated shape, beside the rows that its query really gives an engine. */
#include "base/file.h"
#include "base/wordmap.h"
#include "bench/generator.h"
#include "bench/target.h"
#include "tests/support/test.h"

enum {
	SAMPLES = 4000,
	FEW_VALUES = 64,
	TOP_BITS = 12, /* only a hash has many values of these */
};

static size_t count_values(const struct tape *tape, u32 word, unsigned shift)
{
	CLEANUP(wordmap_destroy) struct wordmap seen = { 0 };
	size_t count = 0;

	for (size_t i = word; i < tape->words.count; i += engine_row_words(&tape->layout)) {
		count += !wordmap_get(&seen, tape->words.items[i] >> shift);
		wordmap_set(&seen, tape->words.items[i] >> shift, 1);
	}
	return count;
}

static void hold_to_shape(const struct tape *tape, const struct shape *shape)
{
	const struct engine_layout *layout = &tape->layout;

	if (memcmp(layout, &shape->layout, sizeof(*layout)) != 0)
		fail_msg("the shape '%s' should have the layout %u, %u, %u, %u", shape->name,
			 layout->keys, layout->sums, layout->minimums, layout->maximums);
	for (u32 i = 0; i < layout->keys; i++) {
		const struct shape_word *word = &shape->key[i];
		bool hashed = count_values(tape, i, 64 - TOP_BITS) > FEW_VALUES;
		bool many = count_values(tape, i, 0) > FEW_VALUES;
		bool small = word->kind == WORD_IDS || word->kind == WORD_SMALL;

		if (hashed != (word->kind == WORD_HASH) || (many && small) ||
		    (!many && !word->values))
			fail_msg("word %u of the shape '%s' is not like that of the tape '%s'", i,
				 shape->name, tape->name);
	}
}

TEST(shapes_are_those_of_their_queries)
{
	CLEANUP(bench_destroy) struct bench bench = { { .seed = 1 } };
	CLEANUP(vector_destroy) struct targets targets = { 0 };
	const struct shape *shape = generator_shapes;

	assert_ok(file_temporary_folder_create(&bench.folder));
	assert_ok(targets_create(&bench, SAMPLES, true, &targets));
	vector_each(target, &targets) {
		CLEANUP(tapes_destroy) struct tapes tapes = { 0 };
		CLEANUP(aggregator_cleanup) struct aggregator *aggregator = NULL;

		assert_non_null(shape->name);
		assert_memory_equal(target->name, shape->name, strlen(shape->name));
		assert_ok(aggregator_create(DEFAULT_ENGINE, &aggregator));
		aggregator_record(aggregator, &tapes);
		assert_ok(target_run(target, aggregator));

		/* The table that takes the samples is the first to be filled. */
		const struct tape *tape = tapes.items;

		while (tape < vector_last(&tapes) && !tape_rows(tape))
			tape++;
		assert_true(tape_rows(tape) >= SAMPLES / 4);
		hold_to_shape(tape, shape++);
	}
	assert_null(shape->name);
	file_temporary_folder_destroy(&bench.folder);
}

TEST(generated_tapes_have_their_shapes)
{
	for (const struct shape *shape = generator_shapes; shape->name; shape++) {
		CLEANUP(tape_destroy) struct tape tape;
		CLEANUP(rows_destroy) struct rows expected;

		generator_run(&(struct generator){ shape, ARRIVAL_UNIFORM, 5000, 5000, 1 }, &tape,
			      &expected);
		hold_to_shape(&tape, shape);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(shapes_are_those_of_their_queries),
		cmocka_unit_test(generated_tapes_have_their_shapes),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
