#include "base/yaml.h"
#include "base/buffer.h"
#include "tests/support/test.h"

static struct error *parse(const char *text, struct arena *arena, const struct yaml **root)
{
	return yaml_parse((struct span){ (const u8 *)text, strlen(text) }, "f", arena, root);
}

static const struct yaml *parsed(const char *text, struct arena *arena)
{
	const struct yaml *root = NULL;

	assert_ok(parse(text, arena, &root));
	return root;
}

TEST(a_file_becomes_a_tree_with_lines)
{
	static const char text[] = "\xef\xbb\xbf"
				   "Format: 0x1\r\n\r\nlist:\r\n  - a\r\n  - {b: \"32\"}\r\n";
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	const struct yaml *root = NULL, *list = NULL;
	u64 number = 0;

	assert_ok(yaml_load(test_file("a.yaml", text, strlen(text)), &arena, &root));
	assert_ok(yaml_check_format(root, 1));
	assert_ok(yaml_require(root, "list", &list));
	assert_int_equal(list->count, 2);
	assert_int_equal(list->line, 3);
	assert_string_equal(list->items[0].text, "a");
	assert_ok(yaml_u64(yaml_get(&list->items[1], "B"), &number));
	assert_int_equal(number, 32);
	assert_fails(yaml_error(&list->items[1], "no %d", 1), "a.yaml:5: no 1");
	assert_null(yaml_get(list, "a"));
}

TEST(what_is_not_a_plain_tree_is_refused)
{
	static const char *const cases[][2] = {
		{ "", "f:1: the file is empty" },
		{ "# nothing\n", "f:1: the file is empty" },
		{ "a: 1\nb: 2\na: 3\n", "f:3: the key 'a' is repeated from line 1" },
		{ "a: &x 1\nb: *x\n", "f:2: aliases" },
		{ "a: 1\n---\nb: 2\n", "f:2: a second document" },
		{ "[a]: 1\n", "f:1: a key must be text" },
		{ "a: \"b\\0\"\n", "f:1: text cannot hold a NUL" },
		{ "a: [1,\nb: 2\n", "while parsing a flow sequence from line 1" },
		{ "a: 1\nb: \xff\n", "f:2: invalid leading UTF-8" },
		{ "a:\n\tb: 1\n", "f:2: YAML is indented with spaces, not tabs" },
		{ "a:\u00a0x\nb: 1\n", "(line 1 has a no-break space" },
		{ "\n%TAG !a! b\n---\n", "f:2: tag directives" },
	};
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	const struct yaml *root;

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++)
		assert_fails(parse(cases[i][0], &arena, &root), cases[i][1]);
}

TEST(nesting_has_a_limit)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	const struct yaml *root;

	buffer_repeat(&text, '[', YAML_DEPTH_LIMIT);
	buffer_repeat(&text, ']', YAML_DEPTH_LIMIT);
	assert_ok(parse(buffer_text(&text), &arena, &root));
	text.count = 0;
	buffer_repeat(&text, '[', MIB);
	assert_fails(parse(buffer_text(&text), &arena, &root), "limit of 64 levels");
}

TEST(keys_and_the_format_are_checked)
{
	static const char *const keys[] = { "weight", "repeat", NULL };
	CLEANUP(arena_destroy) struct arena arena = { 0 };

	assert_ok(yaml_check_keys(parsed("{Weight: 1}", &arena), keys));
	assert_ok(yaml_check_keys(NULL, keys));
	assert_fails(yaml_check_keys(parsed("weight: 1\nrepaet: 2", &arena), keys),
		     "f:2: unknown key 'repaet'; the nearest is 'repeat'");
	assert_fails(yaml_check_keys(parsed("weight: 1\nWEIGHT: 2", &arena), keys), "repeated");
	assert_fails(yaml_check_keys(parsed("[1]", &arena), keys), "must be a map, not a list");
	assert_fails(yaml_check_format(parsed("a: 1", &arena), 1), "'format' is missing");
	assert_fails(yaml_check_format(parsed("format: 2", &arena), 1), "format 2 is not known");
}

TEST(values_are_read_as_they_are_asked_for)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	const struct yaml *root = parsed("{b: Yes, c: 32abc, d: {}, e: }", &arena);
	const char *text = "default";
	bool truth = false;
	u64 number = 0;

	assert_ok(yaml_bool(yaml_get(root, "b"), &truth));
	assert_ok(yaml_bool(NULL, &truth));
	assert_ok(yaml_text(NULL, &text));
	assert_true(truth && !strcmp(text, "default"));
	assert_ok(yaml_expect(yaml_get(root, "e"), YAML_LIST));
	assert_fails(yaml_u64(yaml_get(root, "c"), &number), "not '32abc'");
	assert_fails(yaml_u64(yaml_get(root, "e"), &number), "'e' must be a whole number");
	assert_fails(yaml_bool(yaml_get(root, "c"), &truth), "true or false");
	assert_fails(yaml_text(yaml_get(root, "d"), &text), "'d' must be text, not a map");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_file_becomes_a_tree_with_lines),
		cmocka_unit_test(what_is_not_a_plain_tree_is_refused),
		cmocka_unit_test(nesting_has_a_limit),
		cmocka_unit_test(keys_and_the_format_are_checked),
		cmocka_unit_test(values_are_read_as_they_are_asked_for),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
