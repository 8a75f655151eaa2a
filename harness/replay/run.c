/*
 * The reader's loop, which joins the parts of a replay:
 *
 *   capture -> scanner -> queue -> dispatcher -> workers: decoder -> transforms -> analysis
 */
#include "machine/changes.h"
#include "replay/dispatcher.h"
#include "replay/scanner.h"

/* How much the queue holds in memory. Two rounds should fit, but a file may have none. */
#define HELD_BYTES_WITH_ROUNDS (16 * MIB)
#define HELD_BYTES_WITHOUT_ROUNDS (4 * MIB)

#define LEAST_REREAD_BYTES (256 * KIB)
#define PROGRESS_BYTES MIB

struct reader {
	struct replay *replay;
	struct replay_request request;
	struct decoders decoders;
	struct scanner scanner;
	struct queue queue;
	struct dispatcher dispatcher;
	struct workers workers;
	u64 position;
	struct notes symbol_notes, *notes;
};

/* A pipe may describe events as it goes. */
static void meet_events(struct reader *reader)
{
	workers_configure(&reader->workers);
	decoders_update(&reader->decoders, reader->replay->capture);
	reader->request.ordered |= reader->workers.transforms.ordered;
	reader->scanner.keeps_deferred_chains =
		transforms_need_deferred_chains(&reader->workers.transforms);
}

/* Brings extents back into memory. More at a time as more is held keeps the work linear. */
static struct error *reread_some(struct reader *reader, struct queue_key bound)
{
	struct queue *queue = &reader->queue;
	const size_t least = reader->replay->options.tiny_buffers ? 0 : LEAST_REREAD_BYTES;
	const size_t wanted = MAX(least, queue_memory(queue) / 8) + 1;
	struct queue_piece piece;

	for (size_t size = 0; size < wanted && queue_key_before(queue_first_missing(queue), bound);
	     size += piece.bytes.size) {
		TRY(queue_reread(queue, &piece));
		scanner_scan(&reader->scanner, piece, true);
		queue_hold(queue, piece, &reader->scanner.found);
	}
	return NULL;
}

/* Releases all that has been read and is before a key. */
static struct error *release(struct reader *reader, struct queue_key bound)
{
	struct queue *queue = &reader->queue;

	queue_sort_extents(queue);
	while (queue_key_before(queue_first_missing(queue), bound)) {
		dispatcher_release(&reader->dispatcher, queue, queue_first_missing(queue));
		TRY(reread_some(reader, bound));
	}
	dispatcher_release(&reader->dispatcher, queue, bound);
	return NULL;
}

/* Takes a kernel record, and those that follow it in the capture's buffer. */
static struct error *take_kernel_records(struct reader *reader, const struct record *first)
{
	struct capture *capture = reader->replay->capture;
	const size_t more = reader->replay->options.tiny_buffers ? 0 : capture_peek(capture).size;
	struct queue_piece piece = {
		{ first->bytes, first->size + more },
		reader->position,
		first->offset,
		capture_buffer(capture),
	};

	piece.bytes.size = scanner_scan(&reader->scanner, piece, false);
	capture_skip(capture, piece.bytes.size - first->size);
	reader->position += piece.bytes.size;
	TRY(queue_add(&reader->queue, piece, &reader->scanner.found));
	/* Without times, the file's order is final. */
	return reader->decoders.timed || reader->replay->trace.decoding
		       ? NULL
		       : release(reader, QUEUE_END);
}

/* Trace of a round's time may come anywhere later, so with trace a round releases nothing. */
static struct error *release_round(struct reader *reader)
{
	if (reader->replay->trace.decoding)
		return NULL;
	return release(reader, (struct queue_key){ reader->scanner.rounds.limit + 1, 0 });
}

static struct error *take_recorder_record(struct reader *reader, const struct record *record)
{
	struct replay *replay = reader->replay;

	replay->losses.records++;
	if (record->type == RECORD_FINISHED_ROUND) {
		TRY(release_round(reader));
		rounds_advance(&reader->scanner.rounds);
		if (reader->request.rounds) {
			workers_wait(&reader->workers);
			reader->request.record(reader->request.context, 0, NULL, record);
		}
		reader->queue.byte_limit =
			replay->options.tiny_buffers ? 0 : HELD_BYTES_WITH_ROUNDS;
	} else if (record->type == RECORD_ATTR) {
		meet_events(reader);
	}
	return trace_take_record(&replay->trace, record);
}

static struct error *read_records(struct reader *reader)
{
	const struct replay_options *options = &reader->replay->options;
	struct capture *capture = reader->replay->capture;
	struct record record = reader->replay->ahead;
	u64 next_progress = PROGRESS_BYTES;

	for (bool more = record.bytes || capture_next(capture, &record); more;
	     more = capture_next(capture, &record)) {
		if (record.type < RECORD_FIRST_OF_RECORDER)
			TRY(take_kernel_records(reader, &record));
		else
			TRY(take_recorder_record(reader, &record));
		if (reader->position < next_progress)
			continue;
		next_progress = reader->position + PROGRESS_BYTES;
		if (options->progress)
			options->progress(options->progress_context, capture_progress(capture),
					  capture->size);
		if (reader->request.is_abandoned &&
		    reader->request.is_abandoned(reader->request.context))
			return NULL;
	}
	TRY(TAKE(capture->failure));
	TRY(release_round(reader));
	trace_start_streams(&reader->replay->trace);
	return release(reader, QUEUE_END);
}

/* Workers read the capture's events and build ids. */
static void before_capture_changes(void *workers)
{
	workers_wait(workers);
}

/* Symbols are loaded when a worker first needs them. What it finds must not depend on when. */
static void before_symbols_change(void *workers)
{
	workers_wait(workers);
	workers_lock_machine(workers);
}

static struct reader *reader_create(struct replay *replay, const struct replay_request *request)
{
	struct reader *reader = memory_allocate(1, sizeof(*reader));
	struct symbol_sources *sources = &replay->machine.objects.sources;

	reader->replay = replay;
	reader->request = *request;
	/* perf keeps the threads that have exited for a trace with an index, in all its tools. */
	reader->request.forget_exited &= !replay->capture->features[FEATURE_AUXTRACE].present;
	reader->position = 1;
	reader->decoders.file_order = request->rounds;
	reader->queue.capture = replay->capture;
	reader->queue.byte_limit = replay->options.tiny_buffers ? 0 : HELD_BYTES_WITHOUT_ROUNDS;
	scanner_create(&reader->scanner, replay, &reader->request, &reader->decoders);
	workers_create(&reader->workers, replay, &reader->request);
	dispatcher_create(&reader->dispatcher, replay, &reader->request, &reader->decoders,
			  &reader->workers);
	meet_events(reader);

	replay->capture->before_change = before_capture_changes;
	replay->machine.objects.before_change = before_symbols_change;
	replay->capture->change_context = replay->machine.objects.change_context = &reader->workers;
	reader->notes = sources->notes;
	sources->notes = &reader->symbol_notes;
	return reader;
}

static void reader_destroy(struct reader *reader)
{
	struct replay *replay = reader->replay;

	workers_destroy(&reader->workers);
	replay->capture->before_change = replay->machine.objects.before_change = NULL;
	/* Workers load symbols in no fixed order. */
	notes_add_sorted(reader->notes, &reader->symbol_notes);
	replay->machine.objects.sources.notes = reader->notes;
	notes_destroy(&reader->symbol_notes);
	dispatcher_destroy(&reader->dispatcher);
	queue_destroy(&reader->queue);
	scanner_destroy(&reader->scanner);
	decoders_destroy(&reader->decoders);
	free(reader);
}

DEFINE_CLEANUP(reader)

struct error *replay_run(struct replay *replay, const struct replay_request *request)
{
	TRY(replay_trust(replay, SAMPLE_READ));

	CLEANUP(reader_cleanup) struct reader *reader = reader_create(replay, request);

	replay->has_run = request->batch;
	replay->losses.records = replay->types_before.count;
	TRY(read_records(reader));
	workers_finish(&reader->workers, vector_last(&reader->dispatcher.timeline));
	TRY(trace_finish(&replay->trace));
	if (trace_is_opaque(&replay->trace) && replay->trace.has_payloads && !replay->given.samples)
		return trace_refuse(&replay->trace);
	TRY(changes_check_limits(&replay->machine));
	return stack_counts_report(&replay->stacks, replay->capture);
}
