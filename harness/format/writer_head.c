#include "format/writer_head.h"

#include "format/decode.h"

#define MAGIC UINT64_C(0x32454c4946524550) /* PERFILE2, if little-endian */

static void encode_section(struct encoder *out, u64 offset, u64 size)
{
	encode_u64(out, offset);
	encode_u64(out, size);
}

static void encode_feature_bits(const struct head *head, size_t word_size, struct encoder *out)
{
	for (size_t first = 0; first < FEATURE_BIT_COUNT; first += 8 * word_size) {
		u64 word = 0;

		for (size_t bit = 0; bit < 8 * word_size; bit++)
			word |= (u64)head->features[first + bit].present << bit;
		encode_number(out, word_size, word);
	}
}

void head_encode_start(const struct head *head, const struct writer_options *options, u64 data_size,
		       struct encoder *out)
{
	u64 header_size = options->short_header ? HEADER_SIZE_OLD : HEADER_SIZE_FULL;
	u64 ids_offset = header_size, attrs_offset = header_size, attr_size = ATTR_SIZE_FIRST;

	vector_each(event, &head->events) {
		attrs_offset += event->ids.size;
		attr_size = MAX(attr_size, event->attr.size);
	}

	u64 stride = attr_size + sizeof(struct file_section);
	u64 data_offset = MAX(attrs_offset + stride * head->events.count, options->data_offset);

	if (options->old_magic)
		buffer_append_text(&out->bytes, "PERFFILE");
	else
		encode_u64(out, MAGIC);
	encode_u64(out, header_size);
	encode_u64(out, stride);
	encode_section(out, attrs_offset, stride * head->events.count);
	encode_section(out, data_offset, data_size);
	encode_section(out, 0, 0);
	if (!options->short_header)
		encode_feature_bits(head, options->narrow ? sizeof(u32) : sizeof(u64), out);
	vector_each(event, &head->events)
		encode_span(out, event->ids);
	vector_each(event, &head->events) {
		encode_span(out, event->attr);
		encode_section(out, ids_offset, event->ids.size);
		buffer_repeat(&out->bytes, 0, attr_size - event->attr.size);
		ids_offset += event->ids.size;
	}
	buffer_repeat(&out->bytes, 0, data_offset - out->bytes.count);
}

void head_encode_features(const struct head *head, u64 offset, struct encoder *out)
{
	for (size_t i = 0; i < FEATURE_BIT_COUNT; i++)
		offset += head->features[i].present ? sizeof(struct file_section) : 0;
	for (size_t i = 0; i < FEATURE_BIT_COUNT; i++) {
		if (head->features[i].present)
			encode_section(out, offset, head->features[i].span.size);
		offset += head->features[i].span.size;
	}
	for (size_t i = 0; i < FEATURE_BIT_COUNT; i++)
		encode_span(out, head->features[i].span);
}

static struct error *start_record(struct encoder *out, u32 type, size_t body_size)
{
	if (RECORD_HEADER_SIZE + body_size > RECORD_SIZE_LIMIT)
		return error_create(ERROR_LIMIT,
				    "%s of %zu bytes does not fit a record of pipe mode",
				    type == RECORD_ATTR ? "an event" : "a feature", body_size);
	encode_header(out, type, 0, RECORD_HEADER_SIZE + body_size);
	return NULL;
}

static void encode_tracing_record(struct span section, struct encoder *out)
{
	size_t size = roundup(section.size, 8);

	encode_header(out, RECORD_TRACING_DATA, 0, RECORD_HEADER_SIZE + 2 * sizeof(u32));
	encode_u32(out, size);
	encode_u32(out, 0);
	encode_span(out, section);
	buffer_repeat(&out->bytes, 0, size - section.size);
}

/* The section's entries are records already, but for their type. */
static void encode_build_id_records(struct span section, struct encoder *out)
{
	struct cursor cursor = cursor_over(section, out->big_endian != HOST_BIG_ENDIAN);

	for (struct record entry; decode_next_build_id_entry(&cursor, &entry);) {
		encode_header(out, entry.type, entry.misc, entry.size);
		buffer_append(&out->bytes, entry.bytes + RECORD_HEADER_SIZE,
			      entry.size - RECORD_HEADER_SIZE);
	}
}

struct error *head_encode_pipe(const struct head *head, struct encoder *out)
{
	encode_u64(out, MAGIC);
	encode_u64(out, HEADER_SIZE_PIPE);
	vector_each(event, &head->events) {
		TRY(start_record(out, RECORD_ATTR, event->attr.size + event->ids.size));
		encode_span(out, event->attr);
		encode_span(out, event->ids);
	}
	for (size_t i = FEATURE_BUILD_ID + 1; i < FEATURE_BIT_COUNT; i++) {
		if (!head->features[i].present)
			continue;
		TRY(start_record(out, RECORD_FEATURE, sizeof(u64) + head->features[i].span.size));
		encode_u64(out, i);
		encode_span(out, head->features[i].span);
	}
	if (head->features[FEATURE_TRACING_DATA].present)
		encode_tracing_record(head->features[FEATURE_TRACING_DATA].span, out);
	encode_build_id_records(head->features[FEATURE_BUILD_ID].span, out);
	return NULL;
}
