#include "corpus/snapshot.h"
#include "table/diff.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#define MODEL "Tsym|un|aip|rshare;#a\tb|16|255|1.5;g|||;=ulost|3"

static struct error *read_and_compare(const char *path)
{
	CLEANUP(table_destroy) struct table model = test_table(MODEL), table = { 0 };
	CLEANUP(diff_destroy) struct diff diff = { 0 };

	TRY(snapshot_read(path, &model, &table));
	if (diff_tables(&table, &model, NULL, &diff))
		return NULL;
	return error_create(ERROR_INPUT, "%s", buffer_text(&diff.text));
}

static struct error *read_text(const char *text)
{
	return read_and_compare(test_file("s.tsv", text, strlen(text)));
}

TEST(a_table_comes_back_as_it_was_written)
{
	CLEANUP(table_destroy) struct table table = test_table(MODEL);

	assert_ok(snapshot_write(test_path("new/s.tsv"), &table));
	assert_ok(read_and_compare(test_path("new/s.tsv")));
}

TEST(an_editor_s_changes_do_not_count)
{
	assert_ok(read_text(
		"\xef\xbb\xbf\r\n# format: 1\r\n# summary: lost\t0x3\r\n# a remark\r\n\r\n"
		"sym\tn\tip\tshare\r\n\\x23a\\x09b\t0X10\t255\t1.50%\r\ng"));
}

TEST(unknown_names_are_differences)
{
	assert_fails(read_text("# format: 1\n# summary: x\ty\n"), "summary x: only in expected");
	assert_fails(read_text("# format: 1\nx\ny\n"), "column x: only in expected");
}

TEST(a_malformed_file_is_refused_at_its_line)
{
	assert_fails(read_text(""), "s.tsv:1: a snapshot must start with '# format: 1'");
	assert_fails(read_text("\n# format: 2\n"), "s.tsv:2: a snapshot must start");
	assert_fails(read_text("# format: 1\nn\tn\n"), "s.tsv:2: 'n' is repeated");
	assert_fails(read_text("# format: 1\nn\n1\t2\n"), "s.tsv:3: more fields");
	assert_fails(read_text("# format: 1\nn\n1.5\n"), "s.tsv:3: n holds whole numbers");
	assert_fails(read_text("# format: 1\nsym\na\\b\n"), "s.tsv:3: a backslash");
	assert_fails(read_and_compare(test_file("nul", "ab\0", 3)), "byte offset 2");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_table_comes_back_as_it_was_written),
		cmocka_unit_test(an_editor_s_changes_do_not_count),
		cmocka_unit_test(unknown_names_are_differences),
		cmocka_unit_test(a_malformed_file_is_refused_at_its_line),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
