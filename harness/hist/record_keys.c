#include "hist/record_keys.h"

#include <ctype.h>

#include "hist/hist.h"

struct record_reader {
	struct key_reader reader;
	const struct record_kind *kind;
	const struct record_field *field;
	size_t at; /* in the body */
	struct interner *texts;
};

static const struct record_reader *reader_of(const struct key_reader *reader)
{
	return (const struct record_reader *)reader;
}

static u64 intern_bytes(const struct record_reader *reader, struct cursor *body, size_t size)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	if (reader->field->kind == FIELD_TEXT) {
		const struct span span = cursor_text(body, size);

		buffer_append(&text, span.bytes, span.size);
	} else {
		for (size_t i = 0; i < size; i++)
			buffer_append_hex(&text, cursor_number(body, 1), 2);
	}
	return interner_add_text(reader->texts, buffer_text(&text));
}

static bool read_field(const struct key_reader *base, const struct sample_batch *batch, size_t i,
		       u64 *value)
{
	const struct record_reader *reader = reader_of(base);
	const struct record_field *field = reader->field;
	struct cursor body = cursor_over(batch->raw[i], batch->context[i]->event->layout.swapped);

	*value = 0;
	if (!cursor_take(&body, reader->at, 1) || cursor_left(&body) < field->size)
		return false;
	if (field->kind == FIELD_TEXT || field->kind == FIELD_BYTES)
		*value = intern_bytes(reader, &body, field->size ?: cursor_left(&body));
	else
		*value = cursor_number(&body, field->size);
	return true;
}

static struct identity identify_field(const struct key_input *input)
{
	const struct record_reader *reader = reader_of(input->key->reader);

	if (key_lacks_value(input))
		return key_no_value(input);
	if (reader->field->kind == FIELD_SIGNED) {
		const unsigned unused = 64 - 8 * reader->field->size;

		return key_signed_identity((s64)(input->value << unused) >> unused);
	}
	if (input->key->type != COLUMN_TEXT)
		return (struct identity){ .number = input->value };
	/* A faulty engine may have made the number up. */
	if (input->value - 1 >= reader->texts->entries.count)
		return key_no_value(input);
	return (struct identity){ names_add(&input->hist->names,
					    interner_text(reader->texts, input->value)) };
}

static void show_field(struct buffer *out, const struct key_input *input, struct identity identity)
{
	if (identity.name)
		buffer_append_text(out, names_text(&input->hist->names, identity.name));
	else if (input->key->type == COLUMN_SIGNED)
		buffer_format(out, "%" PRId64, key_signed_number(identity));
	else
		buffer_format(out, input->key->type == COLUMN_ADDRESS ? "0x%" PRIx64 : "%" PRIu64,
			      identity.number);
}

static void add_keys(struct key_list *keys, struct record_reader reader, struct arena *arena)
{
	static const enum column_type types[] = {
		[FIELD_UNSIGNED] = COLUMN_UNSIGNED, [FIELD_SIGNED] = COLUMN_SIGNED,
		[FIELD_ADDRESS] = COLUMN_ADDRESS,   [FIELD_TEXT] = COLUMN_TEXT,
		[FIELD_BYTES] = COLUMN_TEXT,
	};
	char *qualified = arena_format(arena, "%s.%s", reader.kind->name, reader.field->name);
	const char *const names[] = { qualified, reader.field->name };
	const struct key_reader *kept = arena_copy(arena, &reader, sizeof(reader));

	for (char *letter = qualified; *letter != '.'; letter++)
		*letter = tolower((u8)*letter);
	for (size_t i = 0; i < ARRAY_SIZE(names); i++)
		vector_push(keys,
			    { names[i], names[i], DIMENSION_READ, .identify = identify_field,
			      .show = show_field, .reader = kept, .type = types[reader.field->kind],
			      .measured = true, .named = true });
}

void record_keys_list(const struct schema *schema, struct interner *texts, struct arena *arena,
		      struct key_list *keys)
{
	for (const struct record_kind *kind = schema->record_kinds; kind->name; kind++) {
		size_t at = 0;

		if (schema_record_kind(&schema_builtin, kind->type))
			continue;
		for (const struct record_field *field = kind->fields; field->name; field++) {
			add_keys(keys,
				 (struct record_reader){ { read_field }, kind, field, at, texts },
				 arena);
			at += field->size;
		}
	}
}

const struct record_kind *key_record_kind(const struct key *key)
{
	return key->reader && key->reader->read == read_field ? reader_of(key->reader)->kind : NULL;
}

void record_as_batch(struct sample_batch *batch, const struct sample_context *thread,
		     const struct record *record)
{
	const struct sample_layout *layout = &thread->event->layout;
	const size_t body = record->size - RECORD_HEADER_SIZE;
	const bool has_cpu = layout->trailer_cpu && body >= layout->trailer_cpu;

	resolver_refresh(batch->resolver);
	batch->count = 1;
	batch->context[0] = thread;
	batch->order[0]++;
	batch->period[0] = 1;
	batch->mode[0] = record->misc & MISC_MODE;
	batch->raw[0] = (struct span){ record->bytes + RECORD_HEADER_SIZE,
				       body - MIN(body, layout->trailer_size) };
	if (batch->field[SAMPLE_TIME])
		*batch->field[SAMPLE_TIME] =
			sample_trailer_word(layout, record, layout->trailer_time, 0);
	if (batch->field[SAMPLE_CPU])
		*batch->field[SAMPLE_CPU] =
			has_cpu ? (s32)load_u32(record->bytes + record->size - layout->trailer_cpu,
						layout->swapped)
				: -1;
}
