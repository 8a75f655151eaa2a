/* For this module, and for the benchmarks that call an engine directly. */
#pragma once

#include "aggregate/allocator.h"
#include "aggregate/tape.h"

struct aggregator {
	const struct engine *engine;
	void *plugin; /* from dlopen(), or NULL */
	struct allocator allocator;
	struct tapes *tapes; /* or NULL */
	u64 rows;
	bool saturated;
};
