#include "replay/delivery.h"

#define SOFTWARE_BPF_OUTPUT 10
#define ASSUMED_CPUS 4096
#define BRIEF_BATCH 64

static bool wraps_samples(const struct event *event)
{
	const struct attr *attr = &event->layout.attr;

	return attr->type == ATTR_SOFTWARE && attr->config == SOFTWARE_BPF_OUTPUT &&
	       !strcmp(event->name, "offcpu-time");
}

void delivery_meet_events(struct delivery *delivery)
{
	const struct capture *capture = delivery->replay->capture;

	while (delivery->readings.count < capture->events.count) {
		const struct event *event = capture->events.items[delivery->readings.count];
		const struct sample_layout *layout = &event->layout;
		const struct attr *attr = &layout->attr;
		struct fixed_word time = fixed_word_of(layout, SAMPLE_TIME, 0);
		bool in_turn = attr->sample_type & BIT(SAMPLE_READ) ||
			       attr_has(attr, ATTR_DEFER_CALLCHAIN);
		bool period_moves =
			attr->sample_type & BIT(SAMPLE_PERIOD) && !layout->at[SAMPLE_PERIOD];

		vector_push(&delivery->readings,
			    { event, fixed_word_of(layout, SAMPLE_IP, 0),
			      fixed_word_of(layout, SAMPLE_TID, UINT64_MAX),
			      fixed_word_of(layout, SAMPLE_PERIOD, attr->sample_period), time,
			      delivery->timed ? time : (struct fixed_word){ 0 }, layout->fixed_size,
			      layout->fixed_count < layout->field_count });
		delivery->request.ordered |= in_turn;
		delivery->special |= in_turn || period_moves || wraps_samples(event);
	}
}

struct error *delivery_create(struct delivery *delivery, struct replay *replay,
			      struct timeline *timeline, const struct replay_request *request)
{
	const struct capture *capture = replay->capture;

	delivery->replay = replay;
	delivery->timeline = timeline;
	delivery->request = *request;
	delivery->timed = capture->pipe ||
			  attr_has(&capture->events.items[0]->layout.attr, ATTR_SAMPLE_ID_ALL);
	delivery->most_parallelism =
		request->parallelism ? capture->cpus_present ?: ASSUMED_CPUS : 1;
	delivery_meet_events(delivery);
	return replay_trust(replay, SAMPLE_READ);
}

void delivery_destroy(struct delivery *delivery)
{
	vector_each(waiting, &delivery->waiting) {
		buffer_destroy(&waiting->bytes);
		vector_destroy(&waiting->samples);
	}
	vector_destroy(&delivery->waiting);
	vector_destroy(&delivery->readings);
	wordmap_destroy(&delivery->waiting_by_tid);
	counters_destroy(&delivery->counters);
	buffer_destroy(&delivery->chain);
}

static inline void locate(struct replay_sample *sample, const u8 *bytes, u16 size)
{
	const struct sample_layout *layout = &sample->event->layout;

	/* After an unknown field nothing is trusted, so whatever would be out of bounds is dropped.
	 */
	if (unlikely(sample_locate(&sample->fields, layout, bytes, size)))
		sample->fields.at = layout->at;
	sample->chain = sample_chain(&sample->fields);
}

static void decode(const struct delivery *delivery, const struct held *held, const u8 *bytes,
		   struct replay_sample *sample)
{
	struct record record = record_at(bytes, delivery->replay->capture->swapped, 0);
	const struct sample *fields = &sample->fields;

	sample->event = delivery->readings.items[held->tag].event;
	locate(sample, bytes, record.size);
	sample->mode = record.misc & MISC_MODE;
	sample->pid = sample_half(fields, SAMPLE_TID, 0);
	sample->tid = sample_half(fields, SAMPLE_TID, 1);
	sample->ip = sample_word(fields, SAMPLE_IP, 0);
	sample->period =
		sample_word(fields, SAMPLE_PERIOD, sample->event->layout.attr.sample_period);
	sample->time = sample_word(fields, SAMPLE_TIME, 0);
	sample->order = held->time ?: held->sequence;
}

static inline void resolve(struct delivery *delivery, struct replay_sample *sample,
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
	memset(sample->spaces, EMPTY_SPACE, sizeof(sample->spaces));
	sample->spaces[MODE_USER] = view->space;
	sample->spaces[MODE_KERNEL] = moment->kernel_space;
	sample->parallelism = MIN((u32)MAX(moment->running, 1), delivery->most_parallelism);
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

static void give_special(struct delivery *delivery, u64 epoch, const struct held *held,
			 const u8 *bytes)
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

static void give_singly(struct delivery *delivery, u64 epoch, const struct held_list *list,
			const u8 *bytes)
{
	/* A run from before a pipe described the special event may still be longer than one. */
	vector_each(run, list) {
		struct held held = *run;

		for (; held.count; held.count--, held.sequence++) {
			give_special(delivery, epoch, &held, bytes + held.at);
			held.at += record_at(bytes + held.at, delivery->replay->capture->swapped, 0)
					   .size;
		}
	}
}

/* The state of a pass over runs. Neighbours mostly share their event, their thread and their
 * moment. */
struct pass {
	u64 epoch;
	u64 ids; /* the pid and tid of the last sample, as stored */
	struct time_range unchanged;
};

static inline void begin_run(struct pass *pass)
{
	/* Samples without a time are alike only while nothing comes between them. */
	if (!pass->unchanged.first)
		pass->unchanged.count = 0;
}

static inline bool is_alike(const struct pass *pass, u64 ids, u64 stamp)
{
	return likely(ids == pass->ids && stamp - pass->unchanged.first < pass->unchanged.count);
}

/* Looks the sample's thread and moment up. Gives its stamp, which is 0 if it has no time. */
static inline u64 move_on(struct delivery *delivery, struct pass *pass,
			  struct replay_sample *sample, u64 ids, u64 stamp, u64 sequence,
			  bool swapped)
{
	stamp = stamp == UINT64_MAX ? 0 : stamp;
	sample->pid = (s32)load_u32(&ids, swapped);
	sample->tid = (s32)load_u32((const u8 *)&ids + sizeof(u32), swapped);
	resolve(delivery, sample, timeline_find(delivery->timeline, pass->epoch, stamp, sequence));
	pass->ids = ids;
	pass->unchanged = stamp ? delivery->timeline->unchanged : (struct time_range){ 0, 1 };
	return stamp;
}

static inline __attribute__((always_inline)) void give_runs(struct delivery *delivery, u64 epoch,
							    const struct held_list *list,
							    const u8 *all_bytes, bool swapped)
{
	struct replay_totals given = { 0 };
	struct pass pass = { epoch };
	struct replay_sample sample;

	sample.event = NULL;
	vector_each(held, list) {
		const struct reading *reading = &delivery->readings.items[held->tag];
		const u8 *bytes = all_bytes + held->at;

		if (sample.event != reading->event) {
			sample.event = reading->event;
			if (!reading->varies)
				locate(&sample, bytes, RECORD_SIZE_LIMIT);
		}
		begin_run(&pass);
		given.samples += held->count;
		for (u64 sequence = held->sequence, end = sequence + held->count; sequence < end;
		     sequence++) {
			struct record record = record_at(bytes, swapped, 0);
			u64 stamp = fixed_word_read(reading->stamp, bytes, swapped);
			u64 ids = fixed_word_read(reading->thread, bytes, false);

			if (!is_alike(&pass, ids, stamp))
				stamp = move_on(delivery, &pass, &sample, ids, stamp, sequence,
						swapped);
			sample.fields.bytes = bytes;
			if (reading->varies)
				locate(&sample, bytes, record.size);
			sample.mode = record.misc & MISC_MODE;
			sample.ip = fixed_word_read(reading->ip, bytes, swapped);
			sample.time = fixed_word_read(reading->time, bytes, swapped);
			sample.period = fixed_word_read(reading->period, bytes, swapped);
			sample.order = stamp ?: sequence;
			given.period = add_saturating(given.period, sample.period);
			delivery->request.sample(delivery->request.context, &sample);
			bytes += record.size;
		}
	}
	totals_add(&delivery->replay->given, given);
}

/* Gives a run in stretches of samples that are alike. Most samples of most reports come this way.
 */
static void give_briefs(struct delivery *delivery, struct pass *pass, struct replay_sample *shared,
			const struct held *held, const u8 *bytes)
{
	const struct reading reading = delivery->readings.items[held->tag];
	struct brief_sample briefs[BRIEF_BATCH];

	shared->event = reading.event;
	begin_run(pass);
	for (u64 sequence = held->sequence, end = sequence + held->count; sequence < end;) {
		u64 stamp = fixed_word_read(reading.stamp, bytes, false), periods = 0;
		u64 ids = fixed_word_read(reading.thread, bytes, false);
		size_t count = 0, most = MIN(end - sequence, BRIEF_BATCH);

		if (!is_alike(pass, ids, stamp))
			stamp = move_on(delivery, pass, shared, ids, stamp, sequence, false);
		for (const struct pass now = *pass;;) {
			struct record record = record_at(bytes, false, 0);
			u64 period = fixed_word_read(reading.period, bytes, false);

			briefs[count] =
				(struct brief_sample){ fixed_word_read(reading.ip, bytes, false),
						       period, stamp ?: sequence + count,
						       record.misc & MISC_MODE };
			periods = add_saturating(periods, period);
			bytes += record.size;
			if (++count == most)
				break;
			stamp = fixed_word_read(reading.stamp, bytes, false);
			if (!is_alike(&now, fixed_word_read(reading.thread, bytes, false), stamp))
				break;
		}
		sequence += count;
		totals_add(&delivery->replay->given, (struct replay_totals){ count, periods });
		delivery->request.briefs(delivery->request.context, shared, briefs, count);
	}
}

void delivery_give(struct delivery *delivery, u64 epoch, const struct held_list *list,
		   const u8 *bytes)
{
	struct pass pass = { epoch };
	struct replay_sample shared;

	if (unlikely(delivery->special))
		give_singly(delivery, epoch, list, bytes);
	else if (unlikely(delivery->replay->capture->swapped))
		give_runs(delivery, epoch, list, bytes, true);
	else if (!delivery->request.briefs)
		give_runs(delivery, epoch, list, bytes, false);
	else
		vector_each(held, list)
			give_briefs(delivery, &pass, &shared, held, bytes + held->at);
}

void delivery_finish(struct delivery *delivery)
{
	vector_each(waiting, &delivery->waiting)
		release(delivery, waiting, 0, NULL, vector_last(&delivery->timeline->moments));
}
