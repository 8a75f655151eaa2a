/* The perf builds that a check holds against its cases. */
#pragma once

#include "check/baseline.h"
#include "check/expectations.h"
#include "check/reporter.h"
#include "corpus/case.h"
#include "oracle/perf.h"

struct builds_request {
	struct option_list paths;
	struct option_list series;     /* none, or one for each path */
	const char *expected_failures; /* a path, or NULL */
	const char *baseline;	       /* a path, or NULL */
	bool store_answers;	       /* in the cases, as those of the builds' series */
};

/* All zeros is none. */
struct builds {
	struct VECTOR(struct perf *) perfs;
	struct strings labels; /* one for each, all different */
	struct expectations expectations;
	struct baseline baseline;
	bool store_answers;
};

/* Labels and reasons live in the arena. `update` is for the baseline. */
struct error *builds_open(struct builds *builds, const struct builds_request *request, bool update,
			  struct arena *arena);
void builds_destroy(struct builds *builds);

/* Puts the query to each build, and sends an outcome for each. */
void builds_judge(const struct builds *builds, const struct corpus_case *loaded,
		  const struct case_query *query, double seconds, FILE *out);

/*
 * For an outcome that has come back from builds_judge(): applies the expected failures and the
 * baseline, or keeps the answer in the case.
 */
void builds_receive(struct builds *builds, struct corpus_case *loaded,
		    const struct case_query *query, struct outcome *outcome, struct arena *arena);

/* Writes the answers that were kept in a case, without those to queries that it no longer has. */
struct error *builds_store_answers(const struct corpus_case *loaded);

/* A build whose every comparison was skipped has shown nothing, and that is an error. */
struct error *builds_require_evidence(const struct reporter *reporter);
