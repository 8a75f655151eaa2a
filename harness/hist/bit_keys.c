#include "hist/bit_keys.h"

#include "base/text.h"
#include "format/bit_text.h"
#include "hist/hist.h"

#define COUNTERS "counters"

struct register_reader {
	struct key_reader reader;
	const char *owner, *field; /* with no owner, any event's field of that name */
	size_t event_count;
	struct event_field {
		const struct register_set *set;
		const struct bound_field *bound; /* NULL if the event lacks the field */
	} * by_event;
};

static const struct event_field *field_of_event(const struct key_reader *reader, u32 event)
{
	static const struct event_field none;
	const struct register_reader *registers = (const struct register_reader *)reader;

	return event < registers->event_count ? &registers->by_event[event] : &none;
}

static bool read_register(const struct key_reader *reader, const struct sample_batch *batch,
			  size_t i, u64 *value)
{
	const struct event_field *field = field_of_event(reader, batch->context[i]->event->index);

	*value = 0;
	if (!field->bound)
		return false;

	const enum register_area area = field->set->layout->area;

	return register_read(field->set, field->bound,
			     area == AREA_RAW
				     ? batch->raw[i]
				     : registers_after_abi(area == AREA_REGS_USER
								   ? batch->user_registers[i]
								   : batch->interrupt_registers[i]),
			     value);
}

/* Two events may name one number differently, so a value's name is part of the identity. */
static struct identity identify_register(const struct key_input *input)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	const struct bound_field *bound =
		field_of_event(input->key->reader, raw_event(input->row))->bound;

	if (!bound || key_lacks_value(input))
		return key_no_value(input);
	if (!bound->field->value.names)
		return (struct identity){ .number = input->value };
	bit_field_append(&text, &bound->field->value, input->value);
	return (struct identity){ names_add(&input->hist->names, buffer_text(&text)) };
}

static void show_hex(struct buffer *out, const struct key_input *input, struct identity identity)
{
	if (identity.name)
		buffer_append_text(out, names_text(&input->hist->names, identity.name));
	else
		buffer_format(out, "0x%" PRIx64, identity.number);
}

void bit_keys_prepare(struct key *key, const struct capture *capture, struct arena *arena)
{
	if (!key->reader || key->reader->read != read_register)
		return;

	struct register_reader *reader = arena_copy(arena, key->reader, sizeof(*reader));

	key->reader = &reader->reader;
	reader->event_count = capture->events.count;
	reader->by_event = arena_allocate(arena, reader->event_count, sizeof(*reader->by_event));
	for (size_t i = 0; i < reader->event_count * AREA_COUNT; i++) {
		const struct register_set *set =
			capture->events.items[i / AREA_COUNT]->registers[i % AREA_COUNT];
		const struct bound_field *bound = register_set_find(set, reader->field);

		if (!bound || reader->by_event[i / AREA_COUNT].bound ||
		    (reader->owner && strcmp(reader->owner, set->layout->name) != 0))
			continue;
		reader->by_event[i / AREA_COUNT] = (struct event_field){ set, bound };
		reader->reader.fields |= BIT(register_area_field(set->layout->area));
		if (bound->field->value.names)
			key->type = COLUMN_TEXT;
	}
}

static void add_register_key(struct key_list *keys, const char *owner,
			     const struct register_field *field, struct arena *arena)
{
	const struct register_reader reader = { { read_register }, owner, field->value.name };
	const char *name =
		owner ? arena_format(arena, "%s.%s", owner, field->value.name) : field->value.name;

	vector_push(keys, { name, name, DIMENSION_READ, .identify = identify_register,
			    .show = field->address ? show_hex : NULL,
			    .reader = arena_copy(arena, &reader, sizeof(reader)),
			    .type = field->address ? COLUMN_ADDRESS : COLUMN_UNSIGNED,
			    .measured = true, .named = true });
}

static bool is_in_use(const struct capture *capture, const struct register_layout *layout)
{
	vector_each(event, &capture->events)
		if ((*event)->registers[layout->area] &&
		    (*event)->registers[layout->area]->layout == layout)
			return true;
	return false;
}

/* A field that this machine lacks is a key too, so that one query serves every machine. */
static void list_register_keys(const struct capture *capture, struct arena *arena,
			       struct key_list *keys)
{
	for (const struct register_layout *layout = capture->options.schema->register_layouts;
	     layout->name; layout++) {
		if (!is_in_use(capture, layout))
			continue;
		for (const struct register_field *field = layout->fields; field->value.name;
		     field++) {
			add_register_key(keys, layout->name, field, arena);
			add_register_key(keys, NULL, field, arena);
		}
	}
}

static void add_twice(struct key_list *keys, struct key key, const char *prefix,
		      struct arena *arena)
{
	key.title = key.name;
	vector_push(keys, key);
	key.title = key.name = arena_format(arena, "%s%s", prefix, key.name);
	vector_push(keys, key);
}

static struct key key_of_bits(enum dimension dimension, const struct bit_field *bits)
{
	return (struct key){
		bits->name,	  NULL,
		dimension,	  .bits = bits,
		.measured = true, .type = bits->names ? COLUMN_TEXT : COLUMN_UNSIGNED
	};
}

/* The value is a branch's flags. */
static struct identity identify_new_type(const struct key_input *input)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	const struct schema *schema = input->hist->replay->capture->options.schema;

	if (bits_get(input->value, BRANCH_TYPE_BITS) != BRANCH_TYPE_EXTENDED)
		return key_no_value(input);
	bit_field_append(&text, &schema->branch_flags[BRANCH_NEW_TYPE],
			 bits_get(input->value, BRANCH_NEW_TYPE_BITS));
	return (struct identity){ names_add(&input->hist->names, buffer_text(&text)) };
}

static void list_branch_keys(const struct bit_field *flags, struct arena *arena,
			     struct key_list *keys)
{
	for (const struct bit_field *bits = flags; bits->name; bits++)
		add_twice(keys,
			  bits == &flags[BRANCH_NEW_TYPE]
				  ? (struct key){ bits->name, NULL, DIMENSION_BRANCH_FLAGS,
						  .identify = identify_new_type, .named = true,
						  .unnumbered = true }
				  : key_of_bits(DIMENSION_BRANCH_FLAGS, bits),
			  BRANCH_KEY_PREFIX, arena);
	add_twice(keys,
		  (struct key){ COUNTERS, NULL, DIMENSION_BRANCH_COUNTERS, .show = show_hex,
				.type = COLUMN_ADDRESS, .measured = true },
		  BRANCH_KEY_PREFIX, arena);
}

void bit_keys_list(const struct capture *capture, struct arena *arena, struct key_list *keys)
{
	const struct schema *schema = capture->options.schema;

	list_register_keys(capture, arena, keys);
	for (const struct bit_field *bits = schema_sample_field(schema, SAMPLE_DATA_SRC)->bits;
	     bits->name; bits++)
		add_twice(keys, key_of_bits((enum dimension)SAMPLE_DATA_SRC, bits),
			  SOURCE_KEY_PREFIX, arena);
	list_branch_keys(schema->branch_flags, arena, keys);
}

const struct register_layout *bit_keys_layout_of(const char *name)
{
	for (const struct register_layout *layout = register_layouts; layout->name; layout++) {
		const size_t length = strlen(layout->name);
		const bool qualified =
			!strncasecmp(name, layout->name, length) && name[length] == '.';

		if (register_layout_find(layout, qualified ? name + length + 1 : name))
			return layout;
	}
	return NULL;
}

bool bit_keys_know(const char *name)
{
	return text_starts_with(name, SOURCE_KEY_PREFIX) ||
	       text_starts_with(name, BRANCH_KEY_PREFIX) || bit_keys_layout_of(name);
}
