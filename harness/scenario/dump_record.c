/* The reverse of records.c. */
#include "scenario/dump_record.h"

#include <ctype.h>

#include "format/writer.h"
#include "scenario/names.h"

struct thread_ids {
	s64 pid, tid;
	unsigned count; /* of the two that the body has */
};

static bool is_zero(const u8 *bytes, size_t size)
{
	while (size && !bytes[size - 1])
		size--;
	return !size;
}

static void dump_text(struct record_view *view, const struct record_field *field)
{
	struct cursor *cursor = &view->cursor;
	size_t start = cursor->position, size = field->size ?: cursor_left(cursor);
	struct span text = cursor_text(cursor, size);

	print_text(view->out, field->name, text);
	if (cursor->failed)
		return;

	bool clean = is_zero(text.bytes + text.size, size - text.size);

	if (field->size ? !clean : text.size == size)
		cursor->failed = true;
	else if (!field->size && (!clean || start + size != roundup(start + text.size + 1, 8)))
		print_bytes(view->out, "padding",
			    (struct span){ text.bytes + text.size + 1, size - text.size - 1 });
}

static void dump_number(struct record_view *view, const struct record_field *field,
			struct thread_ids *thread)
{
	unsigned unused_bits = 64 - 8 * field->size;
	u64 number = cursor_number(&view->cursor, field->size);
	s64 extended = (s64)(number << unused_bits) >> unused_bits;

	if (!strcmp(field->name, "pid") || !strcmp(field->name, "tid")) {
		*(*field->name == 'p' ? &thread->pid : &thread->tid) = extended;
		thread->count++;
	}
	if (!strcmp(field->name, protection_names.name))
		print_named(view->out, field->name, &protection_names, number);
	else if (field->kind == FIELD_SIGNED)
		print_signed(view->out, field->name, extended);
	else if (field->kind == FIELD_ADDRESS)
		print_hex(view->out, field->name, number);
	else
		print_decimal(view->out, field->name, number);
}

/* False, with nothing read, unless the bytes are as compiling would write them. */
static bool dump_mapped_build_id(struct record_view *view)
{
	struct cursor ahead = view->cursor;
	const u8 *bytes = cursor_take(&ahead, 1, MMAP2_IDENTITY_SIZE);

	if (!bytes || *bytes > BUILD_ID_BYTES || !is_zero(bytes + 1, sizeof(u32) - 1) ||
	    !is_zero(bytes + sizeof(u32) + *bytes, BUILD_ID_BYTES - *bytes))
		return false;
	print_bytes(view->out, "build_id", (struct span){ bytes + sizeof(u32), *bytes });
	view->cursor = ahead;
	return true;
}

static void dump_fields(struct record_view *view, const struct record_kind *kind, u16 *misc,
			struct thread_ids *thread)
{
	for (const struct record_field *field = kind->fields; field->name; field++) {
		if (kind->type == RECORD_MMAP2 && *misc & MISC_MMAP_BUILD_ID &&
		    !strcmp(field->name, MMAP2_IDENTITY_FIRST) && dump_mapped_build_id(view)) {
			*misc &= ~MISC_MMAP_BUILD_ID;
			field += MMAP2_IDENTITY_FIELDS;
		}
		if (kind->type == RECORD_CALLCHAIN_DEFERRED && field != kind->fields) {
			dump_chain(view);
			return;
		}
		if (field->kind == FIELD_TEXT)
			dump_text(view, field);
		else if (field->kind == FIELD_BYTES)
			dump_bytes(view, field->name, field->size ?: cursor_left(&view->cursor));
		else
			dump_number(view, field, thread);
	}
}

static void dump_trailer(struct record_view *view, struct thread_ids body)
{
	static const enum sample_bit bits[] = { TRAILER_BITS };

	for (size_t i = 0; i < ARRAY_SIZE(bits); i++) {
		struct cursor ahead = view->cursor;
		bool nested = bits[i] == SAMPLE_TID && body.count;

		if (!(view->event->layout.attr.sample_type & BIT(bits[i])))
			continue;
		if (nested && body.count == 2 && (s32)cursor_u32(&ahead) == body.pid &&
		    (s32)cursor_u32(&ahead) == body.tid) {
			view->cursor = ahead;
			continue;
		}
		if (nested)
			print_open(view->out, "trailer", '{');
		dump_identity(view, bits[i]);
		if (nested)
			print_close(view->out, '}');
	}
}

static void dump_body(struct record_view *view, const struct record_kind *kind, u16 *misc)
{
	size_t trailer_size = view->event ? view->event->layout.trailer_size : 0;
	struct cursor *cursor = &view->cursor;
	struct thread_ids thread = { 0 };

	if (cursor_left(cursor) < trailer_size) {
		cursor->failed = true;
		return;
	}
	cursor->span.size -= trailer_size;
	dump_fields(view, kind, misc, &thread);
	if (!trailer_size)
		return;
	cursor->failed |= cursor_left(cursor) != 0;
	cursor->span.size += trailer_size;
	dump_trailer(view, thread);
}

static void dump_misc(struct buffer *out, u32 type, u16 misc)
{
	bool has_default = type == RECORD_SAMPLE || type == RECORD_MMAP || type == RECORD_MMAP2;

	if (has_default || misc & MISC_MODE)
		print_named(out, "mode", &cpu_mode_names, misc & MISC_MODE);
	misc &= ~MISC_MODE;
	for (const struct misc_flag *flag = misc_flags; flag->name; flag++)
		if (flag->type == type && misc & flag->mask) {
			print_word(out, flag->name, "true");
			misc &= ~flag->mask;
		}
	if (misc)
		print_hex(out, "misc", misc);
}

/*
 * The event that this ATTR record added, or NULL if the record holds more than the event can
 * reproduce.
 */
static const struct event *event_added(const struct capture *capture, const struct record *record)
{
	if (record->type != RECORD_ATTR || !capture->pipe)
		return NULL;

	const struct event *event = *vector_last(&capture->events);
	size_t size = RECORD_HEADER_SIZE + event->attr_bytes.size + event->ids.count * sizeof(u64);

	return size == record->size ? event : NULL;
}

/* Leaves its map open. False if the record has to be raw. */
static bool dump_by_name(const struct capture *capture, const struct record *record,
			 const struct interner *labels, struct buffer *out)
{
	const struct record_kind *kind = schema_record_kind(capture->options.schema, record->type);
	bool of_kernel = record->type < RECORD_FIRST_OF_RECORDER;
	const struct event *added = event_added(capture, record);
	struct record_view view = { capture, of_kernel ? capture_event_of(capture, record) : NULL,
				    record_body(record, capture->swapped), out };
	u16 misc = record->misc;

	if (!kind || (of_kernel && !view.event))
		return false;
	for (const char *letter = kind->name; *letter; letter++)
		*buffer_extend(out, 1) = tolower((u8)*letter);
	buffer_append_text(out, ": {");
	if (added || (view.event && view.event->index))
		print_text(out, "event", interner_span(labels, (added ?: view.event)->index + 1));
	if (view.event && view.event->ids.count)
		view.id = view.event->ids.items[0];
	if (record->type == RECORD_SAMPLE)
		dump_sample_fields(&view, record);
	else if (!added)
		dump_body(&view, kind, &misc);
	dump_misc(out, record->type, misc);
	if (cursor_left(&view.cursor) && !added)
		dump_bytes(&view, "surplus", cursor_left(&view.cursor));
	return !view.cursor.failed;
}

void dump_record(const struct capture *capture, const struct record *record,
		 const struct interner *labels, bool spe, struct buffer *out)
{
	struct span payload = writer_payload_of(capture, record);
	size_t start = out->count;

	if (!dump_by_name(capture, record, labels, out)) {
		spe = false;
		out->count = start;
		print_open(out, "raw", '{');
		print_decimal(out, "type", record->type);
		print_hex(out, "misc", record->misc);
		print_bytes(out, "data",
			    (struct span){ record->bytes + RECORD_HEADER_SIZE,
					   record->size - RECORD_HEADER_SIZE });
	}
	if (payload.size && spe && record->type == RECORD_AUXTRACE)
		dump_spe_payload(capture, record, out);
	else if (payload.size)
		print_bytes(out, "payload", payload);
	print_close(out, '}');
}
