/* The second aggregation: from raw rows to the rows that the keys tell apart. */
#pragma once

#include "hist/hist.h"

/* Fills in the hist's rollup, its entries in no useful order, and its totals. */
struct error *rollup_create(struct hist *hist);
