#include "format/stream.h"

#include <errno.h>

#include "base/file.h"
#include "format/describe.h"

/* How an attempt to take a record ended. */
enum outcome {
	TAKEN,
	NEED_MORE,
	PART_ENDED,
};

void stream_restart(struct capture *capture)
{
	struct stream *stream = capture->stream;
	struct file_section data = capture->header.data;
	bool sized = !capture->pipe && !stream->killed;

	file_close(&stream->part_descriptor);
	inflater_destroy(&stream->inflater);
	source_start(&stream->source, stream->descriptor, true,
		     capture->pipe ? HEADER_SIZE_PIPE : data.offset,
		     sized ? add_saturating(data.offset, data.size) : SOURCE_NO_LIMIT);
	stream->part = 0;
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
	source_start(&stream->source, stream->part_descriptor, true, 0, SOURCE_NO_LIMIT);
	return !capture->failure;
}

static enum outcome fail(struct capture *capture, struct error *error)
{
	capture->failure = error;
	return PART_ENDED;
}

static enum outcome lose_framing(struct capture *capture, const struct record *record)
{
	capture_add_damage(capture, record->offset,
			   "a record gives its size as %u bytes, less than its own header; nothing "
			   "after it can be read%s",
			   record->size,
			   capture->stream->killed ? " (the recorder was killed)" : "");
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
	if (stream->killed && !stream->part)
		capture_add_damage(capture, offset,
				   "the header's data size is 0, so the recorder was killed; "
				   "the whole records end here, and the features are lost");
	else if (source->limit != SOURCE_NO_LIMIT && source->filled < source->limit)
		capture_add_damage(
			capture, offset,
			"the file is cut short; the whole records end here, and the last "
			"%" PRIu64 " bytes of data and the features are lost",
			source->limit - offset);
	else if (partial)
		capture_add_damage(capture, offset,
				   "the data is cut short %" PRIu64
				   " bytes into a record; the whole "
				   "records end here",
				   partial);
	else if (!stream->part && capture->seekable && offset < MIN(stream->size, source->limit))
		capture_add_damage(capture, offset, "the file shrank while it was being read");
	else if (window_left(&stream->inflater.window))
		capture_add_damage(capture, stream->wrapper_offset,
				   "the compressed data is cut short inside a record");
	return PART_ENDED;
}

static enum outcome take_inflated(struct capture *capture, struct record *record)
{
	struct stream *stream = capture->stream;
	struct inflater *inflater = &stream->inflater;

	if (inflater_past_limit(inflater))
		return fail(
			capture,
			error_at_offset(ERROR_LIMIT, capture->path, stream->wrapper_offset,
					"the compressed data expands past the limit of %d times",
					INFLATER_RATIO_LIMIT));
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
	capture_add_damage(capture, stream->wrapper_offset,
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
		capture_add_damage(capture, record->offset,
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
	struct cursor body = record_body(record, capture->swapped);
	bool tracing = record->type == RECORD_TRACING_DATA;
	u64 size = tracing ? cursor_u32(&body) : cursor_u64(&body);
	bool keep = tracing || capture->options.keep_payloads;

	if (tracing && record_holds_tracing_data(record, capture->swapped))
		return TAKEN;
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
	if (record->type == RECORD_COMPRESSED || record->type == RECORD_COMPRESSED2)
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
		window->start = capture->next - window->buffer;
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

u64 capture_progress(const struct capture *capture)
{
	return capture->stream->bytes_before_part + capture->stream->source.filled;
}
