#include "check/recount.h"

#include "base/interner.h"
#include "base/sort.h"
#include "format/auxtrace.h"

#define OFF_CPU_EVENT "offcpu-time"

/* One value that a `:S` sample read. */
struct counter_reading {
	u32 counter;
	u64 time, value;
};

struct spe_stream {
	u64 records;
	struct spe_decoder decoder;
};

struct walk {
	struct capture *capture;
	struct interner counters;
	struct VECTOR(struct counter_reading) readings;
	struct interner stream_indexes;
	struct VECTOR(struct spe_stream) streams;
};

static void walk_destroy(struct walk *walk)
{
	capture_destroy(walk->capture);
	interner_destroy(&walk->counters);
	vector_destroy(&walk->readings);
	interner_destroy(&walk->stream_indexes);
	vector_destroy(&walk->streams);
}

static void add_readings(struct walk *walk, const struct event *event, const struct sample *sample)
{
	const struct capture *capture = walk->capture;
	bool timed = capture->pipe ||
		     attr_has(&capture->events.items[0]->layout.attr, ATTR_SAMPLE_ID_ALL);

	for (size_t i = 0; i < sample_counter_count(sample); i++) {
		struct counter_value read = sample_counter(sample, i);
		u64 owner = read.id ? wordmap_get(&capture->event_by_id, read.id) - 1
				    : event->index + i;

		if (owner >= capture->events.count)
			continue;
		bool by_thread = attr_has(&event->layout.attr, ATTR_INHERIT);
		const u64 key[] = { owner, read.id,
				    by_thread ? sample_half(sample, SAMPLE_TID, 1) : 0 };

		vector_push(&walk->readings,
			    { interner_add(&walk->counters, key, sizeof(key)),
			      timed ? sample_word(sample, SAMPLE_TIME, 0) : 0, read.value });
	}
}

/* A reading is a sample if its counter has moved since the one before it in time. */
static void count_readings(const struct walk *walk, struct replay_totals *totals)
{
	const size_t count = walk->readings.count;
	AUTO_FREE struct sort_item *items = memory_allocate(2 * count, sizeof(*items));
	AUTO_FREE u64 *last = memory_allocate(walk->counters.entries.count + 1, sizeof(*last));

	for (size_t i = 0; i < count; i++)
		items[i] = (struct sort_item){ walk->readings.items[i].time, i };
	sort_items(items, items + count, count);
	for (size_t i = 0; i < count; i++) {
		const struct counter_reading *reading = &walk->readings.items[items[i].index];
		u64 growth = reading->value - last[reading->counter];

		totals_add(totals, (struct replay_totals){ growth != 0, growth });
		last[reading->counter] = reading->value;
	}
}

static u64 period_of(const struct event *event, const struct sample *sample)
{
	u64 period = sample_word(sample, SAMPLE_PERIOD, event->layout.attr.sample_period);
	struct cursor raw = cursor_over(sample_raw(sample), sample->swapped);

	if (event->layout.attr.type != ATTR_SOFTWARE || strcmp(event->name, OFF_CPU_EVENT) != 0)
		return period;
	cursor_u64(&raw); /* the pid and the tid */
	u64 inner_period = cursor_u64(&raw);
	cursor_take(&raw, cursor_u64(&raw), sizeof(u64)); /* the chain */
	return raw.failed ? period : inner_period;
}

static void add_sample(struct walk *walk, const struct record *record, struct replay_totals *totals)
{
	const struct event *event = capture_event_of(walk->capture, record);
	struct sample sample;

	if (!event)
		return;
	if (sample_locate(&sample, &event->layout, record->bytes, record->size)) {
		/* After an unknown field, only the fixed ones must fit. */
		if (!event->layout.unknown_bits || record->size < event->layout.fixed_size)
			return;
		sample.at = event->layout.at;
	}
	if (sample_has(&sample, SAMPLE_READ))
		add_readings(walk, event, &sample);
	else
		totals_add(totals, (struct replay_totals){ 1, period_of(event, &sample) });
}

static void add_trace(struct walk *walk, const struct record *record, const struct itrace *itrace,
		      struct replay_totals *totals)
{
	const u32 index = auxtrace_decode(record, walk->capture->swapped).index;
	const u32 number = interner_add(&walk->stream_indexes, &index, sizeof(index));
	struct spe_input input = { walk->capture->payload };
	enum spe_outcome outcome;
	size_t fault;

	if (record->size < AUXTRACE_RECORD_SIZE)
		return;
	while (walk->streams.count < number)
		vector_push(&walk->streams, { 0 });

	struct spe_stream *stream = &walk->streams.items[number - 1];

	while ((outcome = spe_decode(&stream->decoder, &input, &fault)) != SPE_NEEDS_MORE) {
		if (outcome != SPE_DECODED || ++stream->records % itrace->period)
			continue;

		const u64 samples =
			__builtin_popcountll(itrace_events_of(itrace, &stream->decoder.record));

		for (u64 i = 0; i < samples; i++)
			totals_add(totals, (struct replay_totals){ 1, itrace->period });
	}
}

struct error *recount_capture(const struct capture *original, const struct itrace *itrace,
			      struct recount *recount)
{
	const struct capture_options options = { original->options.schema,
						 .keep_payloads = itrace };
	CLEANUP(walk_destroy) struct walk walk = { 0 };
	struct record record;

	*recount = (struct recount){ 0 };
	TRY(capture_open(original->directory ?: original->path, &options, &walk.capture));
	for (; capture_next(walk.capture, &record); recount->records++)
		if (record.type == RECORD_SAMPLE)
			add_sample(&walk, &record, &recount->samples);
		else if (record.type == RECORD_AUXTRACE && itrace)
			add_trace(&walk, &record, itrace, &recount->samples);
	count_readings(&walk, &recount->samples);
	return TAKE(walk.capture->failure);
}
