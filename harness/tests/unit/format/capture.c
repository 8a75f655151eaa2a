/* Opening a capture, and what its header and features say. */
#include "format/capture.h"

#include "base/file.h"
#include "tests/support/specimen.h"
#include "tests/support/test.h"

#define ONE_SAMPLE "records: [sample]\n"

static struct capture *open_scenario(const char *scenario)
{
	struct capture *capture = NULL;
	struct record record;

	assert_ok(capture_open(specimen_compile("capture.data", scenario), NULL, &capture));
	while (capture_next(capture, &record))
		;
	return capture;
}

/* Opens the plain specimen with one word changed. */
static struct error *open_changed(size_t offset, u64 value)
{
	CLEANUP(buffer_destroy) struct buffer bytes = { 0 };
	CLEANUP(capture_cleanup) struct capture *capture = NULL;

	specimen_write(SPECIMEN_PLAIN, &bytes);
	value = htole64(value);
	memcpy(bytes.items + offset, &value, sizeof(value));
	return capture_open(test_file("changed.data", bytes.items, bytes.count), NULL, &capture);
}

TEST(every_form_describes_the_same_capture)
{
	static const char *const forms[] = { "{}", "{byte_order: big}", "{pipe: true}",
					     "{byte_order: big, narrow: true}",
					     "{byte_order: big, old_magic: true}" };

	for (size_t i = 0; i < ARRAY_SIZE(forms); i++) {
		AUTO_FREE char *scenario = memory_format(
			"file: %s\n"
			"machine: {host: box, release: 6.1.0, arch: s390x, cpus: 12}\n"
			"events: [{name: first, group_name: pair, ids: [7, 8],\n"
			"          flags: {precise_ip: 2}}, {name: second, leader: first}, third]\n"
			"objects: [{name: app, build_id: 0102030405060708}]\n" ONE_SAMPLE,
			forms[i]);
		CLEANUP(capture_cleanup) struct capture *capture = open_scenario(scenario);
		struct event **events = capture->events.items;

		assert_null(capture->damage);
		assert_string_equal(capture->host, "box");
		assert_string_equal(capture->release, "6.1.0");
		assert_string_equal(capture->arch, "s390x");
		assert_int_equal(capture->cpus_present, 12);
		assert_int_equal(capture->events.count, 3);
		assert_string_equal(events[1]->name, "second");
		assert_string_equal(events[0]->group_name, "pair");
		assert_int_equal(events[0]->group_size, 2);
		assert_int_equal(events[1]->leader, 0);
		assert_int_equal(events[2]->leader, 2);
		assert_int_equal(bits_get(events[0]->layout.attr.flags, ATTR_PRECISE_IP, 2), 2);
		assert_ptr_equal(capture_event_by_id(capture, 8), events[0]);
		assert_null(capture_event_by_id(capture, 99));
		assert_string_equal(capture->build_ids.items[0].path, "/usr/bin/app");
		assert_int_equal(capture->build_ids.items[0].id.bytes[7], 8);
	}
}

TEST(an_event_without_a_name_gets_the_one_that_perf_gives)
{
	static const struct {
		struct attr attr;
		const char *name;
	} cases[] = {
		{ { ATTR_HARDWARE, .config = BIT(32) | 1 }, "instructions" },
		{ { ATTR_SOFTWARE, .config = 9, .flags = BIT(ATTR_EXCLUDE_GUEST) }, "dummy:H" },
		{ { ATTR_HW_CACHE, .config = 0x10102 }, "LLC-store-misses" },
		{ { ATTR_RAW, .config = 0x1cd,
		    .flags = BIT(ATTR_EXCLUDE_KERNEL) | BIT(ATTR_EXCLUDE_HV) |
			     2 << ATTR_PRECISE_IP },
		  "raw 0x1cd:upp" },
		{ { 12, .config = 3 }, "type 12 config 0x3" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		CLEANUP(buffer_destroy) struct buffer name = { 0 };

		attr_append_name(&name, &cases[i].attr);
		assert_string_equal(buffer_text(&name), cases[i].name);
	}
}

TEST(an_update_renames_an_event)
{
	CLEANUP(capture_cleanup)
	struct capture *capture = open_scenario("file: {pipe: true}\n"
						"records: [event_update: {kind: 2, event_id: 1, "
						"data: '6e65770000000000'}, sample]\n");

	assert_string_equal(capture->events.items[0]->name, "new");
}

TEST(an_unusable_header_is_refused_with_its_place)
{
	assert_fails(open_changed(0, 1), "offset 0: not a perf.data file");
	assert_fails(open_changed(HEADER_AT_SIZE, 40), "offset 8: no header is 40 bytes long");
	assert_fails(open_changed(HEADER_AT_ATTR_STRIDE, 79), "offset 16: an attr entry of 79");
	assert_fails(open_changed(HEADER_AT_ATTR_STRIDE, 4113), "the limit of 4096");
	assert_fails(open_changed(HEADER_AT_ATTRS, UINT64_MAX), "before the end of an attr");
	assert_fails(open_changed(HEADER_AT_ATTRS + 8, 0), "offset 24: the header lists no events");
	assert_fails(open_changed(HEADER_AT_DATA, UINT64_MAX), "offset 40: the data cannot start");
}

TEST(what_is_no_capture_is_refused)
{
	struct capture *capture;

	assert_fails(capture_open(test_path("absent"), NULL, &capture), "No such file");
	assert_fails(capture_open(test_file("empty", "", 0), NULL, &capture), "the file is empty");
	assert_ok(file_make_folder(test_path("folder")));
	assert_fails(capture_open(test_path("folder"), NULL, &capture), "but not a capture");
}

TEST(a_malformed_feature_is_damage_and_the_rest_is_read)
{
	CLEANUP(capture_cleanup)
	struct capture *capture = open_scenario(
		"features: {GROUP_DESC: '01000000000000000000000009000000'}\n" ONE_SAMPLE);

	assert_fails(TAKE(capture->damage), "the GROUP_DESC feature is malformed");
	assert_int_equal(capture->events.items[0]->group_size, 0);
	assert_string_equal(capture->host, "scenario");
}

static void expect_failure(const char *records, const char *words)
{
	AUTO_FREE char *scenario = memory_format("file: {pipe: true}\nrecords: [%s]\n", records);
	CLEANUP(capture_cleanup) struct capture *capture = open_scenario(scenario);

	assert_fails(TAKE(capture->failure), words);
}

TEST(a_stream_past_a_limit_is_refused)
{
	expect_failure("raw: {type: 64, data: [0]}", "cannot hold an attr");
	expect_failure("raw: {type: 66, data: [0x7fffffff]}", "the limit of 512 MiB");
	/* An attr of 64 bytes that samples the identifier. */
	expect_failure("{raw: {type: 64, data: [0, 0, 0, 0x10000, 0, 0, 0, 0]}}", "told apart");
}

TEST(the_number_of_events_is_limited)
{
	CLEANUP(capture_cleanup)
	struct capture *capture = open_scenario("file: {pipe: true}\nevents: [a, b]\n"
						"records: [{raw: {type: 64, data: [0, 0, 0, "
						"0x10000, 0, 0, 0, 0]}, repeat: 16383}]\n");

	assert_int_equal(capture->events.count, CAPTURE_EVENT_LIMIT);
	assert_fails(TAKE(capture->failure), "more events than the limit of 16384");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_form_describes_the_same_capture),
		cmocka_unit_test(an_event_without_a_name_gets_the_one_that_perf_gives),
		cmocka_unit_test(an_update_renames_an_event),
		cmocka_unit_test(an_unusable_header_is_refused_with_its_place),
		cmocka_unit_test(what_is_no_capture_is_refused),
		cmocka_unit_test(a_malformed_feature_is_damage_and_the_rest_is_read),
		cmocka_unit_test(a_stream_past_a_limit_is_refused),
		cmocka_unit_test(the_number_of_events_is_limited),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
