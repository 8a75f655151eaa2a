#include "hunt/known.h"

#include <sys/stat.h>

#include "base/file.h"
#include "tests/support/test.h"

#define SECONDS 60

/* Every series counts this sample once for each frame, and so has the defect recounted-callers. */
static const char scenario[] = "format: 1\n"
			       "objects: [{name: app, symbols: [main, work]}]\n"
			       "threads: [{tid: 5000001, comm: worker}]\n"
			       "records: [sample: {stack: [work, work, main], transaction: 6}]\n";

static void examine_with(const char *path, struct examination *examination)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(perf_cleanup) struct perf *perf = NULL;
	CLEANUP(error_cleanup) struct error *absence = perf_open(path, &perf);
	struct trial trial = { .query = "report -g none -s comm,transaction" };
	const char *folder = test_path("trial");

	if (absence)
		return;
	assert_ok(outline_parse(scenario, "the scenario", &arena, &trial.outline));
	assert_ok(trial_write(trial.outline, NULL, folder));
	assert_ok(examine(&(struct readers){ .tested = perf, .seconds = SECONDS }, &trial, folder,
			  examination));
}

TEST(a_known_defect_hides_no_fault_that_its_control_shows)
{
	static const char script[] = "#!/bin/sh\nperf \"$@\" | sed s/worker/walker/\n";
	CLEANUP(examination_destroy) struct examination plain = { 0 }, faulty = { 0 };
	const char *faulty_perf = test_path("faulty-perf");

	examine_with("perf", &plain);
	if (!plain.judgement.command.count)
		skip();
	assert_int_equal(plain.result, RESULT_KNOWN);
	assert_string_equal(buffer_text(&plain.symptom), "recounted-callers");

	assert_ok(file_replace(faulty_perf, script, strlen(script)));
	assert_int_equal(chmod(faulty_perf, S_IRWXU), 0);
	examine_with(faulty_perf, &faulty);
	assert_int_equal(faulty.result, RESULT_FAILS);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_known_defect_hides_no_fault_that_its_control_shows),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
