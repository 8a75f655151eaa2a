#include "oracle/series.h"

#include "tests/support/test.h"

static void expect_range(unsigned version, enum series oldest, enum series newest)
{
	assert_int_equal(series_of_version(version).oldest, oldest);
	assert_int_equal(series_of_version(version).newest, newest);
}

TEST(a_version_is_one_series_or_lies_between_two)
{
	expect_range(PERF_VERSION(4, 18), SERIES_5_10, SERIES_5_10);
	expect_range(PERF_VERSION(5, 14), SERIES_5_10, SERIES_6_1);
	expect_range(PERF_VERSION(6, 1), SERIES_6_1, SERIES_6_1);
	expect_range(PERF_VERSION(6, 3), SERIES_6_1, SERIES_6_12);
	expect_range(PERF_VERSION(9, 0), SERIES_7_3, SERIES_7_3);
}

TEST(help_dates_a_build)
{
	assert_int_equal(series_date_help("keys: pid phys_daddr --addr2line"), 0);
	expect_range(series_date_help("time code_page_size addr_from"), SERIES_5_10, SERIES_6_1);
	expect_range(series_date_help("code_page_size\n\taddr dso_from"), SERIES_6_1, SERIES_6_1);
	expect_range(series_date_help("addr local_retire_lat"), SERIES_6_1, SERIES_6_12);
	expect_range(series_date_help("addr typecln comm_nodigit"), SERIES_7_3, SERIES_7_3);
}

TEST(a_series_predates_only_what_came_after_it)
{
	assert_true(series_predates(SERIES_6_1, "tgid"));
	assert_true(series_predates(SERIES_6_1, "symoff"));
	assert_false(series_predates(SERIES_6_12, "symoff"));
	assert_false(series_predates(SERIES_5_10, "sym"));
	assert_false(series_predates(SERIES_5_10, ""));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_version_is_one_series_or_lies_between_two),
		cmocka_unit_test(help_dates_a_build),
		cmocka_unit_test(a_series_predates_only_what_came_after_it),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
