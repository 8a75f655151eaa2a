/*
 * The work of a check's child processes. Each of these sends its outcomes to a stream.
 *
 * A query is first run on the reference engine. Facts, snapshot and conservation are judged on that
 * answer, and each engine is held against it in a further child, which inherits it. So a broken
 * engine fails its own line and no other.
 */
#pragma once

#include "base/process.h"
#include "check/builds.h"
#include "check/outcome.h"
#include "corpus/case.h"

#define REFERENCE_ENGINE "reference"

/* Statuses of a child that runs an engine. Not 0 and 1: an engine might call exit(). */
enum {
	CHILD_PASSED = 80,
	CHILD_FAILED,
	CHILD_DECLINED, /* there was nothing to judge */
	CHILD_REFUSED,
};

struct runner_settings {
	struct strings engines;
	struct builds builds;
	double seconds; /* for each run of an engine or a perf; 0 for no limit */
	bool update;	/* rewrite a snapshot that differs */
};

/* If the reference takes too long, SIGALRM ends the process. */
void runner_query(const struct runner_settings *settings, const struct corpus_case *loaded,
		  const struct case_query *query, FILE *out);

/* Its second half: all the evidence about the reference's answer, or about its failure. */
void runner_judge(const struct runner_settings *settings, const struct corpus_case *loaded,
		  const struct case_query *query, const struct answer *reference,
		  const struct error *failure, FILE *out);

/* One clause of the engine contract. */
void runner_contract(const struct runner_settings *settings, const char *engine, size_t clause,
		     FILE *out);

/* Fails if there is no such engine. One that crashes on loading is left for the runs to report.
 */
struct error *runner_admit_engine(const struct runner_settings *settings, const char *engine);

/* Gives the verdict on a child that came to none, and appends its end and its last words. */
const char *runner_explain_end(const struct process_result *result, struct buffer *details);
