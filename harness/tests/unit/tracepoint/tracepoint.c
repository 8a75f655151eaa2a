#include "tracepoint/tracepoint.h"

#include "base/random.h"
#include "tests/support/test.h"
#include "tracepoint/printer.h"

#define FORMAT(name, id) \
	"name: " name "\nID: " id "\nformat:\n" \
	"\tfield:int common_pid;\toffset:4;\tsize:4;\tsigned:1;\n\n" \
	"\tfield:u32 __attribute__((user)) * uaddr;\toffset:8;\tsize:2;\tsigned:0;\n" \
	"\tfield:char comm[16];\toffset:10;\tsize:16;\tsigned:0;\n\n" \
	"print fmt: \"%d\", (((\n"

static const char *const fields[] = { "uaddr", "common_pid", NULL };

static void add_number(struct buffer *out, u64 number, size_t size, bool big_endian)
{
	for (size_t i = 0; i < size; i++)
		buffer_repeat(out, number >> 8 * (big_endian ? size - 1 - i : i), 1);
}

static void add_text(struct buffer *out, const char *text, bool big_endian)
{
	add_number(out, strlen(text), sizeof(u64), big_endian);
	buffer_append_text(out, text);
}

static void add_headers(struct buffer *out, bool big)
{
	buffer_format(out, "\x17\x08\x44tracing0.6%c%c\x08    header_page%c", 0, big ? 1 : 0, 0);
	add_text(out, "page", big);
	buffer_format(out, "header_event%c", 0);
	add_text(out, "", big);
}

static void make_data(struct buffer *out, bool big)
{
	add_headers(out, big);
	add_number(out, 1, sizeof(u32), big);
	add_text(out, FORMAT("wait", "1"), big);
	add_number(out, 2, sizeof(u32), big);
	buffer_format(out, "other%c", 0);
	add_number(out, 1, sizeof(u32), big);
	add_text(out, FORMAT("wait", "2"), big);
	buffer_format(out, "locks%c", 0);
	add_number(out, 3, sizeof(u32), big);
	add_text(out, "name: broken\nID: 5\nrubbish", big);
	add_text(out, FORMAT("waitv", "3"), big);
	add_text(out, FORMAT("wait", "4"), big);
}

static struct error *find(struct span data, const char *name, const char *const *names,
			  struct tracepoint *tracepoint)
{
	struct event event = { .layout.attr = { ATTR_TRACEPOINT,
						.config = strcmp(name, "broken") ? 4 : 5 } };
	struct capture capture = { .path = "x",
				   .events = { &(struct event *){ &event }, 1 },
				   .features[FEATURE_TRACING_DATA].span = data };

	return tracepoint_find(&capture, "locks", name, names, tracepoint);
}

TEST(fields_lie_where_the_format_says_in_either_byte_order)
{
	static const u8 payload[] = { 0, 0, 0, 0, 1, 2, 3, 4, 5, 6 };

	for (int big = 0; big < 2; big++) {
		CLEANUP(buffer_destroy) struct buffer data = { 0 };
		struct tracepoint wait;

		make_data(&data, big);
		assert_ok(find(buffer_span(&data), "wait", fields, &wait));
		assert_int_equal(wait.id, 4);
		assert_int_equal(wait.size, sizeof(payload));
		assert_int_equal(tracepoint_get(&wait, 0, payload), big ? 0x506 : 0x605);
		assert_int_equal(tracepoint_get(&wait, 1, payload), big ? 0x1020304 : 0x4030201);
	}
}

TEST(what_is_missing_or_malformed_is_told_apart)
{
	CLEANUP(buffer_destroy) struct buffer data = { 0 };
	struct tracepoint found;

	assert_ok(find(buffer_span(&data), "wait", fields, &found));
	assert_false(found.found);
	make_data(&data, false);
	assert_ok(find(buffer_span(&data), "wake", fields, &found));
	assert_false(found.found);
	assert_fails(find(buffer_span(&data), "broken", fields, &found), "cannot be parsed");
	assert_fails(find(buffer_span(&data), "wait", (const char *[]){ "comm", NULL }, &found),
		     "locks:wait: its format has no number named comm");
	for (size_t size = 1; size < data.count; size++)
		assert_fails(find((struct span){ data.items, size }, "wait", fields, &found),
			     "the tracing data");
}

TEST(a_damaged_format_gives_usable_fields_or_an_error)
{
	struct random random = { 1 };

	for (int round = 0; round < 200; round++) {
		CLEANUP(buffer_destroy) struct buffer data = { 0 };
		struct tracepoint wait;

		make_data(&data, false);
		for (int i = 0; i < 2; i++)
			data.items[data.count - 1 - random_below(&random, sizeof(FORMAT("", "")))] =
				random_next(&random);
		error_destroy(find(buffer_span(&data), "wait", fields, &wait));
		assert_true(!wait.found ||
			    (wait.fields[0].size - 1 < 8 && wait.size >= wait.fields[0].size));
	}
}

static const char *find_no_function(UNUSED void *context, UNUSED u64 *address)
{
	return NULL;
}

TEST(a_damaged_print_fmt_gives_a_text_for_any_payload)
{
	static const char fields_text[] =
		"name: x\nID: 4\nformat:\n"
		"\tfield:unsigned short common_type;\toffset:0;\tsize:2;\tsigned:0;\n\n"
		"\tfield:u32 n;\toffset:4;\tsize:4;\tsigned:0;\n"
		"\tfield:u8 b[8];\toffset:8;\tsize:8;\tsigned:0;\n"
		"\tfield:__data_loc char[] s;\toffset:16;\tsize:4;\tsigned:0;\n\nprint fmt: ";
	static const char print[] =
		"\"%d %s %s %*d %s %pS %s\", 8 / (REC->n & 1), __get_str(s), __print_hex(REC->b, "
		"REC->n), REC->b[1], REC->b[REC->n], __print_flags(REC->n, \"|\", {1, \"A\"}), "
		"(void *)REC->n, REC->n ? __print_array(REC->b, REC->n, 4) : \"\"\n";
	struct event event = { .layout.attr = { ATTR_TRACEPOINT, .config = 4 } };
	struct capture capture = { .path = "x", .events = { &(struct event *){ &event }, 1 } };
	struct random random = { 1 };
	size_t printed = 0;

	for (int round = 0; round < 200; round++) {
		CLEANUP(buffer_destroy) struct buffer data = { 0 };
		CLEANUP(trace_formats_destroy) struct trace_formats formats = { 0 };
		AUTO_FREE char *format = memory_format("%s%s", fields_text, print);

		format[strlen(fields_text) + random_below(&random, strlen(print))] =
			print[random_below(&random, strlen(print))];
		add_headers(&data, false);
		add_number(&data, 1, sizeof(u32), false);
		add_text(&data, format, false);
		add_number(&data, 0, sizeof(u32), false);
		capture.features[FEATURE_TRACING_DATA].span = buffer_span(&data);
		assert_ok(trace_formats_load(&formats, &capture));

		struct trace_printer *printer =
			trace_printer_create(&formats, find_no_function, NULL);
		for (int i = 0; i < 20; i++) {
			u8 payload[24] = { [16] = 20, [18] = 4 };

			for (size_t at = 4; at < 16; at++)
				payload[at] = i % 2	? (u8)random_next(&random)
					      : at == 4 ? i / 2
							: 0;
			printed += strcmp(trace_print(printer, formats.list.items,
						      (struct span){ payload, sizeof(payload) }),
					  TRACE_MALFORMED) != 0 &&
				   formats.list.items->printable;
		}
		trace_printer_destroy(printer);
	}
	assert_true(printed > 100);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(fields_lie_where_the_format_says_in_either_byte_order),
		cmocka_unit_test(what_is_missing_or_malformed_is_told_apart),
		cmocka_unit_test(a_damaged_format_gives_usable_fields_or_an_error),
		cmocka_unit_test(a_damaged_print_fmt_gives_a_text_for_any_payload),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
