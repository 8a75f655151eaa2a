/* The scenario compiler. What it writes is then validated. */
#include "scenario/scenario.h"
#include "tests/fuzz/fuzz.h"
#include "validate/validate.h"

#define OUTPUT_LIMIT (64 * KIB)

int LLVMFuzzerTestOneInput(const u8 *bytes, size_t size)
{
	AUTO_FREE char *path = fuzz_file("input.yaml", bytes, size);
	AUTO_FREE char *folder = fuzz_path("output"), *output = fuzz_path("output/perf.data");
	CLEANUP(validation_destroy) struct validation validation = { 0 };

	fuzz_require(file_make_folder(folder));
	CLEANUP(error_cleanup)
	struct error *error = scenario_compile_file(
		path, output, &(struct scenario_options){ .bytes_limit = OUTPUT_LIMIT });
	if (!error)
		validate_capture(output, NULL, &validation);
	fuzz_require(file_remove_tree(folder));
	return 0;
}
