#include "replay/read_groups.h"

struct counter_step counter_values_step(struct counter_values *counters,
					const struct capture *capture,
					const struct read_group *group, size_t index)
{
	struct counter_value counter =
		read_values_at(&group->sampled->layout, group->values, index);
	/* Without ids, the values are in the order of the group's members. */
	size_t owner = counter.id ? wordmap_get(&capture->event_by_id, counter.id)
				  : group->sampled->index + index + 1;

	if (!owner || owner > capture->events.count)
		return (struct counter_step){ 0 };

	const struct event *event = capture->events.items[owner - 1];
	bool inherited = attr_has(&group->sampled->layout.attr, ATTR_INHERIT);
	const u64 identity[] = { owner, counter.id, inherited ? group->tid : 0 };
	u32 number = interner_add(&counters->identities, identity, sizeof(identity));
	if (number > counters->values.count)
		vector_push(&counters->values, 0);
	u64 previous = counters->values.items[number - 1];
	counters->values.items[number - 1] = counter.value;
	return (struct counter_step){ event, counter.value - previous };
}

void counter_values_destroy(struct counter_values *counters)
{
	interner_destroy(&counters->identities);
	vector_destroy(&counters->values);
}

static void add_sample(struct read_groups *groups, const struct sample_batch *batch, size_t index,
		       struct counter_step step)
{
	struct sample_batch *output = &groups->output;
	size_t added = sample_batch_append(output, batch, index);

	groups->contexts[added] = *batch->context[index];
	groups->contexts[added].event = step.event;
	output->context[added] = &groups->contexts[added];
	output->period[added] = step.period;
	if (output->count == BATCH_SAMPLES)
		batch_sink_flush(groups->next, output);
}

void read_groups_expand(void *read_groups, struct sample_batch *batch)
{
	struct read_groups *groups = read_groups;
	const struct capture *capture = batch->resolver->machine->capture;

	sample_batch_begin_like(&groups->output, batch);
	for (size_t i = 0; i < batch->count; i++) {
		const struct sample_context *context = batch->context[i];
		const struct read_group group = { context->event, context->tid,
						  batch->counters[i] };

		if (!group.values.size)
			add_sample(groups, batch, i,
				   (struct counter_step){ context->event, batch->period[i] });
		for (size_t value = 0;
		     value < read_values_count(&context->event->layout, group.values); value++) {
			struct counter_step step =
				counter_values_step(&groups->counters, capture, &group, value);

			if (step.period)
				add_sample(groups, batch, i, step);
		}
	}
	batch_sink_flush(groups->next, &groups->output);
}

void read_groups_destroy(struct read_groups *groups)
{
	counter_values_destroy(&groups->counters);
	sample_batch_destroy(&groups->output);
}
