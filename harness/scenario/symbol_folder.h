/*
 * Puts a scenario's symbol files in a user's folder, which may also hold real binaries. They are
 * written to a temporary folder first, so that nothing changes unless every one of them may be.
 */
#pragma once

#include "base/output.h"

struct symbol_folder {
	const char *path;
	const struct output_rules *rules;
	bool beside_own_capture; /* the capture that is being replaced came from a scenario */

	char *staging;
	struct strings changed; /* paths within either folder */
	struct arena arena;
};

/* Fails if any file under `staging` would take the place of one that no scenario wrote. */
struct error *symbol_folder_check(struct symbol_folder *folder);

/* Writes the files that the check found to be new or changed. */
struct error *symbol_folder_commit(struct symbol_folder *folder);

void symbol_folder_destroy(struct symbol_folder *folder);
