/* Parsed reports as text that can be stored: the same lines, in whatever order ties were printed.
 */
#pragma once

#include "oracle/parsed.h"

/* Appends all the rows, and their order. */
void canonical_append_answer(const struct parsed_report *report, struct buffer *out);

/*
 * After matching. Appends the rows that only `reference` has after "- ", and those that only
 * `tested` has after "+ ", with their order. Nothing is appended for equal answers.
 */
void canonical_append_difference(const struct parsed_report *reference,
				 const struct parsed_report *tested, struct buffer *out);
