#include "replay/counters.h"

struct counter_step counters_step(struct counters *counters, const struct capture *capture,
				  const struct event *sampled, const struct sample *sample,
				  size_t index)
{
	struct counter_value counter = sample_counter(sample, index);
	/* Without ids, the values are in the order of the group's members. */
	size_t owner = counter.id ? wordmap_get(&capture->event_by_id, counter.id)
				  : sampled->index + index + 1;

	if (!owner || owner > capture->events.count)
		return (struct counter_step){ 0 };

	const struct event *event = capture->events.items[owner - 1];
	bool inherited = attr_has(&event->layout.attr, ATTR_INHERIT);
	const u64 identity[] = { owner, counter.id,
				 inherited ? sample_half(sample, SAMPLE_TID, 1) : 0 };
	u32 number = interner_add(&counters->identities, identity, sizeof(identity));
	if (number > counters->values.count)
		vector_push(&counters->values, 0);
	u64 previous = counters->values.items[number - 1];
	counters->values.items[number - 1] = counter.value;
	return (struct counter_step){ event, counter.value - previous };
}

void counters_destroy(struct counters *counters)
{
	interner_destroy(&counters->identities);
	vector_destroy(&counters->values);
}
