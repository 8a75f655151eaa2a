/* The states that the machine went through in one release, by time. Private to replay/. */
#pragma once

#include "replay/batch.h"
#include "replay/queue.h"

/* How things stood after one change. */
struct machine_state {
	struct queue_key since;
	u64 version;
	u32 kernel_space;
	u32 parallelism;
};

/* The first is the state before the release. */
struct timeline VECTOR(struct machine_state);

/* The last state before a key. */
static inline const struct machine_state *timeline_find(const struct timeline *timeline,
							struct queue_key key)
{
	size_t low = 1, high = timeline->count;

	while (low < high) {
		size_t middle = (low + high) / 2;

		if (queue_key_before(timeline->items[middle].since, key))
			low = middle + 1;
		else
			high = middle;
	}
	return &timeline->items[low - 1];
}

/* Fills in all of a context that does not come from the sample. */
static inline void sample_context_set_state(struct sample_context *context,
					    const struct machine_state *state,
					    const struct thread_view *view)
{
	context->thread = view->thread;
	context->comm = view->comm;
	context->user_space = view->space;
	context->thread_pid = view->pid;
	context->cgroup_namespace = view->cgroup_namespace;
	context->kernel_space = state->kernel_space;
	context->parallelism = state->parallelism;
}
