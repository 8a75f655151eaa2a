/* A whole dump compiles back to the same bytes, record by record. */
#include <glob.h>

#include "base/file.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

/* Gives how many of the files were captures. */
static size_t round_trip_all(const char *pattern)
{
	size_t count = 0;
	glob_t found;

	assert_int_equal(glob(pattern, 0, NULL, &found), 0);
	for (size_t i = 0; i < found.gl_pathc; i++) {
		CLEANUP(capture_cleanup) struct capture *capture = NULL;
		CLEANUP(error_cleanup)
		struct error *error = capture_open(found.gl_pathv[i], NULL, &capture);

		if (!error)
			assert_round_trip(found.gl_pathv[i], NULL);
		count += !error;
	}
	globfree(&found);
	return count;
}

TEST(the_corpus)
{
	assert_true(round_trip_all("corpus/*/perf.data") > 0);
}

TEST(outside_captures)
{
	const char *folder = getenv("CAPTURES");

	if (!folder || !*folder)
		skip();

	AUTO_FREE char *pattern = memory_format("%s/*/*", folder);

	assert_true(round_trip_all(pattern) > 0);
}

TEST(records_return_to_their_files_and_wrappers)
{
	static const char *const storage[] = {
		"shards: 12, compression: compressed2, chunk_size: 50",
		"pipe: true, compression: compressed",
		"short_header: true, old_magic: true",
		"round_every: 7, killed: true, cut: 3",
	};

	for (size_t i = 0; i < ARRAY_SIZE(storage); i++) {
		AUTO_FREE char *text = memory_format("file: {%s}\nthreads: [{tid: 1, comm: a}]\n"
						     "records: [{sample: {cpu: {cycle: 0..11}}, "
						     "repeat: 30}, finished_round, sample]",
						     storage[i]);

		assert_round_trip(test_scenario("stored.data", text, NULL), NULL);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_corpus),
		cmocka_unit_test(outside_captures),
		cmocka_unit_test(records_return_to_their_files_and_wrappers),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
