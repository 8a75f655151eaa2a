#include "replay/transforms.h"

#include "replay/off_cpu.h"

static void unwrap_off_cpu(void *next, struct sample_batch *batch)
{
	off_cpu_unwrap(batch);
	batch_sink_flush(*(const struct batch_sink *)next, batch);
}

static bool defers_chains(const struct event *event)
{
	return attr_has(&event->layout.attr, ATTR_DEFER_CALLCHAIN);
}

static bool any_event(const struct capture *capture, bool (*test)(const struct event *event))
{
	vector_each(event, &capture->events)
		if (test(*event))
			return true;
	return false;
}

/* Puts a transform in front of those so far, and gives the sink that it is to feed. */
static struct batch_sink prepend(struct transforms *transforms, struct batch_sink transform,
				 enum sample_bit field, bool ordered)
{
	struct batch_sink next = transforms->first;

	transforms->first = transform;
	transforms->fields |= BIT(field);
	transforms->ordered |= ordered;
	return next;
}

void transforms_configure(struct transforms *transforms, const struct capture *capture,
			  struct batch_sink last)
{
	transforms->first = last;
	if (capture_sample_types(capture) & BIT(SAMPLE_READ))
		transforms->read_groups.next =
			prepend(transforms,
				(struct batch_sink){ read_groups_expand, &transforms->read_groups },
				SAMPLE_READ, true);
	if (any_event(capture, off_cpu_is_event))
		transforms->after_off_cpu =
			prepend(transforms,
				(struct batch_sink){ unwrap_off_cpu, &transforms->after_off_cpu },
				SAMPLE_RAW, false);
	if (any_event(capture, defers_chains))
		transforms->deferred.next =
			prepend(transforms,
				(struct batch_sink){ deferred_chains_hold, &transforms->deferred },
				SAMPLE_CALLCHAIN, true);
	if (transforms->unwinding.most_frames &&
	    capture_sample_types(capture) & BIT(SAMPLE_STACK_USER))
		transforms->unwinding.next = prepend(
			transforms,
			(struct batch_sink){ unwinding_complete_chains, &transforms->unwinding },
			SAMPLE_STACK_USER, false);
	if (transforms->stitching.ring_size)
		transforms->stitching.next = prepend(
			transforms,
			(struct batch_sink){ stitching_extend_stacks, &transforms->stitching },
			SAMPLE_BRANCH_STACK, true);
}

void transforms_take_record(struct transforms *transforms, const struct sample_context *context,
			    const struct record *record)
{
	deferred_chains_complete(&transforms->deferred, context, record);
}

void transforms_finish(struct transforms *transforms, const struct machine_state *last)
{
	deferred_chains_finish(&transforms->deferred, last);
	unwinding_finish(&transforms->unwinding);
}

void transforms_destroy(struct transforms *transforms)
{
	deferred_chains_destroy(&transforms->deferred);
	read_groups_destroy(&transforms->read_groups);
	stitching_destroy(&transforms->stitching);
	unwinding_destroy(&transforms->unwinding);
}
