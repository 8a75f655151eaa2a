#pragma once

#include "bench/result.h"
#include "table/table.h"

/* Fills an empty table with a row for each measurement of the part, and marks the winners. */
void summary_fill(const struct result *result, const char *part, struct table *table);
