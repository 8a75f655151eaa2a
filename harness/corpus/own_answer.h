/*
 * perfreplay's answer to a query that is written for perf. It is held against the query's facts,
 * and against what the newest series of perf printed, if that is stored as right.
 */
#pragma once

#include "corpus/case.h"

/* False if perfreplay does not take the query. Else appends whatever is wrong with its answer. */
bool own_answer_judge(const struct corpus_case *loaded, const struct case_query *query,
		      const char *engine, struct buffer *complaints);
