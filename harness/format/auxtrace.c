#include "format/auxtrace.h"

#include "format/stream.h"

const char *auxtrace_kind_name(u32 kind)
{
	static const char *const names[] = {
		[AUXTRACE_INTEL_PT] = "Intel PT",
		[AUXTRACE_INTEL_BTS] = "Intel BTS",
		[AUXTRACE_CORESIGHT] = "CoreSight",
		[AUXTRACE_ARM_SPE] = "Arm SPE",
	};

	return kind && kind < ARRAY_SIZE(names) ? names[kind] : "AUX data";
}

static bool ends_search(const struct capture *capture, u32 type)
{
	return !capture->features[FEATURE_AUXTRACE].present &&
	       (type == RECORD_SAMPLE || record_type_wraps(type));
}

bool auxtrace_find_info(const struct capture *capture, struct buffer *storage, struct record *info)
{
	CLEANUP(source_destroy) struct source source = { 0 };

	stream_start_source(capture, &source);
	while (source_need(&source, RECORD_HEADER_SIZE)) {
		struct record record = record_at(window_bytes(&source.window), capture->swapped,
						 source_offset(&source));

		if (record.size < RECORD_HEADER_SIZE || ends_search(capture, record.type) ||
		    !source_need(&source, record.size))
			return false;
		record.bytes = window_bytes(&source.window);
		if (record.type == RECORD_AUXTRACE_INFO) {
			*info = record;
			storage->count = 0;
			buffer_append(storage, record.bytes, record.size);
			info->bytes = storage->items;
			return true;
		}
		if (!source_pass(
			    &source,
			    add_saturating(record.size, capture_payload_size(capture, &record)),
			    NULL))
			return false;
	}
	return false;
}

struct auxtrace_record auxtrace_decode(const struct record *record, bool swapped)
{
	struct cursor body = record_body(record, swapped);
	struct auxtrace_record decoded = { cursor_u64(&body) };

	cursor_take(&body, 2, sizeof(u64)); /* the offset and the reference */
	decoded.index = cursor_u32(&body);
	decoded.tid = (s32)cursor_u32(&body);
	decoded.cpu = (s32)cursor_u32(&body);
	return decoded;
}

bool time_conversion_decode(struct time_conversion *conversion, const struct record *record,
			    bool swapped)
{
	struct cursor body = record_body(record, swapped);
	struct time_conversion read = { .mask = UINT64_MAX };

	read.shift = cursor_u64(&body);
	read.multiplier = cursor_u64(&body);
	read.zero = cursor_u64(&body);
	if (body.failed || !read.multiplier || read.shift >= 64)
		return false;

	const u64 cycles = cursor_u64(&body), mask = cursor_u64(&body);

	cursor_take(&body, 1, 1); /* whether `zero` is valid */
	if (cursor_number(&body, 1)) {
		read.cycles = cycles;
		read.mask = mask;
	}
	*conversion = read;
	return true;
}

struct auxtrace_index auxtrace_index_of(const struct capture *capture)
{
	struct auxtrace_index index = { capture_feature(capture, FEATURE_AUXTRACE) };
	const size_t size = index.entries.span.size;

	index.counted = size % sizeof(struct file_section);
	index.left =
		index.counted ? cursor_u64(&index.entries) : size / sizeof(struct file_section);
	return index;
}

bool auxtrace_index_next(struct auxtrace_index *index, struct file_section *entry)
{
	if (!index->left)
		return false;
	index->left--;
	entry->offset = cursor_u64(&index->entries);
	entry->size = cursor_u64(&index->entries);
	return !index->entries.failed;
}

bool auxtrace_entry_is_sound(const struct capture *capture, struct file_section entry)
{
	u8 header[RECORD_HEADER_SIZE];
	CLEANUP(error_cleanup)
	struct error *error = capture_read_again(capture, 0, entry.offset, header, sizeof(header));

	return !error && record_at(header, capture->swapped, 0).type == RECORD_AUXTRACE &&
	       record_at(header, capture->swapped, 0).size == entry.size;
}
