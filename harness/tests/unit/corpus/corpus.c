#include <unistd.h>

#include "base/file.h"
#include "corpus/corpus.h"
#include "tests/support/test.h"

static void expect(const char *path, const char *expected)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct strings folders = { 0 };
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	assert_ok(corpus_list(path, &arena, &folders));
	vector_each(folder, &folders)
		buffer_format(&text, "%s ", *folder);
	assert_string_equal(buffer_text(&text), expected);
}

TEST(cases_are_found_by_any_kind_of_path)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };

	test_file("corpus/b/case.yaml", "", 0);
	test_file("corpus/b/symbols/case.yaml", "", 0);
	test_file("corpus/a/grouped/case.yaml", "", 0);
	test_file("corpus/undescribed/perf.data", "", 0);
	test_file("corpus/.hidden/case.yaml", "", 0);
	test_file("corpus/notes/README", "", 0);
	assert_int_equal(chdir(test_path("")), 0);
	assert_int_equal(symlink(".", "corpus/loop"), 0);

	expect("corpus", "corpus/a/grouped corpus/b corpus/undescribed ");
	expect("corpus/b", "corpus/b ");
	expect("corpus/b/case.yaml", "corpus/b ");
	expect("b", "corpus/b ");
	expect("undescribed", "corpus/undescribed ");
	expect("corpus/notes", "");
	assert_fails(corpus_list("c", &arena, &(struct strings){ 0 }), "'c'; the nearest is");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(cases_are_found_by_any_kind_of_path),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
