/* The counters that `:S` samples read. Each value stands for a sample of the event that owns it. */
#pragma once

#include "base/interner.h"
#include "format/capture.h"

/* All zeros is the start. */
struct counters {
	struct interner identities; /* by id, and by tid too if the event is inherited */
	struct words values;
};

struct counter_step {
	const struct event *event;
	u64 period; /* how far the counter moved. With 0 there is no sample */
};

/* For the value at an index in a sample of `sampled`. Samples must come in order. */
struct counter_step counters_step(struct counters *counters, const struct capture *capture,
				  const struct event *sampled, const struct sample *sample,
				  size_t index);

void counters_destroy(struct counters *counters);
