#include "hunt/generator.h"

#include "base/file.h"
#include "base/text.h"
#include "hunt/families.h"
#include "oracle/transcript.h"
#include "tests/support/test.h"

#define CAPTURES_OF_A_FAMILY 12

static void assert_can_be_asked(const struct trial *trial, const char *folder, struct arena *arena)
{
	CLEANUP(vector_destroy) struct strings captures = { 0 };
	CLEANUP(query_destroy) struct query query = { 0 };
	struct question question;

	assert_ok(trial_question(trial, folder, arena, &question));

	CLEANUP(error_cleanup) struct error *not_own = query_parse(&query, question.words);
	CLEANUP(error_cleanup)
	struct error *refusal = transcript_check(&question, arena, &captures);

	/* An option that only perf has may follow a word that only perfreplay takes. */
	if (not_own && refusal && !strstr(trial->query, "--stat "))
		fail_msg("nobody takes '%s': %s", trial->query, refusal->message);
}

TEST(every_family_gives_captures_and_queries)
{
	const struct family *const lists[] = { families, wide_families, symbol_families,
					       command_families };

	for (size_t i = 0; i < ARRAY_SIZE(lists); i++) {
		for (const struct family *family = lists[i]; family->name; family++) {
			for (u64 number = 0; number < CAPTURES_OF_A_FAMILY; number++) {
				CLEANUP(trial_set_destroy) struct trial_set set = { 0 };
				const struct trial_generator generator = { 1, family->name,
									   SERIES_7_3,
									   .laws = true };

				assert_ok(trials_generate(&generator, number, &set));
				assert_ok(error_prefix(trial_write(set.trials.items->outline, NULL,
								   test_path("case")),
						       "%s", family->name));
				vector_each(trial, &set.trials)
					assert_can_be_asked(trial, test_path("case"), &set.arena);
			}
		}
	}
}

static void write_capture(u64 seed, u64 number, const char *name)
{
	CLEANUP(trial_set_destroy) struct trial_set set = { 0 };

	assert_ok(trials_generate(&(struct trial_generator){ seed, "fields" }, number, &set));
	assert_ok(trial_write(set.trials.items->outline, NULL, test_path(name)));
}

TEST(seed_and_number_decide_the_capture)
{
	write_capture(1, 2, "first");
	write_capture(1, 2, "again");
	write_capture(2, 1, "other");
	assert_true(file_same_bytes(test_path("first/perf.data"), test_path("again/perf.data")));
	assert_false(file_same_bytes(test_path("first/perf.data"), test_path("other/perf.data")));
}

TEST(grammar_keeps_recalls_and_escapes)
{
	CLEANUP(grammar_destroy)
	struct grammar grammar = { { (const struct rule[]){ { "n", "<1000..9999>" }, { 0 } } } };
	const char *text = grammar_text(&grammar, "$!n$=n$n<`<`|>");

	assert_memory_equal(text, text + 4, 4);
	assert_memory_not_equal(text, text + 8, 4);
	assert_string_equal(text + 12, "<|");
}

TEST(dealt_choices_take_each_alternative_once)
{
	CLEANUP(grammar_destroy) struct grammar grammar = { 0 };
	unsigned seen = 0;

	for (u64 turn = 0; turn < 6; turn++) {
		grammar.deal = (struct deal){ 7, turn };
		seen |= 1u << (*grammar_text(&grammar, "<<a|b|c>|<d|e|f>>") - 'a');
	}
	assert_int_equal(seen, 0x3f);
}

/* `latency` is also a key that 6.12 lacks. */
TEST(a_command_is_not_taken_for_a_newer_key)
{
	CLEANUP(trial_set_destroy) struct trial_set set = { 0 };
	bool asked = false;

	assert_ok(trials_generate(&(struct trial_generator){ 1, "sched", SERIES_6_12 }, 0, &set));
	vector_each(trial, &set.trials)
		asked |= text_starts_with(trial->query, "sched latency");
	assert_true(asked);
}

TEST(traits_leave_out_names_and_numbers)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	struct trial trial = { .query = "report -s comm,cpu -c app --percent-limit=5" };

	assert_ok(outline_parse("records: [{sample: {ip: 1}, repeat: 3}, exit: {tid: 1}]", "test",
				&arena, &trial.outline));
	assert_string_equal(trial_traits(&trial, &arena).query,
			    "report -s comm cpu -c --percent-limit");
	assert_string_equal(trial_traits(&trial, &arena).capture, "sample ip exit tid");
	assert_int_equal(trial_count_samples(&trial), 3);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_family_gives_captures_and_queries),
		cmocka_unit_test(seed_and_number_decide_the_capture),
		cmocka_unit_test(grammar_keeps_recalls_and_escapes),
		cmocka_unit_test(dealt_choices_take_each_alternative_once),
		cmocka_unit_test(a_command_is_not_taken_for_a_newer_key),
		cmocka_unit_test(traits_leave_out_names_and_numbers),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
