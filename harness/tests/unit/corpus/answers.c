#include "corpus/answers.h"

#include "base/file.h"
#include "base/text.h"
#include "corpus/case.h"
#include "corpus/corpus.h"
#include "oracle/series.h"
#include "tests/support/test.h"

static struct error *load(struct answers *answers, const char *text)
{
	TRY(file_replace(test_path("answers.txt"), text, strlen(text)));
	return answers_load(answers, test_path("answers.txt"));
}

TEST(what_is_printed_is_read_back)
{
	static const char text[] = "perf 6.1: right\n\n\ttab\n# not a comment\n";
	CLEANUP(answers_destroy) struct answers written = { 0 };
	CLEANUP(answers_destroy) struct answers read = { 0 };
	CLEANUP(buffer_destroy) struct buffer file = { 0 };

	answers_set(&written,
		    &(struct stored_answer){ "a: b", "script\n-F", "6.12", "right", text });
	answers_set(&written,
		    &(struct stored_answer){ "a: b", "script\n-F", "6.1", "right", text });
	answers_set(&written, &(struct stored_answer){ "a: b", "script\n-F", "7.3", "x, y", "" });
	answers_print(&written, &file);
	assert_non_null(
		strstr(buffer_text(&file), "\nperf 6.1 6.12: right\n|perf 6.1: right\n|\n"));
	assert_ok(load(&read, buffer_text(&file)));
	assert_string_equal(answers_find(&read, "a: b", "script\n-F", "6.12")->text, text);
	assert_string_equal(answers_find(&read, "a: b", "script\n-F", "7.3")->label, "x, y");
	assert_null(answers_find(&read, "a: b", "script\n-F", "5.10"));
	assert_null(answers_find(&read, "a: b", "another command", "6.12"));
}

TEST(a_mark_and_crlf_change_nothing)
{
	CLEANUP(answers_destroy) struct answers answers = { 0 };

	assert_ok(load(
		&answers,
		"\xef\xbb\xbf# format: 1\r\n\r\nquery q: evlist\r\nperf 7.3: right\r\n|a\r\n"));
	assert_string_equal(answers_find(&answers, "q", "evlist", "7.3")->text, "a\n");
}

TEST(a_stray_line_is_refused_with_its_place)
{
	CLEANUP(answers_destroy) struct answers answers = { 0 };
	CLEANUP(error_cleanup)
	struct error *error = load(&answers, "# format: 1\nquery q: evlist\n|a\n");

	assert_non_null(error);
	assert_non_null(strstr(error->message, "answers.txt:3: expected"));
}

static bool is_put_to_perf(const struct corpus_case *loaded, const struct case_query *query)
{
	for (enum series series = 0; query->error && series < SERIES_COUNT; series++)
		if (answers_find(&loaded->answers, query->name, query->run,
				 series_table[series].name))
			return true;
	if (query->only_perf || query->error)
		return query->only_perf;
	/* perf's futex report has no options. */
	return !query->extension && !text_starts_with(query->run, "futex ") &&
	       !strstr(query->run, "--header-only");
}

/* Without them, a query would quietly fall back on the rules, which excuse more. */
TEST(the_corpus_has_the_newest_series_answer_to_every_query)
{
	CLEANUP(vector_destroy) struct strings folders = { 0 };
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	size_t missing = 0;

	assert_ok(corpus_list("corpus", &arena, &folders));
	assert_true(folders.count);
	vector_each(folder, &folders) {
		CLEANUP(case_destroy) struct corpus_case loaded = { 0 };

		assert_ok(case_load(*folder, &loaded));
		vector_each(query, &loaded.queries) {
			if (!is_put_to_perf(&loaded, query) ||
			    answers_find(&loaded.answers, query->name, query->run,
					 series_table[SERIES_COUNT - 1].name))
				continue;
			printf("# %s/%s: run make perf-answers\n", loaded.name, query->name);
			missing++;
		}
	}
	assert_int_equal(missing, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(what_is_printed_is_read_back),
		cmocka_unit_test(a_mark_and_crlf_change_nothing),
		cmocka_unit_test(a_stray_line_is_refused_with_its_place),
		cmocka_unit_test(the_corpus_has_the_newest_series_answer_to_every_query),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
