/* For analyses whose text is compared as it stands, without a parser: script and the lists. */
#pragma once

#include "oracle/judgement.h"
#include "oracle/perf.h"
#include "oracle/question.h"

/* Whether the question is for such an analysis. */
bool text_comparison_suits(const struct question *question);

/* As oracle_compare(). */
struct error *text_comparison_run(const struct perf *reference, const struct perf *tested,
				  const struct question *question, struct judgement *judgement);

/* Drops what is only layout: runs of blanks, empty lines and rules. */
void text_drop_layout(struct buffer *text);
