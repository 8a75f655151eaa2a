/* A real perf, and how to run it so that its answer depends on nothing but the question. */
#pragma once

#include "base/process.h"
#include "oracle/question.h"

#define PERF_VERSION(major, minor) ((major)*1000U + (minor))

struct perf {
	const char *path; /* as it was given */
	const char *name; /* "perf 6.1.140" */
	unsigned version; /* PERF_VERSION(6, 1). It bounds divergences, and decides nothing else */

	/* Found by probing. Options and keys are probed by each question that uses them. */
	bool reads_zstd, reads_tracepoints, has_mean_weights;
	const char *futex_script; /* NULL if it has none, or cannot run it */

	const char *const *environment; /* sealed */
	char *home;			/* a temporary folder */
	struct arena arena;
};

/* A name without a slash is looked up on PATH. What does not run as a perf is an error. */
struct error *perf_open(const char *path, struct perf **perf);

/* Removes the temporary folder, so a forked child must not call it. */
void perf_destroy(struct perf *perf);
DEFINE_CLEANUP(perf)

/*
 * The request that puts the question, word for word, to this perf: arguments, environment and time
 * limit. It borrows from the perf, the question and the arena. ERROR_USAGE says that this perf
 * has no such command.
 */
struct error *perf_request(const struct perf *perf, const struct question *question,
			   struct arena *arena, struct process_request *request);
