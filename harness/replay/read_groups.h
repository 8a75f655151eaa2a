/* The counters that `:S` samples read. Each that moved stands for a sample of its own event. */
#pragma once

#include "replay/batch.h"

/* The last value of each counter. All zeros is the start. */
struct counter_values {
	struct interner identities; /* by id, and by tid too if the event is inherited */
	struct words values;
};

struct counter_step {
	const struct event *event;
	u64 period; /* how far the counter moved. With 0 there is no sample */
};

/* A sample's READ field. */
struct read_group {
	const struct event *sampled;
	s32 tid;
	struct span values;
};

/* For the value at an index in the group. Groups must come in order. */
struct counter_step counter_values_step(struct counter_values *counters,
					const struct capture *capture,
					const struct read_group *group, size_t index);
void counter_values_destroy(struct counter_values *counters);

/* The transform. All zeros, with `next` set, is the start. */
struct read_groups {
	struct batch_sink next;
	struct counter_values counters;
	struct sample_batch output;
	struct sample_context contexts[BATCH_SAMPLES];
};

/* A batch_sink's `take`. Batches must come in order, and have SAMPLE_READ. */
void read_groups_expand(void *read_groups, struct sample_batch *batch);
void read_groups_destroy(struct read_groups *groups);
