/* What a case says about perf alone: queries that only perf answers, and known defects. */
#pragma once

#include "corpus/case.h"
#include "oracle/series.h"

/* The keys of such a query, then NULL. */
extern const char *const perf_query_keys[];

/* Fails unless the command is allowed, its captures are in the case, and it asserts something. */
struct error *perf_query_read(struct corpus_case *loaded, const struct yaml *map,
			      struct case_query *query);

/* Holds a transcript against the query's facts. Appends a printable line for each that fails. */
bool perf_query_facts_hold(const struct case_query *query, const char *transcript,
			   struct buffer *text);

/* The case's `defects`; and after that, the `known` of a query of either kind. */
struct error *perf_query_read_defects(const struct yaml *root, struct corpus_case *loaded);
struct error *perf_query_read_known(const struct corpus_case *loaded, const struct yaml *map,
				    struct case_query *query);

/* Appends the names of the defects that the query says this series has. */
void perf_query_list_known(const struct case_query *query, enum series series,
			   struct strings *names);

/* What perf does, according to the case or to a divergence rule; or NULL. */
const char *perf_query_describe_defect(const struct corpus_case *loaded, const char *name);
