/* Pairs the entries and exits of futex calls, and folds the waits by thread and lock. */
#pragma once

#include "analysis/analysis.h"

/* One thread's waits on one lock. Times are in nanoseconds. */
struct contention {
	const char *comm; /* owned by the replay */
	s32 tid;
	u64 lock;
	u64 count, total, min, max;
	u64 average; /* perf's: each wait weighs as much as all those before it */
	u64 order;   /* of the first wait that ended */
};

/* All zeros is ready to be filled. */
struct waits {
	struct VECTOR(struct contention) rows;
	u64 unpaired_entries; /* waits that never ended, or whose end was lost */
	u64 unpaired_exits;   /* of calls whose entry was not seen */
	u64 other_calls;      /* entries that are not counted as waits */
};

/* Replays the capture, and fills in the job's control totals: waits, with their length for a
 * period. */
struct error *waits_collect(struct job *job, bool all_waits, struct waits *waits);

static inline void waits_destroy(struct waits *waits)
{
	vector_destroy(&waits->rows);
}
