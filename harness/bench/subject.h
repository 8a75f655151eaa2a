/* The engines that a part measures. */
#pragma once

#include "aggregate/internal.h"
#include "bench/bench.h"

struct bench_subject {
	const char *name;     /* in results */
	const char *argument; /* for --engine */
	struct aggregator *aggregator;
};

/* All zeros is none. */
struct bench_subjects VECTOR(struct bench_subject);

/*
 * Lists the engines that the settings name. If they name none, or only one plugin, adds the built-
 * in engines, and with `yardsticks` also Abseil's, if those were built.
 */
struct error *subjects_create(struct bench *bench, bool yardsticks, struct bench_subjects *list);
void subjects_destroy(struct bench_subjects *list);

/* If the subject is the path of a plugin, replaces it by the name that it has in the result. */
struct error *subject_name_plugin(struct result *result, const char **subject);
