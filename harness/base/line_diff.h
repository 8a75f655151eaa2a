/* How two texts differ, line by line, in linear time. */
#pragma once

#include "base/buffer.h"

/*
 * Says whether they differ. If so, appends the first few lines that only `expected` has after "- ",
 * and those that only `actual` has after "+ "; or else the first line that is out of place.
 */
bool line_diff(const char *expected, const char *actual, struct buffer *out);
