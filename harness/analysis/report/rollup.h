/* The second aggregation: from tally rows to the rows that the keys tell apart. */
#pragma once

#include "analysis/report/hist.h"

/* Fills in the hist's rollup, its entries in no useful order, and its totals. */
struct error *rollup_tally(struct hist *hist);

/* A tally row adds to the rollup row with this key. The position is as for hist_subject(). */
typedef void contribution_visitor(void *context, const u64 *key, size_t tally_row, size_t position);

/*
 * Visits each tally row that is not hidden. With --children, also the first frame of its chain to
 * give each other key: recursion counts once.
 */
void rollup_each_contribution(struct hist *hist, contribution_visitor *visit, void *context);
