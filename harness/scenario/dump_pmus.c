/* The reverse of pmus.c and registers.c. */
#include <ctype.h>

#include "format/writer_encode.h"
#include "scenario/dump_record.h"
#include "scenario/parser.h"

/* A map has no more keys, so that telling them apart stays quick. */
#define NAME_LIMIT 4096

/* Reads a string, and fails the cursor unless compiling would pad it the same. */
static struct span take_string(struct cursor *cursor)
{
	CLEANUP(encoder_destroy)
	struct encoder again = { .big_endian = cursor->swapped != HOST_BIG_ENDIAN };
	const size_t start = cursor->position;
	const struct span text = feature_string(cursor);
	AUTO_FREE char *copy = memory_format("%.*s", (int)text.size, text.bytes);

	encode_feature_string(&again, copy);
	cursor->failed |=
		again.bytes.count != cursor->position - start ||
		memcmp(again.bytes.items, cursor->span.bytes + start, again.bytes.count) != 0;
	return text;
}

/* Reads a string, and fails the cursor unless it can be a further key of a map. */
static const char *take_key(struct cursor *cursor, struct interner *keys, struct buffer *key)
{
	const struct span text = take_string(cursor);
	AUTO_FREE char *folded = memory_format("%.*s", (int)text.size, text.bytes);

	key->count = 0;
	buffer_append_text(key, folded);
	cursor->failed |= !text.size || text.size > UINT8_MAX || keys->entries.count == NAME_LIMIT;
	for (char *letter = folded; *letter; letter++) {
		cursor->failed |=
			!isalnum((u8)*letter) && (letter == folded || !strchr("_-.", *letter));
		*letter = tolower((u8)*letter);
	}
	/* `text` alone would be taken for the other form of a feature. */
	cursor->failed |= interner_find_text(keys, folded) || !strcmp(folded, "text");
	interner_add_text(keys, folded);
	return buffer_text(key);
}

static void dump_capabilities(struct cursor *cursor, struct buffer *out)
{
	CLEANUP(interner_destroy) struct interner keys = { 0 };
	CLEANUP(buffer_destroy) struct buffer key = { 0 };

	print_open(out, NULL, '{');
	for (u32 left = cursor_u32(cursor); left && !cursor->failed; left--) {
		const char *name = take_key(cursor, &keys, &key);

		print_text(out, name, take_string(cursor));
	}
	print_close(out, '}');
}

static void dump_pmus(struct cursor *cursor, unsigned feature, struct buffer *out)
{
	CLEANUP(interner_destroy) struct interner keys = { 0 };
	CLEANUP(buffer_destroy) struct buffer key = { 0 };
	CLEANUP(buffer_destroy) struct buffer value = { 0 };

	print_open(out, NULL, '{');
	for (u32 left = cursor_u32(cursor); left && !cursor->failed; left--) {
		value.count = 0;
		if (feature == FEATURE_PMU_CAPS)
			dump_capabilities(cursor, &value);
		else
			print_decimal(&value, NULL, cursor_u32(cursor));
		print_word(out, take_key(cursor, &keys, &key), buffer_text(&value));
	}
	print_close(out, '}');
}

bool dump_pmu_feature(const struct capture *capture, unsigned feature, struct buffer *out)
{
	struct cursor cursor = capture_feature(capture, feature);
	const size_t start = out->count;

	if (feature == FEATURE_CPU_PMU_CAPS)
		dump_capabilities(&cursor, out);
	else
		dump_pmus(&cursor, feature, out);
	if (!cursor.failed && !cursor_left(&cursor))
		return true;
	out->count = start;
	return false;
}

static void dump_field(struct buffer *out, const struct register_field *field, u64 value)
{
	if (field->address)
		print_hex(out, field->value.name, value);
	else
		print_named(out, field->value.name, &field->value, value);
}

void dump_register_fields(struct record_view *view, const struct register_set *set, u64 size)
{
	const struct span bytes = { cursor_take(&view->cursor, size, 1), size };
	CLEANUP(buffer_destroy) struct buffer other = { 0 };
	bool needs_other = size != set->layout->size;

	if (!bytes.bytes)
		return;
	buffer_append(&other, bytes.bytes, size);
	print_open(view->out, "raw", '{');
	for (size_t i = 0; i < set->count; i++) {
		const struct register_field *field = set->fields[i].field;
		const u64 value = register_field_stored(field, bytes, set->swapped);

		if (!register_field_fits(field, size))
			continue;
		if (value != field->usual)
			dump_field(view->out, field, value);
		register_field_clear(field, other.items, set->swapped);
	}
	vector_each(byte, &other)
		needs_other |= *byte != 0;
	if (needs_other)
		print_bytes(view->out, OTHER_BITS, buffer_span(&other));
	print_close(view->out, '}');
}
