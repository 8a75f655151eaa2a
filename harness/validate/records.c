/* Every record but the fields of a sample. */
#include "validate/audit.h"
#include "validate/shape.h"

#define WORD sizeof(u64)

enum {
	AT_MISC = 4,
	AT_SIZE = 6,
	FIRST_OF_SIMPLEPERF = 32768,
	LAST_OF_SIMPLEPERF = 33023,
	FIRST_OF_HIPERF = INT32_MAX,
	ID_INDEX_GUEST_SIZE = 16,
};

/* The shape (see shape.h) of each record type that holds a counted list, without its trailer. */
static const char *const shapes[RECORD_TYPE_COUNT] = {
	[RECORD_NAMESPACES] = "44{88}", [RECORD_CALLCHAIN_DEFERRED] = "8{8}",
	[RECORD_THREAD_MAP] = "{888}",	[RECORD_STAT_CONFIG] = "{88}",
	[RECORD_TIME_CONV] = "888?888", [RECORD_ID_INDEX] = "{8888}",
	[RECORD_COMPRESSED2] = "{1}",
};

static void check_type(struct audit *audit, const struct record_kind *kind)
{
	CLEANUP(buffer_destroy) struct buffer builds = { 0 };
	u32 type = audit->record->type;
	unsigned refusing = perfs_refusing_record(type);

	audit_refused_by(audit, refusing, "it does not know records of type %u%s%s%s", type,
			 kind ? " (" : "", kind ? kind->name : "", kind ? ")" : "");
	if (kind)
		return;
	if (type < RECORD_FIRST_OF_RECORDER) {
		audit_find(audit, FINDING_RECORD_UNKNOWN, AT(0, "type", type),
			   "the kernel has no record type %u; declare it with --extend", type);
		return;
	}
	perfs_append_builds(&builds, refusing);
	audit_find(audit, FINDING_RECORD_FOREIGN, AT(0, "type", type),
		   "type %u is %s; %s will refuse the file", type,
		   type >= FIRST_OF_SIMPLEPERF && type <= LAST_OF_SIMPLEPERF ? "simpleperf's own"
		   : type == FIRST_OF_HIPERF				     ? "hiperf's own"
					     : "some recorder's own",
		   buffer_text(&builds));
}

/* Gives the record's kind, or NULL. */
static const struct record_kind *count_type(struct audit *audit)
{
	u32 type = audit->record->type;
	const struct record_kind *kind = schema_record_kind(audit->schema, type);

	if (!schema_record_kind(&schema_builtin, type)) {
		audit_count(audit, (struct census_item){ CENSUS_RECORD, "record",
							 kind ? kind->name : NULL, type, 1 });
		check_type(audit, kind);
	} else if (!audit->record_counts[type]++) {
		check_type(audit, kind);
	}
	return kind;
}

static void check_header(struct audit *audit)
{
	const struct record *record = audit->record;
	u32 type = record->type, mode = record->misc & MISC_MODE;

	if (record->size % WORD && type != RECORD_TRACING_DATA && type != RECORD_FEATURE &&
	    type != RECORD_COMPRESSED)
		audit_find(audit, FINDING_RECORD_UNALIGNED, AT(AT_SIZE, "size", type),
			   "a record of type %u has %u bytes, which is no multiple of 8; perf %s "
			   "will refuse the file",
			   type, record->size, series_table[SERIES_7_3].name);
	if (type < RECORD_FIRST_OF_RECORDER && mode > MODE_GUEST_USER)
		audit_find(audit, FINDING_UNDEFINED_VALUE, AT(AT_MISC, "misc", mode),
			   "the CPU mode %u is not defined", mode);
}

/* The event of a kernel record. NULL, and a finding, if it has none. */
static const struct event *find_event(struct audit *audit)
{
	const struct capture *capture = audit->capture;
	const struct record *record = audit->record;
	const struct event *event = capture_event_of(capture, record);

	if (event)
		return event;
	if (!capture->events.count) {
		audit_find(audit, FINDING_RECORD_MISPLACED, AT(0, "type"),
			   "a record of type %u comes before any ATTR record", record->type);
		return NULL;
	}
	event = capture->events.items[0];
	size_t at = record->type == RECORD_SAMPLE ? capture->sample_id_offset
						  : record->size - event->layout.trailer_id;
	if (at + WORD > record->size)
		return event; /* whose fields will be found missing */
	audit_find(audit, FINDING_ID_UNKNOWN, AT(at, "id"), "no event has the id %" PRIu64,
		   load_u64(record->bytes + at, capture->swapped));
	audit_refused_by(audit, PERFS_ALL, "a record has an id that is no event's");
	return NULL;
}

static bool all_zeros(struct cursor cursor)
{
	while (cursor_left(&cursor))
		if (cursor_number(&cursor, 1))
			return false;
	return true;
}

static void skip_text(struct audit *audit, const struct record_kind *kind, const char *field,
		      struct cursor *body)
{
	size_t start = body->position, room = cursor_left(body);
	struct cursor peek = *body;
	size_t length = cursor_text(&peek, room).size;

	if (room && length == room)
		audit_find(audit, FINDING_TEXT_UNTERMINATED, AT(start, field, kind->type),
			   "the text of this %s record has no NUL in its %zu bytes", kind->name,
			   room);
	/* Padding is up to a multiple of 8, and after that as many zeros as the recorder likes. */
	cursor_take(body, MIN(roundup(start + length + 1, WORD) - start, room ?: 1), 1);
	if (all_zeros(*body))
		cursor_take(body, cursor_left(body), 1);
}

/* Steps over the fields that the table lists. Gives the name of the last that it came to. */
static const char *skip_fields(struct audit *audit, const struct record_kind *kind,
			       struct cursor *body)
{
	const char *name = "size";

	for (const struct record_field *field = kind->fields; field->name && !body->failed;
	     field++) {
		name = field->name;
		if (field->kind == FIELD_TEXT && !field->size)
			skip_text(audit, kind, name, body);
		else
			cursor_take(body, 1, field->size ?: cursor_left(body));
	}
	return name;
}

/* Steps over a body whose length depends on what it holds. False if this type has none such. */
static bool skip_counted(const struct record *record, const struct event *event,
			 struct cursor *body)
{
	struct cursor peek = *body;

	if (record->type == RECORD_READ && event) {
		cursor_u64(body);
		sample_skip_read(body, event->layout.attr.read_format);
	} else if (record->type == RECORD_TEXT_POKE) {
		cursor_u64(body);
		size_t old_size = cursor_u16(body);
		cursor_take(body, old_size + cursor_u16(body), 1);
	} else if (record->type < RECORD_TYPE_COUNT && shapes[record->type]) {
		shape_skip(shapes[record->type], body, 0);
	} else {
		return false;
	}
	if (record->type == RECORD_ID_INDEX && cursor_left(body))
		cursor_take(body, cursor_u64(&peek), ID_INDEX_GUEST_SIZE);
	cursor_take(body, MIN(-body->position % WORD, cursor_left(body)), 1);
	return true;
}

static void check_surplus(struct audit *audit, const struct record_kind *kind, struct cursor body)
{
	size_t at = body.position, surplus = cursor_left(&body);
	bool zeros = all_zeros(body);
	/* perf makes some records in a buffer with room to spare, and writes all of it. */
	bool harmless =
		schema_record_kind(&schema_builtin, kind->type) &&
		(zeros || kind->type >= RECORD_FIRST_OF_RECORDER || kind->type == RECORD_KSYMBOL ||
		 kind->type == RECORD_BPF_EVENT || kind->type == RECORD_TEXT_POKE);

	audit_find(audit, harmless ? FINDING_RECORD_PADDED : FINDING_RECORD_SURPLUS,
		   AT(at, kind->name), "%zu bytes%s are left over after the fields of this record",
		   surplus, zeros ? " of zeros" : "");
}

static void check_body(struct audit *audit, const struct record_kind *kind,
		       const struct event *event)
{
	const struct record *record = audit->record;
	struct cursor body = record_body(record, audit->capture->swapped), counted;
	size_t trailer = event ? event->layout.trailer_size : 0;

	body.span.size -= MIN(trailer, cursor_left(&body));
	counted = body;
	const char *field = skip_fields(audit, kind, &body);
	if (!body.failed && skip_counted(record, event, &counted))
		body = counted;
	if (body.failed || record->size < RECORD_HEADER_SIZE + trailer)
		audit_find(
			audit, FINDING_RECORD_SHORT, AT(body.position, field, kind->type),
			"this %s record has %u bytes: too few for its fields and a trailer of %zu",
			kind->name, record->size, trailer);
	else if (cursor_left(&body))
		check_surplus(audit, kind, body);
	if (body.failed && kind->type == RECORD_ID_INDEX)
		audit_refused_by(audit, PERFS_ALL, "the index of ids is cut short");
}

static void check_feature_record(struct audit *audit)
{
	struct cursor body = record_body(audit->record, audit->capture->swapped);
	u64 feature = cursor_u64(&body);
	struct span section = { audit->record->bytes + body.position, cursor_left(&body) };

	audit_refused_by(audit, perfs_refusing_feature_record(feature, !section.size),
			 "it stops at the %srecord of feature %" PRIu64,
			 section.size ? "" : "empty ", feature);
	if (section.size || feature == FEATURE_BRANCH_STACK)
		audit_feature(audit, feature, section, body.position);
}

static void check_meaning(struct audit *audit)
{
	const struct capture *capture = audit->capture;
	u32 type = audit->record->type;
	bool framing =
		record_type_wraps(type) || type == RECORD_AUXTRACE || type == RECORD_TRACING_DATA;

	if (framing && capture->inflated)
		audit_find(audit, FINDING_RECORD_MISPLACED, AT(0, "type", type),
			   "a record of type %u cannot be inside compressed data", type);
	else if (type == RECORD_ATTR && !capture->pipe)
		audit_find(audit, FINDING_RECORD_MISPLACED, AT(0, "type", type),
			   "an ATTR record belongs only in pipe mode");
	else if (type == RECORD_ATTR)
		audit_event(audit, *vector_last(&capture->events));
	else if (type == RECORD_FEATURE)
		check_feature_record(audit);
	else
		audit_trace_record(audit);
}

void audit_record(struct audit *audit)
{
	u32 type = audit->record->type;
	const struct record_kind *kind = NULL;
	const struct event *event = NULL;

	if (type == RECORD_SAMPLE)
		audit->record_counts[type]++;
	else
		kind = count_type(audit);
	check_header(audit);
	if (type == RECORD_SAMPLE || (kind && type < RECORD_FIRST_OF_RECORDER)) {
		event = find_event(audit);
		if (!event)
			return;
	}
	if (type == RECORD_SAMPLE) {
		audit_sample(audit, event);
	} else if (kind) {
		check_body(audit, kind, event);
		check_meaning(audit);
	}
}
