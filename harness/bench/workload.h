/* The tapes that engines are measured on. */
#pragma once

#include "bench/generator.h"
#include "bench/google.h"
#include "bench/subject.h"

struct workload {
	const char *name;
	struct generator generator; /* without a shape for a tape that was recorded */
	struct tape tape;	    /* a generated one exists only while it is loaded */
	struct rows expected;	    /* only while it is loaded */
};

/* All zeros is none. */
struct workloads VECTOR(struct workload);

enum workload_plan {
	PLAN_SWEEP,
	PLAN_SMALL, /* for running under callgrind */
};

/*
 * Records tapes from the settings' inputs. Without inputs, generates the tapes that the settings
 * describe, or else those of the plan.
 */
struct error *workloads_create(struct bench *bench, enum workload_plan plan,
			       struct workloads *workloads);
void workloads_destroy(struct workloads *workloads);

struct error *workload_load(struct workload *workload);
void workload_unload(struct workload *workload);

/* Checks, in a child, that the engine folds the loaded tape correctly. */
struct error *workload_verify(struct bench *bench, const struct workload *workload,
			      const struct bench_subject *subject);

/* One pass over the loaded tape. Gives NULL, or what went wrong. Callgrind counts this function. */
const char *workload_play(const struct workload *workload, const struct engine *engine,
			  struct google_iteration *iteration);

/* Adds a measurement with the figures of an iteration. */
struct measurement *workload_record(struct bench *bench, const char *part,
				    const struct workload *workload,
				    const struct bench_subject *subject,
				    const struct google_iteration *iteration);
