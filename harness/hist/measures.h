/* The columns that are worked out from a row's sums. They never split rows. */
#pragma once

#include "table/table.h"

enum sum {
	SUM_SAMPLES,
	SUM_PERIOD,
	SUM_LATENCY,
	SUM_WEIGHT,
	SUM_INSTRUCTION_LATENCY,
	SUM_STAGE_CYCLES,
	SUM_STACKS, /* in branch mode, samples rather than entries */
	SUM_KERNEL, /* the period in each mode */
	SUM_USER,
	SUM_GUEST_KERNEL,
	SUM_GUEST_USER,
	SUM_FIRST_PART, /* the period of each part of a breakdown: see hist/breakdowns.h */
	SUM_LAST_PART = SUM_FIRST_PART + 28,
	SUM_OF_SAMPLES_END,

	/* These come from the chains, once equal ones have been counted. */
	SUM_CHILDREN = SUM_OF_SAMPLES_END,
	SUM_CHILDREN_LATENCY,
	SUM_BRANCH_ENDS,
	SUM_PREDICTED,
	SUM_ABORTED,
	SUM_CYCLES,
	SUM_COUNT,
};

enum measure_form {
	MEASURE_COUNT,	  /* the sum itself */
	MEASURE_SHARE,	  /* percent of the event's `over` */
	MEASURE_PART,	  /* the same for a part of a breakdown, by whose whole rows fall */
	MEASURE_MEAN,	  /* over the row's `over` */
	MEASURE_RATE,	  /* percent of the row's `over` */
	MEASURE_QUOTIENT, /* over the row's `over`, rounded down */
};

struct measure {
	const char *name, *title;
	enum sum sum; /* rows fall by this */
	enum measure_form form;
	enum sum over;
	u8 width;
	const char *column;	    /* in the typed table; NULL for `name` */
	const char *field_names[2]; /* what -F also calls it */
};

enum measure_index {
	MEASURE_OVERHEAD,
	MEASURE_LATENCY,
	MEASURE_CHILDREN,
	MEASURE_CHILDREN_LATENCY,
	MEASURE_SAMPLES,
	MEASURE_PERIOD,
	MEASURE_PREDICTED,
	MEASURE_ABORTED,
	MEASURE_CYCLES,
	MEASURE_KERNEL,
	MEASURE_USER,
};

/* Those above, then others, then a row of zeros. */
extern const struct measure report_measures[];

/* The columns that --branch-history adds stand after the keys, and are laid out like them. */
static inline bool measure_is_of_branches(const struct measure *measure)
{
	return measure->sum >= SUM_BRANCH_ENDS;
}

static inline bool measure_is_of_event(const struct measure *measure)
{
	return measure->form == MEASURE_SHARE || measure->form == MEASURE_PART;
}

struct column measure_column(const struct measure *measure);

struct cell measure_value(const struct measure *measure, u64 sum, u64 over);
