/* A query on a capture: the workload of a whole command, and a source of tapes. */
#pragma once

#include "aggregate/tape.h"
#include "bench/bench.h"
#include "oracle/question.h"

struct target {
	const char *name;
	struct question question;
};

/* All zeros is none. Its text is the bench's. */
struct targets VECTOR(struct target);

/*
 * Lists the captures and cases that the settings name, with their queries. If there are none,
 * generates one capture for each shape that the settings name; by default the first shape, or with
 * `all_shapes` every one. `samples` is the default size of those.
 */
struct error *targets_create(struct bench *bench, u64 samples, bool all_shapes,
			     struct targets *targets);

/* Appends the words of perfreplay's command line that follow the program. */
void target_append_arguments(const struct target *target, const char *engine,
			     struct strings *arguments);

/* Runs the query in this process, and drops its result. */
struct error *target_run(const struct target *target, struct aggregator *aggregator);

/* Runs it in a child, to fill in the figures that only the allocator knows. */
struct error *target_weigh(const struct bench *bench, const struct target *target,
			   struct aggregator *aggregator, struct measurement *measurement);
