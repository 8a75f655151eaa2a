/* One small capture with something for every analysis, in each form of storage. */
#pragma once

#include "base/buffer.h"

enum specimen_form {
	SPECIMEN_PLAIN,
	SPECIMEN_BIG_ENDIAN,
	SPECIMEN_PIPE,
	SPECIMEN_COMPRESSED,
	SPECIMEN_COMPRESSED_PIPE,
	SPECIMEN_KILLED,
	SPECIMEN_FORM_COUNT,
};

/* Gives its path. The symbols are at test_path("symbols"). Replaces what `bytes` holds. */
const char *specimen_write(enum specimen_form form, struct buffer *bytes);

/* Compiles a scenario, given without its `format` line, to test_path(name). */
const char *specimen_compile(const char *name, const char *scenario);
