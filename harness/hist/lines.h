/*
 * Reads the debug information that the raw rows' source lines need. That takes long, so it is done
 * on several workers, while one names the rows that do not need it.
 */
#pragma once

#include "hist/hist.h"

/* All zeros has nothing to read. */
struct line_reading {
	struct hist *hist;
	struct objects *objects;
	bool *waits;		 /* by raw row; NULL if none does */
	struct words *addresses; /* by object */
	size_t next_object;	 /* atomic */
};

void line_reading_create(struct line_reading *reading, struct hist *hist);
void line_reading_destroy(struct line_reading *reading);

static inline bool line_reading_is_needed(const struct line_reading *reading, size_t raw_row)
{
	return reading->waits && reading->waits[raw_row];
}

/* If any row waits: takes objects until none is left. Any number of threads may call it at once. */
void line_reading_work(struct line_reading *reading);
