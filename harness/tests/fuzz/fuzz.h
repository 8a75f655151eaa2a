/* What the libFuzzer targets share. */
#pragma once

#include "base/file.h"

int LLVMFuzzerTestOneInput(const u8 *bytes, size_t size);

/* The path of `name` in the folder that `run` gives each target. The caller frees it. */
static inline char *fuzz_path(const char *name)
{
	const char *folder = getenv("FUZZ_FOLDER");

	if (!folder) {
		fputs("set FUZZ_FOLDER to a scratch folder\n", stderr);
		abort();
	}
	return memory_format("%s/%s", folder, name);
}

static inline void fuzz_require(struct error *error)
{
	if (!error)
		return;
	fprintf(stderr, "%s\n", error->message);
	abort();
}

/* Writes a file at fuzz_path(name), and gives that path. */
static inline char *fuzz_file(const char *name, const void *bytes, size_t size)
{
	char *path = fuzz_path(name);

	fuzz_require(file_replace(path, bytes, size));
	return path;
}
