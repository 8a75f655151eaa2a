#include "replay/delivery.h"

#define SOFTWARE_BPF_OUTPUT 10
#define ASSUMED_CPUS 4096

static bool wraps_samples(const struct event *event)
{
	const struct attr *attr = &event->layout.attr;

	return attr->type == ATTR_SOFTWARE && attr->config == SOFTWARE_BPF_OUTPUT &&
	       !strcmp(event->name, "offcpu-time");
}

struct error *delivery_create(struct delivery *delivery, struct replay *replay,
			      const struct replay_request *request)
{
	const struct capture *capture = replay->capture;

	delivery->replay = replay;
	delivery->request = *request;
	delivery->most_parallelism =
		request->parallelism ? capture->cpus_present ?: ASSUMED_CPUS : 1;
	vector_each(event, &capture->events) {
		const struct attr *attr = &(*event)->layout.attr;
		bool in_turn = attr->sample_type & BIT(SAMPLE_READ) ||
			       attr_has(attr, ATTR_DEFER_CALLCHAIN);

		delivery->request.ordered |= in_turn;
		delivery->special |= in_turn || wraps_samples(*event);
	}
	return replay_trust(replay, SAMPLE_READ);
}

void delivery_destroy(struct delivery *delivery)
{
	vector_each(waiting, &delivery->waiting) {
		buffer_destroy(&waiting->bytes);
		vector_destroy(&waiting->samples);
	}
	vector_destroy(&delivery->waiting);
	wordmap_destroy(&delivery->waiting_by_tid);
	counters_destroy(&delivery->counters);
	buffer_destroy(&delivery->chain);
}

static inline void decode(const struct delivery *delivery, const struct held *held, const u8 *bytes,
			  struct replay_sample *sample)
{
	const struct event *event = delivery->replay->capture->events.items[held->tag];
	const struct sample_layout *layout = &event->layout;
	struct record record = record_at(bytes, layout->swapped, 0);
	struct sample *fields = &sample->fields;

	/* After an unknown field nothing is trusted, so whatever would be out of bounds is dropped.
	 */
	if (unlikely(sample_locate(fields, layout, bytes, record.size)))
		fields->at = layout->at;
	sample->event = event;
	sample->mode = record.misc & MISC_MODE;
	sample->pid = sample_half(fields, SAMPLE_TID, 0);
	sample->tid = sample_half(fields, SAMPLE_TID, 1);
	sample->ip = sample_word(fields, SAMPLE_IP, 0);
	sample->period = sample_word(fields, SAMPLE_PERIOD, layout->attr.sample_period);
	sample->time = sample_word(fields, SAMPLE_TIME, 0);
	sample->order = held->time ?: held->sequence;
	sample->chain = sample_chain(fields);
}

static inline void resolve(struct delivery *delivery, struct replay_sample *sample,
			   const struct moment *moment)
{
	struct cached_thread *cached = &delivery->threads[(u32)sample->tid % THREAD_CACHE_SIZE];
	const struct thread_view *view = &cached->view;

	if (unlikely(cached->tid != sample->tid ||
		     moment->version - view->since >= view->until - view->since))
		*cached = (struct cached_thread){
			sample->tid, threads_view(&delivery->replay->threads, sample->pid,
						  sample->tid, moment->version)
		};
	sample->thread = view->thread;
	sample->comm = view->comm;
	sample->user_space = view->space;
	sample->kernel_space = moment->kernel_space;
	sample->parallelism = MIN((u32)MAX(moment->running, 1), delivery->most_parallelism);
}

static inline void hand_over(struct delivery *delivery, const struct replay_sample *sample)
{
	struct replay_totals *given = &delivery->replay->given;

	given->samples++;
	given->period = add_saturating(given->period, sample->period);
	delivery->request.sample(delivery->request.context, sample);
}

static void hand_over_counters(struct delivery *delivery, struct replay_sample *sample)
{
	const struct event *sampled = sample->event;

	for (size_t i = 0; i < sample_counter_count(&sample->fields); i++) {
		struct counter_step step =
			counters_step(&delivery->counters, delivery->replay->capture, sampled,
				      &sample->fields, i);

		sample->event = step.event;
		sample->period = step.period;
		if (step.period)
			hand_over(delivery, sample);
	}
}

/* `perf record --off-cpu` puts the real sample in the RAW field. */
static void unwrap(struct replay_sample *sample)
{
	struct cursor raw = cursor_over(sample_raw(&sample->fields), sample->fields.swapped);
	s32 pid = (s32)cursor_u32(&raw), tid = (s32)cursor_u32(&raw);
	u64 period = cursor_u64(&raw), count = cursor_u64(&raw);
	const u8 *chain = cursor_take(&raw, count, sizeof(u64));

	if (!chain)
		return;
	sample->pid = pid;
	sample->tid = tid;
	sample->period = period;
	sample->chain = (struct word_array){ chain, count, raw.swapped };
	if (count > 1)
		sample->ip = word_array_at(&sample->chain, 1);
}

static void complete(struct delivery *delivery, struct replay_sample *sample,
		     const struct moment *moment)
{
	if (wraps_samples(sample->event))
		unwrap(sample);
	resolve(delivery, sample, moment);
	if (sample_has(&sample->fields, SAMPLE_READ))
		hand_over_counters(delivery, sample);
	else
		hand_over(delivery, sample);
}

/* Such a chain ends in a marker and a cookie. */
static bool is_deferred(const struct replay_sample *sample)
{
	const struct word_array *chain = &sample->chain;

	return attr_has(&sample->event->layout.attr, ATTR_DEFER_CALLCHAIN) && chain->count >= 2 &&
	       word_array_at(chain, chain->count - 2) == CONTEXT_USER_DEFERRED;
}

static struct waiting_samples *waiting_of(struct delivery *delivery, s32 tid)
{
	if (!wordmap_get(&delivery->waiting_by_tid, (u32)tid)) {
		vector_push(&delivery->waiting, { 0 });
		wordmap_set(&delivery->waiting_by_tid, (u32)tid, delivery->waiting.count);
	}
	return &delivery->waiting.items[wordmap_get(&delivery->waiting_by_tid, (u32)tid) - 1];
}

/* With `frames`, those samples that have this cookie get them in its place. */
static void release(struct delivery *delivery, struct waiting_samples *waiting, u64 cookie,
		    const struct word_array *frames, const struct moment *moment)
{
	vector_each(held, &waiting->samples) {
		struct replay_sample sample;
		struct word_array *chain = &sample.chain;

		decode(delivery, held, waiting->bytes.items + held->at, &sample);
		if (frames && word_array_at(chain, chain->count - 1) == cookie) {
			delivery->chain.count = 0;
			buffer_append(&delivery->chain, chain->bytes,
				      (chain->count - 1) * sizeof(u64));
			buffer_append(&delivery->chain, frames->bytes, frames->count * sizeof(u64));
			chain->bytes = delivery->chain.items;
			chain->count += frames->count - 1;
		}
		complete(delivery, &sample, moment);
	}
	waiting->samples.count = waiting->bytes.count = 0;
}

static void take_deferred_chain(struct delivery *delivery, const struct event *event,
				const struct record *record, const struct moment *moment)
{
	const struct sample_layout *layout = &event->layout;
	struct cursor body = record_body(record, layout->swapped);
	u64 cookie = cursor_u64(&body), count = cursor_u64(&body);
	struct word_array frames = { cursor_take(&body, count, sizeof(u64)), count, body.swapped };
	s32 tid = -1;

	if (layout->trailer_tid && cursor_left(&body) >= layout->trailer_tid)
		tid = (s32)load_u32(record->bytes + record->size - layout->trailer_tid +
					    sizeof(u32),
				    body.swapped);
	release(delivery, waiting_of(delivery, tid), cookie, frames.bytes ? &frames : NULL, moment);
}

static void give_special(struct delivery *delivery, const struct held *held, const u8 *bytes,
			 const struct moment *moment)
{
	const struct capture *capture = delivery->replay->capture;
	struct record record = record_at(bytes, capture->swapped, 0);
	struct replay_sample sample;

	if (record.type == RECORD_CALLCHAIN_DEFERRED) {
		take_deferred_chain(delivery, capture->events.items[held->tag], &record, moment);
		return;
	}
	decode(delivery, held, bytes, &sample);
	if (is_deferred(&sample)) {
		struct waiting_samples *waiting = waiting_of(delivery, sample.tid);

		vector_push(&waiting->samples, *held)->at = waiting->bytes.count;
		buffer_append(&waiting->bytes, bytes, record.size);
	} else {
		complete(delivery, &sample, moment);
	}
}

void delivery_give(struct delivery *delivery, const struct held *held, const u8 *bytes,
		   const struct moment *moment)
{
	struct replay_sample sample;

	if (unlikely(delivery->special)) {
		give_special(delivery, held, bytes, moment);
		return;
	}
	decode(delivery, held, bytes, &sample);
	resolve(delivery, &sample, moment);
	hand_over(delivery, &sample);
}

void delivery_finish(struct delivery *delivery, const struct moment *moment)
{
	vector_each(waiting, &delivery->waiting)
		release(delivery, waiting, 0, NULL, moment);
}
