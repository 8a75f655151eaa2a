/*
 * What may stay of each record. The schema says what its fields are: numbers stay, names are
 * cleaned, and bytes become zeros unless the record's type has a rule for them here.
 */
#include "anonymize/filter.h"
#include "format/build_id.h"

#define THREAD_NAME_SIZE 16
#define FILE_IDENTITY_FIELDS 4 /* of MMAP2: major, minor, inode and generation */
#define TIME_CONV_TAIL_SIZE 18 /* cycles, mask and two flags */

enum {
	CPU_MAP_LIST,
	CPU_MAP_MASK,
	CPU_MAP_RANGE
};
enum {
	UPDATE_UNIT,
	UPDATE_SCALE,
	UPDATE_NAME,
	UPDATE_CPUS
};

/* Kinds of AUXTRACE_INFO. Intel PT's has address filters, with paths, after its numbers. */
enum {
	TRACE_INTEL_PT = 1,
	TRACE_LAST_KNOWN = 6,
	INTEL_PT_NUMBERS = 16
};

/* The last field of a record: a name and its padding. */
static void filter_name(struct byte_filter *filter, const struct record *record,
			enum name_kind kind)
{
	size_t room = cursor_left(&filter->in), before = filter->in.position;
	struct span name = cursor_text(&filter->in, room);
	/* The last part of a control group's path names a user or a container too. */
	bool is_folder = record->type == RECORD_CGROUP && name.size > 1;
	AUTO_FREE char *whole = memory_format("%.*s%s", (int)name.size, (const char *)name.bytes,
					      is_folder ? "/" : "");
	const char *cleaned = redactor_clean_text(&filter->anonymizer->redactor, whole, kind);
	size_t length = strlen(cleaned);

	if (length != name.size)
		room = roundup(before + length + 1, sizeof(u64)) - before;
	buffer_append(&filter->out->bytes, cleaned, length);
	buffer_repeat(&filter->out->bytes, 0, room - length);
}

static void filter_fixed_name(struct byte_filter *filter, size_t size, enum name_kind kind)
{
	const u8 *name = filter_rest(filter).bytes;
	struct buffer *out = &filter->out->bytes;

	filter_blank(filter, size);
	if (name && !filter->in.failed)
		clean_name_into(&filter->anonymizer->redactor, out->items + out->count - size, name,
				size, kind);
}

static enum name_kind kind_of_name(const struct record *record)
{
	switch (record->type) {
	case RECORD_MMAP:
	case RECORD_MMAP2:
	case RECORD_BUILD_ID:
		return name_kind_of_file(record->misc & MISC_MODE);
	case RECORD_CGROUP:
		return NAME_PATH | NAME_RUNTIME;
	case RECORD_KSYMBOL:
	case RECORD_EVENT_TYPE:
	case RECORD_EVENT_UPDATE:
		return NAME_COMPILED;
	default:
		return NAME_RUNTIME;
	}
}

static void keep_whole_items(struct byte_filter *filter, u64 count, size_t size)
{
	filter_keep(filter, MIN(count, cursor_left(&filter->in) / size), size);
}

static void filter_cpu_map(struct byte_filter *filter, u64 kind)
{
	if (kind == CPU_MAP_LIST) {
		filter_keep(filter, filter_keep_number(filter, sizeof(u16)), sizeof(u16));
	} else if (kind == CPU_MAP_MASK) {
		u64 count = filter_keep_number(filter, sizeof(u16));
		u64 word_size = filter_keep_number(filter, sizeof(u16));

		filter_blank(filter, word_size == sizeof(u64) ? sizeof(u32) : 0);
		keep_whole_items(filter, count, word_size == sizeof(u64) ? word_size : sizeof(u32));
	} else if (kind == CPU_MAP_RANGE) {
		filter_keep(filter, 3, sizeof(u16));
	}
}

static void filter_event_update(struct byte_filter *filter, const struct record *record, u64 kind)
{
	if (kind == UPDATE_UNIT || kind == UPDATE_NAME)
		filter_name(filter, record, NAME_COMPILED);
	else if (kind == UPDATE_SCALE)
		filter_keep(filter, 1, sizeof(double));
	else if (kind == UPDATE_CPUS)
		filter_cpu_map(filter, filter_keep_number(filter, sizeof(u16)));
}

static void filter_attr_record(struct byte_filter *filter)
{
	struct cursor ahead = filter->in;

	cursor_u32(&ahead);
	filter_attr(filter, cursor_u32(&ahead) ?: ATTR_SIZE_FIRST);
	keep_whole_items(filter, UINT64_MAX, sizeof(u64)); /* its ids */
}

static void filter_counters(struct byte_filter *filter, const struct record *record)
{
	const struct event *event = capture_event_of(filter->anonymizer->copy.capture, record);
	struct cursor ahead = filter->in;

	if (!event)
		return;
	sample_skip_read(&ahead, event->layout.attr.read_format);
	if (!ahead.failed)
		filter_keep(filter, ahead.position - filter->in.position, 1);
}

/* The bytes that end a record. `first` and `last` are the first and last numbers before them. */
static void filter_tail(struct byte_filter *filter, const struct record *record, u64 first,
			u64 last)
{
	switch (record->type) {
	case RECORD_READ:
		filter_counters(filter, record);
		break;
	case RECORD_NAMESPACES:
	case RECORD_STAT_CONFIG:
		keep_whole_items(filter, last, 2 * sizeof(u64));
		break;
	case RECORD_ID_INDEX:
		keep_whole_items(filter, last, 4 * sizeof(u64));
		keep_whole_items(filter, last, 2 * sizeof(u64));
		break;
	case RECORD_THREAD_MAP:
		for (; last && !filter->in.failed; last--) {
			filter_keep(filter, 1, sizeof(u64));
			filter_fixed_name(filter, THREAD_NAME_SIZE, NAME_RUNTIME);
		}
		break;
	case RECORD_CPU_MAP:
		filter_cpu_map(filter, first);
		break;
	case RECORD_ATTR:
		filter_attr_record(filter);
		break;
	case RECORD_EVENT_TYPE:
		filter_fixed_name(filter, cursor_left(&filter->in), NAME_COMPILED);
		break;
	case RECORD_EVENT_UPDATE:
		filter_event_update(filter, record, first);
		break;
	case RECORD_BUILD_ID:
		filter_name(filter, record, kind_of_name(record));
		break;
	case RECORD_TIME_CONV:
		filter_keep(filter, 1, TIME_CONV_TAIL_SIZE);
		break;
	case RECORD_TRACING_DATA:
		if (record_holds_tracing_data(record, filter->in.swapped))
			filter_tracing_data(filter);
		break;
	case RECORD_AUXTRACE_INFO:
		if (first && first <= TRACE_LAST_KNOWN)
			keep_whole_items(filter,
					 first == TRACE_INTEL_PT ? INTEL_PT_NUMBERS : UINT64_MAX,
					 sizeof(u64));
		break;
	default:
		break;
	}
}

/* Two files under one path are told apart by these, so they are numbered rather than blanked. */
static void filter_inode(struct byte_filter *filter)
{
	u64 number = filter_peek_word(filter);

	filter_replace_word(
		filter,
		number ? interner_add(&filter->anonymizer->inodes, &number, sizeof(number)) : 0);
}

/* Recorders leave stale bytes after an id that is shorter than its field. */
static void filter_id_bytes(struct byte_filter *filter, size_t size)
{
	size = MIN(size, BUILD_ID_BYTES);
	filter_keep(filter, size, 1);
	filter_blank(filter, BUILD_ID_BYTES - size);
}

static void filter_id_size(struct byte_filter *filter, bool stated)
{
	filter_keep(filter, stated, 1);
	filter_blank(filter, sizeof(u32) - stated);
}

static void filter_build_id(struct byte_filter *filter, const struct record *record)
{
	bool stated = record->misc & MISC_BUILD_ID_SIZE;
	struct cursor ahead = filter->in;

	cursor_take(&ahead, BUILD_ID_BYTES, 1);
	filter_id_bytes(filter, stated ? cursor_number(&ahead, 1) : BUILD_ID_BYTES);
	filter_id_size(filter, stated);
}

static void filter_file_identity(struct byte_filter *filter, const struct record *record)
{
	struct cursor ahead = filter->in;

	if (record->misc & MISC_MMAP_BUILD_ID) {
		filter_id_size(filter, true);
		filter_id_bytes(filter, cursor_number(&ahead, 1));
	} else {
		filter_keep(filter, 2, sizeof(u32));
		filter_inode(filter);
		filter_inode(filter);
	}
}

static void filter_fields(struct byte_filter *filter, const struct record *record,
			  const struct record_kind *kind)
{
	u64 first = 0, last = 0;

	for (const struct record_field *field = kind->fields; field->name && !filter->in.failed;
	     field++) {
		if (record->type == RECORD_MMAP2 && !strcmp(field->name, "major")) {
			filter_file_identity(filter, record);
			field += FILE_IDENTITY_FIELDS - 1;
		} else if (record->type == RECORD_BUILD_ID && !strcmp(field->name, "build_id")) {
			filter_build_id(filter, record);
		} else if (field->kind == FIELD_TEXT && field->size) {
			filter_fixed_name(filter, field->size, kind_of_name(record));
		} else if (field->kind == FIELD_TEXT) {
			filter_name(filter, record, kind_of_name(record));
		} else if (field->kind == FIELD_BYTES && field->size) {
			filter_blank(filter, field->size);
		} else if (field->kind == FIELD_BYTES) {
			filter_tail(filter, record, first, last);
		} else {
			last = filter_keep_number(filter, field->size);
		}
		if (field == kind->fields)
			first = last;
	}
}

/* A recorder other than perf may leave the trailer out, so it never takes part of a name. */
static size_t trailer_size(const struct capture *capture, const struct record *record,
			   const struct record_kind *kind)
{
	const struct record_field *last = kind->fields;
	size_t body = record_fixed_size(kind);

	if (record->type >= RECORD_FIRST_OF_RECORDER || !capture->events.count ||
	    record->size <= body)
		return 0;
	while (last->name && last[1].name)
		last++;
	if (last->kind == FIELD_TEXT && !last->size)
		body += strnlen((const char *)record->bytes + body, record->size - body);

	const struct event *event = capture_event_of(capture, record) ?: capture->events.items[0];
	return event->layout.trailer_size <= record->size - body ? event->layout.trailer_size : 0;
}

/* In a record with surplus bytes, these words may be anything. No pid, time or id is text. */
static void filter_trailer(struct byte_filter *filter)
{
	while (cursor_left(&filter->in) >= sizeof(u64)) {
		u64 word = filter_peek_word(filter);

		filter_replace_word(filter, word_is_text(word) ? 0 : word);
	}
}

/* Whether the record stays. */
static bool filter_known(struct byte_filter *filter, const struct record *record,
			 const struct record_kind *kind)
{
	size_t trailer = trailer_size(filter->anonymizer->copy.capture, record, kind);
	struct byte_filter body = filter_part(filter, record->size - trailer);
	bool stays = true;

	filter_keep(&body, RECORD_HEADER_SIZE, 1);
	if (record->type == RECORD_FEATURE) {
		u64 feature = filter_keep_number(&body, sizeof(u64));
		struct byte_filter section = filter_part(&body, UINT64_MAX);

		stays = filter_feature(&section, feature);
	} else if (record->type == RECORD_CALLCHAIN_DEFERRED) {
		filter_keep(&body, 1, sizeof(u64)); /* the cookie */
		filter_chain(&body, true);
	} else {
		filter_fields(&body, record, kind);
	}
	filter_finish(&body);
	filter_trailer(filter);
	return stays;
}

void filter_record(struct byte_filter *filter, const struct record *record)
{
	struct anonymizer *anonymizer = filter->anonymizer;
	const struct record_kind *kind =
		schema_record_kind(anonymizer->copy.capture->options.schema, record->type);
	struct buffer *out = &filter->out->bytes;
	size_t start = out->count;
	bool stays = true;

	if (record->type == RECORD_SAMPLE) {
		filter_sample(filter, record);
	} else if (kind) {
		stays = filter_known(filter, record, kind);
	} else {
		filter_keep(filter, RECORD_HEADER_SIZE, 1);
		notes_add(anonymizer->notes, "records of unknown types are blanked");
	}
	filter_finish(filter);
	if (stays && out->count - start <= RECORD_SIZE_LIMIT)
		encode_at(out->items + start + RECORD_HEADER_SIZE - sizeof(u16), sizeof(u16),
			  out->count - start, filter->out->big_endian);
	else
		out->count = start;
}
