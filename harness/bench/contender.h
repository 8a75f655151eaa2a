/* The engines that a part measures. */
#pragma once

#include "aggregate/internal.h"
#include "bench/bench.h"

struct contender {
	const char *name;     /* in results */
	const char *argument; /* for --engine */
	struct aggregator *aggregator;
};

/* All zeros is none. */
struct contenders VECTOR(struct contender);

/*
 * Those of the settings. If they name none, or one plugin alone, the built-in engines are added,
 * and then the yardsticks if they are wanted and were built.
 */
struct error *contenders_create(struct bench *bench, bool yardsticks, struct contenders *list);
void contenders_destroy(struct contenders *list);

/* If the subject is the path of a plugin, replaces it by the name that it has in the result. */
struct error *contender_find_subject(struct result *result, const char **subject);
