/* Google Benchmark, for C. Only perfreplay-bench is linked with the shim that defines this. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What one pass over a tape took. */
struct google_iteration {
	double add_seconds, drain_seconds;
	double cpu_seconds, wall_seconds; /* Google Benchmark fills in these two */
	double rows, keys, peak_bytes, allocations;
};

struct google_suite {
	const char *const *flags; /* Google Benchmark's own */
	size_t flag_count;
	bool display; /* let it print, too */

	const char *const *names; /* of the benchmarks, in the order to run them; they may repeat */
	size_t count;

	void *context;
	/* These two give NULL, or the reason to skip the benchmark. The first is not timed. */
	const char *(*prepare)(void *context, size_t index);
	const char *(*run)(void *context, size_t index, struct google_iteration *iteration);
	/* Takes the mean of the iterations of one repetition. */
	void (*report)(void *context, size_t index, const struct google_iteration *mean);
};

/* Gives NULL, or the first flag that Google Benchmark does not know. */
__attribute__((weak)) const char *google_run(const struct google_suite *suite);

#ifdef __cplusplus
}
#endif
