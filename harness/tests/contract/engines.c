/* Every check of the contract on every sound engine, and the check that catches each fault. */
#include "aggregate/contract.h"
#include "base/arena.h"
#include "tests/support/plugin.h"
#include "tests/support/test.h"

struct job {
	const char *engine;
	size_t check;
};

static void keeps_contract(void **state)
{
	const struct job *job = *state;

	assert_ok(contract_run(job->check, job->engine));
}

static struct error *run_check(const char *words, const char *plugin)
{
	size_t check = 0;

	while (!strstr(contract_name(check), words))
		assert_true(++check < contract_count());
	return contract_run(check, test_plugin(plugin));
}

TEST(faults_are_caught)
{
	assert_fails(run_check("tiny", "drops-row"), "but is nothing");
	assert_fails(run_check("batch size", "drops-tail"), "batches of 1: row 1 of");
	assert_fails(run_check("row order", "misorders"), "descending keys: row 1 of");
	assert_fails(run_check("random", "repeats-key"), "seed 1:");
	assert_fails(run_check("reserved", "folds-key"), "rows of 2 keys");
	assert_fails(run_check("stop", "ignores-sink"), "a sink that refused was called");
	assert_fails(run_check("goes back", "wrong-size"), "2 bytes were not released");
	assert_fails(run_check("tiny", "wrong-abi"), "ABI version 2");
}

int main(void)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	const char *engines[] = { "hash",      "rbtree",
				  "sorted",    test_plugin("portable"),
				  "reference", test_plugin("example") };
	const char *names[] = {
		"hash", "rbtree", "sorted", "portable hash", "reference", "example"
	};
	size_t count = ARRAY_SIZE(engines) * contract_count();
	struct CMUnitTest *tests = arena_allocate(&arena, count + 1, sizeof(*tests));
	struct job *jobs = arena_allocate(&arena, count, sizeof(*jobs));

	for (size_t i = 0; i < count; i++) {
		size_t engine = i / contract_count(), check = i % contract_count();

		jobs[i] = (struct job){ engines[engine], check };
		tests[i] = (struct CMUnitTest){
			.name = arena_format(&arena, "%s: %s", names[engine], contract_name(check)),
			.test_func = keeps_contract,
			.initial_state = &jobs[i],
		};
	}
	tests[count] = (struct CMUnitTest)cmocka_unit_test(faults_are_caught);
	return _cmocka_run_group_tests("contract", tests, count + 1, NULL, NULL);
}
