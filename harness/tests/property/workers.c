/*
 * An answer must not depend on the number of workers, nor on the sizes of buffers. Each query runs
 * once as usual, and once on four workers with buffers so tiny that every record is read twice,
 * every run is a chunk, and the address spaces are compacted at every release.
 *
 * The queries are the corpus's, and random ones. SCENARIOS says how many of each family.
 */
#include "base/text.h"
#include "corpus/case.h"
#include "corpus/corpus.h"
#include "hunt/families.h"
#include "scenario/scenario.h"
#include "table/export.h"
#include "tests/support/test.h"

#define WORKERS 4
#define QUICK_SCENARIOS 4
#define QUERIES_PER_SCENARIO 2

/* All that a user would see: the result, the warnings, the notes and any error. */
static char *transcript(struct question question, bool typed, unsigned workers)
{
	CLEANUP(answer_destroy) struct answer answer = { 0 };
	char *text;
	size_t size;
	FILE *out = memory_require(open_memstream(&text, &size));

	question.workers = workers;
	CLEANUP(error_cleanup)
	struct error *error = question_answer(&question, typed ? NULL : out, &answer);
	if (typed && !error)
		export_tsv(&answer.table, out);
	fprintf(out, "%s%s\n%s\n", buffer_text(&answer.warnings), error ? error->message : "",
		answer.damage ? answer.damage->message : "");
	for (size_t i = 0; i < notes_count(&answer.notes); i++)
		fprintf(out, "%s\n", notes_text(&answer.notes, i));
	fclose(out);
	return text;
}

static bool agrees(const struct question *question, bool typed, const char *name)
{
	AUTO_FREE char *usual = transcript(*question, typed, 0);
	AUTO_FREE char *stressed = transcript(*question, typed, WORKERS);
	CLEANUP(buffer_destroy) struct buffer command = { 0 };
	size_t same = 0;

	if (!strcmp(usual, stressed))
		return true;
	while (usual[same] == stressed[same])
		same++;
	while (same && usual[same - 1] != '\n')
		same--;
	question_append_command(question, &command);
	printf("# %s: %s\n#   -%.*s\n#   +%.*s\n", name, buffer_text(&command),
	       (int)strcspn(usual + same, "\n"), usual + same, (int)strcspn(stressed + same, "\n"),
	       stressed + same);
	return false;
}

TEST(the_corpus_gives_the_same_bytes)
{
	CLEANUP(vector_destroy) struct strings folders = { 0 };
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	size_t failures = 0, queries = 0;

	assert_ok(corpus_list("corpus", &arena, &folders));
	vector_each(folder, &folders) {
		CLEANUP(case_destroy) struct corpus_case loaded = { 0 };

		assert_ok(case_load(*folder, &loaded));
		vector_each(query, &loaded.queries) {
			const struct question question = case_question(&loaded, query, NULL);

			if (!query->only_perf)
				failures += !agrees(&question, queries++ % 2, loaded.name);
		}
	}
	assert_true(queries);
	assert_int_equal(failures, 0);
}

TEST(random_captures_give_the_same_bytes)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	u64 count = QUICK_SCENARIOS;
	size_t failures = 0;

	assert_true(!getenv("SCENARIOS") || text_to_u64(getenv("SCENARIOS"), &count));
	for (const struct family *family = families; family->name; family++) {
		for (u64 seed = 1; seed <= count; seed++) {
			struct grammar grammar = { { family->rules, shared_rules },
						   seed,
						   { seed } };
			CLEANUP(buffer_destroy) struct buffer text = { 0 };
			const char *name = arena_format(&arena, "%s-%" PRIu64, family->name, seed);
			struct question question = { .capture = test_path("perf.data"),
						     .symfs = test_path("symbols"),
						     .kallsyms = test_path("symbols/kallsyms"),
						     .engine = aggregator_builtin(seed % 3) };

			grammar_expand(&grammar, "$scenario", &text);
			assert_ok(scenario_compile_text(buffer_text(&text), name, question.capture,
							NULL));
			for (size_t i = 0; i < QUERIES_PER_SCENARIO; i++) {
				text.count = 0;
				grammar_expand(&grammar, "$query", &text);
				assert_ok(
					options_split(buffer_text(&text), &arena, &question.words));
				failures += !agrees(&question, i % 2, name);
			}
		}
	}
	assert_int_equal(failures, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_corpus_gives_the_same_bytes),
		cmocka_unit_test(random_captures_give_the_same_bytes),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
