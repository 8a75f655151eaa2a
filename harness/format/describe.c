#include "format/describe.h"

#include "format/decode.h"
#include "format/fault.h"
#include "format/simpleperf.h"

#define EVENT_UPDATE_NAME 2
#define UNNAMED_GROUP "{anon_group}"

static const char *keep(struct capture *capture, struct span text)
{
	return arena_copy(&capture->arena, text.bytes, text.size);
}

static void lay_out(struct capture *capture, struct event *event, struct attr attr, bool counters)
{
	sample_layout_create(&event->layout, capture->options.schema, &attr, capture->swapped,
			     counters || attr.branch_sample_type & BRANCH_COUNTERS);
}

static u16 id_offset(const struct event *event)
{
	return event->layout.at[SAMPLE_IDENTIFIER] ?: event->layout.at[SAMPLE_ID];
}

struct error *describe_too_many_ids(const struct capture *capture, u64 offset)
{
	return error_at_offset(ERROR_LIMIT, capture->path, offset,
			       "more event ids than the limit of %zu", CAPTURE_ID_LIMIT);
}

struct error *describe_add_event(struct capture *capture, struct span attr_bytes, u64 offset,
				 struct span ids)
{
	CLEANUP(buffer_destroy) struct buffer name = { 0 };
	struct attr attr;

	if (capture->events.count == CAPTURE_EVENT_LIMIT)
		return error_at_offset(ERROR_LIMIT, capture->path, offset,
				       "more events than the limit of %d", CAPTURE_EVENT_LIMIT);
	capture->id_count += ids.size / sizeof(u64);
	if (capture->id_count > CAPTURE_ID_LIMIT)
		return describe_too_many_ids(capture, offset);
	struct event *event = arena_allocate(&capture->arena, 1, sizeof(*event));
	attr_decode(&attr, attr_bytes, capture->big_endian);
	attr_append_name(&name, &attr);
	lay_out(capture, event, attr, false);
	event->index = event->leader = capture->events.count;
	event->name = keep(capture, buffer_span(&name));
	event->attr_bytes = (struct span){ (const u8 *)keep(capture, attr_bytes), attr_bytes.size };
	event->attr_offset = offset;
	vector_push(&capture->events, event);
	for (struct cursor cursor = cursor_over(ids, capture->swapped);
	     cursor_left(&cursor) >= sizeof(u64);)
		wordmap_set(&capture->event_by_id, *vector_push(&event->ids, cursor_u64(&cursor)),
			    event->index + 1);

	if (!event->index)
		capture->sample_id_offset = id_offset(event);
	else if (!id_offset(event) || id_offset(event) != capture->sample_id_offset)
		return fault_refuse(capture,
				    FAULT(ID_PLACE, offset + offsetof(struct attr, sample_type),
					  "sample_type", capture->pipe),
				    "events 0 and %u do not keep a sample id in one place, so "
				    "their samples cannot be told apart",
				    event->index);
	return NULL;
}

const struct event *capture_add_synthesized_event(struct capture *capture, const char *name,
						  const struct attr *attr)
{
	struct event *event = arena_allocate(&capture->arena, 1, sizeof(*event));

	lay_out(capture, event, *attr, false);
	event->index = event->leader = capture->events.count;
	event->name = name;
	event->named = event->renamed = event->synthesized = true;
	vector_push(&capture->events, event);
	return event;
}

struct error *describe_check_feature_size(const struct capture *capture, u64 offset, u64 size)
{
	if (add_saturating(capture->feature_bytes, size) > CAPTURE_FEATURE_BYTES_LIMIT)
		return error_at_offset(ERROR_LIMIT, capture->path, offset,
				       "the features are larger than the limit of %zu MiB",
				       CAPTURE_FEATURE_BYTES_LIMIT / MIB);
	return NULL;
}

struct error *describe_add_feature(struct capture *capture, unsigned feature, u64 offset, u64 size,
				   u8 **bytes)
{
	TRY(describe_check_feature_size(capture, offset, size));
	capture->feature_bytes += size;
	*bytes = arena_allocate(&capture->arena, 1, size + 1);
	capture->features[feature] = (struct feature_section){ true, offset, { *bytes, size } };
	return NULL;
}

static void read_build_id(struct capture *capture, const struct record *record)
{
	struct build_id_record decoded;

	if (decode_build_id(record, capture->swapped, &decoded))
		vector_push(&capture->build_ids,
			    { keep(capture, decoded.path), decoded.mode, decoded.pid, decoded.id });
}

static void read_build_ids(struct capture *capture, struct cursor *cursor)
{
	for (struct record entry; decode_next_build_id_entry(cursor, &entry);)
		read_build_id(capture, &entry);
}

static void read_event_names(struct capture *capture, struct cursor *cursor)
{
	u32 count = cursor_u32(cursor), attr_size = cursor_u32(cursor);

	for (size_t i = 0; i < MIN(count, capture->events.count) && !cursor->failed; i++) {
		cursor_take(cursor, attr_size, 1);
		u32 id_count = cursor_u32(cursor);
		struct span name = feature_string(cursor);
		cursor_take(cursor, id_count, sizeof(u64));
		capture->events.items[i]->named |= name.size > 0;
		if (name.size && !capture->events.items[i]->renamed)
			capture->events.items[i]->name = keep(capture, name);
	}
}

static void form_group(struct capture *capture, u32 leader, u32 size, const char *name)
{
	struct event **members = capture->events.items + leader;
	bool counters = false;

	members[0]->group_size = size;
	members[0]->group_name = strcmp(name, UNNAMED_GROUP) != 0 ? name : NULL;
	for (u32 i = 0; i < size; i++)
		counters |= members[i]->layout.branch_counters;
	for (u32 i = 0; i < size; i++) {
		members[i]->leader = leader;
		lay_out(capture, members[i], members[i]->layout.attr, counters);
	}
}

static void read_groups(struct capture *capture, struct cursor *cursor)
{
	u64 first_free = 0;

	vector_each(event, &capture->events) {
		(*event)->leader = (*event)->index;
		(*event)->group_size = 0;
	}
	for (u32 count = cursor_u32(cursor); count && !cursor->failed; count--) {
		const char *name = keep(capture, feature_string(cursor));
		u64 leader = cursor_u32(cursor), size = cursor_u32(cursor);

		if (!size || leader < first_free || leader + size > capture->events.count)
			cursor->failed = true;
		else
			form_group(capture, leader, size, name);
		first_free = leader + size;
	}
}

static void apply_feature(struct capture *capture, enum feature feature)
{
	struct cursor cursor = capture_feature(capture, feature);

	if (!cursor_left(&cursor))
		return;
	switch (feature) {
	case FEATURE_BUILD_ID:
		read_build_ids(capture, &cursor);
		break;
	case FEATURE_HOSTNAME:
		capture->host = keep(capture, feature_string(&cursor));
		break;
	case FEATURE_OSRELEASE:
		capture->release = keep(capture, feature_string(&cursor));
		break;
	case FEATURE_ARCH:
		capture->arch = keep(capture, feature_string(&cursor));
		break;
	case FEATURE_NRCPUS:
		capture->cpus_present = cursor_u32(&cursor);
		capture->cpus_present = MIN(capture->cpus_present, CAPTURE_CPU_LIMIT);
		break;
	case FEATURE_EVENT_DESC:
		read_event_names(capture, &cursor);
		break;
	case FEATURE_GROUP_DESC:
		read_groups(capture, &cursor);
		break;
	default:
		break;
	}
	if (cursor.failed)
		fault_lose(capture,
			   FAULT(FEATURE_MALFORMED,
				 capture->features[feature].offset + cursor.position,
				 feature_name(feature)),
			   "the %s feature is malformed, and the rest of it is lost",
			   feature_name(feature));
}

/* An event takes the first layout that is for it, in each area. */
static void bind_registers(struct capture *capture)
{
	for (const struct register_layout *layout = capture->options.schema->register_layouts;
	     layout->name; layout++) {
		struct register_binding binding =
			register_binding_create(layout, capture->features, capture->swapped);

		vector_each(each, &capture->events) {
			struct event *event = *each;

			if (!event->registers[layout->area])
				event->registers[layout->area] = register_binding_apply(
					&binding, event->name, event->layout.attr.type,
					&capture->arena);
		}
	}
}

void describe_events(struct capture *capture)
{
	if (capture->described)
		return;
	simpleperf_name_events(capture);
	for (unsigned feature = 0; feature < FEATURE_KNOWN_COUNT; feature++)
		apply_feature(capture, feature);
	bind_registers(capture);
	capture->described = true;
}

static struct error *read_attr_record(struct capture *capture, const struct record *record)
{
	struct cursor body = record_body(record, capture->swapped), peek = body;

	cursor_u32(&peek);
	size_t size = cursor_u32(&peek) ?: ATTR_SIZE_FIRST;
	const u8 *attr = cursor_take(&body, size, 1);
	if (!attr || size < ATTR_SIZE_FIRST)
		return fault_refuse(capture, FAULT(ATTR_SIZE, record->offset, "size", true),
				    "an ATTR record of %u bytes cannot hold an attr of %zu",
				    record->size, size);
	return describe_add_event(capture, (struct span){ attr, size },
				  record->offset + RECORD_HEADER_SIZE,
				  (struct span){ attr + size, cursor_left(&body) });
}

static struct error *copy_feature(struct capture *capture, u64 feature, u64 offset,
				  struct span span)
{
	u8 *bytes = NULL;

	/* An empty one ends the features, whatever its number. But BRANCH_STACK is always empty. */
	if (feature >= FEATURE_BIT_COUNT || (!span.size && feature != FEATURE_BRANCH_STACK))
		return NULL;
	/* Groups cost time for every event, and change how samples are read, so they are set once.
	 */
	if (feature == FEATURE_GROUP_DESC && capture->described &&
	    capture->features[feature].present)
		return NULL;
	TRY(describe_add_feature(capture, feature, offset, span.size, &bytes));
	if (span.bytes)
		memcpy(bytes, span.bytes, span.size);
	if (capture->described)
		apply_feature(capture, feature);
	return NULL;
}

static struct error *read_feature_record(struct capture *capture, const struct record *record)
{
	struct cursor body = record_body(record, capture->swapped);
	u64 feature = cursor_u64(&body);

	return copy_feature(capture, feature, record->offset + body.position,
			    (struct span){ record->bytes + body.position, cursor_left(&body) });
}

static struct error *read_tracing_record(struct capture *capture, const struct record *record)
{
	struct cursor body = record_body(record, capture->swapped);
	u32 size = cursor_u32(&body);

	if (record_holds_tracing_data(record, capture->swapped))
		return copy_feature(capture, FEATURE_TRACING_DATA, record->offset + body.position,
				    (struct span){ record->bytes + body.position, size });
	return copy_feature(capture, FEATURE_TRACING_DATA, record->offset + record->size,
			    capture->payload);
}

static void read_event_update(struct capture *capture, const struct record *record)
{
	struct cursor body = record_body(record, capture->swapped);
	const u64 kind = cursor_u64(&body), id = cursor_u64(&body);
	const u64 number = capture->events.count == 1 ? 1 : wordmap_get(&capture->event_by_id, id);

	if (kind != EVENT_UPDATE_NAME || !number || !cursor_left(&body))
		return;
	struct event *event = capture->events.items[number - 1];
	event->name = keep(capture, cursor_text(&body, cursor_left(&body)));
	event->named = event->renamed = true;
	capture->renamings++;
}

static bool is_description(u32 type)
{
	return type == RECORD_ATTR || type == RECORD_FEATURE || type == RECORD_TRACING_DATA ||
	       type == RECORD_BUILD_ID || type == RECORD_EVENT_UPDATE;
}

struct error *describe_record(struct capture *capture, const struct record *record)
{
	if (capture->before_change && is_description(record->type))
		capture->before_change(capture->change_context);
	switch (record->type) {
	case RECORD_ATTR:
		return capture->pipe ? read_attr_record(capture, record) : NULL;
	case RECORD_FEATURE:
		return capture->pipe ? read_feature_record(capture, record) : NULL;
	case RECORD_TRACING_DATA:
		return read_tracing_record(capture, record);
	case RECORD_BUILD_ID:
		read_build_id(capture, record);
		return NULL;
	case RECORD_EVENT_UPDATE:
		read_event_update(capture, record);
		return NULL;
	default:
		if (record->type < RECORD_FIRST_OF_RECORDER)
			describe_events(capture);
		return NULL;
	}
}
