/*
 * Random captures of each family, read by perfreplay and by a real perf. From the environment:
 *   PERF       the perf (default: the one on PATH; without one, the tests are skipped)
 *   SCENARIOS  how many of each family    SEED    of the first
 *   FAMILY     only this one              BUILD   where a capture that fails is kept
 *   WORKERS    how many perfreplay uses, with tiny buffers
 */
#include "aggregate/aggregator.h"
#include "base/file.h"
#include "base/text.h"
#include "hunt/families.h"
#include "oracle/oracle.h"
#include "scenario/scenario.h"
#include "tests/support/test.h"

#define QUICK_SCENARIOS 3
#define QUERIES_PER_SCENARIO 2
#define BUILTIN_ENGINES 3
#define SECONDS 120

struct run {
	const struct family *family;
	const struct perf *perf;
	size_t verdicts[VERDICT_COUNT], failures, rows;
	struct arena arena;
};

static u64 setting(const char *name, u64 unset)
{
	const char *text = getenv(name);
	u64 number = unset;

	if (text && *text && !text_to_u64(text, &number))
		fail_msg("%s must be a number", name);
	return number;
}

static void report_failure(struct run *run, u64 seed, struct buffer *scenario, const char *query,
			   struct judgement *judgement)
{
	CLEANUP(vector_destroy) struct strings lines = { 0 };
	const char *kept = arena_format(&run->arena, "%s/beside-perf/%s-%" PRIu64 ".yaml",
					getenv("BUILD") ?: "build", run->family->name, seed);

	assert_ok(file_make_parents(kept));
	assert_ok(file_replace(kept, scenario->items, scenario->count));
	printf("# %s: %s\n#   %s: %s\n", kept, query, verdict_names[judgement->verdict],
	       buffer_text(&judgement->reason));
	text_split(buffer_text(&judgement->detail), "\n", &run->arena, &lines);
	vector_each(line, &lines)
		printf("#     %s\n", *line);
	run->failures++;
}

static bool cites(struct judgement *judgement, const char *divergence)
{
	return divergence && strstr(buffer_text(&judgement->defects), divergence);
}

static void compare_scenario(struct run *run, u64 seed)
{
	CLEANUP(grammar_destroy)
	struct grammar grammar = { { run->family->rules, shared_rules }, seed, { seed } };
	CLEANUP(buffer_destroy) struct buffer scenario = { 0 };
	struct question question = {
		.capture = test_path("perf.data"),
		.symfs = test_path("symbols"),
		.kallsyms = test_path("symbols/kallsyms"),
		.engine = aggregator_builtin(seed % BUILTIN_ENGINES),
		.seconds = SECONDS,
		.workers = setting("WORKERS", 0),
	};
	const char *previous = "";

	grammar_expand(&grammar, "$scenario", &scenario);
	assert_ok(scenario_compile_text(buffer_text(&scenario), run->family->name, question.capture,
					NULL));
	for (size_t i = 0; i < QUERIES_PER_SCENARIO; i++) {
		CLEANUP(judgement_destroy) struct judgement judgement = { .knows_crashes = true };
		CLEANUP(buffer_destroy) struct buffer query = { 0 };

		grammar_expand(&grammar, "$query", &query);
		if (!strcmp(buffer_text(&query), previous))
			continue;
		previous = arena_copy_text(&run->arena, buffer_text(&query));
		assert_ok(options_split(previous, &run->arena, &question.words));
		assert_ok(oracle_compare(NULL, run->perf, &question, &judgement));
		run->verdicts[judgement.verdict]++;
		run->rows += judgement.rows;
		if (verdict_fails(judgement.verdict) || cites(&judgement, run->family->avoided))
			report_failure(run, seed, &scenario, previous, &judgement);
	}
}

static void family_agrees(void **state)
{
	struct run *run = *state;
	u64 first = setting("SEED", 1), count = setting("SCENARIOS", QUICK_SCENARIOS);

	if (!run->perf)
		skip();
	for (u64 i = 0; i < count; i++)
		compare_scenario(run, first + i);
	arena_destroy(&run->arena);
	if (getenv("SCENARIOS")) {
		printf("# %s beside %s: %zu rows", run->family->name, run->perf->name, run->rows);
		for (enum verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
			if (run->verdicts[verdict])
				printf(", %zu %s", run->verdicts[verdict], verdict_names[verdict]);
		printf("\n");
	}
	assert_int_equal(run->failures, 0);
	if (!run->rows)
		skip();
}

int main(void)
{
	CLEANUP(vector_destroy) struct VECTOR(struct CMUnitTest) tests = { 0 };
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(perf_cleanup) struct perf *perf = NULL;
	const char *named = getenv("PERF"), *only = getenv("FAMILY");
	CLEANUP(error_cleanup) struct error *error = perf_open(named ?: "perf", &perf);

	if (error && named) {
		printf("Bail out! %s\n", error->message);
		return EXIT_FAILURE;
	}
	for (const struct family *family = families; family->name; family++)
		if (!only || !strcmp(only, family->name))
			vector_push(&tests, { family->name, family_agrees,
					      .initial_state = arena_copy(
						      &arena, &(struct run){ family, perf },
						      sizeof(struct run)) });
	return !tests.count ||
	       _cmocka_run_group_tests("beside_perf", tests.items, tests.count, NULL, NULL);
}
