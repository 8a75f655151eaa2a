#include "base/options.h"
#include "tests/support/test.h"

struct settings {
	bool flag;
	enum option_switch children;
	unsigned verbose;
	const char *text, *optional;
	struct option_list list;
	u64 number;
	double real;
};

#define AT(member) offsetof(struct settings, member)
static const struct option_spec specs[] = {
	{ "flag", 'f', OPTION_FLAG, AT(flag), NULL, "raise the flag" },
	{ "flags", 0, OPTION_FLAG, AT(flag), NULL, "the same" },
	{ "children", 0, OPTION_SWITCH, AT(children), NULL, "" },
	{ "verbose", 'v', OPTION_COUNT, AT(verbose), NULL, "" },
	{ "text", 't', OPTION_TEXT, AT(text), "WORD", "" },
	{ "optional", 0, OPTION_OPTIONAL, AT(optional), "WORD", "" },
	{ "list", 'l', OPTION_LIST, AT(list), "WORD", "" },
	{ "number", 'n', OPTION_NUMBER, AT(number), "N", "" },
	{ "real", 0, OPTION_REAL, AT(real), "X", "" },
	{ "stdio", 0, OPTION_ACCEPTED, 0, NULL, "" },
	{ 0 },
};

struct parsed {
	struct settings settings;
	struct option_list operands;
	struct arena arena;
};

static void parsed_destroy(struct parsed *parsed)
{
	arena_destroy(&parsed->arena);
}

static struct error *parse(const char *line, struct parsed *parsed)
{
	struct option_list words;

	TRY(options_split(line, &parsed->arena, &words));
	return options_parse(&(struct option_group){ specs, &parsed->settings }, 1, words,
			     &parsed->arena, &parsed->operands);
}

TEST(each_kind_stores_its_value)
{
	CLEANUP(parsed_destroy) struct parsed parsed = { 0 };
	const struct settings *settings = &parsed.settings;

	assert_ok(parse("one -fvv --no-children -t '$a b' -l x --list=y -n 0x10 --real 1.5 --stdio "
			"--optional -- -two",
			&parsed));
	assert_true(settings->flag && settings->children == SWITCH_OFF && settings->verbose == 2);
	assert_true(settings->number == 16 && settings->real == 1.5);
	assert_string_equal(settings->text, "$a b");
	assert_string_equal(settings->optional, "");
	assert_int_equal(settings->list.count, 2);
	assert_string_equal(settings->list.items[1], "y");
	assert_int_equal(parsed.operands.count, 2);
	assert_string_equal(parsed.operands.items[1], "-two");
}

TEST(values_are_literal_and_names_may_be_abbreviated)
{
	CLEANUP(parsed_destroy) struct parsed parsed = { 0 };
	const struct settings *settings = &parsed.settings;

	setenv("POSIXLY_CORRECT", "1", true);
	assert_ok(parse("one --no-ch --te 'a!#:+b' -l= -l -- --li=-f --opt word --fl -", &parsed));
	unsetenv("POSIXLY_CORRECT");
	assert_true(settings->flag && settings->children == SWITCH_OFF);
	assert_string_equal(settings->text, "a!#:+b");
	assert_string_equal(settings->list.items[0], "=");
	assert_string_equal(settings->list.items[1], "--");
	assert_string_equal(settings->list.items[2], "-f");
	assert_string_equal(settings->optional, "word");
	assert_int_equal(parsed.operands.count, 2);
}

TEST(mistakes_are_named)
{
	CLEANUP(parsed_destroy) struct parsed parsed = { 0 };

	assert_ok(parse("", &parsed));
	assert_fails(parse("--numbr=3", &parsed), "'--numbr'; the nearest is '--number'");
	assert_fails(parse("--n", &parsed), "ambiguous: --no-children, --number");
	assert_fails(parse("--flag=1", &parsed), "--flag: option does not take");
	assert_fails(parse("-fzv", &parsed), "option '-z'");
	assert_fails(parse("-z", &parsed), "option '-z'");
	assert_fails(parse("-n 3x", &parsed), "--number needs a number, not '3x'");
	assert_fails(parse("--text", &parsed), "--text: missing argument");
	assert_fails(parse("a \\", &parsed), "quoting");
}

TEST(help_comes_from_the_table)
{
	AUTO_FREE char *text = NULL;
	struct settings settings;
	size_t size;
	FILE *out = open_memstream(&text, &size);

	options_write_help(&(struct option_group){ specs, &settings }, 1, "try FILE", out);
	fclose(out);
	assert_non_null(strstr(text, "try FILE"));
	assert_non_null(strstr(text, "raise the flag"));
	assert_non_null(strstr(text, "--no-children"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_kind_stores_its_value),
		cmocka_unit_test(values_are_literal_and_names_may_be_abbreviated),
		cmocka_unit_test(mistakes_are_named),
		cmocka_unit_test(help_comes_from_the_table),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
