/* Cuts a capture down, record by record, for as long as it fails in the same way. */
#pragma once

#include "shrink/predicate.h"

/* After the output's name: a folder of frozen symbols, if the result fails only with those. */
#define SHRINK_SYMBOLS_SUFFIX ".symbols"

struct shrink_request {
	const char *capture, *output;
	const char *case_folder; /* that the capture belongs to, or NULL */
	struct predicate_request predicate;
	bool anonymize;
	struct notes *notes; /* or NULL */
	/* Called after each try, if set, with the records that are gone and that there were. */
	void (*progress)(void *context, u64 done, u64 total);
	void *progress_context;
};

struct shrink_size {
	u64 records, samples;
};

/* All zeros is ready to be filled. */
struct shrink_result {
	struct shrink_size before, after;
	u64 tries;
	bool has_own_symbols;
	struct failure_signature signature; /* of the output */
};

/*
 * A file is replaced at each step, so an interrupted run leaves the smallest capture so far. Each
 * capture that is written has been seen to fail, as it is: anonymizing comes first.
 */
struct error *shrink_run(const struct shrink_request *request, struct shrink_result *result);
