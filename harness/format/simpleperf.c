#include "format/simpleperf.h"

/* The fields of the messages in FILE2. */
enum {
	FILE_PATH = 1,
	FILE_TYPE,
	FILE_CODE_ADDRESS,
	FILE_SYMBOL,
	FILE_ELF = 6, /* this and the next are messages that hold only the code's offset */
	FILE_MODULE,

	SYMBOL_START = 1,
	SYMBOL_SIZE,
	SYMBOL_NAME,
};

enum wire_type {
	WIRE_VARINT,
	WIRE_FIXED64,
	WIRE_BYTES,
	WIRE_FIXED32 = 5,
};

#define WIRE_TYPE_BITS 3
#define VARINT_BITS 7

struct protobuf_field {
	u64 number, value;
	struct span bytes;
};

/* Steps over a string and its NUL. */
static struct span read_string(struct cursor *cursor)
{
	size_t left = cursor_left(cursor);
	size_t size = left ? strnlen((const char *)cursor->span.bytes + cursor->position, left) : 0;

	return cursor_text(cursor, size + 1);
}

static struct span read_bytes(struct cursor *cursor, u64 size)
{
	const u8 *bytes = cursor_take(cursor, size, 1);

	return (struct span){ bytes, bytes ? size : 0 };
}

/* `lines` has NAME,TYPE,CONFIG for each event, in order. A name may hold commas. */
static void apply_event_types(struct capture *capture, const char *lines)
{
	vector_each(event, &capture->events) {
		const char *end = strchrnul(lines, '\n');
		const char *config = memrchr(lines, ',', end - lines);
		const char *type = config ? memrchr(lines, ',', config - lines) : NULL;

		if (type && type > lines)
			(*event)->name = arena_copy(&capture->arena, lines, type - lines);
		lines = *end ? end + 1 : end;
	}
}

void simpleperf_name_events(struct capture *capture)
{
	struct cursor cursor =
		cursor_over(capture->features[SIMPLEPERF_FEATURE_META_INFO].span, false);

	while (cursor_left(&cursor)) {
		const char *key = (const char *)read_string(&cursor).bytes;
		const char *value = (const char *)read_string(&cursor).bytes;

		if (!strcmp(key, "event_type_info")) {
			apply_event_types(capture, value);
			return;
		}
	}
}

static u64 read_varint(struct cursor *cursor)
{
	u64 value = 0;

	for (unsigned shift = 0; shift < 64; shift += VARINT_BITS) {
		u64 byte = cursor_number(cursor, 1);

		value |= bits_get(byte, 0, VARINT_BITS) << shift;
		if (!(byte & BIT(VARINT_BITS)))
			return value;
	}
	cursor->failed = true;
	return 0;
}

static bool read_field(struct cursor *message, struct protobuf_field *field)
{
	if (!cursor_left(message))
		return false;
	u64 tag = read_varint(message);

	*field = (struct protobuf_field){ .number = tag >> WIRE_TYPE_BITS };
	switch (bits_get(tag, 0, WIRE_TYPE_BITS)) {
	case WIRE_VARINT:
		field->value = read_varint(message);
		break;
	case WIRE_BYTES:
		field->bytes = read_bytes(message, read_varint(message));
		break;
	case WIRE_FIXED64:
		cursor_u64(message);
		break;
	case WIRE_FIXED32:
		cursor_u32(message);
		break;
	default:
		message->failed = true;
	}
	return !message->failed;
}

/* A field that is left out is 0. */
static u64 read_code_offset(struct span bytes)
{
	struct cursor message = cursor_over(bytes, false);
	struct protobuf_field field;

	return read_field(&message, &field) && field.number == 1 ? field.value : 0;
}

static void read_file_message(struct cursor *message, struct simpleperf_file *file)
{
	file->symbols = *message;
	for (struct protobuf_field field; read_field(message, &field);) {
		if (field.number == FILE_PATH)
			file->path = field.bytes;
		else if (field.number == FILE_TYPE)
			file->type = field.value;
		else if (field.number == FILE_CODE_ADDRESS)
			file->code_address = field.value;
		else if (field.number == FILE_ELF || field.number == FILE_MODULE)
			file->code_offset = read_code_offset(field.bytes);
	}
}

static bool read_symbol_message(struct cursor *file, struct simpleperf_symbol *symbol)
{
	struct protobuf_field field;

	do {
		if (!read_field(file, &field))
			return false;
	} while (field.number != FILE_SYMBOL);

	*symbol = (struct simpleperf_symbol){ 0 };
	for (struct cursor message = cursor_over(field.bytes, false);
	     read_field(&message, &field);) {
		if (field.number == SYMBOL_START)
			symbol->start = field.value;
		else if (field.number == SYMBOL_SIZE)
			symbol->size = field.value;
		else if (field.number == SYMBOL_NAME)
			symbol->name = field.bytes;
	}
	return true;
}

static bool read_plain_symbol(struct cursor *cursor, struct simpleperf_symbol *symbol)
{
	symbol->start = cursor_u64(cursor);
	symbol->size = cursor_u32(cursor);
	symbol->name = read_string(cursor);
	return !cursor->failed;
}

static void read_plain_file(struct cursor *entry, struct simpleperf_file *file)
{
	struct simpleperf_symbol symbol;

	file->path = read_string(entry);
	file->type = cursor_u32(entry);
	file->code_address = cursor_u64(entry);
	u32 count = cursor_u32(entry);

	file->symbols = *entry;
	while (count && read_plain_symbol(entry, &symbol))
		count--;
	file->symbols.span.size = entry->position;
	if (cursor_left(entry) && (file->type == SIMPLEPERF_ELF || file->type == SIMPLEPERF_MODULE))
		file->code_offset = cursor_u64(entry);
}

struct simpleperf_files simpleperf_list_files(const struct capture *capture)
{
	bool protobuf = capture->features[SIMPLEPERF_FEATURE_FILE2].present;
	unsigned feature = protobuf ? SIMPLEPERF_FEATURE_FILE2 : SIMPLEPERF_FEATURE_FILE;

	return (struct simpleperf_files){
		cursor_over(capture->features[feature].span, capture->swapped), protobuf
	};
}

bool simpleperf_next_file(struct simpleperf_files *files, struct simpleperf_file *file)
{
	struct cursor *cursor = &files->cursor;

	if (!cursor_left(cursor))
		return false;
	struct cursor entry = cursor_over(read_bytes(cursor, cursor_u32(cursor)), cursor->swapped);

	*file = (struct simpleperf_file){ .code_offset = SIMPLEPERF_NO_OFFSET,
					  .protobuf = files->protobuf };
	if (files->protobuf)
		read_file_message(&entry, file);
	else
		read_plain_file(&entry, file);
	cursor->failed |= entry.failed || !file->path.size;
	return !cursor->failed;
}

bool simpleperf_next_symbol(struct simpleperf_file *file, struct simpleperf_symbol *symbol)
{
	return file->protobuf ? read_symbol_message(&file->symbols, symbol)
			      : read_plain_symbol(&file->symbols, symbol);
}
