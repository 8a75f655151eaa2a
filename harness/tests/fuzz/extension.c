/* Extension files. One that loads is used to read the capture beside it. */
#include "scenario/extension.h"
#include "scenario/dump.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/exercise.h"
#include "validate/validate.h"

int LLVMFuzzerTestOneInput(const u8 *bytes, size_t size)
{
	AUTO_FREE char *path = fuzz_file("input.yaml", bytes, size), *data = fuzz_path("perf.data");
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	struct capture_options options = { .keep_payloads = true };
	CLEANUP(error_cleanup) struct error *error = extension_load(path, &arena, &options.schema);
	CLEANUP(validation_destroy) struct validation validation = { 0 };
	CLEANUP(capture_cleanup) struct capture *capture = NULL;

	if (error)
		return 0;
	validate_capture(data, options.schema, &validation);
	fuzz_require(capture_open(data, &options, &capture));
	error_destroy(dump_capture(capture, &(struct dump_selection){ 0 }, exercise_sink()));
	return 0;
}
