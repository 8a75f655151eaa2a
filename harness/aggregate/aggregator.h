/* An engine, with what one run has used of it. Analyses pass this along and never look inside. */
#pragma once

#include "base/error.h"
#include "engine.h"

struct aggregator;

#define DEFAULT_ENGINE "hash"

/* `name` is a built-in engine, "reference", or the path of a plugin. */
struct error *aggregator_create(const char *name, struct aggregator **aggregator);
void aggregator_destroy(struct aggregator *aggregator);
DEFINE_CLEANUP(aggregator)

/* The names of the built-in engines in turn, then NULL. The reference is not among them. */
const char *aggregator_builtin(size_t index);

struct aggregator_usage {
	u64 rows;	/* added, over all tables */
	u64 peak_bytes; /* exact: what the engine had asked for at one time */
	u64 allocations;
	bool saturated; /* a sum reached UINT64_MAX */
};

struct aggregator_usage aggregator_usage(const struct aggregator *aggregator);

/* Whether several threads may use it at once. Plugins are not asked to allow that. */
bool aggregator_is_thread_safe(const struct aggregator *aggregator);

/* What the engine calls itself. It lasts as long as the aggregator. */
const char *aggregator_name(const struct aggregator *aggregator);
