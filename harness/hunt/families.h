/* The kinds of random capture, each as a grammar. */
#pragma once

#include "hunt/grammar.h"

/* Its rules include `query`, and those that `scenario` leaves open. */
struct family {
	const char *name;
	const struct rule *rules;
	/* A divergence that cannot show here without hiding a fault; or NULL. */
	const char *avoided;
	unsigned extra_turns; /* in each round of a hunt, beyond the one that every family has */
};

/*
 * Each list ends with a row of zeros. perfreplay answers every query of the first, and the tests
 * hold it to a real perf on them. The others also ask what only perf answers.
 */
extern const struct family families[], wide_families[], symbol_families[], command_families[];

/* What a family leaves open comes from these. */
extern const struct rule shared_rules[], query_rules[];
