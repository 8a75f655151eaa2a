#include "replay/delivery.h"

#include "replay/resolve.h"

#define ASSUMED_CPUS 4096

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
		delivery->special |= in_turn || period_moves || special_wraps_samples(event);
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
	special_destroy(&delivery->kept);
	vector_destroy(&delivery->readings);
}

/* The state of a pass over runs. Neighbours mostly share their event, thread and moment. */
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
	resolve_thread(delivery, sample,
		       timeline_find(delivery->timeline, pass->epoch, stamp, sequence));
	pass->ids = ids;
	pass->unchanged = stamp ? delivery->timeline->unchanged : (struct time_range){ 0, 1 };
	return stamp;
}

/* A long sample is read in jumps, too soon after one another for the CPU to fetch the next. */
static inline void fetch_next(const u8 *bytes, size_t size)
{
	for (size_t at = size; at < size + MIN(size, KIB); at += CACHE_LINE_BYTES)
		fetch((const void *)((uintptr_t)bytes + at));
}

/* The modes from MODE_GUEST_KERNEL up, which no stretch has, share this bit. */
#define MISC_GUEST MODE_GUEST_KERNEL

/* Gives the sample at `bytes` with those like it that follow, up to `most`. Gives how many. */
static size_t give_stretch(struct delivery *delivery, const struct pass *pass,
			   const struct reading *reading, const struct replay_sample *first,
			   const u8 *bytes, size_t most)
{
	const size_t size = record_at(bytes, false, 0).size;
	const struct fixed_word thread = reading->thread, stamp = reading->stamp,
				period = reading->period;
	const struct pass now = *pass;
	struct replay_stretch stretch = {
		first, 1, { bytes, size }, { bytes + period.at, size }, { bytes + stamp.at, size }
	};
	u64 sequences[STRETCH_LIMIT], periods = first->period;
	size_t count = 1;

	for (const u8 *next = bytes + size; count < most; count++, next += size) {
		struct record record = record_at(next, false, 0);

		if (record.size != size || record.misc & MISC_GUEST ||
		    !is_alike(&now, fixed_word_read(thread, next, false),
			      fixed_word_read(stamp, next, false)))
			break;
		periods = add_saturating(periods, fixed_word_read(period, next, false));
	}
	stretch.count = count;
	if (!period.mask)
		stretch.periods = (struct stretch_column){ (const u8 *)&first->period, 0 };
	if (!now.unchanged.first) {
		for (size_t i = 0; i < count; i++)
			sequences[i] = first->order + i;
		stretch.orders = (struct stretch_column){ (const u8 *)sequences, sizeof(u64) };
	}
	totals_add(&delivery->replay->given, (struct replay_totals){ count, periods });
	delivery->request.stretch(delivery->request.context, &stretch);
	return count;
}

static inline __attribute__((always_inline)) void give_runs(struct delivery *delivery, u64 epoch,
							    const struct held_list *list,
							    const u8 *all_bytes, bool swapped)
{
	const bool stretches = !swapped && delivery->request.stretch;
	struct replay_totals given = { 0 };
	struct pass pass = { epoch };
	struct replay_sample sample;

	sample.event = NULL;
	vector_each(held, list) {
		const struct reading *reading = &delivery->readings.items[held->tag];
		const u8 *bytes = all_bytes + held->at;

		if (!sample.event || sample.event != reading->event) {
			sample.event = reading->event;
			if (!reading->varies)
				resolve_fields(&sample, bytes, RECORD_SIZE_LIMIT);
		}
		begin_run(&pass);
		for (u64 sequence = held->sequence, end = sequence + held->count; sequence < end;) {
			struct record record = record_at(bytes, swapped, 0);
			u64 stamp = fixed_word_read(reading->stamp, bytes, swapped);
			u64 ids = fixed_word_read(reading->thread, bytes, false);
			size_t count = 1;

			if (!is_alike(&pass, ids, stamp))
				stamp = move_on(delivery, &pass, &sample, ids, stamp, sequence,
						swapped);
			sample.fields.bytes = bytes;
			if (reading->varies) {
				fetch_next(bytes, record.size);
				resolve_fields(&sample, bytes, record.size);
			}
			sample.mode = record.misc & MISC_MODE;
			sample.ip = fixed_word_read(reading->ip, bytes, swapped);
			sample.time = fixed_word_read(reading->time, bytes, swapped);
			sample.period = fixed_word_read(reading->period, bytes, swapped);
			sample.order = stamp ?: sequence;
			if (stretches && !reading->varies && !(record.misc & MISC_GUEST)) {
				count = give_stretch(delivery, &pass, reading, &sample, bytes,
						     MIN(end - sequence, STRETCH_LIMIT));
			} else {
				totals_add(&given, (struct replay_totals){ 1, sample.period });
				delivery->request.sample(delivery->request.context, &sample);
			}
			sequence += count;
			bytes += count * record.size;
		}
	}
	totals_add(&delivery->replay->given, given);
}

void delivery_give(struct delivery *delivery, u64 epoch, const struct held_list *list,
		   const u8 *bytes)
{
	if (unlikely(delivery->special))
		special_give(delivery, epoch, list, bytes);
	else if (unlikely(delivery->replay->capture->swapped))
		give_runs(delivery, epoch, list, bytes, true);
	else
		give_runs(delivery, epoch, list, bytes, false);
}
