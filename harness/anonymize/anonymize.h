/*
 * Copies a capture without what it tells of people, their data and their machine. What may stay is
 * decided field by field, and all else becomes zeros: see docs/anonymizing.md.
 */
#pragma once

#include "anonymize/addresses.h"
#include "anonymize/redactor.h"
#include "anonymize/tracepoints.h"
#include "format/copy.h"
#include "format/writer_encode.h"

/* All zeros may be destroyed. It must not move once it is open. */
struct anonymizer {
	struct copy copy;
	struct notes *notes;
	u32 trace_kind;
	struct redactor redactor; /* which also serves for the symbols that go with the copy */
	struct addresses addresses;
	struct tracepoint_rules tracepoints;
	struct interner paths, executables; /* as recorded; the latter are base names */
	struct interner inodes;
	struct encoder edited, payload;
};

/* Reads the capture, to learn its secrets and mappings. `schema` and `notes` may be NULL. */
struct error *anonymizer_open(struct anonymizer *anonymizer, const char *path,
			      const struct schema *schema, struct notes *notes);

/* To a path in one of the program's own folders. The copy is stored as the original was. */
struct error *anonymizer_write(struct anonymizer *anonymizer, const char *path);

/* Appends lines with the original's host name, kernel, command line and private paths. */
void anonymizer_describe(struct anonymizer *anonymizer, struct buffer *text);

void anonymizer_destroy(struct anonymizer *anonymizer);
