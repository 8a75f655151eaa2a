/* Reading records from files, pipes, directories and compressed data. */
#include <unistd.h>

#include "format/capture.h"
#include "tests/support/specimen.h"
#include "tests/support/test.h"

/* More than fills the reader's window. The periods are 1, 2, 3 and so on. */
#define SAMPLE_COUNT 10000
#define PERIOD_SUM (SAMPLE_COUNT * (SAMPLE_COUNT + 1) / 2)

static const char *write_many(const char *name, const char *storage)
{
	AUTO_FREE char *scenario = memory_format(
		"file: {%s}\n"
		"records: [{sample: {period: {cycle: 1..}, cpu: {cycle: 0..3}}, repeat: %d}]\n",
		storage, SAMPLE_COUNT);

	return specimen_compile(name, scenario);
}

static u64 sum_periods(struct capture *capture)
{
	struct record record;
	struct sample sample;
	u64 sum = 0;

	while (capture_next(capture, &record)) {
		if (record.type != RECORD_SAMPLE)
			continue;
		assert_null(sample_locate(&sample, &capture_event_of(capture, &record)->layout,
					  record.bytes, record.size));
		sum += sample_word(&sample, SAMPLE_PERIOD, 0);
	}
	return sum;
}

TEST(every_form_gives_the_same_records_twice)
{
	static const char *const forms[] = {
		"",
		"pipe: true, byte_order: big",
		"compression: compressed, chunk_size: 1001, round_every: 7",
		"compression: compressed2, level: 3, chunk_size: 300000",
		"shards: 3, compression: compressed",
	};

	for (size_t i = 0; i < ARRAY_SIZE(forms); i++) {
		AUTO_FREE char *name = memory_format("form-%zu", i);
		CLEANUP(capture_cleanup) struct capture *capture = NULL;

		assert_ok(capture_open(write_many(name, forms[i]), NULL, &capture));
		assert_int_equal(sum_periods(capture), PERIOD_SUM);
		assert_in_range(capture_progress(capture), capture->size / 2, capture->size);
		capture_rewind(capture);
		assert_int_equal(sum_periods(capture), PERIOD_SUM);
		assert_null(capture->damage);
		assert_null(capture->failure);
	}
}

TEST(any_capture_can_come_through_a_pipe)
{
	for (enum specimen_form form = 0; form < SPECIMEN_KILLED; form++) {
		CLEANUP(buffer_destroy) struct buffer bytes = { 0 };
		CLEANUP(capture_cleanup) struct capture *capture = NULL;
		int ends[2];

		specimen_write(form, &bytes);
		assert_int_equal(pipe(ends), 0);
		assert_int_equal(write(ends[1], bytes.items, bytes.count), bytes.count);
		assert_int_equal(dup2(ends[0], STDIN_FILENO), STDIN_FILENO);
		close(ends[0]);
		close(ends[1]);
		assert_ok(capture_open("-", NULL, &capture));
		assert_int_equal(sum_periods(capture), 30);
		assert_int_equal(capture_main_size(capture), bytes.count);
		assert_null(capture->damage);
	}
}

TEST(a_payload_is_kept_or_passed_over)
{
	const char *path = specimen_compile(
		"aux.data",
		"records: [auxtrace: {payload: '0102030405060708'}, sample: {period: 5}]\n");

	for (int keep = 0; keep <= 1; keep++) {
		CLEANUP(capture_cleanup) struct capture *capture = NULL;
		struct record record = { 0 };

		assert_ok(capture_open(path, &(struct capture_options){ .keep_payloads = keep },
				       &capture));
		while (record.type != RECORD_AUXTRACE)
			assert_true(capture_next(capture, &record));
		assert_int_equal(capture_payload_size(capture, &record), 8);
		assert_int_equal(capture->payload.size, keep ? 8 : 0);
		assert_int_equal(sum_periods(capture), 5);
	}
}

static void expect_shrinking(const char *name, const char *storage, const char *part)
{
	CLEANUP(capture_cleanup) struct capture *capture = NULL;

	assert_ok(capture_open(write_many(name, storage), NULL, &capture));
	assert_int_equal(truncate(test_path(part), 4000), 0);
	assert_true(sum_periods(capture) < PERIOD_SUM);
	assert_fails(TAKE(capture->failure),
		     "offset 4000: the file shrank while it was being read");
}

TEST(a_file_that_shrinks_is_an_error)
{
	expect_shrinking("file", "", "file");
	expect_shrinking("stream", "pipe: true", "stream");
	expect_shrinking("killed", "killed: true", "killed");
	expect_shrinking("folder", "shards: 2", "folder/data.1");
}

TEST(a_file_that_grows_is_read_as_it_was)
{
	CLEANUP(capture_cleanup) struct capture *capture = NULL;
	const char *path = write_many("growing", "pipe: true");

	assert_ok(capture_open(path, NULL, &capture));
	assert_int_equal(truncate(path, capture->size + 100), 0);
	assert_int_equal(sum_periods(capture), PERIOD_SUM);
	assert_null(capture->damage);
}

static struct capture *read_wrappers(const char *records)
{
	AUTO_FREE char *scenario = memory_format("records: [sample: {period: 5}, %s]\n", records);
	struct capture *capture = NULL;

	assert_ok(capture_open(specimen_compile("wrappers.data", scenario), NULL, &capture));
	assert_int_equal(sum_periods(capture), 5);
	return capture;
}

static void expect_damage(const char *records, const char *words)
{
	CLEANUP(capture_cleanup) struct capture *capture = read_wrappers(records);

	assert_fails(TAKE(capture->damage), words);
}

/* A zstd frame's header; then blocks of 3 bytes of size and kind, and their contents. */
#define FRAME "raw: {type: 81, data: '28b52ffd0058'}, "

TEST(damaged_wrappers_keep_what_came_before)
{
	expect_damage("raw: {type: 81, data: [1]}", "the compressed data is corrupt");
	expect_damage("raw: {type: 83, data: [9, 0]}", "claims a payload of 9");
	expect_damage(FRAME "raw: {type: 81, data: '42000000'}", "gives its size as 0 bytes");
	expect_damage(FRAME "raw: {type: 81, data: '42000077'}", "cut short inside a record");
}

TEST(any_expansion_is_read)
{
	/* Each block is 128 KiB of 0x77, which reads as long records of an unknown type. */
	CLEANUP(capture_cleanup)
	struct capture *capture =
		read_wrappers(FRAME "{raw: {type: 81, data: '02001077'}, repeat: 3000}");

	assert_null(capture->failure);
	assert_fails(TAKE(capture->damage), "cut short inside a record"); /* the very last */
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_form_gives_the_same_records_twice),
		cmocka_unit_test(any_capture_can_come_through_a_pipe),
		cmocka_unit_test(a_payload_is_kept_or_passed_over),
		cmocka_unit_test(a_file_that_shrinks_is_an_error),
		cmocka_unit_test(a_file_that_grows_is_read_as_it_was),
		cmocka_unit_test(damaged_wrappers_keep_what_came_before),
		cmocka_unit_test(any_expansion_is_read),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
