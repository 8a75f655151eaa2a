/* What a trace is, and where its payloads lie. trace_streams.c reads them. */
#include "replay/trace.h"

#include "base/file.h"

#define SYNTHESIZED_FIELDS \
	(BIT(SAMPLE_IP) | BIT(SAMPLE_TID) | BIT(SAMPLE_ADDR) | BIT(SAMPLE_PERIOD) | \
	 BIT(SAMPLE_WEIGHT) | BIT(SAMPLE_DATA_SRC) | BIT(SAMPLE_PHYS_ADDR) | BIT(SAMPLE_CPU))
#define BRANCH_ANY BIT(3)
#define STREAM_LIMIT (1 << 20)

void trace_destroy(struct trace *trace)
{
	vector_each(stream, &trace->streams) {
		vector_destroy(&(*stream)->payloads);
		buffer_destroy(&(*stream)->buffer);
		free(*stream);
	}
	vector_destroy(&trace->streams);
	vector_destroy(&trace->heap);
	wordmap_destroy(&trace->by_index);
	wordmap_destroy(&trace->alike);
	spe_info_destroy(&trace->info);
	buffer_destroy(&trace->info_bytes);
	error_destroy(trace->failure);
	if (trace->spool)
		fclose(trace->spool);
}

void trace_set_info(struct trace *trace, const struct record *info)
{
	if (trace->info_record.bytes)
		return;
	buffer_append(&trace->info_bytes, info->bytes, info->size);
	trace->info_record = *info;
	trace->info_record.bytes = trace->info_bytes.items;
	trace->kind = auxtrace_kind_of(info, trace->capture->swapped);
}

struct error *trace_refuse(const struct trace *trace)
{
	return error_create(ERROR_USAGE,
			    "%s: this query needs the capture's hardware trace (%s), which is not "
			    "decoded; `perf inject --itrace --strip` turns it into samples",
			    trace->capture->path, auxtrace_kind_name(trace->kind));
}

static void add_events(struct trace *trace, const struct event *recorder)
{
	const struct itrace *itrace = &trace->itrace;
	struct attr attr = { ATTR_HARDWARE, recorder->layout.attr.size,
			     .sample_period = itrace->period, .sample_type = SYNTHESIZED_FIELDS,
			     .flags = recorder->layout.attr.flags & BIT(ATTR_SAMPLE_ID_ALL) };

	if (trace->timed)
		attr.sample_type |= BIT(SAMPLE_TIME);
	if (itrace->branch_stacks) {
		attr.sample_type |= BIT(SAMPLE_BRANCH_STACK);
		attr.branch_sample_type = BRANCH_ANY;
	}
	for (size_t i = 0; i < itrace->event_count; i++)
		trace->events[i] = capture_add_synthesized_event(trace->capture,
								 itrace->events[i].name, &attr);
}

struct error *trace_start_decoding(struct trace *trace, const char *itrace)
{
	struct capture *capture = trace->capture;
	const u64 offset = trace->info_record.offset;

	if (trace->kind != AUXTRACE_ARM_SPE)
		return NULL;
	TRY(itrace_parse(&trace->itrace, itrace, capture->options.schema));
	spe_info_read(&trace->info, capture, &trace->info_record);
	if (trace->info.fault)
		return error_at_offset(ERROR_INPUT, capture->path, offset + trace->info.fault_at,
				       "the SPE trace's AUXTRACE_INFO is malformed: %s",
				       trace->info.fault);

	const struct event *recorder = spe_info_event(&trace->info, capture);

	if (!recorder)
		return error_at_offset(ERROR_INPUT, capture->path, offset,
				       "the SPE trace is of PMU type %" PRIu64
				       ", which no event has",
				       trace->info.pmu_type);
	if (capture->events.count + trace->itrace.event_count > CAPTURE_EVENT_LIMIT)
		return error_at_offset(ERROR_LIMIT, capture->path, offset,
				       "with the trace's, more events than the limit of %d",
				       CAPTURE_EVENT_LIMIT);
	trace->decoding = true;
	trace->timed = spe_is_timed(capture);
	trace->kernel_start = BIT(63);
	if (!trace->converts)
		trace->conversion = TICKS_ARE_NANOSECONDS;
	add_events(trace, recorder);
	return NULL;
}

static struct trace_stream *stream_of(struct trace *trace, const struct auxtrace_record *record)
{
	const u64 number = wordmap_get(&trace->by_index, record->index);

	if (number)
		return trace->streams.items[number - 1];

	struct trace_stream *stream = memory_allocate(1, sizeof(*stream));

	*stream = (struct trace_stream){ record->cpu, record->tid, record->tid,
					 spe_info_cpu(&trace->info, record->cpu),
					 .to_skip = trace->itrace.period - 1 };
	vector_push(&trace->streams, stream);
	wordmap_set(&trace->by_index, record->index, trace->streams.count);
	return stream;
}

static struct error *spool(struct trace *trace, struct span payload)
{
	if (!trace->spool)
		trace->spool = file_temporary_stream();
	if (!trace->spool || !fwrite(payload.bytes, payload.size, 1, trace->spool) ||
	    fflush(trace->spool))
		return error_from_errno("cannot store the trace of %s in a temporary file",
					trace->capture->path);
	trace->spool_size += payload.size;
	return NULL;
}

static struct error *add_payload(struct trace *trace, const struct record *record)
{
	struct capture *capture = trace->capture;
	const struct auxtrace_record decoded = auxtrace_decode(record, capture->swapped);

	if (record->size < AUXTRACE_RECORD_SIZE || capture->inflated) {
		capture_add_damage(capture, record->offset,
				   "an AUXTRACE record is too short or is compressed, and its "
				   "trace is left out");
		return NULL;
	}
	if (!decoded.size)
		return NULL;
	if (trace->streams.count == STREAM_LIMIT)
		return error_at_offset(ERROR_LIMIT, capture->path, record->offset,
				       "more streams of trace than the limit of %d", STREAM_LIMIT);
	vector_push(&stream_of(trace, &decoded)->payloads,
		    { record->offset + record->size, decoded.size, trace->spool_size,
		      capture_part(capture), capture->path });
	return capture->seekable ? NULL : spool(trace, capture->payload);
}

static struct error *take_late_info(struct trace *trace, const struct record *record)
{
	trace_set_info(trace, record);
	if (trace->kind != AUXTRACE_ARM_SPE || !trace->wanted)
		return NULL;
	return error_at_offset(ERROR_INPUT, trace->capture->path, record->offset,
			       "the SPE trace's AUXTRACE_INFO must come before the samples, and in "
			       "a pipe before all of the kernel's records; --no-itrace leaves the "
			       "trace out");
}

struct error *trace_take_record(struct trace *trace, const struct record *record)
{
	switch (record->type) {
	case RECORD_TIME_CONV:
		trace->converts |=
			time_conversion_decode(&trace->conversion, record, trace->capture->swapped);
		return NULL;
	case RECORD_AUXTRACE_INFO:
		return trace->info_record.bytes ? NULL : take_late_info(trace, record);
	case RECORD_AUXTRACE:
		trace->has_payloads = true;
		return trace->decoding ? add_payload(trace, record) : NULL;
	default:
		return NULL;
	}
}

struct error *trace_finish(struct trace *trace)
{
	struct notes *notes = trace->capture->options.notes;

	if (!trace->has_payloads)
		return NULL;
	if (trace->kind != AUXTRACE_ARM_SPE)
		notes_add(notes, "the capture holds hardware trace (%s), which is not decoded",
			  auxtrace_kind_name(trace->kind));
	if (trace->timed && !trace->converts)
		notes_add(notes, "the capture has no valid TIME_CONV record, so the trace's ticks "
				 "are taken for nanoseconds");
	if (trace->timed && !trace->has_contexts)
		notes_add(notes, "the SPE trace has no context packets, so its samples may be "
				 "given to the wrong threads");
	return TAKE(trace->failure);
}
