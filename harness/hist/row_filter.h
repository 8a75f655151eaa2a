/*
 * --symbol-filter and --socket-filter. Unlike the other filters they choose rows and not samples,
 * so a caller that matches has its Children whatever the leaf was.
 */
#pragma once

#include "hist/hist.h"

bool row_filter_refuses(const struct hist *hist, struct origin origin);

static inline bool row_filter_hides(const struct hist *hist, struct origin origin)
{
	return unlikely(hist->plan.filters_rows) && row_filter_refuses(hist, origin);
}
