#include "replay/delivery.h"

#include "replay/resolve.h"

#define ASSUMED_CPUS 4096

static struct reading reading_of(const struct event *event, bool timed)
{
	const struct sample_layout *layout = &event->layout;
	struct reading reading = {
		.event = event,
		.ip = fixed_word_of(layout, SAMPLE_IP, 0),
		.thread = fixed_word_of(layout, SAMPLE_TID, UINT64_MAX),
		.period = fixed_word_of(layout, SAMPLE_PERIOD, layout->attr.sample_period),
		.time = fixed_word_of(layout, SAMPLE_TIME, 0),
		.varies = layout->fixed_count < layout->field_count,
	};

	if (timed)
		reading.stamp = reading.time;
	/* After an unknown field, a sample is taken even if the others do not fit. */
	if (!reading.varies)
		reading.at = layout->at;
	else if (layout->tail.item_size && !layout->unknown_bits)
		reading.at = layout->tail.at;
	if (reading.at && reading.at[SAMPLE_CALLCHAIN])
		reading.chain_length =
			(struct fixed_word){ reading.at[SAMPLE_CALLCHAIN], UINT64_MAX };
	return reading;
}

void delivery_meet_events(struct delivery *delivery)
{
	const struct capture *capture = delivery->replay->capture;

	while (delivery->readings.count < capture->events.count) {
		const struct event *event = capture->events.items[delivery->readings.count];
		const struct attr *attr = &event->layout.attr;
		bool in_turn = attr->sample_type & BIT(SAMPLE_READ) ||
			       attr_has(attr, ATTR_DEFER_CALLCHAIN);
		bool period_moves =
			attr->sample_type & BIT(SAMPLE_PERIOD) && !event->layout.at[SAMPLE_PERIOD];

		vector_push(&delivery->readings, reading_of(event, delivery->timed));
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

/* The state of a pass over runs. Neighbours mostly share their thread and moment. */
struct pass {
	u64 epoch;
	u64 ids; /* the pid and tid of the last sample, as stored */
	struct time_range unchanged;
	const struct moment *moment;
};

static inline void begin_run(struct pass *pass)
{
	/* Samples without a time are alike only while nothing comes between them. */
	if (unlikely(!pass->unchanged.first))
		pass->unchanged.count = 0;
}

/* Brings the sample's moment and thread up to date. Gives its stamp, or 0 if it has no time. */
ALWAYS_INLINE u64 move_on(struct delivery *delivery, struct pass *pass,
			  struct replay_sample *sample, u64 ids, u64 stamp, u64 sequence,
			  bool swapped)
{
	if (unlikely(!time_range_has(pass->unchanged, stamp))) {
		stamp = stamp == UINT64_MAX ? 0 : stamp;
		pass->moment = timeline_find(delivery->timeline, pass->epoch, stamp, sequence);
		pass->unchanged =
			stamp ? delivery->timeline->unchanged : (struct time_range){ 0, 1 };
		resolve_moment(delivery, sample, pass->moment);
	} else if (ids == pass->ids) {
		return stamp;
	}
	pass->ids = ids;
	sample->pid = (s32)load_u32(&ids, swapped);
	sample->tid = (s32)load_u32((const u8 *)&ids + sizeof(u32), swapped);
	resolve_thread(delivery, sample, pass->moment);
	return stamp;
}

/* A long sample is read in jumps, too soon after one another for the CPU to fetch the next. */
static inline void fetch_next(const u8 *bytes, size_t size)
{
	for (size_t at = size; at < size + MIN(size, KIB); at += CACHE_LINE_BYTES)
		fetch((const void *)((uintptr_t)bytes + at));
}

ALWAYS_INLINE void read_sample(struct delivery *delivery, struct pass *pass,
			       const struct reading *reading, const u8 *bytes, u64 sequence,
			       struct replay_sample *sample, bool swapped)
{
	const struct record record = record_at(bytes, swapped, 0);
	u64 stamp = move_on(delivery, pass, sample, fixed_word_read(reading->thread, bytes, false),
			    fixed_word_read(reading->stamp, bytes, swapped), sequence, swapped);

	sample->event = reading->event;
	sample->order = stamp ?: sequence;
	sample->mode = record.misc & MISC_MODE;
	sample->ip = fixed_word_read(reading->ip, bytes, swapped);
	sample->time = fixed_word_read(reading->time, bytes, swapped);
	sample->period = fixed_word_read(reading->period, bytes, swapped);
	if (unlikely(record.size > 2 * CACHE_LINE_BYTES))
		fetch_next(bytes, record.size);
	if (unlikely(!reading->at)) {
		resolve_fields(sample, bytes, record.size);
		return;
	}
	sample->fields.bytes = bytes;
	sample->fields.layout = &reading->event->layout;
	sample->fields.at = reading->at;
	sample->chain.bytes = bytes + reading->chain_length.at + sizeof(u64);
	sample->chain.count =
		load_u64(bytes + reading->chain_length.at, swapped) & reading->chain_length.mask;
}

/* How many of the samples share the moment of the first. Mostly all do. */
static size_t count_unchanged(struct time_range unchanged, struct stretch_column stamps,
			      size_t count)
{
	size_t same = 1;

	if (likely(time_range_has(unchanged, stretch_word(stamps, count - 1))))
		return count;
	while (time_range_has(unchanged, stretch_word(stamps, same)))
		same++;
	return same;
}

static u64 sum_column(struct stretch_column column, size_t count)
{
	u64 sum = 0;

#pragma GCC unroll 4
	for (size_t i = 0; i < count; i++)
		sum = add_saturating(sum, stretch_word(column, i));
	return sum;
}

static struct stretch_column column_of(const struct fixed_word *word, struct stretch_column samples)
{
	return word->mask ? (struct stretch_column){ samples.first + word->at, samples.step }
			  : (struct stretch_column){ (const u8 *)&word->if_absent, 0 };
}

/* Gives a sample with those of its run that share its moment, up to `most`. Gives how many. */
static size_t give_stretch(struct delivery *delivery, const struct pass *pass,
			   const struct reading *reading, const struct replay_sample *first,
			   size_t most)
{
	const u8 *bytes = first->fields.bytes;
	const struct stretch_column samples = { bytes, record_at(bytes, false, 0).size },
				    stamps = column_of(&reading->stamp, samples);
	const size_t count = count_unchanged(pass->unchanged, stamps, most);
	struct replay_stretch stretch = { first, count, samples,
					  column_of(&reading->period, samples), stamps };
	u64 sequences[STRETCH_LIMIT];

	if (!pass->unchanged.first) {
		for (size_t i = 0; i < count; i++)
			sequences[i] = first->order + i;
		stretch.orders = (struct stretch_column){ (const u8 *)sequences, sizeof(u64) };
	}
	totals_add(&delivery->replay->given,
		   (struct replay_totals){ count, sum_column(stretch.periods, count) });
	delivery->request.stretch(delivery->request.context, &stretch);
	return count;
}

ALWAYS_INLINE void give_runs(struct delivery *delivery, u64 epoch, const struct held_list *list,
			     const u8 *all_bytes, bool swapped, bool stretches)
{
	struct replay_totals *given = &delivery->replay->given;
	const struct held *end_of_list = list->items + list->count;
	struct pass pass = { epoch };
	struct replay_sample sample;

	sample.fields.swapped = sample.chain.swapped = swapped;
	for (const struct held *held = list->items; held < end_of_list; held++) {
		const struct reading *reading = &delivery->readings.items[held->tag];
		const u8 *bytes = all_bytes + held->at;
		u64 sequence = held->sequence, end = sequence + held->count;

		begin_run(&pass);
		do {
			size_t count = 1;

			read_sample(delivery, &pass, reading, bytes, sequence, &sample, swapped);
			if (stretches && end - sequence > 1 && !reading->varies &&
			    !(sample.mode & MISC_GUEST)) {
				count = give_stretch(delivery, &pass, reading, &sample,
						     MIN(end - sequence, STRETCH_LIMIT));
			} else {
				totals_add(given, (struct replay_totals){ 1, sample.period });
				delivery->request.sample(delivery->request.context, &sample);
			}
			sequence += count;
			bytes += count * record_at(bytes, swapped, 0).size;
		} while (sequence < end);
	}
}

void delivery_give(struct delivery *delivery, u64 epoch, const struct held_list *list,
		   const u8 *bytes)
{
	if (!list->count)
		return;
	if (unlikely(delivery->special))
		special_give(delivery, epoch, list, bytes);
	else if (unlikely(delivery->replay->capture->swapped))
		give_runs(delivery, epoch, list, bytes, true, false);
	else if (delivery->request.stretch)
		give_runs(delivery, epoch, list, bytes, false, true);
	else
		give_runs(delivery, epoch, list, bytes, false, false);
}
