/* Turns a recording into a case that replays identically anywhere. */
#pragma once

#include <stdio.h>

#include "symbols/load.h"

struct import_request {
	const char *capture, *folder;
	struct symbol_sources symbols; /* where the recording's symbols are now; and the notes */
	const char *extension;	       /* or NULL; the case gets a copy */
	bool anonymize;
};

/*
 * The case appears whole or not at all, and only where there was nothing or an empty folder. What
 * the capture reveals and what was made is written to `out`, unless that is NULL.
 */
struct error *import_run(const struct import_request *request, FILE *out);
