/* Filling in a sample for the analysis. Private to replay/. */
#pragma once

#include "replay/delivery.h"

static inline void resolve_fields(struct replay_sample *sample, const u8 *bytes, u16 size)
{
	const struct sample_layout *layout = &sample->event->layout;

	/* After an unknown field nothing is trusted, so what is out of bounds is dropped. */
	if (unlikely(sample_locate(&sample->fields, layout, bytes, size)))
		sample->fields.at = layout->at;
	sample->chain = sample_chain(&sample->fields);
}

static inline void resolve_moment(const struct delivery *delivery, struct replay_sample *sample,
				  const struct moment *moment)
{
	memset(sample->spaces, EMPTY_SPACE, sizeof(sample->spaces));
	sample->spaces[MODE_KERNEL] = moment->kernel_space;
	sample->parallelism = MIN((u32)MAX(moment->running, 1), delivery->most_parallelism);
}

/* After resolve_moment(). */
static inline void resolve_thread(struct delivery *delivery, struct replay_sample *sample,
				  const struct moment *moment)
{
	struct cached_thread *cached = &delivery->threads[(u32)sample->tid % THREAD_CACHE_SIZE];
	const struct thread_view *view = &cached->view;

	if (unlikely(cached->tid != sample->tid ||
		     moment->version - view->since >= view->until - view->since)) {
		struct threads *threads = &delivery->replay->threads;

		*cached = (struct cached_thread){ sample->tid,
						  threads_view(threads, sample->pid, sample->tid,
							       moment->version) };
		threads->list.items[view->thread].sampled = true;
	}
	sample->thread = view->thread;
	sample->comm = view->comm;
	sample->spaces[MODE_USER] = view->space;
}
