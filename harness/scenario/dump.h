/* Prints a capture as a scenario. A whole dump compiles back to the same records. */
#pragma once

#include <stdio.h>

#include "format/capture.h"

/* All zeros selects everything. A partial dump compiles to a plain file of the selected records. */
struct dump_selection {
	u64 first, end;	  /* records are numbered from 0; `end` is past the last, or 0 */
	const u32 *types; /* none selects all */
	size_t type_count;
};

/*
 * The capture is newly opened, with `keep_payloads`. If it is damaged, its whole records are
 * printed and the damage is returned.
 */
struct error *dump_capture(struct capture *capture, const struct dump_selection *selection,
			   FILE *out);

/* Appends the types in a list such as "sample,MMAP2,90". */
struct record_types VECTOR(u32);
struct error *dump_parse_types(const char *list, const struct schema *schema,
			       struct record_types *types);

/* Reads N, FIRST-LAST or FIRST-. */
struct error *dump_parse_range(const char *text, struct dump_selection *selection);
