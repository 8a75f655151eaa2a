#include "hist/trace_keys.h"

#include "base/text.h"
#include "hist/hist.h"
#include "tracepoint/printer.h"

#define ALL_FIELDS "trace_fields"
#define RAW_SUFFIX "/raw"

/* One key's field in each format. */
struct trace_column {
	const struct trace_keys *keys;
	bool raw;
	bool mixed;			    /* the fields differ in name */
	const struct trace_field *fields[]; /* NULL for a format without one */
};

/* The first payload that had a number. */
struct payload {
	const struct trace_format *format;
	struct span bytes;
};

struct trace_keys {
	const struct capture *capture;
	struct trace_formats formats;
	struct trace_printer *printer;
	struct kernel_view kernel;
	bool raw;
	bool whole; /* `trace` is in use */
	struct VECTOR(const struct trace_column *) columns;
	struct interner numbers;
	struct VECTOR(struct payload) payloads;
	struct buffer scratch;
	struct arena arena;
};

struct error *trace_keys_create(struct replay *replay, bool raw, struct trace_keys **result)
{
	struct trace_keys *keys = *result = memory_allocate(1, sizeof(*keys));

	keys->capture = replay->capture;
	keys->raw = raw;
	keys->kernel.machine = &replay->machine;
	TRY(trace_formats_load(&keys->formats, replay->capture));
	keys->printer = trace_printer_create(&keys->formats, kernel_view_function, &keys->kernel);
	return NULL;
}

void trace_keys_destroy(struct trace_keys *keys)
{
	if (!keys)
		return;
	trace_printer_destroy(keys->printer);
	trace_formats_destroy(&keys->formats);
	vector_destroy(&keys->columns);
	interner_destroy(&keys->numbers);
	vector_destroy(&keys->payloads);
	buffer_destroy(&keys->scratch);
	arena_destroy(&keys->arena);
	free(keys);
}

bool trace_keys_cover_capture(const struct trace_keys *keys)
{
	vector_each(event, &keys->capture->events)
		if (!trace_formats_find(&keys->formats, *event))
			return false;
	return true;
}

static const struct trace_field *field_of(const struct trace_column *column,
					  const struct trace_format *format)
{
	return format ? column->fields[format - column->keys->formats.list.items] : NULL;
}

static bool is_whole(const struct trace_format *format, struct span payload)
{
	vector_each(field, &format->fields)
		if (!trace_field_bytes(format, field, payload).bytes)
			return false;
	return true;
}

/* What follows the end of a string is chance. */
static struct span value_of(const struct payload *payload, const struct trace_field *field)
{
	struct span bytes = trace_field_bytes(payload->format, field, payload->bytes);

	if (field->string && bytes.bytes)
		bytes.size = strnlen((const char *)bytes.bytes, bytes.size);
	return bytes;
}

static void append_sized(struct buffer *out, struct span bytes)
{
	buffer_append(out, &(u16){ bytes.size }, sizeof(u16));
	buffer_append(out, bytes.bytes, bytes.size);
}

static void append_what_counts(struct trace_keys *keys, const struct payload *payload)
{
	const struct trace_format *format = payload->format;
	size_t start = 0;

	vector_each(column, &keys->columns)
		if (field_of(*column, format))
			append_sized(&keys->scratch, value_of(payload, field_of(*column, format)));
	if (!keys->whole)
		return;
	vector_each(field, &format->fields)
		if (field->common && !format->prints_common)
			start = field->offset + field->size;
	append_sized(&keys->scratch,
		     (struct span){ payload->bytes.bytes + start, payload->bytes.size - start });
}

u64 trace_keys_number(struct trace_keys *keys, const struct event *event, struct span bytes)
{
	struct payload payload = { trace_formats_find(&keys->formats, event), bytes };

	if (!payload.format)
		return 0;
	keys->scratch.count = 0;
	buffer_append(&keys->scratch, &payload.format->id, sizeof(payload.format->id));
	if (is_whole(payload.format, bytes)) {
		buffer_repeat(&keys->scratch, 1, 1);
		append_what_counts(keys, &payload);
	}

	u32 number = interner_add(&keys->numbers, keys->scratch.items, keys->scratch.count);
	if (number > keys->payloads.count) {
		payload.bytes.bytes = arena_copy(&keys->arena, bytes.bytes, bytes.size);
		vector_push(&keys->payloads, payload);
	}
	return number;
}

/* Its format is NULL for a sample of another kind of event. */
static struct payload payload_of(const struct key_input *input)
{
	struct trace_keys *keys = input->hist->plan.trace;

	keys->kernel.space = keys->kernel.machine->kernel_space;
	return input->value - 1 < keys->payloads.count ? keys->payloads.items[input->value - 1]
						       : (struct payload){ 0 };
}

struct identity identify_trace(const struct key_input *input)
{
	struct trace_keys *keys = input->hist->plan.trace;
	struct payload payload = payload_of(input);
	const char *text =
		!payload.format ? "N/A"
		: keys->raw	? trace_print_fields(keys->printer, payload.format, payload.bytes)
				: trace_print(keys->printer, payload.format, payload.bytes);

	return (struct identity){ names_add(&input->hist->names, text) };
}

/* As in perf, rows fall by the value's bytes. So the name is their complement, in hex. */
static struct identity identify_field(const struct key_input *input)
{
	struct buffer *hex = &input->hist->plan.trace->scratch;
	struct payload payload = payload_of(input);
	const struct trace_field *field = field_of(input->key->trace, payload.format);
	bool whole = field && is_whole(payload.format, payload.bytes);
	struct span value = whole ? value_of(&payload, field) : (struct span){ 0 };

	hex->count = 0;
	buffer_append_text(hex, field && !whole ? TRACE_MALFORMED : "");
	for (size_t i = 0; i < value.size; i++)
		buffer_append_hex(hex, (u8)~value.bytes[i], 2);
	buffer_append_text(hex, "~");
	return (struct identity){ names_add(&input->hist->names, buffer_text(hex)) };
}

/* The rest of the printed word that starts with "NAME=" or "NAME:". No bytes if there is none. */
static struct span find_printed(const struct key_input *input, const struct trace_field *field)
{
	struct payload payload = payload_of(input);
	size_t length = strlen(field->name);

	if (input->key->trace->raw)
		return (struct span){ 0 };
	for (const char *word =
		     trace_print(input->hist->plan.trace->printer, payload.format, payload.bytes);
	     word; word = strchr(word, ' ') ? strchr(word, ' ') + 1 : NULL)
		if (!strncmp(word, field->name, length) &&
		    (word[length] == '=' || word[length] == ':'))
			return (struct span){ (const u8 *)word + length + 1,
					      strcspn(word + length + 1, " ") };
	return (struct span){ 0 };
}

static const char *print_stored(const struct key_input *input, const struct trace_field *field)
{
	struct payload payload = payload_of(input);

	return trace_print_field(input->hist->plan.trace->printer, payload.format, field,
				 payload.bytes);
}

static const struct trace_field *field_of_row(const struct key_input *input)
{
	return field_of(input->key->trace, payload_of(input).format);
}

static void show_field(struct buffer *out, const struct key_input *input,
		       UNUSED struct identity identity)
{
	const struct trace_field *field = field_of_row(input);
	struct span printed = field ? find_printed(input, field) : (struct span){ 0 };

	if (printed.bytes)
		buffer_append(out, printed.bytes, printed.size);
	else
		buffer_append_text(out, field ? print_stored(input, field) : "N/A");
}

struct cell trace_field_cell(const struct key_input *input, struct table *table)
{
	const struct trace_field *field = field_of_row(input);

	if (!field)
		return (struct cell){ 0 };
	if (!input->key->trace->mixed)
		return cell_text(table, print_stored(input, field));
	return (struct cell){ true, .text = arena_format(&table->arena, "%s=%s", field->name,
							 print_stored(input, field)) };
}

size_t trace_field_width(const struct key_input *input)
{
	const struct trace_field *field = field_of_row(input);
	struct payload payload = payload_of(input);

	if (!field)
		return 0;
	if (!is_whole(payload.format, payload.bytes))
		return strlen(TRACE_MALFORMED);
	return MAX(find_printed(input, field).size,
		   field->dynamic ? trace_field_bytes(payload.format, field, payload.bytes).size
				  : 0);
}

static const struct trace_field *field_of_event(const struct key *key, const struct event *event)
{
	return field_of(key->trace, trace_formats_find(&key->trace->keys->formats, event));
}

size_t trace_field_least_width(const struct key *key, const struct event *event)
{
	const struct trace_field *field = field_of_event(key, event);

	return MAX(strlen(field->name),
		   field->string ? field->size : strlen("0x") + 2 * field->size);
}

const char *key_title(const struct key *key, const struct event *event)
{
	if (!key->trace)
		return key->title;
	return field_of_event(key, event) ? field_of_event(key, event)->name : NULL;
}

/* By its place, as in %1; by its name; or by a part of that which no other has. */
static struct error *find_event(const struct trace_keys *keys, const char *typed,
				const struct trace_format **format)
{
	const struct event *found = NULL, *other = NULL;
	u64 place = 0;

	if (*typed == '%' && !text_to_u64(typed + 1, &place))
		place = 0;
	vector_each(event, &keys->capture->events) {
		if ((*event)->index + 1 == place || !strcmp((*event)->name, typed)) {
			found = *event;
			other = NULL;
			break;
		}
		if (strstr((*event)->name, typed))
			*(found ? &other : &found) = *event;
	}
	if (!found)
		return error_create(ERROR_USAGE, "no event is named '%s'", typed);
	if (other)
		return error_create(ERROR_USAGE, "'%s' could be the event '%s' or '%s'", typed,
				    found->name, other->name);
	*format = trace_formats_find(&keys->formats, found);
	return *format ? NULL
		       : error_create(ERROR_USAGE, "the event '%s' is no tracepoint with a format",
				      found->name);
}

/* The field with this place among those that a name, or `*`, picks. */
static const struct trace_field *pick_field(const struct trace_format *format, const char *name,
					    size_t place)
{
	vector_each(field, &format->fields)
		if ((strcmp(name, "*") ? !strcmp(name, field->name) : !field->common) && !place--)
			return field;
	return NULL;
}

/* False if no format has a field for this place. `only` may be NULL for all formats. */
static bool add_column(struct trace_keys *keys, const struct trace_format *only, const char *name,
		       bool raw, struct key_list *found)
{
	const size_t count = keys->formats.list.count;
	struct trace_column *column = arena_allocate(
		&keys->arena, 1, sizeof(*column) + count * sizeof(const struct trace_field *));
	const char *title = NULL;

	*column = (struct trace_column){ keys, raw };
	for (size_t i = 0; i < count; i++) {
		const struct trace_format *format = &keys->formats.list.items[i];

		if (only && format != only)
			continue;
		column->fields[i] = pick_field(format, name, found->count);
		if (column->fields[i]) {
			title = title ?: column->fields[i]->name;
			column->mixed |= strcmp(title, column->fields[i]->name) != 0;
		}
	}
	if (!title)
		return false;
	if (column->mixed)
		title = arena_format(&keys->arena, "%zu", found->count + 1);
	/* The prefix keeps a field such as `pid` apart from the ordinary key. */
	title = only ? arena_format(&keys->arena, "%s.%s", only->name, title)
		     : arena_format(&keys->arena, "trace.%s", title);
	vector_push(found,
		    { title, "", DIMENSION_PAYLOAD, .identify = identify_field, .show = show_field,
		      .trace = column, .right_aligned = true, .named = true, .unnumbered = true });
	return true;
}

struct error *trace_keys_find(struct trace_keys *keys, const char *typed, struct key_list *found)
{
	const bool raw = text_ends_with(typed, RAW_SUFFIX);
	char *name =
		arena_copy(&keys->arena, typed, strlen(typed) - (raw ? strlen(RAW_SUFFIX) : 0));
	const struct trace_format *only = NULL;

	if (strchr(name, '.'))
		TRY(find_event(keys, strsep(&name, "."), &only));
	while (add_column(keys, only, strcmp(name, ALL_FIELDS) ? name : "*", raw || keys->raw,
			  found))
		;
	if (only && !found->count)
		return error_create(ERROR_USAGE, "the tracepoint %s:%s has no field '%s'",
				    only->system, only->name, name);
	return NULL;
}

void trace_keys_use(struct trace_keys *keys, const struct key *key)
{
	if (key->trace)
		vector_push(&keys->columns, key->trace);
	else
		keys->whole = true;
}
