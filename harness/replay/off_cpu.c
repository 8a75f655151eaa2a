#include "replay/off_cpu.h"

#define SOFTWARE_BPF_OUTPUT 10

bool off_cpu_is_event(const struct event *event)
{
	const struct attr *attr = &event->layout.attr;

	return attr->type == ATTR_SOFTWARE && attr->config == SOFTWARE_BPF_OUTPUT &&
	       !strcmp(event->name, "offcpu-time");
}

bool off_cpu_decode(struct span raw, bool swapped, struct off_cpu_sample *sample)
{
	struct cursor cursor = cursor_over(raw, swapped);
	const u8 *thread = cursor_take(&cursor, 1, sizeof(u64));
	u64 period = cursor_u64(&cursor), count = cursor_u64(&cursor);
	const u8 *chain = cursor_take(&cursor, count, sizeof(u64));

	if (cursor.failed)
		return false;
	*sample = (struct off_cpu_sample){ load_u64(thread, false),
					   period,
					   { chain, count, swapped } };
	return true;
}

void off_cpu_unwrap(struct sample_batch *batch)
{
	for (size_t i = 0; i < batch->count; i++) {
		const struct event *event = batch->context[i]->event;
		struct off_cpu_sample inner;

		if (!off_cpu_is_event(event) ||
		    !off_cpu_decode(batch->raw[i], event->layout.swapped, &inner))
			continue;
		batch->period[i] = inner.period;
		batch->chain[i] = inner.chain;
		batch->unwound[i] = 0;
		/* The first word is the marker of the user's frames. */
		if (inner.chain.count > 1)
			batch->ip[i] = word_array_at(&inner.chain, 1);
	}
}
