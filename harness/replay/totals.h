/* Counts of samples, and the sums by which an analysis shows that it has lost none. */
#pragma once

#include "base/common.h"

struct replay_totals {
	u64 samples, period;
};

static inline void totals_add(struct replay_totals *sum, struct replay_totals more)
{
	sum->samples += more.samples;
	sum->period = add_saturating(sum->period, more.period);
}

/* The totals of samples with these periods. */
static inline struct replay_totals totals_of(const u64 *periods, size_t count)
{
	u64 sum = 0, carries = 0;

#pragma GCC unroll 8
	for (size_t i = 0; i < count; i++)
		carries += __builtin_add_overflow(sum, periods[i], &sum);
	return (struct replay_totals){ count, carries ? UINT64_MAX : sum };
}

/*
 * What went in must equal what the rows hold plus what was filtered. An analysis counts in its own
 * units: samples, records, branches or waits.
 */
struct control_totals {
	struct replay_totals input;    /* counted before any engine saw it */
	struct replay_totals filtered; /* by options, or as no row's */
	struct replay_totals rows;     /* summed over the drained rows */
};
