/* The outcomes of a check: printed as TAP while they come in, and kept for the summaries. */
#pragma once

#include "base/error.h"
#include "check/outcome.h"

#define TALLY_JSON_FORMAT 1

struct tally {
	FILE *out;
	bool quiet; /* print only what needs attention, and the totals */
	bool colour;
	struct VECTOR(struct outcome) outcomes;
	size_t counts[STANDING_COUNT];
	size_t cases, queries;
	struct arena arena; /* for the outcomes' texts */
};

/* The outcome's texts must last as long as the tally. */
void tally_add(struct tally *tally, const struct outcome *outcome);

/* Prints the totals and the plan. */
void tally_finish(struct tally *tally);

/* `shard` is "K/N", or NULL. */
struct error *tally_write_json(const struct tally *tally, const char *shard, const char *path);

void tally_destroy(struct tally *tally);
