/* Verdicts on results, as a table with a row for each thing judged. */
#pragma once

#include "base/buffer.h"
#include "base/notes.h"
#include "bench/result.h"
#include "bench/statistics.h"
#include "table/table.h"

/* A row of the chart. */
struct change {
	const char *label;
	struct contrast contrast;
	enum change_kind {
		CHANGE_NONE,
		CHANGE_BETTER,
		CHANGE_WORSE,
		CHANGE_MEAN
	} kind;
};

/* The caller sets the first four members, and leaves the rest zeros. */
struct bench_comparison {
	double percent;	    /* the least change that matters */
	double alpha;	    /* the chance of any false "slower" or "faster", over all workloads */
	bool names_in_rows; /* for formats that hold one table, and so not the means */
	struct notes *notes;

	const char *old_name, *new_name;
	struct table table;
	struct table means; /* geometric, over the workloads. The table's summary has them too */
	struct VECTOR(struct change) changes;
	size_t worse;	     /* rows that are slower, or grew */
	size_t missing;	     /* figures that only the old result has */
	size_t incomparable; /* figures of a shape that changed between the results */
	size_t unjudged; /* rows with too few times for any verdict, however they had come out */
	size_t rounds_needed;
};

void bench_comparison_destroy(struct bench_comparison *comparison);

static inline double change_percent(double ratio)
{
	return 100 * (ratio - 1);
}

/* Whether a figure that repeats has changed by more than `percent`. */
bool figure_changed(u64 old, u64 new, double percent);

/* The figures that repeat, between two results. The caller sets `old_name` and `new_name`. */
struct error *compare_results(const struct result *old, const struct result *new,
			      struct bench_comparison *comparison);

/*
 * The times of two subjects that took turns, or their figures if they were only counted. Each is
 * given by any measurement of it.
 */
struct error *compare_subjects(const struct result *result, const struct measurement *old,
			       const struct measurement *new, enum timing timing,
			       struct bench_comparison *comparison);

/* A gnuplot script with a line for each change. */
void compare_write_chart(const struct bench_comparison *comparison, struct buffer *script);
