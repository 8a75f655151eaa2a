/* Replays cases through engines, and holds every kind of evidence against the answers. */
#pragma once

#include "base/options.h"
#include "check/builds.h"

struct check_request {
	struct option_list paths;	   /* see corpus_list(); none for the default corpus */
	struct option_list cases, queries; /* patterns of names; none for all */
	struct option_list engines;	   /* none for the built-in ones */
	struct builds_request builds;
	const char *shard; /* "K/N", or NULL */
	/* Is shown the folders of the cases before any runs, and may refuse them. Or NULL. */
	struct error *(*admit)(void *context, const struct strings *folders);
	void *admit_context;
	u64 jobs; /* 0 for one for each CPU */
	double seconds;
	bool update; /* the baseline if there is one, else the snapshots */
};

/*
 * Fills in and finishes the reporter. Failed evidence is no error. A case that does not load is
 * one, but only after the other cases have run; so is a perf with which nothing was compared.
 */
struct error *check_run(const struct check_request *request, struct reporter *reporter);
