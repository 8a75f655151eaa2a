/* The reader, with validate, dump and every analysis. */
#include <xxhash.h>

#include "tests/fuzz/fuzz.h"
#include "tests/support/exercise.h"

int LLVMFuzzerTestOneInput(const u8 *bytes, size_t size)
{
	AUTO_FREE char *path = fuzz_file("input.data", bytes, size);
	AUTO_FREE char *symbols = fuzz_path("symbols");

	exercise_capture(path, file_exists(symbols) ? symbols : NULL, XXH3_64bits(bytes, size));
	return 0;
}
