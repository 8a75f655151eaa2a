#include "format/writer_encode.h"

#include "format/bit_fields.h"

void encode_padding(struct encoder *encoder, size_t alignment)
{
	buffer_repeat(&encoder->bytes, 0,
		      roundup(encoder->bytes.count, alignment) - encoder->bytes.count);
}

void encode_text(struct encoder *encoder, const char *text, size_t alignment)
{
	size_t length = strlen(text);

	buffer_append(&encoder->bytes, text, length);
	buffer_repeat(&encoder->bytes, 0, roundup(length + 1, alignment) - length);
}

void encode_feature_string(struct encoder *encoder, const char *text)
{
	encode_u32(encoder, roundup(strlen(text) + 1, FEATURE_STRING_ALIGNMENT));
	encode_text(encoder, text, FEATURE_STRING_ALIGNMENT);
}

void encode_header(struct encoder *encoder, u32 type, u16 misc, u16 size)
{
	encode_u32(encoder, type);
	encode_number(encoder, sizeof(misc), misc);
	encode_number(encoder, sizeof(size), size);
}

void encode_attr(struct encoder *encoder, const struct attr *attr, size_t size)
{
	struct attr wire = *attr;
	size_t end = encoder->bytes.count + size;

	if (encoder->big_endian)
		wire.flags = bit_fields_to_big_endian(attr_flag_fields, wire.flags);
	for (const struct attr_field *field = attr_fields;
	     field->name && field->offset + field->size <= size; field++)
		encode_number(encoder, field->size, attr_get(&wire, field));
	buffer_repeat(&encoder->bytes, 0, end - encoder->bytes.count);
}
