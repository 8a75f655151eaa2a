/* The reverse of samples.c. */
#include "scenario/dump_record.h"
#include "scenario/names.h"

void dump_bytes(struct record_view *view, const char *key, u64 size)
{
	const u8 *bytes = cursor_take(&view->cursor, size, 1);

	print_bytes(view->out, key, (struct span){ bytes, bytes ? size : 0 });
}

static void dump_number(struct record_view *view, const char *key)
{
	print_decimal(view->out, key, cursor_u64(&view->cursor));
}

static void dump_unless(struct record_view *view, const char *key, u64 number, u64 usual)
{
	if (number != usual)
		print_decimal(view->out, key, number);
}

bool dump_identity(struct record_view *view, enum sample_bit bit)
{
	struct cursor *cursor = &view->cursor;
	bool has_id = view->event->layout.attr.sample_type & BIT(SAMPLE_ID);
	u64 id;

	switch (bit) {
	case SAMPLE_TID:
		print_signed(view->out, "pid", (s32)cursor_u32(cursor));
		print_signed(view->out, "tid", (s32)cursor_u32(cursor));
		return true;
	case SAMPLE_TIME:
		dump_number(view, "time");
		return true;
	case SAMPLE_CPU:
		print_signed(view->out, "cpu", (s32)cursor_u32(cursor));
		dump_unless(view, "cpu_reserved", cursor_u32(cursor), 0);
		return true;
	case SAMPLE_ID:
		id = cursor_u64(cursor);
		dump_unless(view, "id", id, view->id);
		return true;
	case SAMPLE_IDENTIFIER:
		/* Beside an id, it would default to that. */
		id = cursor_u64(cursor);
		dump_unless(view, has_id ? "identifier" : "id", id, has_id ? ~id : view->id);
		return true;
	case SAMPLE_STREAM_ID:
		dump_number(view, "stream_id");
		return true;
	default:
		return false;
	}
}

void dump_chain(struct record_view *view)
{
	print_open(view->out, "callchain", '[');
	for (u64 left = cursor_u64(&view->cursor); left && !view->cursor.failed; left--) {
		const struct chain_marker *marker = chain_markers;
		u64 frame = cursor_u64(&view->cursor);

		while (marker->name && marker->value != frame)
			marker++;
		if (marker->name)
			print_word(view->out, NULL, marker->name);
		else
			print_hex(view->out, NULL, frame);
	}
	print_close(view->out, ']');
}

static void dump_times(struct record_view *view, u64 format)
{
	if (format & READ_ENABLED)
		dump_number(view, "enabled");
	if (format & READ_RUNNING)
		dump_number(view, "running");
}

static void dump_read(struct record_view *view, u64 format)
{
	bool group = format & READ_GROUP;
	u64 first = cursor_u64(&view->cursor); /* a count, or the only value */

	print_open(view->out, "read", '{');
	dump_times(view, format);
	print_open(view->out, "values", '[');
	for (u64 left = group ? first : 1; left && !view->cursor.failed; left--) {
		print_open(view->out, NULL, '{');
		print_decimal(view->out, "value", group ? cursor_u64(&view->cursor) : first);
		if (format & READ_ID)
			dump_number(view, "id");
		if (format & READ_LOST)
			dump_number(view, "lost");
		print_close(view->out, '}');
	}
	buffer_append_text(view->out, "]}");
}

static void dump_branches(struct record_view *view)
{
	const struct sample_layout *layout = &view->event->layout;
	const struct bit_field *fields = view->capture->options.schema->branch_flags;
	struct cursor *cursor = &view->cursor;
	u64 count = cursor_u64(cursor);

	if (layout->attr.branch_sample_type & BRANCH_HW_INDEX)
		print_signed(view->out, "hw_index", cursor_u64(cursor));

	struct cursor entries = *cursor;

	cursor_take(cursor, count, sizeof(struct branch));
	print_open(view->out, "branch_stack", '[');
	for (; count && !cursor->failed; count--) {
		print_open(view->out, NULL, '{');
		print_hex(view->out, "from", cursor_u64(&entries));
		print_hex(view->out, "to", cursor_u64(&entries));

		u64 flags = cursor_u64(&entries);

		print_fields(view->out, fields,
			     view->capture->big_endian ? bit_fields_from_big_endian(fields, flags)
						       : flags);
		if (layout->branch_counters)
			print_hex(view->out, "counters", cursor_u64(cursor));
		print_close(view->out, '}');
	}
	print_close(view->out, ']');
}

static void dump_registers(struct record_view *view, const char *key, u64 mask, size_t end)
{
	u64 abi = cursor_u64(&view->cursor);

	print_open(view->out, key, '{');
	print_decimal(view->out, "abi", abi);
	if (abi) {
		print_open(view->out, "values", '[');
		for (; mask; mask &= mask - 1)
			print_hex(view->out, NULL, cursor_u64(&view->cursor));
		print_close(view->out, ']');
	}
	if (view->cursor.position < end)
		dump_bytes(view, "simd", end - view->cursor.position);
	print_close(view->out, '}');
}

static void dump_user_stack(struct record_view *view)
{
	u64 size = cursor_u64(&view->cursor);

	print_open(view->out, "stack_user", '{');
	if (size) {
		dump_bytes(view, "data", size);
		dump_number(view, "used");
	}
	print_close(view->out, '}');
}

static void dump_item(struct record_view *view, const struct sample_field *field, const char *key)
{
	bool listed = !is_number_size(field->size);

	if (listed && field->size % sizeof(u64)) {
		dump_bytes(view, key, field->size);
		return;
	}
	if (listed) {
		print_open(view->out, key, '[');
		key = NULL;
	}
	for (size_t done = 0; done < field->size; done += sizeof(u64)) {
		u64 word = cursor_number(&view->cursor, MIN(field->size, sizeof(u64)));

		if (field->bits && !done)
			print_field_map(view->out, key, field->bits, word);
		else if (is_address_field(field->bit))
			print_hex(view->out, key, word);
		else
			print_decimal(view->out, key, word);
	}
	if (listed)
		print_close(view->out, ']');
}

static void dump_counted(struct record_view *view, const struct sample_field *field)
{
	u64 count = cursor_u64(&view->cursor);

	if (field->size == 1) {
		dump_bytes(view, field->name, count);
		return;
	}
	print_open(view->out, field->name, '[');
	for (; count && !view->cursor.failed; count--)
		dump_item(view, field, NULL);
	print_close(view->out, ']');
}

static void dump_field(struct record_view *view, const struct sample_field *field, size_t end)
{
	const struct attr *attr = &view->event->layout.attr;

	switch (field->shape) {
	case SHAPE_FIXED:
		if (!dump_identity(view, field->bit))
			dump_item(view, field, field->name);
		break;
	case SHAPE_COUNTED:
		if (field->bit == SAMPLE_CALLCHAIN)
			dump_chain(view);
		else
			dump_counted(view, field);
		break;
	case SHAPE_RAW:
		/* A stream's PMUs are named in records, where compiling would not find them. */
		if (view->event->registers[AREA_RAW] && !view->capture->pipe)
			dump_register_fields(view, view->event->registers[AREA_RAW],
					     cursor_u32(&view->cursor));
		else
			dump_bytes(view, field->name, cursor_u32(&view->cursor));
		/* Compiling would pad it. */
		view->cursor.failed |= end % sizeof(u64) != 0;
		break;
	case SHAPE_READ:
		dump_read(view, attr->read_format);
		break;
	case SHAPE_BRANCHES:
		dump_branches(view);
		break;
	case SHAPE_REGISTERS:
		dump_registers(view, field->name,
			       field->bit == SAMPLE_REGS_USER ? attr->sample_regs_user
							      : attr->sample_regs_intr,
			       end);
		break;
	case SHAPE_STACK:
		dump_user_stack(view);
		break;
	}
}

void dump_sample_fields(struct record_view *view, const struct record *record)
{
	const struct sample_layout *layout = &view->event->layout;
	struct sample sample;

	if (layout->unknown_bits)
		notes_add(view->capture->options.notes,
			  "samples with the unknown sample_type bit %d are shown as raw bytes; "
			  "--extend can declare it",
			  __builtin_ctzll(layout->unknown_bits));
	view->cursor.failed =
		layout->unknown_bits || sample_locate(&sample, layout, record->bytes, record->size);
	for (size_t i = 0; i < layout->field_count && !view->cursor.failed; i++)
		dump_field(view, layout->fields[i],
			   i + 1 < layout->field_count ? sample.at[layout->fields[i + 1]->bit]
						       : sample.end);
}
