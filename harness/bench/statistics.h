/* Telling two sets of times apart, with no assumption about the shape of their noise. */
#pragma once

#include "base/common.h"

/* The value that this share of the values lies below, interpolated. 0 if there are none. */
double statistics_quantile(const double *values, size_t count, double share);

static inline double statistics_median(const double *values, size_t count)
{
	return statistics_quantile(values, count, 0.5);
}

struct contrast {
	double p;     /* two-sided, by the Mann-Whitney U test */
	double ratio; /* new to old: the median over all pairs (Hodges-Lehmann) */
	bool bounded; /* there were enough times for an interval at this level */
	double low, high;
};

/* Each set has at least one time. The true ratio is outside the interval with chance `alpha`. */
struct contrast statistics_contrast(const double *old, size_t old_count, const double *new,
				    size_t new_count, double alpha);

/* The fewest times in each set that give a bounded contrast. */
size_t statistics_least_count(double alpha);
