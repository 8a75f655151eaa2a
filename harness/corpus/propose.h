/*
 * The queries that are worth asking of a capture, going by what it holds. One that cannot be read
 * gets those that suit any capture: two perfs may well read what perfreplay cannot.
 */
#pragma once

#include "base/arena.h"
#include "base/vector.h"

#define PROPOSAL_RUN_LIMIT 5

struct proposal {
	const char *name; /* fit for a query of a case */
	/* Such as "report -n -s cpu"; then ones that give fewer rows, up to a NULL. */
	const char *runs[PROPOSAL_RUN_LIMIT + 1];
};

struct proposals VECTOR(struct proposal);

/* Short ones, for people to keep and edit. The texts live in the arena. */
void propose_for_case(const char *capture, struct arena *arena, struct proposals *list);

/* Ones that leave nothing to the defaults of a perf's version. The texts are static. */
void propose_for_diff(const char *capture, struct strings *lines);
