/* The order of a report's rows, frames and cache lines. Only those that tie may change places. */
#pragma once

#include "oracle/parsed.h"

/* For a table that goes by its keys, in which no two rows tie. */
void order_rank_by_keys(struct parsed_report *report);

/* For frames whose ties cannot be seen. */
void order_unrank_frames(struct parsed_report *report);

/*
 * After matching. Appends a line for each two neighbours in `tested` that `reference` has the other
 * way round. Rows without an equal are passed over.
 */
void order_list_inversions(const struct parsed_report *reference,
			   const struct parsed_report *tested, struct arena *arena,
			   struct strings *lines);

/*
 * Appends a line with the ranks of each list, as they were printed. With `unmatched`, only for
 * lists that hold a row that is not matched.
 */
void order_list_ranks(const struct parsed_report *report, bool unmatched, struct arena *arena,
		      struct strings *lines);
