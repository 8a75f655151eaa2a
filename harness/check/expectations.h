/* A user's own list of expected failures of perf builds, kept outside the corpus (docs/check.md).
 */
#pragma once

#include "base/yaml.h"
#include "check/outcome.h"
#include "oracle/perf.h"

#define EXPECTATIONS_FORMAT 1
#define EXPECTATION_LIMIT 4096

struct expectation {
	const char *case_name, *query, *perf; /* patterns */
	const char *reason;
};

/* All zeros is an empty list. */
struct expectations {
	struct expectation *items;
	size_t count;
};

struct error *expectations_load(const char *path, struct arena *arena, struct expectations *list);

/*
 * Turns a perf's failure that is listed into a known one, and its success into a mended one. An
 * entry names the perf by its path or its version.
 */
void expectations_apply(const struct expectations *list, const struct perf *perf,
			struct outcome *outcome);
