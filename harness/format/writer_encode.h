/* Putting numbers and text into bytes of either order: the reverse of base/cursor.h. */
#pragma once

#include "base/buffer.h"
#include "base/cursor.h"
#include "format/attr.h"
#include "format/record.h"

/* Strings in feature sections are padded to a multiple of this. */
#define FEATURE_STRING_ALIGNMENT 64

struct encoder {
	struct buffer bytes;
	bool big_endian;
};

/* Stores the low 1, 2, 4 or 8 bytes of a number. */
static inline void encode_at(u8 *bytes, size_t size, u64 number, bool big_endian)
{
	u64 word = big_endian ? htobe64(number << (64 - 8 * size)) : htole64(number);

	if (likely(size == sizeof(word)))
		memcpy(bytes, &word, sizeof(word));
	else
		memcpy(bytes, &word, size);
}

static inline void encode_number(struct encoder *encoder, size_t size, u64 number)
{
	encode_at(buffer_extend(&encoder->bytes, size), size, number, encoder->big_endian);
}

static inline void encode_u32(struct encoder *encoder, u32 number)
{
	encode_number(encoder, sizeof(number), number);
}

static inline void encode_u64(struct encoder *encoder, u64 number)
{
	encode_number(encoder, sizeof(number), number);
}

static inline void encode_span(struct encoder *encoder, struct span span)
{
	buffer_append(&encoder->bytes, span.bytes, span.size);
}

/* Adds zeros up to a multiple of `alignment`. */
void encode_padding(struct encoder *encoder, size_t alignment);

/* The text, a NUL, and zeros until these fill a multiple of `alignment`. */
void encode_text(struct encoder *encoder, const char *text, size_t alignment);

/* What feature_string() reads. */
void encode_feature_string(struct encoder *encoder, const char *text);

/* A record's header. */
void encode_header(struct encoder *encoder, u32 type, u16 misc, u16 size);

/* `size` bytes: the fields that fit, then zeros. */
void encode_attr(struct encoder *encoder, const struct attr *attr, size_t size);

static inline void encoder_destroy(struct encoder *encoder)
{
	buffer_destroy(&encoder->bytes);
}
