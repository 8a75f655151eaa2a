#include "corpus/facts.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#define TABLE \
	"Tsym|Uweight|usamples|roverhead|aip;f|32|313|21.2345|16;f|35|183|12.43|;g|32|1|0|;=" \
	"ulost|3"

/* Gives the complaints as an error. Takes over the failure and the damage. */
static struct error *judge_with(const char *text, struct error *failure, struct error *damage)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(buffer_destroy) struct buffer complaints = { 0 };
	struct answer answer = { .damage = damage };
	struct case_query query = { 0 };
	const struct yaml *root;

	TRY(yaml_parse((struct span){ (const u8 *)text, strlen(text) }, "f", &arena, &root));
	TRY(facts_read(root, &query));
	answer.table = test_table(TABLE);
	buffer_append_text(&answer.warnings, "Warning:\nlost 3 chunks!\n");
	bool held = facts_hold(&query, &answer, failure, &complaints);
	table_destroy(&answer.table);
	buffer_destroy(&answer.warnings);
	error_destroy(failure);
	error_destroy(damage);
	return held ? NULL : error_create(ERROR_INPUT, "%s", buffer_text(&complaints));
}

static struct error *judge(const char *text)
{
	return judge_with(text, NULL, NULL);
}

TEST(a_fact_matches_exactly_one_row)
{
	assert_ok(
		judge("facts: [{Sym: f, weight: 0x20, overhead: 21.23%, ip: 16}, {sym: g, ip: }]"));
	assert_fails(judge("facts: [{sym: f}]"), "f:1: 2 rows match, not 1");
	assert_fails(judge("facts: [{sym: F, weight: 35}]"), "sym is f, not F");
	assert_fails(judge("facts: [{sym: g, ip: 0}]"), "ip is (empty), not 0x0");
	assert_fails(judge("facts: [{sym: f, weight: 32, overhead: 21.24}]"), "21.23, not 21.24");
}

TEST(the_row_with_the_same_keys_is_shown)
{
	assert_fails(
		judge("facts: [{sym: f, weight: 35, samples: 313, overhead: 21.23}]"),
		"samples is 183, not 313; overhead is 12.43, not 21.23; it is sym=f weight=35");
}

TEST(an_absent_row_matches_none)
{
	assert_ok(judge("absent: [{sym: h}]"));
	assert_fails(judge("absent: [{sym: g}]"), "1 row matches, not 0");
	assert_fails(judge("absent: [{symb: h}]"), "unknown column 'symb'; the nearest is 'sym'");
	assert_fails(judge("absent: [{weight: heavy}]"), "weight holds whole numbers");
}

TEST(the_whole_result_can_be_asserted_on)
{
	assert_ok(judge("{rows: 3, summary: {lost: 3}, warnings: [lost 3 chunks], damage: false}"));
	assert_fails(judge("rows: 2"), "has 3 rows, not 2");
	assert_fails(judge("summary: {lost: 4}"), "lost is 3, not 4");
	assert_fails(judge("summary: {lots: 4}"), "the nearest is 'lost'");
	assert_fails(judge("warnings: [collision]"), "no warning says 'collision'");
	assert_fails(judge("warnings: []"), "there should be no warning");
}

TEST(errors_and_damage_must_be_expected)
{
	assert_ok(judge_with("error: bad key", error_create(ERROR_USAGE, "a bad key"), NULL));
	assert_ok(judge_with("damage: true", NULL, error_create(ERROR_DAMAGE, "cut")));
	assert_fails(judge("error: true"), "the expected error did not occur");
	assert_fails(judge("damage: cut"), "the expected damage did not occur");
	assert_fails(judge_with("error: this", error_create(ERROR_USAGE, "that"), NULL),
		     "should say 'this', but says: that");
	assert_fails(judge_with("rows: 3", NULL, error_create(ERROR_DAMAGE, "cut")),
		     "unexpected damage: cut");
}

TEST(an_assertion_that_cannot_fail_is_refused)
{
	assert_fails(judge("facts: [{}]"), "asserts nothing");
	assert_fails(judge("facts: [{sym: [f]}]"), "must be text");
	assert_fails(judge("{error: x, rows: 1}"), "no result to assert on");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_fact_matches_exactly_one_row),
		cmocka_unit_test(the_row_with_the_same_keys_is_shown),
		cmocka_unit_test(an_absent_row_matches_none),
		cmocka_unit_test(the_whole_result_can_be_asserted_on),
		cmocka_unit_test(errors_and_damage_must_be_expected),
		cmocka_unit_test(an_assertion_that_cannot_fail_is_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
