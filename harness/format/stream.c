#include "format/stream.h"

#include <errno.h>
#include <unistd.h>

#include "base/file.h"
#include "format/bulk.h"
#include "format/describe.h"
#include "format/fault.h"

/* How an attempt to take a record ended. */
enum outcome {
	TAKEN,
	NEED_MORE,
	PART_ENDED,
};

/* Where the header says that the records of the current file end, or 0 if it does not. */
static u64 stated_end(const struct capture *capture)
{
	bool stated = !capture->pipe && !capture->stream->killed && !capture->stream->part;

	return stated ? capture_feature_table(capture).offset : 0;
}

void stream_start_source(const struct capture *capture, struct source *source)
{
	const struct stream *stream = capture->stream;
	u64 start = capture->pipe ? HEADER_SIZE_PIPE : capture->header.data.offset;
	u64 end = MIN(stated_end(capture) ?: stream->size, stream->size);

	source_start(source, stream->descriptor, true, start, MAX(start, end));
}

void stream_restart(struct capture *capture)
{
	struct stream *stream = capture->stream;

	file_close(&stream->part_descriptor);
	inflater_destroy(&stream->inflater);
	stream->part = 0;
	stream_start_source(capture, &stream->source);
	stream->bytes_before_part = 0;
	stream->ended = false;
	capture->path = stream->paths.items[0];
	capture->next = capture->end = NULL;
}

static bool open_next_part(struct capture *capture)
{
	struct stream *stream = capture->stream;

	if (capture->failure || stream->part + 1 == stream->paths.count)
		return false;
	stream->bytes_before_part += stream->source.filled;
	capture->path = stream->paths.items[++stream->part];
	file_close(&stream->part_descriptor);
	capture->failure = file_open_regular(capture->path, &stream->part_descriptor);
	inflater_destroy(&stream->inflater);
	source_start(&stream->source, stream->part_descriptor, true, 0,
		     stream->part_sizes.items[stream->part - 1]);
	return !capture->failure;
}

static enum outcome fail(struct capture *capture, struct error *error)
{
	capture->failure = error;
	return PART_ENDED;
}

static enum outcome lose_framing(struct capture *capture, const struct record *record)
{
	fault_lose(capture, FAULT(FRAMING, record->offset, "size", true),
		   "a record gives its size as %u bytes, less than its own header; nothing "
		   "after it can be read%s",
		   record->size, capture->stream->killed ? " (the recorder was killed)" : "");
	return PART_ENDED;
}

/* The bytes have run out at the record that starts at `offset`. Says why, if that is a loss. */
static enum outcome run_out(struct capture *capture, u64 offset)
{
	struct stream *stream = capture->stream;
	const struct source *source = &stream->source;
	u64 partial = source->filled - offset;

	errno = source->failure;
	if (errno)
		return fail(capture, error_from_errno("%s", capture->path));
	if (capture->seekable && source->filled < source->limit)
		return fail(capture, fault_shrank(capture->path, source->filled));
	if (stream->killed && !stream->part)
		fault_lose(capture, FAULT(KILLED, offset),
			   "the header's data size is 0, so the recorder was killed; "
			   "the whole records end here, and the features are lost");
	else if (MIN(source->filled, stream->size) < stated_end(capture))
		fault_lose(capture, FAULT(CUT, offset, NULL, true),
			   "the file is cut short; the whole records end here, and the last "
			   "%" PRIu64 " bytes of data and the features are lost",
			   stated_end(capture) - offset);
	else if (partial)
		fault_lose(capture, FAULT(CUT, offset, NULL, true),
			   "the data is cut short %" PRIu64
			   " bytes into a record; the whole records end here",
			   partial);

	else if (window_left(&stream->inflater.window))
		fault_lose(capture, FAULT(CUT, stream->wrapper_offset, NULL, true),
			   "the compressed data is cut short inside a record");
	return PART_ENDED;
}

static enum outcome take_inflated(struct capture *capture, struct record *record)
{
	struct stream *stream = capture->stream;
	struct inflater *inflater = &stream->inflater;

	if (inflater_need(inflater, RECORD_HEADER_SIZE)) {
		*record = record_at(window_bytes(&inflater->window), capture->swapped,
				    stream->wrapper_offset);
		if (record->size < RECORD_HEADER_SIZE)
			return lose_framing(capture, record);
		if (inflater_need(inflater, record->size)) {
			record->bytes = window_bytes(&inflater->window);
			inflater->window.start += record->size;
			return TAKEN;
		}
	}
	if (!inflater->failure)
		return NEED_MORE;
	fault_lose(capture, FAULT(COMPRESSION, stream->wrapper_offset),
		   "the compressed data is corrupt (%s); nothing after it can be read",
		   inflater->failure);
	return PART_ENDED;
}

static enum outcome take_wrapper(struct capture *capture, const struct record *record)
{
	struct cursor body = record_body(record, capture->swapped);
	u64 size = record->type == RECORD_COMPRESSED2 ? cursor_u64(&body) : cursor_left(&body);
	const u8 *payload = cursor_take(&body, size, 1);

	if (body.failed) {
		fault_lose(capture, FAULT(COMPRESSION, record->offset, "size", true),
			   "a compressed record of %u bytes claims a payload of %" PRIu64
			   "; nothing after it can be read",
			   record->size, size);
		return PART_ENDED;
	}
	capture->stream->wrapper_offset = record->offset;
	inflater_feed(&capture->stream->inflater, (struct span){ payload, size });
	return TAKEN;
}

/* These records count bytes that follow them, outside their own size. */
static enum outcome take_payload(struct capture *capture, struct record *record)
{
	struct stream *stream = capture->stream;
	bool tracing = record->type == RECORD_TRACING_DATA;
	u64 size = capture_payload_size(capture, record);
	bool keep = tracing || capture->options.keep_payloads;

	if (!size)
		return TAKEN;
	if (tracing && !capture->rewound &&
	    (capture->failure = describe_check_feature_size(capture, record->offset, size)))
		return PART_ENDED;
	stream->record.count = stream->payload.count = 0;
	buffer_append(&stream->record, record->bytes, record->size);
	record->bytes = stream->record.items;
	if (!source_pass(&stream->source, size, keep ? &stream->payload : NULL))
		return run_out(capture, record->offset);
	capture->payload = buffer_span(&stream->payload);
	return TAKEN;
}

static enum outcome take_plain(struct capture *capture, struct record *record)
{
	struct source *source = &capture->stream->source;
	u64 offset = source_offset(source);

	if (!source_need(source, RECORD_HEADER_SIZE))
		return run_out(capture, offset);
	*record = record_at(window_bytes(&source->window), capture->swapped, offset);
	if (record->size < RECORD_HEADER_SIZE)
		return lose_framing(capture, record);
	if (!source_need(source, record->size))
		return run_out(capture, offset);
	record->bytes = window_bytes(&source->window);
	source->window.start += record->size;
	if (record_type_wraps(record->type))
		return take_wrapper(capture, record);
	if (record->type == RECORD_TRACING_DATA || record->type == RECORD_AUXTRACE)
		return take_payload(capture, record);
	return TAKEN;
}

static struct window *current_window(struct capture *capture)
{
	struct stream *stream = capture->stream;

	return capture->inflated ? &stream->inflater.window : &stream->source.window;
}

struct window_buffer *capture_buffer(struct capture *capture)
{
	return current_window(capture)->buffer;
}

/* Lets capture_next() take the following records by itself, if nothing must come first. */
static void lend_window(struct capture *capture)
{
	struct stream *stream = capture->stream;
	const struct window *window = current_window(capture);

	if (!capture->described || (!capture->inflated && stream->inflater.pending))
		return;
	capture->next = window_bytes(window);
	capture->end = capture->next + window_left(window);
	capture->next_offset =
		capture->inflated ? stream->wrapper_offset : source_offset(&stream->source);
}

static void reclaim_window(struct capture *capture)
{
	struct window *window = current_window(capture);

	if (capture->next)
		window->start = capture->next - window->buffer->bytes;
	capture->next = capture->end = NULL;
}

bool capture_read(struct capture *capture, struct record *record)
{
	struct stream *stream = capture->stream;

	reclaim_window(capture);
	capture->payload = (struct span){ 0 };
	while (!stream->ended) {
		enum outcome outcome = take_inflated(capture, record);

		capture->inflated = outcome == TAKEN;
		if (outcome == NEED_MORE)
			outcome = take_plain(capture, record);
		if (outcome == TAKEN && !capture->rewound)
			capture->failure = describe_record(capture, record);
		if (outcome == TAKEN && !capture->failure) {
			lend_window(capture);
			return true;
		}
		stream->ended = !open_next_part(capture);
	}
	describe_events(capture);
	return false;
}

void capture_rewind(struct capture *capture)
{
	stream_restart(capture);
	capture->rewound = true;
}

size_t capture_part(const struct capture *capture)
{
	return capture->stream->part;
}

struct error *capture_read_again(const struct capture *capture, size_t part, u64 offset, u8 *bytes,
				 size_t size)
{
	const char *path = capture->stream->paths.items[part];
	CLEANUP(file_close) int descriptor = -1;

	if (part)
		TRY(file_open_regular(path, &descriptor));
	ssize_t got =
		pread(part ? descriptor : capture->stream->descriptor, bytes, size, (off_t)offset);
	if (got < 0)
		return error_from_errno("%s", path);
	return (size_t)got < size ? fault_shrank(path, offset + got) : NULL;
}

u64 capture_progress(const struct capture *capture)
{
	return capture->stream->bytes_before_part + capture->stream->source.filled;
}
