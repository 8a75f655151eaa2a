/* The second aggregation: from tally rows to the rows that the keys tell apart. */
#pragma once

#include "analysis/report/hist.h"

/* Fills in the hist's rollup, its entries in no useful order, and its totals. */
struct error *rollup_tally(struct hist *hist);
