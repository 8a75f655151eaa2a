/* A capture cut at any byte gives exactly its whole records. */
#include <unistd.h>

#include "replay/replay.h"
#include "tests/support/exercise.h"
#include "tests/support/specimen.h"
#include "tests/support/test.h"
#include "validate/validate.h"

/* Every cut is read, replayed and validated. One in this many goes through the analyses too. */
#define EXERCISE_STEP 23

/* A record of the whole capture, and the length that a cut must keep for it to be there. */
struct expected {
	struct span bytes;
	u64 end;
};

struct original {
	struct VECTOR(struct expected) records;
	struct arena arena;
	u64 first;  /* where the records start */
	bool sized; /* its header says where it ends */
};

static void read_original(const char *path, struct original *original)
{
	CLEANUP(capture_cleanup) struct capture *capture = NULL;
	struct record record;

	assert_ok(capture_open(path, NULL, &capture));
	original->first = capture->pipe ? HEADER_SIZE_PIPE : capture->header.data.offset;

	original->sized = !capture->pipe;
	for (u64 end = original->first; capture_next(capture, &record);) {
		end += capture->inflated ? 0 : record.size + capture->payload.size;
		vector_push(
			&original->records,
			{ { arena_copy(&original->arena, record.bytes, record.size), record.size },

			  end });
	}
	assert_true(original->records.count > 10);
}

/* Gives the number of samples. */
static u64 check_records(struct capture *capture, const struct original *original, u64 size)
{
	u64 samples = 0, end = original->first;
	bool wrapped = false;
	struct record record;

	vector_each(expected, &original->records) {
		if (expected->end > size)
			break;
		assert_true(capture_next(capture, &record));
		assert_int_equal(record.size, expected->bytes.size);
		assert_memory_equal(record.bytes, expected->bytes.bytes, record.size);
		samples += record.type == RECORD_SAMPLE;
		wrapped |= record.type == RECORD_COMPRESSED2;
		end = expected->end;
	}
	assert_false(capture_next(capture, &record));
	assert_null(capture->failure);
	/* Nothing tells a stream that ends between two records from a whole one. */
	if (original->sized || end < size)
		assert_non_null(capture->damage);
	else if (!wrapped)
		assert_null(capture->damage);
	return samples;
}

static void ignore_batch(UNUSED void *context, UNUSED const struct sample_batch *batch)
{
}

static u64 count_replayed(const char *path)
{
	CLEANUP(replay_cleanup) struct replay *replay = NULL;
	CLEANUP(error_cleanup)
	struct error *error =
		replay_open(path, &(struct replay_options){ .symbols.sealed = true }, &replay);

	if (error)
		return 0;
	assert_ok(replay_run(replay, &(struct replay_request){ .batch = ignore_batch }));
	return replay->given.samples;
}

static void check_cut(const char *path, const struct original *original, u64 size)
{
	CLEANUP(capture_cleanup) struct capture *capture = NULL;
	CLEANUP(error_cleanup) struct error *error = capture_open(path, NULL, &capture);
	CLEANUP(validation_destroy) struct validation validation = { 0 };

	validate_capture(path, NULL, &validation);
	assert_null(validation.failure);
	assert_int_equal(!!error, size < original->first);
	u64 samples = error ? 0 : check_records(capture, original, size);
	assert_int_equal(validation.samples, samples);
	assert_int_equal(count_replayed(path), samples);
	if (error || capture->damage)
		assert_false(validation_passes(&validation, false));
}

static void check_all_cuts(enum specimen_form form)
{
	CLEANUP(buffer_destroy) struct buffer bytes = { 0 };
	const char *path = specimen_write(form, &bytes), *symbols = test_path("symbols");
	struct original original = { 0 };
	u64 step = getenv("THOROUGH") ? 1 : EXERCISE_STEP;

	read_original(path, &original);
	for (u64 size = bytes.count; size--;) {
		assert_int_equal(truncate(path, size), 0);
		check_cut(path, &original, size);
		if (size % step == 0)
			exercise_capture(path, symbols, size);
	}
	vector_destroy(&original.records);
	arena_destroy(&original.arena);
}

TEST(a_cut_file_gives_its_whole_records)
{
	check_all_cuts(SPECIMEN_PLAIN);
	check_all_cuts(SPECIMEN_BIG_ENDIAN);
}

TEST(a_cut_stream_gives_its_whole_records)
{
	check_all_cuts(SPECIMEN_PIPE);
}

TEST(cut_compressed_data_gives_its_whole_records)
{
	check_all_cuts(SPECIMEN_COMPRESSED);
	check_all_cuts(SPECIMEN_COMPRESSED_PIPE);
}

TEST(a_killed_recording_gives_its_whole_records)
{
	check_all_cuts(SPECIMEN_KILLED);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_cut_file_gives_its_whole_records),
		cmocka_unit_test(a_cut_stream_gives_its_whole_records),
		cmocka_unit_test(cut_compressed_data_gives_its_whole_records),
		cmocka_unit_test(a_killed_recording_gives_its_whole_records),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
