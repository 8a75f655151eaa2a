/* No capture makes a sound analysis lose a sample, so these tests make up its answer. */
#include "check/runner.h"
#include "tests/support/test.h"

/* With NULL for the complaint, the conservation line must pass. */
static void expect(struct control_totals totals, const char *complaint)
{
	const struct corpus_case loaded = { "folder", "case" };
	const struct case_query query = { "query", .snapshot = test_path("none.tsv") };
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	AUTO_FREE char *sent = NULL;
	struct outcome outcome;
	size_t size;
	FILE *out = memory_require(open_memstream(&sent, &size));

	runner_judge(&(struct runner_settings){ 0 }, &loaded, &query,
		     &(struct answer){ .totals = totals }, NULL, out);
	fclose(out);
	struct span bytes = { (const u8 *)sent, size };
	do
		assert_true(outcome_receive(&bytes, &arena, &outcome));
	while (outcome.evidence != EVIDENCE_CONSERVATION);
	assert_int_equal(outcome.status, complaint ? OUTCOME_FAILED : OUTCOME_PASSED);
	if (complaint)
		assert_non_null(strstr(outcome.details, complaint));
}

TEST(rows_and_what_was_set_aside_make_up_the_input)
{
	expect((struct control_totals){ .input = { 10, 100 },
					.filtered = { 3, 30 },
					.rows = { 7, 70 } },
	       NULL);
}

TEST(a_lost_sample_fails)
{
	expect((struct control_totals){ .input = { 10, 100 },
					.filtered = { 3, 30 },
					.rows = { 6, 70 } },
	       "samples: the capture holds 10, but the rows hold 6 and 3 was set aside");
}

TEST(a_doubled_period_fails)
{
	expect((struct control_totals){ .input = { 10, 100 }, .rows = { 10, 200 } },
	       "period: the capture holds 100, but the rows hold 200");
}

TEST(a_sum_that_wraps_round_fails)
{
	expect((struct control_totals){ .input = { 1, 1 },
					.filtered = { 0, UINT64_MAX },
					.rows = { 1, 2 } },
	       "period");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(rows_and_what_was_set_aside_make_up_the_input),
		cmocka_unit_test(a_lost_sample_fails),
		cmocka_unit_test(a_doubled_period_fails),
		cmocka_unit_test(a_sum_that_wraps_round_fails),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
