/* What the files that describe a header share. */
#pragma once

#include "base/buffer.h"
#include "format/capture.h"

/* Lines without their leading "# ", each with a NUL after it. */
struct header_lines {
	const struct capture *capture;
	bool in_full; /* -I */
	bool as_text; /* and so as perf has it. The table keeps the rows that snapshots hold */
	struct buffer text;
};

typedef void feature_writer(struct header_lines *lines, struct cursor *cursor);

void header_end_line(struct header_lines *lines);
PRINTF(2, 3) void header_add_line(struct header_lines *lines, const char *format, ...);

/* Reads a string of a feature, and appends it to the current line. */
void header_append_string(struct header_lines *lines, struct cursor *cursor);

/* For each feature that only -I shows; else NULL. */
extern feature_writer *const machine_features[FEATURE_KNOWN_COUNT];
