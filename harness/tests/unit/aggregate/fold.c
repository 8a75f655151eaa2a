#include "aggregate/internal.h"
#include "tests/support/plugin.h"
#include "tests/support/test.h"

static const struct engine_layout layout = { 1, 1, 1, 1 };

static struct aggregator *open_engine(const char *name)
{
	struct aggregator *aggregator;

	assert_ok(aggregator_create(name, &aggregator));
	return aggregator;
}

/* Row i has the key 2 * (i % keys), the sum given, and i as its minimum and maximum. */
static struct error *fold_numbers(struct aggregator *aggregator, u64 count, u64 keys, u64 sum,
				  struct rows *rows)
{
	CLEANUP(fold_destroy) struct fold fold;

	fold_create(&fold, aggregator, "numbers", layout);
	for (u64 i = 0; i < count; i++)
		memcpy(fold_row(&fold), (u64[]){ 2 * (i % keys), sum, i, i }, 4 * sizeof(u64));
	return fold_finish(&fold, rows);
}

TEST(every_engine_folds_and_counts)
{
	for (size_t i = 0; aggregator_builtin(i); i++) {
		CLEANUP(aggregator_cleanup)
		struct aggregator *engine = open_engine(aggregator_builtin(i));
		CLEANUP(rows_destroy) struct rows rows;

		assert_string_equal(aggregator_name(engine), aggregator_builtin(i));
		assert_ok(fold_numbers(engine, 1000, 100, 3, &rows));
		assert_int_equal(rows.count, 100);
		assert_memory_equal(rows_find(&rows, &(u64){ 14 }), ((u64[]){ 14, 30, 7, 907 }),
				    32);
		assert_null(rows_find(&rows, &(u64){ 15 }));
		assert_null(rows_find(&rows, &(u64){ 200 }));
		assert_int_equal(aggregator_usage(engine).rows, 1000);
		assert_false(aggregator_usage(engine).saturated);
		assert_int_equal(engine->allocator.live_bytes, 0);
	}
}

static u64 peak_bytes(const char *name, u64 count, u64 keys)
{
	CLEANUP(aggregator_cleanup) struct aggregator *engine = open_engine(name);
	CLEANUP(rows_destroy) struct rows rows;

	assert_ok(fold_numbers(engine, count, keys, 1, &rows));
	assert_int_equal(rows.count, keys);
	return aggregator_usage(engine).peak_bytes;
}

TEST(memory_follows_keys_and_not_samples)
{
	for (size_t i = 0; aggregator_builtin(i); i++) {
		const char *name = aggregator_builtin(i);
		u64 few = peak_bytes(name, 40000, 10000);

		assert_in_range(peak_bytes(name, 400000, 10000), few, few * 115 / 100);
		assert_in_range(peak_bytes(name, 100000, 100000), 100000 * 32, 100000 * 160);
		assert_in_range(peak_bytes(name, 3, 3), 1, 2 * KIB);
	}
}

TEST(saturation_is_reported)
{
	CLEANUP(aggregator_cleanup) struct aggregator *engine = open_engine("HASH");
	CLEANUP(rows_destroy) struct rows rows;

	assert_ok(fold_numbers(engine, 2, 1, BIT(63), &rows));
	assert_int_equal(rows.words[1], UINT64_MAX);
	assert_true(aggregator_usage(engine).saturated);
}

static struct error *fold_with(const char *name, u64 refuse_from)
{
	CLEANUP(aggregator_cleanup) struct aggregator *engine = open_engine(name);
	CLEANUP(rows_destroy) struct rows rows;

	engine->allocator.refuse_from = refuse_from;

	struct error *error = fold_numbers(engine, 1000, 500, 1, &rows);

	assert_int_equal(engine->allocator.live_blocks, 0);
	return error;
}

TEST(failures_come_out_of_the_last_call)
{
	assert_fails(fold_with("hash", 1), "engine hash, table 'numbers': out of memory");
	assert_fails(fold_with("hash", 6), "out of memory");
	assert_fails(fold_with(test_plugin("misorders"), 0), "keys out of order");
	assert_fails(fold_with(test_plugin("repeats-key"), 0), "a key twice");
}

TEST(a_row_may_not_be_too_wide)
{
	CLEANUP(aggregator_cleanup) struct aggregator *engine = open_engine("hash");
	CLEANUP(fold_destroy) struct fold fold;
	struct rows rows;

	fold_create(&fold, engine, "wide", (struct engine_layout){ 1, ENGINE_MAX_WORDS });
	fold_row(&fold)[ENGINE_MAX_WORDS] = 0;
	assert_fails(fold_finish(&fold, &rows), "rows of 65 words");
}

TEST(tapes_hold_what_was_added)
{
	CLEANUP(aggregator_cleanup) struct aggregator *engine = open_engine("sorted");
	CLEANUP(tapes_destroy) struct tapes tapes = { 0 };
	CLEANUP(rows_destroy) struct rows rows;

	aggregator_record(engine, &tapes);
	assert_ok(fold_numbers(engine, 100, 7, 5, &rows));
	assert_int_equal(tapes.count, 1);
	assert_string_equal(tapes.items->name, "numbers");
	assert_int_equal(tape_rows(tapes.items), 100);
	assert_memory_equal(tapes.items->words.items + 99 * 4, ((u64[]){ 2, 5, 99, 99 }), 32);
}

TEST(the_allocator_aligns_and_keeps_the_exact_peak)
{
	static const size_t sizes[] = { 1, 100, MIB, 2 * MIB, 5 * MIB + 1 };
	struct allocator allocator;
	const struct engine_allocator *interface = &allocator.interface;
	u8 *blocks[ARRAY_SIZE(sizes)];

	allocator_create(&allocator);
	for (size_t i = 0; i < ARRAY_SIZE(sizes); i++) {
		blocks[i] = interface->allocate(interface->context, sizes[i]);
		assert_int_equal((uintptr_t)blocks[i] % ENGINE_ALIGNMENT, 0);
		blocks[i][sizes[i] - 1] = 1;
	}
	assert_null(interface->allocate(interface->context, SIZE_MAX));
	for (size_t i = ARRAY_SIZE(sizes); i--;)
		interface->release(interface->context, blocks[i], sizes[i]);
	assert_int_equal(allocator.peak_bytes, 8 * MIB + 102);
	assert_int_equal(allocator.live_bytes, 0);
}

TEST(bad_engines_are_refused_by_cause)
{
	struct aggregator *engine;

	assert_fails(aggregator_create("hsah", &engine), "nearest is 'hash'");
	assert_fails(aggregator_create("absent.so", &engine), "absent.so: No such file");
	assert_fails(aggregator_create("/dev/null", &engine), "not a regular file");
	assert_fails(aggregator_create(test_file("text.so", "hi", 2), &engine), "cannot load");
	assert_fails(aggregator_create(test_plugin("no-symbol"), &engine),
		     "symbol perfreplay_engine");
	assert_fails(aggregator_create(test_plugin("wrong-abi"), &engine), "ABI version 2, but");
	assert_fails(aggregator_create(test_plugin("incomplete"), &engine), "all of create, add");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_engine_folds_and_counts),
		cmocka_unit_test(memory_follows_keys_and_not_samples),
		cmocka_unit_test(saturation_is_reported),
		cmocka_unit_test(failures_come_out_of_the_last_call),
		cmocka_unit_test(a_row_may_not_be_too_wide),
		cmocka_unit_test(tapes_hold_what_was_added),
		cmocka_unit_test(the_allocator_aligns_and_keeps_the_exact_peak),
		cmocka_unit_test(bad_engines_are_refused_by_cause),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
