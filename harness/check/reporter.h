/* The outcomes of a check: printed as TAP while they come in, and kept for the summaries. */
#pragma once

#include "base/error.h"
#include "check/outcome.h"

#define REPORTER_JSON_FORMAT 1

struct reporter {
	FILE *out;
	bool quiet; /* print only what needs attention, and the totals */
	bool colour;
	struct VECTOR(struct outcome) outcomes;
	size_t counts[OUTCOME_COUNT];
	size_t cases, queries;
	struct arena arena; /* for the outcomes' texts */
};

/* The outcome's texts must last as long as the reporter. */
void reporter_add(struct reporter *reporter, const struct outcome *outcome);

/* Prints the totals and the plan. */
void reporter_finish(struct reporter *reporter);

/* `shard` is "K/N", or NULL. */
struct error *reporter_write_json(const struct reporter *reporter, const char *shard,
				  const char *path);

void reporter_destroy(struct reporter *reporter);
