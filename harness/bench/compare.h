/* Verdicts on results, as a table with a row for each thing judged. */
#pragma once

#include "bench/result.h"
#include "table/table.h"

struct bench_comparison {
	struct table table;
	size_t worse;	 /* rows that are slower, or grew */
	size_t missing;	 /* figures that only the old result has */
	size_t unjudged; /* rows with too few times for any verdict, however they had come out */
	size_t rounds_needed;
};

static inline void bench_comparison_destroy(struct bench_comparison *comparison)
{
	table_destroy(&comparison->table);
}

/* The figures that repeat, between two results. A change within `percent` is no change. */
struct error *compare_figures(const struct result *old, const struct result *new, double percent,
			      struct bench_comparison *comparison);

struct time_question {
	const char *old, *new; /* subjects, which were interleaved */
	enum timing timing;
	double percent; /* the least change that matters */
	double alpha;	/* the chance of any false "slower" or "faster", over all workloads */
};

struct error *compare_times(const struct result *result, const struct time_question *question,
			    struct bench_comparison *comparison);
