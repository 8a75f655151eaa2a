#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "base/process.h"
#include "tests/support/test.h"

#define SHELL(script) ((const char *const[]){ "sh", "-c", script, NULL })

static void expect_end(const struct process_request *request, const char *expected)
{
	CLEANUP(process_result_destroy) struct process_result result = { 0 };
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	assert_ok(process_run(request, &result));
	process_describe_end(&result, &text);
	assert_string_equal(buffer_text(&text), expected);
}

TEST(a_program_gets_its_folder_and_environment)
{
	CLEANUP(process_result_destroy) struct process_result result = { 0 };
	struct process_request request = {
		.arguments = SHELL("read -r line; pwd; echo \"$A$HOME\" >&2; exit 3"),
		.environment = (const char *const[]){ "A=b", NULL },
		.folder = "/",
	};

	assert_ok(process_run(&request, &result));
	assert_true(result.end == PROCESS_EXITED && result.code == 3 && result.peak_bytes);
	assert_string_equal(buffer_text(&result.output), "/\n");
	assert_string_equal(buffer_text(&result.errors), "b\n");
}

TEST(a_program_that_cannot_start_is_an_error)
{
	struct process_request request = { (const char *const[]){ test_path("none"), NULL } };
	struct process_result result;

	assert_fails(process_run(&request, &result), "none: No such file");
}

static int flood(UNUSED void *context)
{
	return ftruncate(STDOUT_FILENO, 1) || ftruncate(STDERR_FILENO, PROCESS_OUTPUT_LIMIT) ||
	       pause();
}

TEST(endings_are_told_apart)
{
	expect_end(&(struct process_request){ SHELL("exit 0") }, "exited with status 0");
	expect_end(&(struct process_request){ SHELL("kill -9 $$") }, "crashed (signal 9, Killed)");
	expect_end(&(struct process_request){ SHELL("sleep 100"), .seconds = 0.05 }, "timed out");
	expect_end(&(struct process_request){ .function = flood },
		   "crashed (signal 25, File size limit exceeded)");
}

/* A pipe ends only once all that hold it have gone. */
static void expect_no_survivor(struct process_request request)
{
	CLEANUP(process_result_destroy) struct process_result result = { 0 };
	int ends[2];
	char byte;

	assert_int_equal(pipe(ends), 0);
	assert_ok(process_run(&request, &result));
	close(ends[1]);
	alarm(30);
	assert_int_equal(read(ends[0], &byte, 1), 0);
	alarm(0);
	close(ends[0]);
}

static int run_and_be_interrupted(UNUSED void *context)
{
	struct process_request request = { SHELL("sleep 100 & kill -TERM $PPID; wait") };
	struct process_result result;

	return process_run(&request, &result) != NULL;
}

TEST(descendants_do_not_survive)
{
	expect_no_survivor((struct process_request){ SHELL("sleep 100 &") });
	expect_no_survivor((struct process_request){ SHELL("sleep 100 & wait"), .seconds = 0.05 });
	expect_no_survivor((struct process_request){ .function = run_and_be_interrupted });
}

static int print_late(void *context)
{
	int delay = *(int *)context;

	usleep(delay * 10000);
	printf("%d", delay);
	return 0;
}

static struct error *gather(void *context, size_t index, struct process_result *result)
{
	buffer_format(context, "%zu=%s ", index, buffer_text(&result->output));
	return index == 3 ? error_create(ERROR_USAGE, "enough") : NULL;
}

TEST(results_come_in_order_until_one_is_refused)
{
	CLEANUP(buffer_destroy) struct buffer seen = { 0 };
	int delays[] = { 5, 0, 2, 1, 10000 };
	struct process_request requests[ARRAY_SIZE(delays)];

	for (size_t i = 0; i < ARRAY_SIZE(delays); i++)
		requests[i] = (struct process_request){ .function = print_late, &delays[i] };
	assert_fails(process_run_all(requests, ARRAY_SIZE(requests), 3, gather, &seen), "enough");
	assert_string_equal(buffer_text(&seen), "0=5 1=0 2=2 3=1 ");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_program_gets_its_folder_and_environment),
		cmocka_unit_test(a_program_that_cannot_start_is_an_error),
		cmocka_unit_test(endings_are_told_apart),
		cmocka_unit_test(descendants_do_not_survive),
		cmocka_unit_test(results_come_in_order_until_one_is_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
