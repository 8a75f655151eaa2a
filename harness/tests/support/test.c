#include "tests/support/test.h"

#include <string.h>

#include "base/arena.h"
#include "base/file.h"

static char *folder;
static struct arena paths;

void test_expect(struct error *error, const char *words, const char *file, int line)
{
	bool met = words ? error && strstr(error->message, words) : !error;

	if (!met)
		print_error("# expected: %s\n# got: %s\n", words ?: "success",
			    error ? error->message : "success");
	error_destroy(error);
	if (!met)
		_fail(file, line);
}

static void remove_folder(void)
{
	file_temporary_folder_destroy(&folder);
	arena_destroy(&paths);
}

const char *test_path(const char *name)
{
	if (!folder) {
		assert_ok(file_temporary_folder_create(&folder));
		atexit(remove_folder);
	}
	return arena_format(&paths, "%s/%s", folder, name);
}

const char *test_file(const char *name, const void *bytes, size_t size)
{
	const char *path = test_path(name);

	assert_ok(file_make_parents(path));
	assert_ok(file_replace(path, bytes, size));
	return path;
}
