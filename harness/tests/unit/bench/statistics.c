#include "bench/statistics.h"

#include <math.h>

#include "base/random.h"
#include "bench/compare.h"
#include "tests/support/test.h"

#define assert_near(actual, expected, slack) assert_true(fabs((actual) - (expected)) <= (slack))

TEST(medians)
{
	assert_near(statistics_median((double[]){ 9, 1, 4 }, 3), 4, 0);
	assert_near(statistics_median((double[]){ 9, 1, 4, 2 }, 4), 3, 0);
	assert_near(statistics_median(NULL, 0), 0, 0);
}

/* Deals the ranks 1 to 9 into sets of 4 and 5 by the bits of a number. Gives U. */
static unsigned deal(unsigned bits, double *old, double *new)
{
	unsigned u = 0, olds = 0;

	for (unsigned rank = 0; rank < 9; rank++) {
		if (bits >> rank & 1) {
			old[olds++] = rank + 1;
		} else {
			*new ++ = rank + 1;
			u += olds;
		}
	}
	return MIN(u, 20 - u);
}

TEST(p_is_the_share_of_all_orders_that_are_as_extreme)
{
	double old[4], new[5], orders[11] = { 0 };

	for (unsigned bits = 0; bits < BIT(9); bits++)
		if (__builtin_popcount(bits) == 4)
			for (unsigned u = deal(bits, old, new); u <= 10; u++)
				orders[u]++;
	for (unsigned bits = 0; bits < BIT(9); bits++) {
		if (__builtin_popcount(bits) != 4)
			continue;

		double p = orders[deal(bits, old, new)] / 126;
		struct contrast contrast = statistics_contrast(old, 4, new, 5, 0.05);

		assert_near(contrast.p, p, 1e-12);
		assert_int_equal(contrast.low > 1 || contrast.high < 1, p <= 0.05);
	}
}

TEST(ties_and_too_few_times_prove_nothing)
{
	const double ones[] = { 1, 1, 1, 1, 1 }, twos[] = { 2, 2, 2 };

	assert_near(statistics_contrast(ones, 5, ones, 5, 0.05).p, 1, 0);
	assert_false(statistics_contrast(ones, 3, twos, 3, 0.05).bounded);
	assert_near(statistics_contrast(ones, 3, twos, 3, 0.05).ratio, 2, 1e-12);
}

/* Steady within 10%, but one time in ten is disturbed by up to 100%. */
static double noisy(struct random *random, double seconds)
{
	double spread = random_below(random, 10) ? 0.1 : 1;

	return seconds * (1 + spread * (double)random_below(random, 1000) / 1000);
}

/* In how many of 200 runs the first of four workloads gets the verdict. */
static unsigned count_verdicts(double factor, size_t rounds, const char *verdict)
{
	struct random random = { 1 };
	unsigned count = 0;

	for (unsigned run = 0; run < 200; run++) {
		CLEANUP(result_destroy) struct result result = { 0 };
		CLEANUP(bench_comparison_destroy)
		struct bench_comparison comparison = { .percent = 5, .alpha = 0.05 };

		for (char i = 0; i < 8; i++) {
			const char *labels[LABEL_COUNT] = { PART_ENGINES,
							    (char[]){ 'a' + i / 2, 0 },
							    i % 2 ? "new" : "old" };
			struct seconds *times = &result_add(&result, labels)->timings[TIMING_CPU];

			while (times->count < rounds)
				vector_push(times, noisy(&random, i == 1 ? factor : 1));
		}
		assert_ok(compare_subjects(&result, result.measurements.items[0],
					   result.measurements.items[1], TIMING_CPU, &comparison));
		count += !strcmp(
			table_row(&comparison.table, 0)[comparison.table.columns.count - 1].text,
			verdict);
	}
	return count;
}

TEST(verdicts_are_seldom_wrong)
{
	assert_in_range(count_verdicts(1, 7, "slower"), 0, 2);
	assert_in_range(count_verdicts(1.2, 20, "slower"), 190, 200);
	assert_in_range(count_verdicts(0.8, 20, "faster"), 190, 200);
	assert_int_equal(count_verdicts(1.2, 2, "inconclusive"), 200);
	/* So many rounds that U is taken as normal, and a real change too small to matter. */
	assert_in_range(count_verdicts(1.01, 51, "same"), 190, 200);
}

TEST(quantiles_are_interpolated)
{
	const double values[] = { 40, 10, 30, 20 };

	assert_true(statistics_quantile(values, 4, 0.25) == 17.5);
	assert_true(statistics_quantile(values, 4, 0.75) == 32.5);
	assert_true(statistics_quantile(values, 4, 1) == 40);
	assert_true(statistics_quantile(values, 1, 0.25) == 40);
}

TEST(the_spread_ignores_an_outlier)
{
	double times[] = { 90, 100, 5000, 110, 80 };
	struct measurement measurement = { .timings[TIMING_CPU] = { times, 5 } };

	assert_true(measurement_spread(&measurement, TIMING_CPU).real == 10);
	measurement.timings[TIMING_CPU].count = 1;
	assert_false(measurement_spread(&measurement, TIMING_CPU).present);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_spread_ignores_an_outlier),
		cmocka_unit_test(quantiles_are_interpolated),
		cmocka_unit_test(medians),
		cmocka_unit_test(p_is_the_share_of_all_orders_that_are_as_extreme),
		cmocka_unit_test(ties_and_too_few_times_prove_nothing),
		cmocka_unit_test(verdicts_are_seldom_wrong),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
