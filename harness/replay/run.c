/*
 * The replay loop. Records are held for an epoch (see rounds.h). Then its changes are sorted and
 * applied, each as a new version, and its samples are looked up in the version of their own time,
 * so they need no sorting.
 *
 * If the held samples grow large, as in a file without rounds, they are dropped instead: the
 * changes are read to the end, and a second reading gives the samples straight from the file.
 */
#include "replay/changes.h"
#include "replay/delivery.h"
#include "replay/losses.h"

#define HELD_BYTES_LIMIT (2 * MIB)
#define PROGRESS_RECORDS 65536

enum phase {
	PHASE_HOLDING,
	PHASE_CHANGES_ONLY,
	PHASE_SAMPLES_ONLY,
};

struct run {
	struct replay *replay;
	struct capture *capture;
	struct rounds rounds;
	struct timeline timeline;
	struct delivery delivery;
	enum phase phase;

	size_t hold_limit;     /* on one epoch's bytes */
	u64 sequence, samples; /* records and SAMPLEs read */
	u64 first_dropped;     /* the epoch from which the second reading gives samples */
	u16 fixed_sizes[RECORD_FIRST_OF_RECORDER];
};

static void release_epoch(struct run *run)
{
	struct epoch *epoch = &run->rounds.now;
	struct replay *replay = run->replay;
	u64 number = run->rounds.number;

	timeline_begin_epoch(&run->timeline, number, number > run->first_dropped);
	rounds_sort(&run->rounds, &epoch->changes);
	vector_each(held, &epoch->changes) {
		struct record record =
			record_at(epoch->bytes.items + held->at, run->capture->swapped, 0);
		struct moment *moment = timeline_add(&run->timeline, held->time, held->sequence);

		if (record.type != RECORD_EXIT || run->delivery.request.forget_exited)
			changes_apply(replay, &record, moment->version);
		moment->kernel_space = replay->kernel_space;
		if (record.type == RECORD_EXIT)
			moment->running--;
		else if (record.type == RECORD_SWITCH || record.type == RECORD_SWITCH_CPU_WIDE)
			moment->running += record.misc & MISC_SWITCH_OUT ? -1 : 1;
	}
	if (run->delivery.request.ordered)
		rounds_sort(&run->rounds, &epoch->samples);
	delivery_give(&run->delivery, number, &epoch->samples, epoch->bytes.items);
}

static void end_round(struct run *run)
{
	if (run->phase != PHASE_SAMPLES_ONLY)
		release_epoch(run);
	rounds_advance(&run->rounds);
}

static inline struct epoch *place(struct run *run, struct held *held, u64 time)
{
	held->time = run->delivery.timed && time != UINT64_MAX ? time : 0;
	held->sequence = run->sequence;
	if (unlikely(held->time < run->rounds.released) && held->time &&
	    run->phase != PHASE_SAMPLES_ONLY)
		run->replay->losses.out_of_order++;
	return rounds_place(&run->rounds, held->time);
}

static void drop_held_samples(struct run *run)
{
	run->phase = PHASE_CHANGES_ONLY;
	run->first_dropped = run->rounds.number;
	vector_destroy(&run->rounds.now.samples);
	vector_destroy(&run->rounds.next.samples);
}

static void lose_sample(struct run *run, const struct record *record,
			const struct sample_field *missing)
{
	if (missing)
		capture_add_damage(
			run->capture, record->offset,
			"a sample of %u bytes is too short for its field '%s', and is left out",
			record->size, missing->name);
	else
		capture_add_damage(run->capture, record->offset,
				   "a sample has an id that is no event's, and is left out");
}

/* The ids of the last two events met, with their readings: tracepoints mostly come in pairs. */
struct recent_events {
	u64 id, other_id;
	const struct reading *reading, *other_reading;
};

/* Makes `reading` that of the event with this id. False if there is none. */
static inline bool meet_id(const struct run *run, struct recent_events *recent, u64 id)
{
	const struct reading *reading = recent->other_reading;

	if (unlikely(id != recent->other_id)) {
		const struct event *event = capture_event_by_id(run->capture, id);

		if (!event)
			return false;
		reading = &run->delivery.readings.items[event->index];
	}
	*recent = (struct recent_events){ id, recent->id, reading, recent->reading };
	return true;
}

/*
 * Lengthens a run of one sample by the like ones that follow it: see delivery_give(). The sample is
 * within the range. Gives the stamp of the last.
 */
ALWAYS_INLINE u64 lengthen(struct held *held, const struct capture *capture,
			   const struct reading *reading, const u8 *first, const u8 *end,
			   struct time_range range, bool swapped)
{
	const struct sample_model model = sample_model_of(capture, first, MISC_GUEST);
	const struct fixed_word thread = reading->thread, stamp = reading->stamp;
	const u64 ids = load_u64(first + thread.at, false), limit = range.first + range.count;
	const u8 *last = end - model.size;
	u64 newest = held->time;
	u32 count = 1;

	for (const u8 *bytes = first + model.size; bytes <= last; bytes += model.size, count++) {
		u64 next = load_u64(bytes + stamp.at, swapped) & stamp.mask;

		if (unlikely(!sample_is_like(&model, bytes) ||
			     (load_u64(bytes + thread.at, false) ^ ids) & thread.mask ||
			     next < newest || next >= limit))
			break;
		newest = next;
	}
	held->count = count;
	return newest;
}

/*
 * Takes the samples that follow one, for as long as they are sound and of its epoch, and lists
 * their runs. Gives the size of them all, the first included.
 */
ALWAYS_INLINE size_t take_following(struct run *run, const struct record *first,
				    struct epoch *epoch, bool swapped, bool singly)
{
	const struct capture *capture = run->capture;
	const struct time_range range = rounds_range(&run->rounds, epoch);
	const struct fixed_word id_word = fixed_word_of_id(capture);
	const size_t least = id_word.at + sizeof(u64);
	const u8 *bytes = first->bytes + first->size, *end = bytes + capture_peek(capture).size;
	struct held *held = vector_last(&epoch->samples);
	u64 id = fixed_word_read(id_word, first->bytes, swapped), newest = epoch->newest,
	    sequence = run->sequence;
	struct recent_events recent = { id, id, &run->delivery.readings.items[held->tag],
					&run->delivery.readings.items[held->tag] };
	size_t start = held->at, size;

	while ((size = sample_size_at(bytes, end - bytes, least, swapped))) {
		id = fixed_word_read(id_word, bytes, swapped);
		if (id != recent.id && !meet_id(run, &recent, id))
			break;
		const struct reading *reading = recent.reading;
		if (unlikely(!sample_fits(&reading->event->layout, bytes, size)))
			break;
		u64 stamp = fixed_word_read(reading->stamp, bytes, swapped);
		if (unlikely(!time_range_has(range, stamp)))
			break;
		sequence++;
		if (!singly && reading->varies && held->tag == reading->event->index)
			held->count++;
		else
			held = vector_push(&epoch->samples,
					   { stamp, sequence, start + (bytes - first->bytes),
					     reading->event->index, 1 });
		if (!singly && !reading->varies) {
			stamp = lengthen(held, capture, reading, bytes, end, range, swapped);
			sequence += held->count - 1;
			size *= held->count;
		}
		newest = MAX(newest, stamp);
		bytes += size;
	}
	epoch->newest = newest;
	run->samples += sequence - run->sequence;
	run->sequence = sequence;
	capture_skip(run->capture, bytes - first->bytes - first->size);
	return bytes - first->bytes;
}

static inline void take_sample(struct run *run, const struct record *record)
{
	const struct capture *capture = run->capture;
	const struct event *event = likely(capture->events.count == 1)
					    ? capture->events.items[0]
					    : capture_event_of(capture, record);
	const struct sample_field *missing = NULL;
	struct sample sample;

	if (likely(event))
		missing = sample_locate(&sample, &event->layout, record->bytes, record->size);
	if (unlikely(!event || (missing && (!event->layout.unknown_bits ||
					    record->size < event->layout.fixed_size)))) {
		lose_sample(run, record, missing);
		return;
	}
	struct held held = { .tag = event->index, .count = 1 };
	struct epoch *epoch = place(run, &held, sample_word(&sample, SAMPLE_TIME, 0));
	u64 number = run->rounds.number + (epoch == &run->rounds.next);

	held.at = run->phase == PHASE_HOLDING ? epoch->bytes.count : 0;
	vector_push(&epoch->samples, held);
	bool singly = run->delivery.request.ordered || run->delivery.special;
	size_t size = unlikely(capture->swapped) ? take_following(run, record, epoch, true, singly)
		      : singly			 ? take_following(run, record, epoch, false, true)
						 : take_following(run, record, epoch, false, false);
	if (likely(run->phase == PHASE_HOLDING)) {
		buffer_append(&epoch->bytes, record->bytes, size);
		if (unlikely(epoch->bytes.count > run->hold_limit))
			drop_held_samples(run);
		return;
	}
	if (run->phase == PHASE_SAMPLES_ONLY && number >= run->first_dropped)
		delivery_give(&run->delivery, number, &epoch->samples, record->bytes);
	epoch->samples.count = 0;
}

static bool is_change(const struct run *run, u32 type)
{
	switch (type) {
	case RECORD_MMAP:
	case RECORD_MMAP2:
	case RECORD_COMM:
	case RECORD_FORK:
	case RECORD_KSYMBOL:
		return true;
	case RECORD_EXIT:
		return run->delivery.request.parallelism || run->delivery.request.forget_exited;
	case RECORD_SWITCH:
	case RECORD_SWITCH_CPU_WIDE:
		return run->delivery.request.parallelism;
	default:
		return false;
	}
}

static void take_kernel_record(struct run *run, const struct record *record)
{
	struct capture *capture = run->capture;
	const struct event *event =
		capture_event_of(capture, record) ?: capture_event_by_id(capture, 0);
	struct span bytes = { record->bytes, record->size };

	if (record->size < run->fixed_sizes[record->type]) {
		capture_add_damage(capture, record->offset,
				   "a record of type %u has %u bytes but needs %u, and is left out",
				   record->type, record->size, run->fixed_sizes[record->type]);
		return;
	}
	struct held held = { .tag = event ? event->index : 0, .count = 1 };
	u64 time =
		event ? sample_trailer_word(&event->layout, record, event->layout.trailer_time, 0)
		      : 0;
	struct epoch *epoch = place(run, &held, time);
	if (run->phase == PHASE_SAMPLES_ONLY)
		return;
	losses_count(&run->replay->losses, record, capture->swapped);
	if (is_change(run, record->type))
		epoch_hold(epoch, &epoch->changes, held, bytes);
	else if (record->type == RECORD_CALLCHAIN_DEFERRED && run->delivery.special &&
		 run->delivery.request.ordered && run->phase == PHASE_HOLDING)
		epoch_hold(epoch, &epoch->samples, held, bytes);
}

static void take_other_record(struct run *run, const struct record *record)
{
	struct notes *notes = run->capture->options.notes;

	if (record->type == RECORD_FINISHED_ROUND)
		end_round(run);
	else if (record->type == RECORD_ATTR)
		delivery_meet_events(&run->delivery);
	else if (record->type == RECORD_AUXTRACE)
		notes_add(notes,
			  "the capture holds hardware trace (AUX data), which is not decoded");
	else if (record->type < RECORD_FIRST_OF_RECORDER && run->fixed_sizes[record->type])
		take_kernel_record(run, record);
	else if (record->type < RECORD_FIRST_OF_RECORDER)
		notes_add(notes, "records of the unknown type %u are passed over", record->type);
}

static void read_records(struct run *run, struct record record)
{
	const struct replay_options *options = &run->replay->options;
	u64 next_progress = PROGRESS_RECORDS;

	for (bool more = record.bytes || capture_next(run->capture, &record); more;
	     more = capture_next(run->capture, &record)) {
		if (unlikely(++run->sequence >= next_progress) && options->progress) {
			options->progress(options->progress_context, capture_progress(run->capture),
					  run->capture->size);
			next_progress = run->sequence + PROGRESS_RECORDS;
		}
		if (likely(record.type == RECORD_SAMPLE)) {
			run->samples++;
			take_sample(run, &record);
		} else {
			take_other_record(run, &record);
		}
	}
	end_round(run);
	end_round(run);
	run->replay->losses.records = run->sequence;
	run->replay->losses.sample_records = run->samples;
}

static void run_destroy(struct run *run)
{
	rounds_destroy(&run->rounds);
	timeline_destroy(&run->timeline);
	delivery_destroy(&run->delivery);
}

struct error *replay_run(struct replay *replay, const struct replay_request *request)
{
	struct capture *capture = replay->capture;
	CLEANUP(run_destroy)
	struct run run = { replay, capture, .sequence = replay->types_before.count,
			   .first_dropped = UINT64_MAX };

	timeline_create(&run.timeline);
	TRY(delivery_create(&run.delivery, replay, &run.timeline, request));
	for (const struct record_kind *kind = capture->options.schema->record_kinds; kind->name;
	     kind++)
		if (kind->type < RECORD_FIRST_OF_RECORDER)
			run.fixed_sizes[kind->type] = record_fixed_size(kind);

	run.hold_limit =
		capture->seekable && !run.delivery.request.ordered ? HELD_BYTES_LIMIT : SIZE_MAX;

	read_records(&run, replay->ahead);
	if (run.phase == PHASE_CHANGES_ONLY && !capture->failure) {
		run.phase = PHASE_SAMPLES_ONLY;
		run.sequence = run.samples = 0;
		rounds_destroy(&run.rounds);
		capture_rewind(capture);
		read_records(&run, (struct record){ 0 });
	}
	special_finish(&run.delivery);
	TRY(TAKE(capture->failure));
	return changes_check_limits(replay);
}
