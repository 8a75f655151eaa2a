/* The accepted answers of one build of perf, wrong ones too. Against them, any change fails. */
#pragma once

#include "base/output.h"
#include "check/outcome.h"
#include "corpus/case.h"

/* All zeros is none. */
struct baseline {
	const char *path;
	bool update; /* accept what has changed */
	struct answers answers;
	struct output output;
};

/* With `update`, the file need not exist. */
struct error *baseline_open(struct baseline *baseline, const char *path, bool update);

/* Judges a perf's outcome anew. Its new texts live in the arena. */
void baseline_apply(struct baseline *baseline, const struct case_query *query,
		    struct outcome *outcome, struct arena *arena);

/* Writes the file if it is to be updated. Answers to queries that did not run are kept. */
struct error *baseline_finish(struct baseline *baseline);

void baseline_destroy(struct baseline *baseline);
