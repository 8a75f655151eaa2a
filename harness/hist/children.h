/* Which rollup rows each raw row adds to: its own and, with --children, those of its callers. */
#pragma once

#include "hist/hist.h"

/* Works out the hist's `keys`, once the rollup's key is laid out. It looks the symbols up. */
void children_identify(struct hist *hist);
void children_destroy(struct rollup_keys *keys);

/* A raw row adds to the rollup row with this key. The position is as for hist_origin(). */
typedef void rollup_visitor(void *context, const u64 *key, size_t raw_row, size_t position,
			    enum cpu_mode mode);

/*
 * Visits the raw rows that are not filtered, of one share among several. With --children, it also
 * visits the frames of a row's chain, but each key only once, so that recursion counts once.
 * The keys are those of a hierarchy's level at that height. Different shares may be visited at the
 * same time.
 */
void children_visit(const struct hist *hist, size_t height, size_t share, size_t shares,
		    rollup_visitor *visit, void *context);
