/* Which rollup rows each raw row adds to. */
#pragma once

#include "hist/hist.h"

/* A raw row adds to the rollup row with this key. The position is as for hist_origin(). */
typedef void rollup_visitor(void *context, const u64 *key, size_t raw_row, size_t position,
			    enum cpu_mode mode);

/*
 * Visits each raw row that is not filtered. With --children, it also visits the frames of the row's
 * chain, but each key only once, so that recursion counts once. The rollup's key must have been
 * laid out.
 */
void children_visit(struct hist *hist, rollup_visitor *visit, void *context);
