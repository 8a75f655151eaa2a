#include "replay/replay.h"

/* Below this, threads would cost more than they gain. */
#define SMALL_CAPTURE_BYTES MIB

/* What perf can work out from a trace. */
#define TRACE_FIELDS \
	(BIT(SAMPLE_CALLCHAIN) | BIT(SAMPLE_BRANCH_STACK) | BIT(SAMPLE_ADDR) | BIT(SAMPLE_DATA_SRC))

/* In pipe mode the events come as records. The first of the kernel's ends that part. */
static struct error *read_preamble(struct replay *replay)
{
	struct capture *capture = replay->capture;
	struct record record;

	while (!replay->ahead.bytes && capture_next(capture, &record)) {
		if (record.type < RECORD_FIRST_OF_RECORDER || record.type == RECORD_AUXTRACE) {
			replay->ahead = record;
		} else {
			vector_push(&replay->types_before, record.type);
			TRY(trace_take_record(&replay->trace, &record));
		}
	}
	TRY(TAKE(capture->failure));
	if (!capture->events.count)
		return error_at_offset(ERROR_INPUT, capture->path,
				       replay->ahead.offset ?: capture_progress(capture),
				       "the stream has described no event by here");
	return NULL;
}

static void note_what_is_not_read(const struct capture *capture)
{
	struct notes *notes = capture->options.notes;

	if (capture_sample_types(capture) & BIT(SAMPLE_AUX))
		notes_add(notes,
			  "the samples hold hardware trace (AUX data), which is not decoded");
	vector_each(event, &capture->events)
		if ((*event)->layout.unknown_bits)
			notes_add(notes,
				  "sample_type bit %d is unknown; fields after the period are not "
				  "used",
				  __builtin_ctzll((*event)->layout.unknown_bits));
}

static bool is_small(const struct replay *replay)
{
	const struct capture *capture = replay->capture;

	return capture->seekable && capture->size < SMALL_CAPTURE_BYTES &&
	       !replay->options.tiny_buffers;
}

struct error *replay_open(const char *path, const struct replay_options *options,
			  struct replay **result)
{
	CLEANUP(replay_cleanup) struct replay *replay = memory_allocate(1, sizeof(*replay));

	replay->options = *options;
	TRY(symbols_check_sources(&options->symbols));
	TRY(capture_open(path, &options->capture, &replay->capture));
	replay->trace.capture = replay->capture;
	/* Trace that comes through a pipe cannot be read again. */
	replay->capture->options.keep_payloads = !replay->capture->seekable;
	if (replay->capture->pipe)
		TRY(read_preamble(replay));
	note_what_is_not_read(replay->capture);
	machine_create(&replay->machine, replay->capture, &options->symbols);
	replay->machine.always_compacts = options->tiny_buffers;
	replay->workers = is_small(replay) ? 1 : MAX(options->workers, 1);
	*result = TAKE(replay);
	return NULL;
}

void replay_destroy(struct replay *replay)
{
	if (!replay)
		return;
	trace_destroy(&replay->trace);
	machine_destroy(&replay->machine);
	capture_destroy(replay->capture);
	vector_destroy(&replay->types_before);
	free(replay);
}

struct error *replay_use_trace(struct replay *replay, const char *itrace, bool named)
{
	CLEANUP(buffer_destroy) struct buffer storage = { 0 };
	struct trace *trace = &replay->trace;
	struct record info;

	trace->wanted = true;
	if (replay->capture->seekable && auxtrace_find_info(replay->capture, &storage, &info))
		trace_set_info(trace, &info);
	if (named && trace_is_opaque(trace))
		return trace_refuse(trace);
	return trace_start_decoding(trace, itrace);
}

struct error *replay_trust(const struct replay *replay, enum sample_bit bit)
{
	const u64 leading = BIT(SAMPLE_IDENTIFIER) | BIT(SAMPLE_IP) | BIT(SAMPLE_TID) |
			    BIT(SAMPLE_TIME) | BIT(SAMPLE_ADDR) | BIT(SAMPLE_ID) |
			    BIT(SAMPLE_STREAM_ID) | BIT(SAMPLE_CPU) | BIT(SAMPLE_PERIOD);
	const struct capture *capture = replay->capture;

	vector_each(event, &capture->events) {
		const struct sample_layout *layout = &(*event)->layout;

		if (layout->unknown_bits && layout->attr.sample_type & BIT(bit) & ~leading)
			return error_at_offset(
				ERROR_INPUT, capture->path, (*event)->attr_offset,
				"sample_type bit %d of event '%s' is unknown, so its field '%s' "
				"may "
				"have moved; declare the bit with --extend",
				__builtin_ctzll(layout->unknown_bits), (*event)->name,
				schema_sample_field(capture->options.schema, bit)->name);
	}
	return NULL;
}

struct error *replay_require(const struct replay *replay, enum sample_bit bit, const char *needer)
{
	const struct capture *capture = replay->capture;
	const struct sample_field *field = schema_sample_field(capture->options.schema, bit);

	if (capture_sample_types(capture) & BIT(bit))
		return replay_trust(replay, bit);
	if (trace_is_opaque(&replay->trace) && BIT(bit) & TRACE_FIELDS)
		return trace_refuse(&replay->trace);
	if (replay->trace.decoding && bit == SAMPLE_BRANCH_STACK)
		return error_create(
			ERROR_USAGE,
			"%s: %s needs branch stacks, which --itrace=bl makes from the trace",
			capture->path, needer);
	if (!field->recorded_by)
		return error_create(ERROR_USAGE,
				    "%s: %s needs the sample field '%s', which no event has",
				    capture->path, needer, field->name);
	return error_create(ERROR_USAGE,
			    "%s: %s needs the sample field '%s', which no event has; record with "
			    "`perf record %s`",
			    capture->path, needer, field->name, field->recorded_by);
}
