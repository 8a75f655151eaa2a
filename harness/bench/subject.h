/* The engines that a part measures. */
#pragma once

#include "aggregate/internal.h"
#include "bench/bench.h"

struct bench_subject {
	const char *name;     /* in results */
	const char *argument; /* for --engine */
	const char *path;     /* of the user's plugin, or NULL */
	struct aggregator *aggregator;
};

/* All zeros is none. */
struct bench_subjects VECTOR(struct bench_subject);

/*
 * Lists the engines that the settings name. If they name none, or only one plugin, adds the built-
 * in engines, and with `with_yardsticks` also those of them that were built.
 */
struct error *subjects_create(struct bench *bench, bool with_yardsticks,
			      struct bench_subjects *list);
void subjects_destroy(struct bench_subjects *list);

/* The first measurement of the subject that a user means by a name, or by the path of a plugin. */
struct error *subject_find(const struct result *result, const char *typed, struct notes *notes,
			   const struct measurement **subject);
