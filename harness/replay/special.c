#include "replay/special.h"

#include "replay/resolve.h"

#define SOFTWARE_BPF_OUTPUT 10

bool special_wraps_samples(const struct event *event)
{
	const struct attr *attr = &event->layout.attr;

	return attr->type == ATTR_SOFTWARE && attr->config == SOFTWARE_BPF_OUTPUT &&
	       !strcmp(event->name, "offcpu-time");
}

static void decode(const struct delivery *delivery, const struct held *held, const u8 *bytes,
		   struct replay_sample *sample)
{
	struct record record = record_at(bytes, delivery->replay->capture->swapped, 0);
	const struct sample *fields = &sample->fields;

	sample->event = delivery->readings.items[held->tag].event;
	resolve_fields(sample, bytes, record.size);
	sample->mode = record.misc & MISC_MODE;
	sample->pid = sample_half(fields, SAMPLE_TID, 0);
	sample->tid = sample_half(fields, SAMPLE_TID, 1);
	sample->ip = sample_word(fields, SAMPLE_IP, 0);
	sample->period =
		sample_word(fields, SAMPLE_PERIOD, sample->event->layout.attr.sample_period);
	sample->time = sample_word(fields, SAMPLE_TIME, 0);
	sample->order = held->time ?: held->sequence;
}

static inline void hand_over(struct delivery *delivery, const struct replay_sample *sample)
{
	totals_add(&delivery->replay->given, (struct replay_totals){ 1, sample->period });
	delivery->request.sample(delivery->request.context, sample);
}

static void hand_over_counters(struct delivery *delivery, struct replay_sample *sample)
{
	const struct event *sampled = sample->event;

	for (size_t i = 0; i < sample_counter_count(&sample->fields); i++) {
		struct counter_step step =
			counters_step(&delivery->kept.counters, delivery->replay->capture, sampled,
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
	if (special_wraps_samples(sample->event))
		unwrap(sample);
	resolve_moment(delivery, sample, moment);
	resolve_thread(delivery, sample, moment);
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
	if (!wordmap_get(&delivery->kept.waiting_by_tid, (u32)tid)) {
		vector_push(&delivery->kept.waiting, { 0 });
		wordmap_set(&delivery->kept.waiting_by_tid, (u32)tid, delivery->kept.waiting.count);
	}
	return &delivery->kept.waiting
			.items[wordmap_get(&delivery->kept.waiting_by_tid, (u32)tid) - 1];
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
			delivery->kept.chain.count = 0;
			buffer_append(&delivery->kept.chain, chain->bytes,
				      (chain->count - 1) * sizeof(u64));
			buffer_append(&delivery->kept.chain, frames->bytes,
				      frames->count * sizeof(u64));
			chain->bytes = delivery->kept.chain.items;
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

static void give_one(struct delivery *delivery, u64 epoch, const struct held *held, const u8 *bytes)
{
	const struct moment *moment =
		timeline_find(delivery->timeline, epoch, held->time, held->sequence);
	struct record record = record_at(bytes, delivery->replay->capture->swapped, 0);
	struct replay_sample sample;

	if (record.type == RECORD_CALLCHAIN_DEFERRED) {
		take_deferred_chain(delivery, delivery->readings.items[held->tag].event, &record,
				    moment);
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

void special_give(struct delivery *delivery, u64 epoch, const struct held_list *list,
		  const u8 *bytes)
{
	/* A run from before a pipe described the special event may still be longer than one. */
	vector_each(run, list) {
		struct held held = *run;

		for (; held.count; held.count--, held.sequence++) {
			give_one(delivery, epoch, &held, bytes + held.at);
			held.at += record_at(bytes + held.at, delivery->replay->capture->swapped, 0)
					   .size;
		}
	}
}

void special_finish(struct delivery *delivery)
{
	vector_each(waiting, &delivery->kept.waiting)
		release(delivery, waiting, 0, NULL, vector_last(&delivery->timeline->moments));
}

void special_destroy(struct special *special)
{
	vector_each(waiting, &special->waiting) {
		buffer_destroy(&waiting->bytes);
		vector_destroy(&waiting->samples);
	}
	vector_destroy(&special->waiting);
	wordmap_destroy(&special->waiting_by_tid);
	counters_destroy(&special->counters);
	buffer_destroy(&special->chain);
}
