#include "base/text.h"
#include "tests/support/test.h"

TEST(numbers_are_decimal_or_hex_and_whole)
{
	static const char *const bad[] = { "",	 "0x",	 "32abc",
					   "-1", " 1",	 "_1",
					   "1_", "1__0", "18446744073709551616" };
	u64 number;
	s64 integer;
	double real;

	assert_true(text_to_u64("010", &number) && number == 10);
	assert_true(text_to_u64("0XFf_ff", &number) && number == 0xffff);
	assert_true(text_to_u64("18446744073709551615", &number) && number == UINT64_MAX);
	for (size_t i = 0; i < ARRAY_SIZE(bad); i++)
		assert_false(text_to_u64(bad[i], &number));
	assert_true(text_to_s64("-9223372036854775808", &integer) && integer == INT64_MIN);
	assert_false(text_to_s64("9223372036854775808", &integer));
	assert_true(text_to_real("2.5", &real) && real == 2.5);
	assert_false(text_to_real("nan", &real) || text_to_real("1x", &real));
}

TEST(text_is_cut_into_pieces)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct strings pieces = { 0 };

	text_split(",b, a,,", ", ", &arena, &pieces);
	assert_int_equal(pieces.count, 2);
	assert_string_equal(pieces.items[1], "a");
	assert_string_equal(text_base_name("/a/b"), "b");
	assert_true(text_ends_with("a.ko", ".ko") && !text_ends_with("o", ".ko"));
}

static void expect(void (*append)(struct buffer *, const char *), const char *text,
		   const char *expected)
{
	CLEANUP(buffer_destroy) struct buffer out = { 0 };

	append(&out, text);
	assert_string_equal(buffer_text(&out), expected);
}

TEST(controls_and_bad_utf8_are_escaped)
{
	expect(text_append_printable, "é€😀", "é€😀");
	expect(text_append_printable, "\033[m\n\x7f", "\\x1b[m\\x0a\\x7f");
	expect(text_append_printable, "\xc2\x9b", "\\xc2\\x9b");
	expect(text_append_printable, "\xc0\x80\xed\xa0\x80\xe2\x82",
	       "\\xc0\\x80\\xed\\xa0\\x80\\xe2\\x82");
}

TEST(one_odd_byte_anywhere_makes_text_not_plain)
{
	static const u8 odd[] = { 0, ' ' - 1, '~' + 1, 0x80, 0xa0, 0xff };
	u8 bytes[40];

	for (size_t size = 0; size < sizeof(bytes); size++) {
		for (size_t i = 0; i < sizeof(bytes); i++)
			bytes[i] = i >= size ? 0 : i % 2 ? ' ' : '~';
		assert_true(text_is_plain(bytes, size));
		for (size_t i = 0; i < size * ARRAY_SIZE(odd); i++) {
			bytes[i % size] = odd[i / size];
			assert_false(text_is_plain(bytes, size));
			bytes[i % size] = 'a';
		}
	}
}

TEST(shell_words_are_quoted_as_needed)
{
	expect(text_append_shell_word, "+sym,a/b", "+sym,a/b");
	expect(text_append_shell_word, "", "''");
	expect(text_append_shell_word, "$(a b)", "'$(a b)'");
	expect(text_append_shell_word, "it's\n", "$'it\\'s\\x0a'");
}

TEST(the_nearest_name_is_offered)
{
	struct nearest nearest = { "Wieght" };

	assert_fails(nearest_error(&nearest, "key"), "unknown key 'Wieght'");
	nearest_offer(&nearest, "width");
	nearest_offer(&nearest, "weight");
	nearest_offer(&nearest, "comm");
	assert_fails(nearest_error(&nearest, "key"), "the nearest is 'weight'");
}

TEST(errors_name_their_place)
{
	assert_fails(error_prefix(error_at_offset(ERROR_INPUT, "f", 8, "bad %d", 1), "in %s", "x"),
		     "in x: f: byte offset 8: bad 1");
	assert_fails(error_at_line(ERROR_INPUT, "f", 3, "bad"), "f:3: bad");
	assert_ok(error_prefix(NULL, "nothing"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(numbers_are_decimal_or_hex_and_whole),
		cmocka_unit_test(text_is_cut_into_pieces),
		cmocka_unit_test(controls_and_bad_utf8_are_escaped),
		cmocka_unit_test(one_odd_byte_anywhere_makes_text_not_plain),
		cmocka_unit_test(shell_words_are_quoted_as_needed),
		cmocka_unit_test(the_nearest_name_is_offered),
		cmocka_unit_test(errors_name_their_place),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
