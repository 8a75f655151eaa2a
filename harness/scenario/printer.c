#include "scenario/printer.h"

#include "base/text.h"
#include "format/bit_text.h"
#include "scenario/parser.h"

static void start(struct buffer *out, const char *key)
{
	if (out->count && !strchr("{[ \n", *vector_last(out)))
		buffer_append_text(out, ", ");
	if (key) {
		buffer_append_text(out, key);
		buffer_append_text(out, ": ");
	}
}

void print_open(struct buffer *out, const char *key, char bracket)
{
	start(out, key);
	buffer_append(out, &bracket, 1);
}

void print_word(struct buffer *out, const char *key, const char *word)
{
	start(out, key);
	buffer_append_text(out, word);
}

void print_decimal(struct buffer *out, const char *key, u64 number)
{
	start(out, key);
	buffer_append_decimal(out, number);
}

void print_signed(struct buffer *out, const char *key, s64 number)
{
	print_word(out, key, number < 0 ? "-" : "");
	buffer_append_decimal(out, number < 0 ? -(u64)number : (u64)number);
}

void print_hex(struct buffer *out, const char *key, u64 number)
{
	print_word(out, key, number ? "0x" : "");
	buffer_append_hex(out, number, 1);
}

void print_bytes(struct buffer *out, const char *key, struct span bytes)
{
	static const char digits[] = "0123456789abcdef";

	print_open(out, key, '"');

	u8 *text = buffer_extend(out, 2 * bytes.size);

	for (size_t i = 0; i < bytes.size; i++) {
		*text++ = digits[bytes.bytes[i] >> 4];
		*text++ = digits[bytes.bytes[i] & 0xf];
	}
	print_close(out, '"');
}

static bool is_quotable(const char *text)
{
	/* YAML takes these for line breaks or a byte order mark, or refuses them. */
	static const char *const special[] = { "\xe2\x80\xa8", "\xe2\x80\xa9", "\xef\xbb\xbf",
					       "\xef\xbf\xbe", "\xef\xbf\xbf" };
	CLEANUP(buffer_destroy) struct buffer printable = { 0 };

	for (size_t i = 0; i < ARRAY_SIZE(special); i++)
		if (strstr(text, special[i]))
			return false;
	text_append_printable(&printable, text);
	return !strcmp(buffer_text(&printable), text);
}

void print_text(struct buffer *out, const char *key, struct span text)
{
	AUTO_FREE char *copy = memory_format("%.*s", (int)text.size, text.bytes);

	if (!is_quotable(copy)) {
		print_open(out, key, '{');
		print_bytes(out, "hex", text);
		print_close(out, '}');
		return;
	}
	print_open(out, key, '"');
	for (const char *letter = copy; *letter; letter++) {
		if (*letter == '"' || *letter == '\\')
			buffer_append_text(out, "\\");
		buffer_append(out, letter, 1);
	}
	print_close(out, '"');
}

void print_named(struct buffer *out, const char *key, const struct bit_field *field, u64 value)
{
	start(out, key);
	bit_field_append(out, field, value);
}

void print_fields(struct buffer *out, const struct bit_field *fields, u64 word)
{
	for (const struct bit_field *field = fields; field->name; field++) {
		if (bit_field_get(field, word))
			print_named(out, field->name, field, bit_field_get(field, word));
		word &= ~bit_field_mask(field);
	}
	if (word)
		print_hex(out, OTHER_BITS, word);
}

void print_field_map(struct buffer *out, const char *key, const struct bit_field *fields, u64 word)
{
	print_open(out, key, '{');
	print_fields(out, fields, word);
	print_close(out, '}');
}
