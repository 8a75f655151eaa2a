/* A real perf: its series, and what it was built with. */
#pragma once

#include "base/options.h"
#include "oracle/series.h"

struct perf {
	const char *path; /* as it was given */
	const char *name; /* "perf 6.1.140" */

	/* The later of its version string and what its help shows, since vendors backport. */
	unsigned version;
	struct series_range series;

	const char *build_options; /* as `perf version --build-options` prints them */
	const char *futex_script;  /* NULL if it has none, or cannot run it */
	unsigned cpu_seconds;	   /* for its user to set: a limit on each run; or 0 */
	struct arena arena;
};

/* A name without a slash is looked up on PATH. What does not run as a perf is an error. */
struct error *perf_open(const char *path, struct perf **perf);

/* One of several. `versions` is empty, or gives for each what to judge it as: "6.12", or "auto". */
struct error *perf_open_nth(struct option_list paths, struct option_list versions, size_t index,
			    struct perf **perf);

void perf_destroy(struct perf *perf);
DEFINE_CLEANUP(perf)

/* Whether its build options show that a library, such as "zstd", was left out. */
bool perf_lacks_library(const struct perf *perf, const char *library);
