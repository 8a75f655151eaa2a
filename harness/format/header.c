#include "format/header.h"

#include <unistd.h>

#include "format/describe.h"
#include "format/fault.h"
#include "format/stream.h"

#define MAGIC "PERFILE2"
#define MAGIC_BIG_ENDIAN "2ELIFREP"
#define MAGIC_OLD "PERFFILE" /* in either byte order */
#define SECTION_SIZE sizeof(struct file_section)

bool header_has_magic(const u8 start[HEADER_MAGIC_SIZE])
{
	return !memcmp(start, MAGIC, HEADER_MAGIC_SIZE) ||
	       !memcmp(start, MAGIC_BIG_ENDIAN, HEADER_MAGIC_SIZE) ||
	       !memcmp(start, MAGIC_OLD, HEADER_MAGIC_SIZE);
}

struct error *header_identify(struct capture *capture, struct span start)
{
	struct file_header *header = &capture->header;

	if (start.size < HEADER_SIZE_PIPE)
		return fault_refuse(capture, FAULT(CUT, start.size, "header"), "%s",
				    start.size ? "too short to be a perf.data file"
					       : "the file is empty");
	if (!header_has_magic(start.bytes))
		return fault_refuse(capture, FAULT(MAGIC, 0, "magic"),
				    "not a perf.data file: it does not start with " MAGIC);
	header->old_magic = !memcmp(start.bytes, MAGIC_OLD, HEADER_MAGIC_SIZE);
	if (header->old_magic)
		capture->big_endian = !start.bytes[HEADER_AT_SIZE]; /* the size is small */
	else
		capture->big_endian = !memcmp(start.bytes, MAGIC_BIG_ENDIAN, HEADER_MAGIC_SIZE);
	capture->swapped = capture->big_endian != HOST_BIG_ENDIAN;
	header->size = load_u64(start.bytes + HEADER_AT_SIZE, capture->swapped);
	capture->pipe = header->size == HEADER_SIZE_PIPE;
	if (!capture->pipe && header->size < HEADER_SIZE_OLD)
		return fault_refuse(capture, FAULT(HEADER, HEADER_AT_SIZE, "size"),
				    "no header is %" PRIu64 " bytes long", header->size);
	return NULL;
}

static bool in_file(const struct capture *capture, struct file_section section)
{
	return add_saturating(section.offset, section.size) <= capture->stream->size;
}

static struct error *read_at(const struct capture *capture, struct file_section section, u8 *bytes)
{
	ssize_t got = pread(capture->stream->descriptor, bytes, section.size, section.offset);

	if (got < 0)
		return error_from_errno("%s", capture->path);
	if ((u64)got < section.size)
		return fault_shrank(capture->path, section.offset + got);
	return NULL;
}

/* Replaces what the buffer holds. */
static struct error *load(const struct capture *capture, struct file_section section,
			  const char *what, struct buffer *buffer)
{
	buffer->count = 0;
	if (!section.size)
		return NULL;
	if (!in_file(capture, section))
		return fault_refuse(capture, FAULT(CUT, section.offset),
				    "the file ends at byte %" PRIu64
				    ", before the end of %s (%" PRIu64
				    " bytes); no record can be read without that",
				    capture->stream->size, what, section.size);
	return read_at(capture, section, buffer_extend(buffer, section.size));
}

static struct file_section read_section(struct cursor *cursor)
{
	u64 offset = cursor_u64(cursor);

	return (struct file_section){ offset, cursor_u64(cursor) };
}

/* The bitmap is in the recorder's longs, and only a big-endian one makes their size matter. */
static void read_feature_bits(struct capture *capture, struct cursor *cursor)
{
	u64 *bits = capture->header.feature_bits;

	for (size_t i = 0; i < FEATURE_BIT_COUNT / 64; i++)
		bits[i] = cursor_u64(cursor);
	/* Every recorder sets some of bits 1 to 31, and none sets as many of the next 32. */
	if (capture->big_endian &&
	    __builtin_popcount(bits[0] >> 32) > __builtin_popcount(bits[0]) &&
	    !(bits[0] & BIT(FEATURE_HOSTNAME)))
		for (size_t i = 0; i < FEATURE_BIT_COUNT / 64; i++)
			bits[i] = bits[i] << 32 | bits[i] >> 32;
}

static struct error *read_fixed_part(struct capture *capture)
{
	CLEANUP(buffer_destroy) struct buffer bytes = { 0 };
	struct file_header *header = &capture->header;

	TRY(load(capture, (struct file_section){ 0, MIN(header->size, HEADER_SIZE_FULL) },
		 "the header", &bytes));
	struct cursor cursor = { buffer_span(&bytes), HEADER_SIZE_PIPE, capture->swapped };
	header->attr_stride = cursor_u64(&cursor);
	header->attrs = read_section(&cursor);
	header->data = read_section(&cursor);
	header->event_types = read_section(&cursor);
	read_feature_bits(capture, &cursor);

	if (header->attr_stride < ATTR_SIZE_FIRST + SECTION_SIZE)
		return fault_refuse(capture, FAULT(HEADER, HEADER_AT_ATTR_STRIDE, "attr_size"),
				    "an attr entry of %" PRIu64 " bytes is too small",
				    header->attr_stride);
	if (header->attr_stride > ATTR_SIZE_LIMIT + SECTION_SIZE)
		return error_at_offset(ERROR_LIMIT, capture->path, HEADER_AT_ATTR_STRIDE,
				       "an attr of %" PRIu64
				       " bytes is larger than the limit of %d",
				       header->attr_stride - SECTION_SIZE, ATTR_SIZE_LIMIT);
	if (header->attrs.size < header->attr_stride)
		return fault_refuse(capture, FAULT(HEADER, HEADER_AT_ATTRS, "attrs"),
				    "the header lists no events");
	if (header->data.offset < header->size || header->data.offset > INT64_MAX / 2)
		return fault_refuse(capture, FAULT(HEADER, HEADER_AT_DATA, "data"),
				    "the data cannot start at byte %" PRIu64, header->data.offset);
	return NULL;
}

static struct error *read_events(struct capture *capture)
{
	CLEANUP(buffer_destroy) struct buffer entry = { 0 }, ids = { 0 };
	const struct file_header *header = &capture->header;
	u64 stride = header->attr_stride, id_bytes = 0;

	for (u64 i = 0; i < header->attrs.size / stride; i++) {
		u64 offset = header->attrs.offset + i * stride;

		TRY(load(capture, (struct file_section){ offset, stride }, "an attr", &entry));
		struct cursor cursor = { buffer_span(&entry), sizeof(u32), capture->swapped };
		size_t size = cursor_u32(&cursor) ?: ATTR_SIZE_FIRST;
		if (size < ATTR_SIZE_FIRST || size > stride - SECTION_SIZE)
			return fault_refuse(
				capture,
				FAULT(ATTR_SIZE, offset + offsetof(struct attr, size), "size"),
				"an attr of %zu bytes does not suit entries of %" PRIu64, size,
				stride);
		cursor.position = size;
		struct file_section section = read_section(&cursor);
		id_bytes += in_file(capture, section) ? section.size : 0;
		if (id_bytes > CAPTURE_ID_LIMIT * sizeof(u64))
			return describe_too_many_ids(capture, offset + size);
		TRY(load(capture, section, "an event's ids", &ids));
		if (id_bytes > capture->stream->size)
			return fault_refuse(capture, FAULT(HEADER, offset + size, "ids"),
					    "the events' ids overlap");
		TRY(describe_add_event(capture, (struct span){ entry.items, size }, offset,
				       buffer_span(&ids)));
		capture->events.items[i]->id_section = section;
	}
	return NULL;
}

struct file_section capture_feature_table(const struct capture *capture)
{
	const struct file_header *header = &capture->header;
	struct file_section table = { add_saturating(header->data.offset, header->data.size) };

	for (size_t i = 0; i < ARRAY_SIZE(header->feature_bits); i++)
		table.size += __builtin_popcountll(header->feature_bits[i]) * SECTION_SIZE;
	return table;
}

/* With a data size of 0, what follows is records unless it points just past itself, as a table. */
static bool was_killed(const struct capture *capture, struct file_section table,
		       struct cursor cursor)
{
	u64 gap = cursor_u64(&cursor) - (table.offset + table.size);

	return !capture->header.data.size && (cursor.failed || gap > SECTION_SIZE);
}

static struct error *read_features(struct capture *capture)
{
	CLEANUP(buffer_destroy) struct buffer entries = { 0 };
	struct file_section table = capture_feature_table(capture);

	if (in_file(capture, table))
		TRY(load(capture, table, "the feature table", &entries));
	struct cursor cursor = cursor_over(buffer_span(&entries), capture->swapped);
	capture->stream->killed = was_killed(capture, table, cursor);
	/* Reading the records will tell of these two losses, with the place. */
	if (capture->stream->killed || table.offset > capture->stream->size)
		return NULL;
	if (entries.count < table.size) {
		fault_lose(capture, FAULT(FEATURE_LOST, table.offset),
			   "the file is cut short in its feature table; the features are lost");
		return NULL;
	}
	for (unsigned feature = 0; feature < FEATURE_BIT_COUNT; feature++) {
		if (!(capture->header.feature_bits[feature / 64] & BIT(feature % 64)))
			continue;
		u64 place = table.offset + cursor.position;
		struct file_section section = read_section(&cursor);
		u8 *bytes = NULL;

		if (!in_file(capture, section) ||
		    (section.size && section.offset < capture->header.size)) {
			fault_lose(capture, FAULT(FEATURE_LOST, place, feature_name(feature)),
				   "feature %u (%s) is lost: its %" PRIu64
				   " bytes at offset %" PRIu64 " are not in the file",
				   feature, feature_name(feature) ?: "unknown", section.size,
				   section.offset);
			continue;
		}
		TRY(describe_add_feature(capture, feature, section.offset, section.size, &bytes));
		TRY(read_at(capture, section, bytes));
	}
	return NULL;
}

struct error *header_read(struct capture *capture)
{
	TRY(read_fixed_part(capture));
	TRY(read_events(capture));
	TRY(read_features(capture));
	describe_events(capture);
	return NULL;
}
