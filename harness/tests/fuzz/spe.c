/* The decoder of Arm SPE packets. An input is a stream, whose first byte says where it is cut. */
#include <xxhash.h>

#include "scenario/scenario.h"
#include "spe/sample.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/exercise.h"

/* A whole capture is slow to try, so only one input in this many gets one. */
#define INPUTS_PER_CAPTURE 16

static void require(bool holds, const char *what)
{
	if (holds)
		return;
	fprintf(stderr, "%s\n", what);
	abort();
}

static u64 digest_record(const struct spe_record *record)
{
	const struct spe_cpu cpu = { .table = spe_source_tables[record->value[SPE_LATENCY] % 4] };
	struct branch branches[SPE_BRANCH_LIMIT];

	return XXH3_64bits(record->value, sizeof(record->value)) + record->present +
	       spe_record_data_source(record, &cpu) + spe_record_simd(record) +
	       spe_record_branches(record, branches);
}

/* Of the records and the faults, read through a window of some size. */
static u64 digest_payload(struct span payload, size_t window)
{
	struct spe_decoder decoder = { 0 };
	u64 digest = 0;

	for (size_t from = 0; from < payload.size;) {
		const size_t size = MIN(window, payload.size - from);
		AUTO_FREE u8 *copy = memcpy(memory_allocate(size, 1), payload.bytes + from, size);
		struct spe_input input = { { copy, size }, 0, from, from + size < payload.size };
		enum spe_outcome outcome;
		size_t fault;

		while ((outcome = spe_decode(&decoder, &input, &fault)) != SPE_NEEDS_MORE)
			digest = hash_word(digest + outcome) +
				 (outcome == SPE_DECODED ? digest_record(&decoder.record)
							 : from + fault);
		require(input.position, "the decoder makes no progress");
		from += input.position;
	}
	return digest;
}

static void append_payload(struct buffer *scenario, const u8 *bytes, size_t size)
{
	buffer_append_text(scenario, "  - auxtrace: {tid: -1, spe: ['");
	for (size_t i = 0; i < size; i++)
		buffer_append_hex(scenario, bytes[i], 2);
	buffer_format(scenario, "'], size: %zu}\n", size);
}

static void exercise(struct span stream, size_t cut, u64 choice)
{
	CLEANUP(buffer_destroy) struct buffer scenario = { 0 };
	AUTO_FREE char *path = fuzz_path("input.data");

	buffer_append_text(&scenario, "format: 1\nmachine: {cpuid: '0x410fd0c0'}\nrecords:\n");
	append_payload(&scenario, stream.bytes, cut);
	append_payload(&scenario, stream.bytes + cut, stream.size - cut);
	fuzz_require(scenario_compile_text(buffer_text(&scenario), "input", path, NULL));
	exercise_capture(path, NULL, choice);
}

int LLVMFuzzerTestOneInput(const u8 *bytes, size_t size)
{
	if (!size)
		return 0;

	const struct span stream = { bytes + 1, size - 1 };
	const u64 choice = XXH3_64bits(bytes, size);
	struct spe_piece piece = { 0 };

	require(digest_payload(stream, SIZE_MAX) ==
			digest_payload(stream, SPE_PACKET_SIZE_LIMIT + 1 + *bytes),
		"the records depend on the size of the reader's buffer");
	while (spe_piece_next(stream, &piece))
		continue;
	require(piece.end == stream.size, "the pieces do not cover the payload");
	if (choice % INPUTS_PER_CAPTURE == 0)
		exercise(stream, MIN(*bytes, stream.size), choice / INPUTS_PER_CAPTURE);
	return 0;
}
