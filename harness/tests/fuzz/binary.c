/* The readers of debug information and of unwinding tables. */
#include <xxhash.h>

#include "tests/fuzz/fuzz.h"
#include "tests/support/exercise.h"

int LLVMFuzzerTestOneInput(const u8 *bytes, size_t size)
{
	AUTO_FREE char *path = fuzz_file("input.elf", bytes, size);

	exercise_binary(path, XXH3_64bits(bytes, size));
	return 0;
}
