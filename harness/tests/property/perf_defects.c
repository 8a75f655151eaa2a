/*
 * The manual's table of the defects that the newest perf has is what the corpus's stored answers
 * say. With UPDATE in the environment, the table is rewritten.
 */
#include "base/file.h"
#include "base/text.h"
#include "corpus/corpus.h"
#include "corpus/perf_query.h"
#include "hunt/known.h"
#include "tests/support/test.h"

#define MANUAL "docs/perf-defects.md"
#define HEADING "| Defect | perf… | Case | Query |\n|---|---|---|---|\n"

struct defect {
	const char *name, *description, *case_name, *command;
	bool in_newest;
	size_t rank; /* of the query as an example: the lowest is shown */
};

struct catalogue {
	struct VECTOR(struct defect) defects;
	struct arena arena;
};

static struct catalogue catalogue;

static void add_answer(const struct corpus_case *loaded, const struct stored_answer *answer)
{
	CLEANUP(vector_destroy) struct strings names = { 0 };
	struct arena *arena = &catalogue.arena;

	if (!strcmp(answer->label, ANSWER_RIGHT) || !strcmp(answer->label, ANSWER_SKIPPED))
		return;
	text_split(answer->label, ", ", arena, &names);
	/* The best example shows one defect alone, in few lines. */
	vector_each(name, &names)
		vector_push(
			&catalogue.defects,
			{ *name,
			  arena_copy_text(arena, perf_query_describe_defect(loaded, *name) ?: ""),
			  arena_copy_text(arena, loaded->name),
			  arena_copy_text(arena, answer->command),
			  !strcmp(answer->build, series_table[SERIES_COUNT - 1].name),
			  names.count * ANSWERS_SIZE_LIMIT + strlen(answer->text) });
}

static int compare_defects(const void *first, const void *second)
{
	const struct defect *a = first, *b = second;

	return strcmp(a->name, b->name)		   ?:
	       COMPARE(b->in_newest, a->in_newest) ?:
	       COMPARE(a->rank, b->rank)	   ?:
	       strcmp(a->case_name, b->case_name)  ?:
						     strcmp(a->command, b->command);
}

static int read_corpus(UNUSED void **state)
{
	CLEANUP(vector_destroy) struct strings folders = { 0 };

	assert_ok(corpus_list("corpus", &catalogue.arena, &folders));
	vector_each(folder, &folders) {
		CLEANUP(case_destroy) struct corpus_case loaded = { 0 };

		assert_ok(case_load(*folder, &loaded));
		vector_each(answer, &loaded.answers.all)
			add_answer(&loaded, answer);
	}
	vector_sort(&catalogue.defects, compare_defects);
	return 0;
}

static void append_table(struct buffer *out)
{
	const char *previous = "";

	buffer_append_text(out, HEADING);
	vector_each(defect, &catalogue.defects) {
		if (!defect->in_newest || !strcmp(defect->name, previous))
			continue;
		previous = defect->name;
		buffer_format(out, "| `%s` | ", defect->name);
		text_append_replaced(out, defect->description, "|", "\\|");
		buffer_format(out, " | `%s` | `", defect->case_name);
		text_append_replaced(out, defect->command, "|", "\\|");
		buffer_append_text(out, "` |\n");
	}
}

TEST(the_manual_lists_the_defects_of_the_newest_perf)
{
	CLEANUP(buffer_destroy) struct buffer manual = { 0 }, right = { 0 };

	assert_ok(file_read(MANUAL, MIB, &manual));

	const char *text = buffer_text(&manual), *table = strstr(text, HEADING);

	assert_non_null(table);
	buffer_append(&right, text, table - text);
	append_table(&right);
	if (getenv("UPDATE"))
		assert_ok(file_replace(MANUAL, right.items, right.count));
	else if (strcmp(buffer_text(&right), text) != 0)
		fail_msg(MANUAL " is out of date: run `make perf-defects`");
}

TEST(each_defect_that_hunt_counts_has_a_case)
{
	for (const struct known_defect *known = known_defects; known->name; known++) {
		bool found = known->has_no_case;

		vector_each(defect, &catalogue.defects)
			found |= !strcmp(defect->name, known->name);
		if (!found)
			fail_msg("no stored answer shows '%s'", known->name);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_manual_lists_the_defects_of_the_newest_perf),
		cmocka_unit_test(each_defect_that_hunt_counts_has_a_case),
	};

	return cmocka_run_group_tests(tests, read_corpus, NULL);
}
