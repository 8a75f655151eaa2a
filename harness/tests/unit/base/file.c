#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "tests/support/test.h"

static void expect_contents(const char *path, const char *expected)
{
	CLEANUP(buffer_destroy) struct buffer contents = { 0 };

	assert_ok(file_read(path, strlen(expected), &contents));
	assert_string_equal(buffer_text(&contents), expected);
}

TEST(only_regular_files_within_the_limit_are_read)
{
	CLEANUP(buffer_destroy) struct buffer contents = { 0 };

	assert_int_equal(mkfifo(test_path("fifo"), 0600), 0);
	assert_fails(file_read(test_path("fifo"), KIB, &contents), "not a regular file");
	assert_fails(file_replace(test_path("fifo"), "", 0), "not a regular file");
	assert_fails(file_read(test_path("none"), KIB, &contents), "No such file");
	assert_fails(file_read(test_file("five", "12345", 5), 4, &contents), "limit of 4 bytes");
}

TEST(an_atomic_file_appears_only_on_commit)
{
	const char *path = test_file("atomic/file", "old", 3);
	struct atomic_file file;

	assert_ok(atomic_file_create(&file, path));
	assert_fails(file_replace(path, "", 0), "two outputs");
	fputs("discarded", file.stream);
	atomic_file_destroy(&file);
	expect_contents(path, "old");
	assert_ok(file_replace(path, "new", 3));
	expect_contents(path, "new");
	assert_int_equal(unlink(path), 0);
	assert_int_equal(rmdir(test_path("atomic")), 0);
	assert_fails(file_replace(path, "", 0), "cannot write");
}

TEST(folders_are_listed_in_order_without_hidden_names)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct strings names = { 0 };

	test_file("list/a", "", 0);
	test_file("list/.hidden", "", 0);
	assert_ok(file_make_folder(test_path("list/B")));
	assert_ok(file_list_folder(test_path("list"), &arena, &names));
	assert_int_equal(names.count, 2);
	assert_string_equal(names.items[0], "B");
	assert_fails(file_list_folder(test_path("list/a"), &arena, &names), "Not a directory");
	assert_fails(file_make_folder(test_path("list/a/b")), "cannot make the folder");
}

TEST(removing_a_tree_does_not_follow_links)
{
	const char *kept = test_file("outside/kept", "", 0);

	test_file("tree/a/b", "", 0);
	assert_int_equal(symlink(test_path("outside"), test_path("tree/link")), 0);
	assert_ok(file_remove_tree(test_path("tree")));
	assert_ok(file_remove_tree(test_path("tree")));
	assert_false(file_exists(test_path("tree")));
	assert_true(file_exists(kept));
}

TEST(the_program_finds_its_folder)
{
	AUTO_FREE char *folder = NULL;

	assert_ok(file_program_folder(&folder));
	AUTO_FREE char *program = memory_format("%s/file.t", folder);
	assert_true(file_exists(program));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(only_regular_files_within_the_limit_are_read),
		cmocka_unit_test(an_atomic_file_appears_only_on_commit),
		cmocka_unit_test(folders_are_listed_in_order_without_hidden_names),
		cmocka_unit_test(removing_a_tree_does_not_follow_links),
		cmocka_unit_test(the_program_finds_its_folder),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
