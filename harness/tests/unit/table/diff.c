#include "table/diff.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

static void expect(const char *left, const char *right, struct diff_options options,
		   const char *text)
{
	CLEANUP(table_destroy) struct table expected = test_table(left), actual = test_table(right);
	CLEANUP(diff_destroy) struct diff diff = { 0 };
	bool same = diff_tables(&expected, &actual, &options, &diff);

	assert_string_equal(buffer_text(&diff.text), text);
	assert_int_equal(same, !*text);
}

#define ALL ((struct diff_options){ 0 })

TEST(order_counts_only_when_asked)
{
	expect("Tsym|un;a|1;b|2", "un|Tsym;2|b;1|a", ALL, "");
	expect("Tsym;a;a;b", "Tsym;a;a;b", (struct diff_options){ .ordered = true }, "");
	expect("Tsym;a;b", "Tsym;b;a", (struct diff_options){ .ordered = true },
	       "the rows are the same, but in another order\n");
}

TEST(rows_are_a_multiset)
{
	expect("Tsym|un;a|1;a|1", "Tsym|un;a|1", ALL, "only in expected: sym=a n=1\n");
	expect("Ta|Tb;x|", "Ta|Tb;|x", ALL,
	       "only in expected: a=x\nonly in actual: b=x\n"
	       "rows: 0 changed, 1 only in expected, 1 only in actual\n");
}

TEST(a_split_row_is_one_changed_and_the_rest_extra)
{
	expect("Tsym|un;a|8;b|1", "tsym|un;b|1;a|4;a|4",
	       (struct diff_options){ .actual_name = "perf" },
	       "changed row: sym=a\n  n: expected 8, perf 4\nonly in perf: sym=a n=4\n"
	       "rows: 1 changed, 0 only in expected, 1 only in perf\n");
}

TEST(columns_and_figures_that_differ_are_named)
{
	expect("Tsym|un|ux;a|1|5;=ulost|3;=uy|1", "Tsym|un;a|1;=ulost|4;=uz|1", ALL,
	       "column x: only in expected\nsummary lost: expected 3, actual 4\n"
	       "summary y: only in expected\nsummary z: only in actual\n");
}

TEST(reals_are_compared_as_written)
{
	expect("rshare;33.3333", "rshare;33.33", ALL, "");
	expect("Tk|rshare;\033|33.336", "Tk|rshare;\033|", ALL,
	       "changed row: k=\\x1b\n  share: expected 33.34, actual (empty)\n");
}

TEST(the_text_is_bounded_but_the_counts_are_whole)
{
	CLEANUP(table_destroy) struct table left = test_table("Uk|un|tname");
	CLEANUP(table_destroy) struct table right = test_table("Uk|un|tname");
	CLEANUP(diff_destroy) struct diff diff = { 0 };
	AUTO_FREE char *name = memory_format("%500s", "long");

	for (u64 i = 0; i < 6000; i++) {
		struct cell *row = table_add_row(i % 2 ? &left : &right);

		row[0] = cell_number(i / 2 + (i % 2 ? 0 : 1000));
		row[1] = cell_number(i);
		row[2] = (struct cell){ true, .text = name };
	}
	assert_false(diff_tables(&left, &right, NULL, &diff));
	assert_true(diff.missing == 1000 && diff.extra == 1000 && diff.changed == 2000);
	assert_in_range(diff.text.count, 1, 4 * KIB);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(order_counts_only_when_asked),
		cmocka_unit_test(rows_are_a_multiset),
		cmocka_unit_test(a_split_row_is_one_changed_and_the_rest_extra),
		cmocka_unit_test(columns_and_figures_that_differ_are_named),
		cmocka_unit_test(reals_are_compared_as_written),
		cmocka_unit_test(the_text_is_bounded_but_the_counts_are_whole),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
