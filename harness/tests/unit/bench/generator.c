#include "bench/generator.h"

#include "aggregate/contract.h"
#include "base/wordmap.h"
#include "tests/support/test.h"

TEST(expected_rows_are_the_references)
{
	CLEANUP(aggregator_cleanup) struct aggregator *reference = NULL;
	static const u64 sizes[][2] = {
		{ 1, 1 }, { 1, 9 }, { 77, 77 }, { 10, 999 }, { 500, 1300 }
	};

	assert_ok(aggregator_create("reference", &reference));
	for (const struct shape *shape = generator_shapes; shape->name; shape++) {
		for (size_t i = 0; i < ARRIVAL_COUNT * ARRAY_SIZE(sizes); i++) {
			const u64 *size = sizes[i / ARRIVAL_COUNT];
			struct generator generator = { shape, i % ARRIVAL_COUNT, size[0], size[1],
						       i };
			CLEANUP(tape_destroy) struct tape tape;
			CLEANUP(rows_destroy) struct rows expected;
			CLEANUP(rows_destroy) struct rows folded;

			assert_ok(generator_check(&generator));
			generator_run(&generator, &tape, &expected);
			assert_int_equal(tape_rows(&tape), size[1]);
			assert_ok(tape_fold(&tape, reference, &folded));
			assert_int_equal(folded.count, size[0]);
			assert_ok(contract_compare(&expected, &folded));
		}
	}
}

struct habits {
	u64 hottest, descents, repeats; /* in percent of the rows */
};

static struct habits habits_of(enum arrival arrival)
{
	struct generator generator = { generator_shapes, arrival, 1000, 20000, 1 };
	CLEANUP(wordmap_destroy) struct wordmap counts = { 0 };
	CLEANUP(tape_destroy) struct tape tape;
	CLEANUP(rows_destroy) struct rows expected;
	struct habits habits = { 0 };
	const u64 *previous = NULL;

	generator_run(&generator, &tape, &expected);
	for (size_t i = 0; i < tape.words.count; i += engine_row_words(&tape.layout)) {
		const u64 *row = rows_find(&expected, tape.words.items + i);
		u64 count = wordmap_get(&counts, (uintptr_t)row) + 1;

		wordmap_set(&counts, (uintptr_t)row, count);
		habits.hottest = MAX(habits.hottest, count);
		habits.descents += previous && row < previous;
		habits.repeats += row == previous;
		previous = row;
	}
	return (struct habits){ habits.hottest / 200, habits.descents / 200, habits.repeats / 200 };
}

TEST(arrivals_differ_as_named)
{
	assert_int_equal(habits_of(ARRIVAL_UNIFORM).hottest, 0);
	assert_int_equal(habits_of(ARRIVAL_UNIFORM).repeats, 0);
	assert_in_range(habits_of(ARRIVAL_UNIFORM).descents, 48, 51);
	assert_in_range(habits_of(ARRIVAL_ZIPF).hottest, 8, 12);
	assert_int_equal(habits_of(ARRIVAL_ASCENDING).descents, 0);
	assert_in_range(habits_of(ARRIVAL_BURSTY).repeats, 20, 25);
}

TEST(impossible_tapes_are_refused)
{
	assert_fails(generator_check(&(struct generator){ generator_shapes, 0, 0, 5 }),
		     "from 1 to");
	assert_fails(generator_check(&(struct generator){ generator_shapes, 0, 6, 5 }),
		     "5 rows cannot hold 6 keys");
	assert_fails(generator_check(&(struct generator){ generator_shapes, 0, 6, BIT(40) }),
		     "at most");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(expected_rows_are_the_references),
		cmocka_unit_test(arrivals_differ_as_named),
		cmocka_unit_test(impossible_tapes_are_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
