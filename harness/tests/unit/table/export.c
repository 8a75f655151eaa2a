#include <json.h>

#include "table/export.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#define EVERY_TYPE "Tsym|un|scpu|aip|rshare;f|18446744073709551615|-1|255|33.333;g||||;=ulost|3"
#define ODD_TEXT "Un|Ttext;1|a\tb\n;2|=1+1;3|x,\"y\";4|\xff\\é;5|-1;6|-[a b];7|#\xc2\x9b"

static char *exported(void (*export)(const struct table *, FILE *), const char *source)
{
	CLEANUP(table_destroy) struct table table = test_table(source);
	char *text;
	size_t size;
	FILE *out = open_memstream(&text, &size);

	export(&table, out);
	fclose(out);
	return text;
}

static void expect(void (*export)(const struct table *, FILE *), const char *source,
		   const char *expected)
{
	AUTO_FREE char *text = exported(export, source);

	assert_string_equal(text, expected);
}

TEST(tsv_holds_the_rows)
{
	expect(export_tsv, EVERY_TYPE,
	       "sym\tn\tcpu\tip\tshare\nf\t18446744073709551615\t-1\t0xff\t33.33\ng\t\t\t\t\n");
}

TEST(text_stays_text_in_csv)
{
	expect(export_csv, ODD_TEXT,
	       "n,text\n1,a\\x09b\\x0a\n2,\\x3d1+1\n3,\"x,\"\"y\"\"\"\n4,\\xff\\\\é\n5,-1\n"
	       "6,\\x2d[a b]\n7,\\x23\\xc2\\x9b\n");
}

TEST(every_byte_survives_a_field_of_tsv)
{
	for (int byte = 1; byte < 256; byte++) {
		CLEANUP(buffer_destroy) struct buffer field = { 0 };
		const char text[] = { (char)byte, 'x', '4', '1', (char)byte, 0 };

		export_append_field(&field, &(struct column){ 0 },
				    &(struct cell){ true, .text = text });
		assert_null(strpbrk(buffer_text(&field), "\t\r\n"));
		assert_true(export_unescape_field(buffer_text(&field)));
		assert_string_equal((char *)field.items, text);
	}
	assert_false(export_unescape_field((char[]){ "a\\" }));
	assert_false(export_unescape_field((char[]){ "\\x4" }));
	assert_false(export_unescape_field((char[]){ "\\x00" }));
}

static void expect_json(const char *source, const char *pointer, const char *expected)
{
	AUTO_FREE char *text = exported(export_json, source);
	struct json_tokener *parser = json_tokener_new();
	struct json_object *value;

	/* In strict mode, json-c 0.18 takes every byte above ASCII for a control character. */
	json_tokener_set_flags(parser, JSON_TOKENER_VALIDATE_UTF8 |
					       (strstr(text, "é") ? 0 : JSON_TOKENER_STRICT));
	struct json_object *root = json_tokener_parse_ex(parser, text, -1);
	assert_non_null(root);
	assert_int_equal(json_pointer_get(root, pointer, &value), 0);
	assert_string_equal(json_object_get_string(value) ?: "null", expected);
	json_object_put(root);
	json_tokener_free(parser);
}

TEST(json_has_types_rows_and_summary)
{
	expect_json(EVERY_TYPE, "/format", "1");
	expect_json(EVERY_TYPE, "/columns/0/role", "key");
	expect_json(EVERY_TYPE, "/columns/3/type", "address");
	expect_json(EVERY_TYPE, "/rows/0/n", "18446744073709551615");
	expect_json(EVERY_TYPE, "/rows/0/ip", "0xff");
	expect_json(EVERY_TYPE, "/rows/1/share", "null");
	expect_json(EVERY_TYPE, "/summary/lost", "3");
	expect_json("rshare;nan", "/rows/0/share", "null");
	expect_json("Tsym", "/rows", "[ ]");
}

TEST(text_stays_text_in_json)
{
	expect_json(ODD_TEXT, "/rows/0/text", "a\tb\n");
	expect_json(ODD_TEXT, "/rows/2/text", "x,\"y\"");
	expect_json(ODD_TEXT, "/rows/3/text", "\\xff\\é");
	expect_json(ODD_TEXT, "/rows/6/text", "#\xc2\x9b");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(tsv_holds_the_rows),
		cmocka_unit_test(text_stays_text_in_csv),
		cmocka_unit_test(every_byte_survives_a_field_of_tsv),
		cmocka_unit_test(json_has_types_rows_and_summary),
		cmocka_unit_test(text_stays_text_in_json),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
