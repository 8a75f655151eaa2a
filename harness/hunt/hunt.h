/*
 * Generates trials and judges them until the time is up (docs/hunting.md). Children examine the
 * captures side by side. Their failures are taken up in the order of the captures' numbers, so the
 * findings do not depend on how many ran at once.
 */
#pragma once

#include "hunt/finding.h"
#include "hunt/generator.h"

struct hunt;

struct hunt_request {
	struct option_list perfs, series, known;
	const char *engine, *family;
	const char *output; /* the folder of findings, which is made at the first */
	u64 seed, jobs;
	double timeout; /* for each run */

	/* It ends at the first of these. 0 is no limit. */
	double seconds;
	u64 captures, findings;

	/* Called after each capture, and with each new finding. Either may be NULL. */
	void (*progress)(void *context, const struct hunt *hunt);
	void (*found)(void *context, const struct finding *finding);
	void *context;
};

struct defect_count {
	const char *name;
	u64 times;
};

/* Set `request`, and leave the rest zeros. */
struct hunt {
	const struct hunt_request *request;
	struct readers readers;
	struct trial_generator generator;
	char *scratch;
	double start;

	u64 captures, results[RESULT_COUNT];
	u64 unrepeated; /* failures that did not come again in just the same way */
	struct VECTOR(struct finding) findings;
	struct VECTOR(struct defect_count) defects;
	struct VECTOR(struct trial_set) sets; /* which the findings borrow from */
	struct arena arena;
};

struct error *hunt_run(struct hunt *hunt);
void hunt_destroy(struct hunt *hunt);
