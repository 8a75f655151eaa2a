/* Reads the streams of an SPE trace, merges them by time, and follows their threads. */
#include <unistd.h>

#include "format/decode.h"
#include "replay/trace.h"

#define BUFFER_BYTES (32 * KIB)
#define KERNEL_MAP "[kernel.kallsyms]"

static const struct trace_payload *payload_of(const struct trace_stream *stream)
{
	return &stream->payloads.items[stream->next_payload - 1];
}

static struct error *read_bytes(struct trace *trace, const struct trace_payload *payload, u64 from,
				u8 *bytes, size_t size)
{
	if (!trace->spool)
		return capture_read_again(trace->capture, payload->part, payload->offset + from,
					  bytes, size);
	if (pread(fileno(trace->spool), bytes, size, (off_t)(payload->spool_offset + from)) !=
	    (ssize_t)size)
		return error_from_errno("cannot read the trace of %s from a temporary file",
					payload->path);
	return NULL;
}

/* False at the end of the stream. */
static bool refill(struct trace *trace, struct trace_stream *stream)
{
	const u64 from = stream->input.more ? stream->input.origin + stream->input.position : 0;

	if (trace->failure ||
	    (!stream->input.more && stream->next_payload == stream->payloads.count))
		return false;
	stream->next_payload += !stream->input.more;

	const struct trace_payload *payload = payload_of(stream);
	const size_t size = MIN(payload->size - from, BUFFER_BYTES);

	stream->buffer.count = 0;
	trace->failure =
		read_bytes(trace, payload, from, buffer_extend(&stream->buffer, size), size);
	stream->input = (struct spe_input){ buffer_span(&stream->buffer), 0, from,
					    from + size < payload->size };
	return !trace->failure;
}

static void add_damage(struct trace *trace, const struct trace_stream *stream, size_t position,
		       const char *what)
{
	const struct trace_payload *payload = payload_of(stream);
	const char *path = trace->capture->path;

	trace->capture->path = payload->path;
	capture_add_damage(trace->capture, payload->offset + stream->input.origin + position, "%s",
			   what);
	trace->capture->path = path;
}

/* A snapshot of a buffer starts anywhere, so bad bytes before the first record are no loss. */
NEVER_INLINE void report_fault(struct trace *trace, const struct trace_stream *stream,
			       enum spe_outcome outcome, size_t position)
{
	if (outcome == SPE_CUT_PACKET)
		add_damage(
			trace, stream, position,
			"an SPE packet is cut by the end of its payload; its record is left out");
	else if (stream->records || stream->decoder.broken)
		add_damage(trace, stream, position,
			   "this byte starts no SPE packet; any record around it is left out");
}

/* False at the end of the stream. */
static bool decode_next(struct trace *trace, struct trace_stream *stream)
{
	for (size_t fault;;) {
		const enum spe_outcome outcome =
			spe_decode(&stream->decoder, &stream->input, &fault);

		if (likely(outcome == SPE_DECODED))
			break;
		if (outcome != SPE_NEEDS_MORE) {
			report_fault(trace, stream, outcome, fault);
		} else if (!refill(trace, stream)) {
			if (spe_decoder_is_midway(&stream->decoder) && !trace->failure)
				add_damage(trace, stream, stream->input.position,
					   "a stream ends inside an SPE record, which is left out");
			buffer_destroy(&stream->buffer);
			return false;
		}
	}
	stream->records++;
	if (trace->timed) {
		stream->time = time_convert(&trace->conversion,
					    stream->decoder.record.value[SPE_TIMESTAMP]);
		if (spe_record_has(&stream->decoder.record, SPE_TIMESTAMP))
			stream->due = MIN(MAX(stream->due, stream->time), TRACE_LAST_TIME);
	}
	return true;
}

static void sift_down(struct trace *trace, size_t at)
{
	struct trace_stream **heap = trace->heap.items, *stream = heap[at];
	const size_t count = trace->heap.count;

	for (size_t child; (child = 2 * at + 1) < count; at = child) {
		child += child + 1 < count && heap[child + 1]->due < heap[child]->due;
		if (stream->due <= heap[child]->due)
			break;
		heap[at] = heap[child];
	}
	heap[at] = stream;
}

static void order_heap(struct trace *trace)
{
	for (size_t at = trace->heap.count / 2; at--;)
		sift_down(trace, at);
}

static struct trace_stream *first_alike(const struct trace *trace, s32 key)
{
	const u64 number = wordmap_get(&trace->alike, (u32)key);

	return number ? trace->streams.items[number - 1] : NULL;
}

void trace_start_streams(struct trace *trace)
{
	for (size_t i = 0; i < trace->streams.count; i++) {
		struct trace_stream *stream = trace->streams.items[i];
		const s32 key = trace->timed ? stream->cpu : stream->tid;

		stream->due = trace->timed ? 0 : TRACE_LAST_TIME;
		if (key != -1) {
			stream->next_alike = first_alike(trace, key);
			wordmap_set(&trace->alike, (u32)key, i + 1);
		}
		if (decode_next(trace, stream))
			vector_push(&trace->heap, stream);
	}
	order_heap(trace);
}

bool trace_accept(struct trace *trace, struct trace_stream *stream)
{
	const struct spe_record *record = &stream->decoder.record;

	if (!trace->has_contexts)
		stream->tid = stream->switched_to;
	if (trace->timed && spe_record_has(record, SPE_CONTEXT)) {
		stream->tid = (s32)record->value[SPE_CONTEXT];
		trace->has_contexts = true;
	}
	if (stream->to_skip--)
		return false;
	stream->to_skip = trace->itrace.period - 1;
	return true;
}

void trace_advance(struct trace *trace)
{
	if (!decode_next(trace, trace->heap.items[0]))
		trace->heap.items[0] = trace->heap.items[--trace->heap.count];
	sift_down(trace, 0);
}

/* A plain SWITCH names only the thread that leaves, which perf then takes to be running. */
static void follow_switch(struct trace *trace, const struct record *record, struct threads *threads,
			  u64 version)
{
	const struct capture *capture = trace->capture;
	const struct event *event = capture_event_of(capture, record) ?: capture->events.items[0];
	const struct switch_record change = decode_switch(record, &event->layout);

	if (!change.out || !trace->timed || trace->has_contexts)
		return;
	threads_meet(threads, change.other_pid, change.other_tid, version);
	for (struct trace_stream *stream = first_alike(trace, change.cpu); stream;
	     stream = stream->next_alike)
		stream->switched_to = change.other_tid;
}

/* Without times, all that is known is that a thread's trace comes before its end. */
void trace_meet_exit(struct trace *trace, const struct record *exit)
{
	const s32 tid = decode_task(exit, trace->capture->swapped).tid;
	struct trace_stream *stream = first_alike(trace, tid);

	if (!stream || !stream->due)
		return;
	for (; stream; stream = stream->next_alike)
		stream->due = 0;
	order_heap(trace);
}

/* On x86-64, perf takes the whole upper half for the kernel's. */
static void follow_mapping(struct trace *trace, const struct record *record)
{
	const struct mmap_record map = decode_mmap(record, trace->capture->swapped);

	if (map.mode == MODE_KERNEL && map.path.size >= strlen(KERNEL_MAP) &&
	    !memcmp(map.path.bytes, KERNEL_MAP, strlen(KERNEL_MAP)) && map.start &&
	    strcmp(trace->capture->arch ?: "", "x86_64") != 0)
		trace->kernel_start = map.start;
}

void trace_follow(struct trace *trace, const struct record *record, struct threads *threads,
		  u64 version)
{
	if (record->type == RECORD_SWITCH || record->type == RECORD_SWITCH_CPU_WIDE)
		follow_switch(trace, record, threads, version);
	else if (record->type == RECORD_MMAP || record->type == RECORD_MMAP2)
		follow_mapping(trace, record);
}
