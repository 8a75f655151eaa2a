/* Which rollup rows each tally row adds to. */
#pragma once

#include "analysis/report/hist.h"

/* A tally row adds to the rollup row with this key. The position is as for hist_subject(). */
typedef void contribution_visitor(void *context, const u64 *key, size_t tally_row, size_t position,
				  enum cpu_mode mode);

/*
 * Visits each tally row that is not hidden. With --children, also the first frame of its chain to
 * give each other key: recursion counts once. The rollup's key must have been laid out.
 */
void contributions_visit(struct hist *hist, contribution_visitor *visit, void *context);
