#include "bench/statistics.h"

#include <math.h>

#include "base/memory.h"

/* Beyond this many pairs, U is as good as normal, and the exact sum would lose precision. */
#define MOST_EXACT_PAIRS 2500

/* So that a time too short for the clock still gives a ratio. */
#define LEAST_SECONDS 1e-9

static int compare_reals(const void *a, const void *b)
{
	return COMPARE(*(const double *)a, *(const double *)b);
}

double statistics_quantile(const double *values, size_t count, double share)
{
	if (!count)
		return 0;

	AUTO_FREE double *sorted = memory_allocate(count, sizeof(*sorted));

	qsort(memcpy(sorted, values, count * sizeof(*sorted)), count, sizeof(*sorted),
	      compare_reals);

	double place = share * (double)(count - 1), part = place - floor(place);

	return (1 - part) * sorted[(size_t)place] + part * sorted[(size_t)ceil(place)];
}

/*
 * Fills in the chance that U is at most u, for u from 0 to n * m / 2, if both sets have one source.
 * The numbers of orders that give each U are the coefficients of the Gaussian binomial: the
 * product of (1 - q^(m + i)) / (1 - q^i) for i from 1 to n.
 */
static void exact_tail(size_t n, size_t m, double *tail)
{
	size_t last = n * m / 2;
	double orders = 1, sum = 0;

	tail[0] = 1;
	for (size_t i = 1; i <= n; i++) {
		for (size_t u = last; u >= m + i; u--)
			tail[u] -= tail[u - m - i];
		for (size_t u = i; u <= last; u++)
			tail[u] += tail[u - i];
		orders = orders * (double)(m + i) / (double)i;
	}
	for (size_t u = 0; u <= last; u++) {
		sum += tail[u];
		tail[u] = sum / orders;
	}
}

static void normal_tail(size_t n, size_t m, double *tail)
{
	double mean = (double)(n * m) / 2, deviation = sqrt((double)(n * m * (n + m + 1)) / 12);

	for (size_t u = 0; u <= n * m / 2; u++)
		tail[u] = erfc((mean - (double)u - 0.5) / deviation / M_SQRT2) / 2;
}

struct contrast statistics_contrast(const double *old, size_t old_count, const double *new,
				    size_t new_count, double alpha)
{
	size_t pairs = old_count * new_count, above = 0, below = 0, outside = 0;
	AUTO_FREE double *ratios = memory_allocate(pairs, sizeof(*ratios));
	AUTO_FREE double *tail = memory_allocate(pairs / 2 + 1, sizeof(*tail));

	for (size_t i = 0; i < pairs; i++) {
		ratios[i] = fmax(new[i % new_count], LEAST_SECONDS) /
			    fmax(old[i / new_count], LEAST_SECONDS);
		above += ratios[i] > 1;
		below += ratios[i] < 1;
	}
	qsort(ratios, pairs, sizeof(*ratios), compare_reals);
	(pairs <= MOST_EXACT_PAIRS ? exact_tail : normal_tail)(MIN(old_count, new_count),
							       MAX(old_count, new_count), tail);

	/* A tie counts half. The tails assume that there are none, which errs towards "no change".
	 */
	size_t u = MIN(above, below) + (pairs - above - below + 1) / 2;
	struct contrast contrast = {
		.p = fmin(1, 2 * tail[MIN(u, pairs / 2)]),
		.ratio = sqrt(ratios[(pairs - 1) / 2] * ratios[pairs / 2]),
	};

	while (outside < pairs / 2 && 2 * tail[outside] <= alpha)
		outside++;
	if (outside) {
		contrast.bounded = true;
		contrast.low = ratios[outside - 1];
		contrast.high = ratios[pairs - outside];
	}
	return contrast;
}

size_t statistics_least_count(double alpha)
{
	size_t count = 1;
	double p = 1;

	/* The smallest p comes from sets that do not overlap, and is 2 / C(2 count, count). */
	while (p > alpha) {
		count++;
		p *= (double)count / (double)(4 * count - 2);
	}
	return count;
}
