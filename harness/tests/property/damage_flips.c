/*
 * Captures and binaries with bits flipped, from a fixed seed, through every reader. THOROUGH=1 in
 * the environment makes 10,000 of each kind. Each runs in a child, which must end well within the
 * caps.
 */
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/file.h"
#include "base/process.h"
#include "base/random.h"
#include "corpus/case.h"
#include "corpus/corpus.h"
#include "symbols/elf_file.h"
#include "tests/support/exercise.h"
#include "tests/support/specimen.h"
#include "tests/support/test.h"

#define QUICK_COUNT 300
#define THOROUGH_COUNT 10000
#define BATCH_SIZE 25 /* captures for one child */
#define MOST_FLIPS 8
#define SECONDS_CAP 10
#define MEMORY_CAP (2 * GIB)
#define LARGEST_SEED (128 * KIB)

struct seed {
	struct buffer bytes;
	const char *name, *symbols;
	size_t start, size; /* of a binary: the section to damage. 0 for a capture */
};

struct batch {
	struct VECTOR(struct seed) seeds;
	const char *path;
	u64 first;
};

static void exercise_mutant(const struct batch *batch, u64 number)
{
	CLEANUP(buffer_destroy) struct buffer bytes = { 0 };
	const struct seed *seed = &batch->seeds.items[number % batch->seeds.count];
	struct random random = { number };

	buffer_append(&bytes, seed->bytes.items, seed->bytes.count);
	for (u64 flips = 1 + random_below(&random, MOST_FLIPS); flips && bytes.count; flips--) {
		u64 at = seed->start + random_below(&random, seed->size ?: bytes.count);

		bytes.items[at] ^= BIT(random_below(&random, CHAR_BIT));
	}
	printf("mutant %" PRIu64 " of %s\n", number, seed->name);
	fflush(stdout);
	if (file_replace(batch->path, bytes.items, bytes.count))
		abort();
	alarm(SECONDS_CAP);
	if (seed->size)
		exercise_binary(batch->path, number);
	else
		exercise_capture(batch->path, seed->symbols, number);
}

static int run_batch(void *context)
{
	const struct batch *batch = context;

	/* A sanitizer reserves far more address space than it uses. */
	if (!*(getenv("SANITIZE") ?: ""))
		setrlimit(RLIMIT_AS, &(struct rlimit){ MEMORY_CAP, MEMORY_CAP });
	for (int number = 1; number < SIGRTMIN; number++)
		signal(number, SIG_DFL); /* cmocka would catch a crash, and go on in the child */
	for (u64 i = 0; i < BATCH_SIZE; i++)
		exercise_mutant(batch, batch->first + i);
	return 0;
}

static void run_mutants(struct batch *batch)
{
	u64 count = getenv("THOROUGH") ? THOROUGH_COUNT : QUICK_COUNT, failures = 0;

	batch->path = test_path("mutant.data");
	for (batch->first = 0; batch->first < count; batch->first += BATCH_SIZE) {
		CLEANUP(process_result_destroy) struct process_result result = { 0 };
		CLEANUP(buffer_destroy) struct buffer end = { 0 };

		assert_ok(process_run(
			&(struct process_request){ .function = run_batch, .context = batch },
			&result));
		if (result.end == PROCESS_EXITED && !result.code)
			continue;
		const char *log = buffer_text(&result.output), *last = log;
		for (const char *next = log; (next = strstr(next, "mutant ")); next++)
			last = next;
		process_describe_end(&result, &end);
		fprintf(stderr, "%s%s\n%s", last, buffer_text(&end), buffer_text(&result.errors));
		failures++;
	}
	vector_each(seed, &batch->seeds)
		buffer_destroy(&seed->bytes);
	vector_destroy(&batch->seeds);
	assert_int_equal(failures, 0);
}

TEST(flipped_specimens_break_no_reader)
{
	struct batch batch = { 0 };

	for (enum specimen_form form = 0; form < SPECIMEN_FORM_COUNT; form++)
		specimen_write(form, &vector_push(&batch.seeds, { .name = "the specimen",
								  .symbols = test_path("symbols") })
					      ->bytes);
	run_mutants(&batch);
}

TEST(flipped_corpus_captures_break_no_reader)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct strings folders = { 0 };
	struct batch batch = { 0 };
	const char *corpus;

	assert_ok(corpus_find_default(&arena, &corpus));
	assert_ok(corpus_list(corpus, &arena, &folders));
	vector_each(folder, &folders) {
		const char *symbols = arena_format(&arena, "%s/" CASE_SYMBOLS, *folder);
		struct seed seed = { .name = *folder,
				     .symbols = file_exists(symbols) ? symbols : NULL };
		CLEANUP(error_cleanup)
		struct error *unsuitable =
			file_read(arena_format(&arena, "%s/" CASE_CAPTURE, *folder), LARGEST_SEED,
				  &seed.bytes);

		if (unsuitable || !seed.bytes.count)
			buffer_destroy(&seed.bytes);
		else
			vector_push(&batch.seeds, seed);
	}
	assert_true(batch.seeds.count);
	run_mutants(&batch);
}

static void add_sections(struct batch *batch, const char *path)
{
	CLEANUP(elf_file_cleanup) struct elf_file *file = elf_file_open(path);

	assert_non_null(file);
	vector_each(section, &file->sections) {
		const struct seed seed = { .name = path,
					   .start = section->header.sh_offset,
					   .size = section->header.sh_size };

		if (strstr(section->name, ".debug_") || strstr(section->name, ".eh_frame"))
			assert_ok(file_read(path, LARGEST_SEED,
					    &vector_push(&batch->seeds, seed)->bytes));
	}
}

TEST(flipped_debug_sections_break_no_reader)
{
	struct batch batch = { 0 };

	add_sections(&batch, "corpus/real-unwind/symbols/usr/bin/app");
	add_sections(&batch, "corpus/unwind-aarch64/symbols/usr/bin/signed");
	run_mutants(&batch);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(flipped_specimens_break_no_reader),
		cmocka_unit_test(flipped_corpus_captures_break_no_reader),
		cmocka_unit_test(flipped_debug_sections_break_no_reader),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
