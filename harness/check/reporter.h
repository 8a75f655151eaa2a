/* The outcomes of a check: printed as TAP while they come in, and kept for the summaries. */
#pragma once

#include "base/tap.h"
#include "check/outcome.h"

/* How one perf fared. */
struct build_totals {
	const char *label;
	const char *series; /* "6.1", or "6.1 or 6.12" */
	size_t counts[OUTCOME_COUNT];
};

struct reporter {
	struct tap tap;
	bool quiet; /* print only what needs attention, and the totals */
	struct VECTOR(struct outcome) outcomes;
	struct VECTOR(struct build_totals) builds; /* for the caller to list first */
	size_t counts[OUTCOME_COUNT];
	size_t cases, queries;
	struct arena arena; /* for the outcomes' texts */
};

static inline size_t build_totals_equal(const struct build_totals *build)
{
	return build->counts[OUTCOME_PASSED] + build->counts[OUTCOME_UNEXPECTED_PASS];
}

static inline size_t build_totals_compared(const struct build_totals *build)
{
	return build_totals_equal(build) + build->counts[OUTCOME_KNOWN] +
	       build->counts[OUTCOME_FAILED];
}

/* The outcome's texts must last as long as the reporter. */
void reporter_add(struct reporter *reporter, const struct outcome *outcome);

/* Prints the totals and the plan. */
void reporter_finish(struct reporter *reporter);

/* Appends "69 cases, 162 queries: 640 passed, 0 failed". */
void reporter_append_totals(const struct reporter *reporter, struct buffer *out);

void reporter_destroy(struct reporter *reporter);
