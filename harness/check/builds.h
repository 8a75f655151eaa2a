/* The perf builds that a check holds against its cases. */
#pragma once

#include "check/expectations.h"
#include "check/reporter.h"
#include "corpus/case.h"
#include "oracle/perf.h"

/* All zeros is none. */
struct builds {
	struct VECTOR(struct perf *) perfs;
	struct strings labels; /* one for each, all different */
	struct expectations expectations;
};

/* `expected_failures` is a path, or NULL. Labels and reasons live in the arena. */
struct error *builds_open(struct builds *builds, struct option_list paths,
			  const char *expected_failures, struct arena *arena);
void builds_destroy(struct builds *builds);

/* Puts the query to each build, and sends an outcome for each. */
void builds_judge(const struct builds *builds, const struct corpus_case *loaded,
		  const struct case_query *query, double seconds, FILE *out);

/* Applies the expected failures to an outcome that has come back from builds_judge(). */
void builds_excuse(const struct builds *builds, struct outcome *outcome);

/* A build whose every comparison was skipped has shown nothing, and that is an error. */
struct error *builds_require_evidence(const struct builds *builds, const struct reporter *reporter);
