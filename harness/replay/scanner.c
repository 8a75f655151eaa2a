#include "replay/scanner.h"

/* Fewer like samples than this are quicker to take apart again than to queue on their own. */
#define LEAST_LIKE_SAMPLES 8

void scanner_create(struct scanner *scanner, struct replay *replay,
		    const struct replay_request *request, struct decoders *decoders)
{
	*scanner = (struct scanner){ replay, request, decoders };
	for (const struct record_kind *kind = replay->capture->options.schema->record_kinds;
	     kind->name; kind++)
		if (kind->type < RECORD_FIRST_OF_RECORDER)
			scanner->fixed_sizes[kind->type] = record_fixed_size(kind);
}

void scanner_destroy(struct scanner *scanner)
{
	queued_items_destroy(&scanner->found);
	wordmap_destroy(&scanner->earliest_times);
}

static inline struct recent_thread *recent_thread(struct scanner *scanner, u64 thread)
{
	return &scanner->recent_threads[(thread + 2 * (thread >> 32)) % RECENT_THREADS];
}

static inline void count_times(struct scanner *scanner, u64 last_time, size_t count)
{
	if (unlikely(scanner->again))
		return;
	rounds_add(&scanner->rounds, last_time);
	if (unlikely(rounds_is_late(&scanner->rounds, last_time)))
		scanner->replay->losses.out_of_order += count;
}

/* A thread takes its pid from its earliest record, so it is made in time order, like a change. */
NEVER_INLINE void add_thread(struct scanner *scanner, u64 thread, struct queue_key key)
{
	struct queued_list *changes = &scanner->found.changes;
	u64 earliest = wordmap_get(&scanner->earliest_times, thread) - 1;

	*recent_thread(scanner, thread) =
		(struct recent_thread){ thread, MIN(earliest, key.time) + 1 };
	if (key.time > earliest || (key.time == earliest && !scanner->again))
		return;
	wordmap_set(&scanner->earliest_times, thread, key.time + 1);
	key.position--;
	/* Where times fall, each sample replaces the last as the earliest. */
	if (changes->count && vector_last(changes)->kind == QUEUED_NEW_THREAD &&
	    vector_last(changes)->thread == thread) {
		if (key.time < earliest)
			vector_last(changes)->key = key;
		return;
	}
	vector_push(changes, { key, .thread = thread, .count = 1, .kind = QUEUED_NEW_THREAD });
}

static inline void meet_thread(struct scanner *scanner, u64 thread, u64 time, u64 position)
{
	const struct recent_thread *recent = recent_thread(scanner, thread);

	if (unlikely(recent->thread != thread || time <= recent->met_before - 1))
		add_thread(scanner, thread, (struct queue_key){ time, position });
}

/*
 * Lengthens a run of one sample by those that follow it with the same size, event and thread. With
 * one size, the next header can be read before this one has arrived from memory.
 */
ALWAYS_INLINE void add_fixed_samples(const struct scanner *scanner, struct queued *run,
				     const u8 *end, u64 limit, bool swapped)
{
	const struct sample_model model = sample_model_of(scanner->replay->capture, run->bytes, 0);
	const struct fixed_word thread = run->decoder->thread, time_word = run->decoder->time;
	const u8 *bytes = run->bytes + model.size, *last = end - model.size;
	const u64 least_step = run->key.time != 0;
	u64 earliest = run->key.time + least_step;

	for (; bytes <= last; bytes += model.size) {
		u64 time = load_u64(bytes + time_word.at, swapped) & time_word.mask;

		if (unlikely(!sample_is_like(&model, bytes) ||
			     (load_u64(bytes + thread.at, false) ^ run->thread) & thread.mask ||
			     time < earliest || time >= limit))
			break;
		earliest = time + least_step;
	}
	run->last_time = earliest - least_step;
	run->size = bytes - run->bytes;
	run->count = run->size / model.size;
}

/* Lengthens a run by any sound samples that follow, until their times fall or reach a limit. */
ALWAYS_INLINE void add_any_samples(struct scanner *scanner, struct queued *run, const u8 *end,
				   u64 limit, bool swapped)
{
	struct decoders *decoders = scanner->decoders;
	const size_t least_size = decoders->id.at + sizeof(u64);
	const struct sample_decoder *last_decoder = run->decoder;
	const u8 *bytes = run->bytes + run->size;
	u64 last_thread = run->thread, last_time = run->last_time;
	size_t size, last_size = run->size / run->count, count = run->count, like_since = 0;

	for (; (size = sample_size_at(bytes, end - bytes, least_size, swapped));
	     bytes += size, count++) {
		const struct sample_decoder *decoder = decoders_find(decoders, bytes, swapped);

		if (unlikely(!decoder || !sample_fits(&decoder->event->layout, bytes, size)))
			break;
		u64 time = fixed_word_read(decoder->time, bytes, swapped);
		u64 thread = decoder_thread(decoder, bytes);

		if (unlikely(time < last_time || time >= limit))
			break;
		if (decoder != last_decoder || thread != last_thread ||
		    (decoder->fixed_size && size != last_size)) {
			/* Many like samples are worth a run of their own. */
			if (count - like_since >= LEAST_LIKE_SAMPLES)
				break;
			like_since = count;
			meet_thread(scanner, thread, time,
				    run->key.position + (bytes - run->bytes));
		} else if (count - like_since >= LEAST_LIKE_SAMPLES && like_since) {
			break;
		}
		if (unlikely(time == last_time))
			run->has_ties = true;
		last_decoder = decoder;
		last_thread = thread;
		last_time = time;
		last_size = size;
	}
	run->kind = like_since ? QUEUED_MIXED_SAMPLES : QUEUED_LIKE_SAMPLES;
	run->last_time = last_time;
	run->size = bytes - run->bytes;
	run->count = count;
}

/* For a sample that does not fit. After an unknown field, the fixed ones are all that must. */
NEVER_INLINE bool accept_misfit(struct scanner *scanner, const struct record *record,
				const struct sample_decoder *decoder)
{
	struct capture *capture = scanner->replay->capture;
	struct sample sample;

	if (decoder && decoder->event->layout.unknown_bits &&
	    record->size >= decoder->event->layout.fixed_size)
		return true;
	if (scanner->again)
		return false;
	if (decoder)
		capture_add_damage(
			capture, record->offset,
			"a sample of %u bytes is too short for its field '%s', and is left out",
			record->size,
			sample_locate(&sample, &decoder->event->layout, record->bytes, record->size)
				->name);
	else
		capture_add_damage(capture, record->offset,
				   "a sample has an id that is no event's, and is left out");
	return false;
}

/* Though nobody wants it, its time decides what the next rounds release. */
NEVER_INLINE void pass_over_sample(struct scanner *scanner, struct record record, bool swapped)
{
	const struct sample_decoder *decoder =
		record.size >= scanner->decoders->id.at + sizeof(u64)
			? decoders_find(scanner->decoders, record.bytes, swapped)
			: NULL;

	if (decoder && !scanner->again &&
	    sample_fits(&decoder->event->layout, record.bytes, record.size))
		rounds_add(&scanner->rounds, decoder_time(decoder, record.bytes, swapped));
}

/* Takes a sample, and as many of those after it as make one run. */
ALWAYS_INLINE struct queued take_samples(struct scanner *scanner, struct record record,
					 u64 position, const u8 *end, bool swapped)
{
	struct decoders *decoders = scanner->decoders;
	struct queued run = {
		.bytes = record.bytes, .size = record.size, .count = 1, .kind = QUEUED_LIKE_SAMPLES
	};

	if (unlikely(!scanner->request->batch)) {
		pass_over_sample(scanner, record, swapped);
		return run;
	}
	if (likely(record.size >= decoders->id.at + sizeof(u64)))
		run.decoder = decoders_find(decoders, record.bytes, swapped);
	if (unlikely(!run.decoder ||
		     !sample_fits(&run.decoder->event->layout, record.bytes, record.size))) {
		const struct record misfit = record;

		if (!accept_misfit(scanner, &misfit, run.decoder))
			return run;
	}
	run.last_time = decoder_time(run.decoder, record.bytes, swapped);
	run.key = (struct queue_key){ run.last_time, position };
	run.thread = decoder_thread(run.decoder, record.bytes);
	meet_thread(scanner, run.thread, run.key.time, position);

	const u64 limit = rounds_end_of_like_times(&scanner->rounds, run.key.time);
	if (run.decoder->fixed_size)
		add_fixed_samples(scanner, &run, end, limit, swapped);
	if (run.count < LEAST_LIKE_SAMPLES)
		add_any_samples(scanner, &run, end, limit, swapped);
	count_times(scanner, run.last_time, run.count);
	vector_push(&scanner->found.samples, run);
	return run;
}

static bool is_change(const struct scanner *scanner, u32 type)
{
	const struct replay_request *request = scanner->request;
	const bool traced = scanner->replay->trace.decoding;

	switch (type) {
	case RECORD_MMAP:
	case RECORD_MMAP2:
		return !request->without_maps;
	case RECORD_COMM:
	case RECORD_FORK:
	case RECORD_KSYMBOL:
		return true;
	case RECORD_NAMESPACES: /* which may be the first to name a thread's process */
		return !request->without_namespaces;
	case RECORD_CGROUP:
		return request->cgroups;
	case RECORD_EXIT:
		return request->parallelism || request->forget_exited || traced;
	case RECORD_SWITCH:
	case RECORD_SWITCH_CPU_WIDE:
		return request->parallelism || traced;
	default:
		return false;
	}
}

/* Whether the record is of a known type and long enough for it. If not, says so. */
static bool accept_record(struct scanner *scanner, const struct record *record)
{
	struct capture *capture = scanner->replay->capture;
	unsigned needed = scanner->fixed_sizes[record->type];

	if (!needed)
		notes_add(capture->options.notes, "records of the unknown type %u are passed over",
			  record->type);
	else if (record->size < needed && !scanner->again)
		capture_add_damage(capture, record->offset,
				   "a record of type %u has %u bytes but needs %u, and is left out",
				   record->type, record->size, needed);
	return needed && record->size >= needed;
}

/* The thread that a record is about, as decoder_thread() gives it. */
static u64 thread_of_record(const struct record *record, const struct sample_layout *layout)
{
	const u8 *body = record->bytes + RECORD_HEADER_SIZE;

	switch (record->type) {
	case RECORD_MMAP:
	case RECORD_MMAP2:
	case RECORD_COMM:
	case RECORD_NAMESPACES:
		return load_u64(body, false);
	case RECORD_FORK:
	case RECORD_EXIT:
		/* Each of the two is followed by its parent's. */
		return load_u64(
			(u32[]){ load_u32(body, false), load_u32(body + sizeof(u64), false) },
			false);
	default:
		return layout->trailer_tid &&
				       record->size >= RECORD_HEADER_SIZE + layout->trailer_tid
			       ? load_u64(record->bytes + record->size - layout->trailer_tid, false)
			       : UINT64_MAX;
	}
}

NEVER_INLINE void take_record(struct scanner *scanner, struct record record, u64 position)
{
	const struct capture *capture = scanner->replay->capture;
	const struct event *event = capture_event_of(capture, &record) ?: capture->events.items[0];
	const struct sample_layout *layout = &event->layout;
	u64 time = sample_trailer_word(layout, &record, layout->trailer_time, 0);

	if (!accept_record(scanner, &record))
		return;
	if (!scanner->decoders->timed || time == UINT64_MAX)
		time = 0;
	count_times(scanner, time, 1);
	if (!scanner->again)
		losses_count(&scanner->replay->losses, &record, capture->swapped);

	struct queued item = { { time, position },  time,	.bytes = record.bytes,
			       .size = record.size, .count = 1, .kind = QUEUED_CHANGE };
	if (is_change(scanner, record.type))
		vector_push(&scanner->found.changes, item);
	if (!(scanner->request->record_types & BIT(record.type)) &&
	    !(record.type == RECORD_CALLCHAIN_DEFERRED && scanner->keeps_deferred_chains))
		return;
	item.kind = QUEUED_RECORD;
	item.decoder = scanner->decoders->by_event.items[event->index];
	item.thread = thread_of_record(&record, layout);
	/* It sees what it has changed, but for an EXIT, which leaves nothing to see. */
	item.key.position = record.type == RECORD_EXIT ? position - 1 : position + 1;
	vector_push(&scanner->found.samples, item);
}

ALWAYS_INLINE size_t scan(struct scanner *scanner, struct queue_piece piece, bool swapped)
{
	const u8 *start = piece.bytes.bytes, *end = start + piece.bytes.size;
	const bool inflated = scanner->replay->capture->inflated;
	u64 records = 0, samples = 0;
	size_t at = 0;

	while (piece.bytes.size - at >= RECORD_HEADER_SIZE) {
		struct record record =
			record_at(start + at, swapped, piece.offset + (inflated ? 0 : at));

		if (unlikely(record.type >= RECORD_FIRST_OF_RECORDER ||
			     record.size < RECORD_HEADER_SIZE ||
			     record.size > piece.bytes.size - at))
			break;
		if (likely(record.type == RECORD_SAMPLE)) {
			struct queued run =
				take_samples(scanner, record, piece.position + at, end, swapped);

			samples += run.count;
			at += run.size;
		} else {
			take_record(scanner, record, piece.position + at);
			records++;
			at += record.size;
		}
	}
	if (!scanner->again) {
		scanner->replay->losses.records += records + samples;
		scanner->replay->losses.sample_records += samples;
	}
	return at;
}

size_t scanner_scan(struct scanner *scanner, struct queue_piece piece, bool again)
{
	scanner->again = again;
	return unlikely(scanner->replay->capture->swapped) ? scan(scanner, piece, true)
							   : scan(scanner, piece, false);
}
