#include "format/writer.h"

#include <sys/stat.h>

#include "base/file.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

static const char recording[] = "events: [cycles, 'syscalls:sys_exit_futex']\n"
				"objects: [{name: app, build_id: 0102}]\n"
				"threads: [{tid: 5, comm: app}]\n"
				"records:\n"
				"- {sample: {ip: {pick: 0..}, addr: {pick: 0..}}, repeat: 6000}\n"
				"- auxtrace: {payload: '0102030405060708'}\n"
				"- sample: {ip: 1}\n";

static const char *copy(const char *path, const char *name, struct writer_options options)
{
	CLEANUP(capture_cleanup) struct capture *capture = test_capture_open(path, NULL);
	CLEANUP(writer_cleanup) struct writer *writer = NULL;
	struct record record;

	/* A stream's head is known only once it has been read. */
	while (capture->pipe && capture_next(capture, &record))
		;
	capture_rewind(capture);
	assert_ok(writer_create(test_path(name), &options, &writer));
	writer_copy_head(writer, capture);
	writer_select_shard(writer, (int)options.shards - 1);
	while (capture_next(capture, &record))
		assert_ok(writer_copy_record(writer, capture, &record));
	assert_ok(writer_commit(writer));
	return test_path(name);
}

static u64 size_of(const char *path)
{
	struct stat status;

	assert_int_equal(stat(path, &status), 0);
	return status.st_size;
}

TEST(every_way_to_store_keeps_the_records)
{
	static const struct writer_options ways[] = {
		{ 0 },
		{ .compression = RECORD_COMPRESSED },
		{ .compression = RECORD_COMPRESSED2, .chunk_size = 77 },
		{ .compression = RECORD_COMPRESSED, .chunk_size = 1 << 20 },
		{ .compression = RECORD_COMPRESSED2, .chunk_size = 1 << 20, .level = 1 },
		{ .old_magic = true, .data_offset = 4096 },
		{ .shards = 2 },
		{ .shards = 3, .compression = RECORD_COMPRESSED, .level = 1 },
	};
	const char *plain = test_scenario("plain", recording, NULL);

	for (size_t i = 0; i < ARRAY_SIZE(ways); i++) {
		const char *path = copy(plain, "stored", ways[i]);

		assert_same_records(plain, path, NULL);
		assert_same_records(plain, copy(path, "back", ways[0]), NULL);
		assert_int_equal(size_of(test_path("back")), size_of(plain));
		if (ways[i].level && !ways[i].shards)
			assert_true(size_of(path) < size_of(plain) * 3 / 4);
	}
}

TEST(a_stream_carries_the_head_as_records)
{
	const char *path = copy(test_scenario("plain", recording, NULL), "stream",
				(struct writer_options){ .pipe = true });
	CLEANUP(capture_cleanup) struct capture *stream = test_capture_open(path, NULL);
	CLEANUP(capture_cleanup)
	struct capture *file =
		test_capture_open(copy(path, "file", (struct writer_options){ 0 }), NULL);

	assert_same_records(path, copy(path, "again", writer_options_like(stream)), NULL);
	assert_false(file->pipe);
	assert_string_equal(file->events.items[1]->name, "syscalls:sys_exit_futex");
	assert_true(file->features[FEATURE_TRACING_DATA].present);
}

TEST(a_feature_can_be_removed_and_must_fit_a_stream)
{
	static const u8 large[RECORD_SIZE_LIMIT];

	for (int removed = 0; removed <= 1; removed++) {
		CLEANUP(writer_cleanup) struct writer *writer = NULL;

		assert_ok(writer_create(test_path("large"),
					&(struct writer_options){ .pipe = true }, &writer));
		writer_set_feature(writer, FEATURE_CMDLINE, (struct span){ large, sizeof(large) });
		if (removed)
			writer_remove_feature(writer, FEATURE_CMDLINE);
		assert_fails(writer_commit(writer), removed ? NULL : "does not fit a record");
	}
	assert_int_equal(size_of(test_path("large")), HEADER_SIZE_PIPE);
}

TEST(without_a_commit_the_old_file_stays)
{
	const char *path = test_path("kept/perf.data");

	assert_ok(file_make_parents(path));
	assert_ok(file_replace(path, "old", 3));
	for (u32 shards = 0; shards <= 1; shards++) {
		CLEANUP(arena_destroy) struct arena arena = { 0 };
		CLEANUP(vector_destroy) struct strings names = { 0 };
		struct writer *writer = NULL;

		assert_ok(
			writer_create(path, &(struct writer_options){ .shards = shards }, &writer));
		assert_ok(writer_add_payload(writer, (struct span){ (const u8 *)"new bytes", 9 }));
		writer_destroy(writer);
		assert_int_equal(size_of(path), 3);
		assert_ok(file_list_folder(test_path("kept"), &arena, &names));
		assert_int_equal(names.count, 1);
	}
}

TEST(impossible_requests_are_refused)
{
	static const struct {
		struct writer_options options;
		const char *name, *message;
	} requests[] = {
		{ { .pipe = true, .shards = 1 }, "x", "pipe mode has no" },
		{ { .short_header = true, .shards = 1 }, "x", "need a header with features" },
		{ { .shards = WRITER_SHARD_LIMIT + 1 }, "x", "at most 512 shards" },
		{ { .chunk_size = UINT32_MAX }, "x", "a chunk has at most" },
		{ { .data_offset = UINT64_MAX }, "x", "the data offset is at most" },
		{ { .shards = 1 }, "mine", "is not a capture" },
		{ { .shards = 1 }, "missing/x", "No such file" },
	};
	struct writer *writer = NULL;

	assert_ok(file_make_folder(test_path("mine/work")));
	for (size_t i = 0; i < ARRAY_SIZE(requests); i++)
		assert_fails(
			writer_create(test_path(requests[i].name), &requests[i].options, &writer),
			requests[i].message);
	assert_fails(writer_create("-", &(struct writer_options){ .shards = 1 }, &writer),
		     "cannot take a directory");
	assert_true(file_is_folder(test_path("mine/work")));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_way_to_store_keeps_the_records),
		cmocka_unit_test(a_stream_carries_the_head_as_records),
		cmocka_unit_test(a_feature_can_be_removed_and_must_fit_a_stream),
		cmocka_unit_test(without_a_commit_the_old_file_stays),
		cmocka_unit_test(impossible_requests_are_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
