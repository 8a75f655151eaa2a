/*
 * Judges a perf on a query of a case. A build may give the right answer, or the stored answer of
 * its series, and nothing else. Where none is stored, the divergence rules decide, or for a query
 * that only perf answers, its facts.
 */
#pragma once

#include "corpus/case.h"
#include "oracle/judgement.h"
#include "oracle/perf.h"

struct judge_request {
	const struct corpus_case *loaded;
	const struct case_query *query;
	const struct perf *perf;
	double seconds;
	const char *engine; /* or NULL */
	bool afresh;	    /* pass over the stored answers, and go by the query's `known` */
};

struct error *judge_query(const struct judge_request *request, struct judgement *judgement);

/*
 * After judge_query() with `afresh`: what to store for the build's series, borrowed from the
 * judgement. Its text is NULL if the answer is a failure, or perf was not asked.
 */
struct stored_answer judge_answer_to_store(const struct judge_request *request,
					   struct judgement *judgement);
