/*
 * Writes YAML in flow style, spelling values as scenario/parser.h reads them.
 *
 * libyaml's emitter is not used. It cannot write the comment that numbers each record, nor take
 * back a record that turns out to be malformed, and it makes a dump ten times slower.
 */
#pragma once

#include "base/buffer.h"
#include "format/bit_fields.h"

/* Each of these adds a member of a map, or with NULL for the key an item of a list. */
void print_open(struct buffer *out, const char *key, char bracket);
void print_word(struct buffer *out, const char *key, const char *word);
void print_decimal(struct buffer *out, const char *key, u64 number);
void print_signed(struct buffer *out, const char *key, s64 number);
void print_hex(struct buffer *out, const char *key, u64 number);
void print_bytes(struct buffer *out, const char *key, struct span bytes);
void print_text(struct buffer *out, const char *key, struct span text);

/* A value of the field: by name where it has one. */
void print_named(struct buffer *out, const char *key, const struct bit_field *field, u64 value);

/* Adds a word's bit fields that are not 0 to the open map. */
void print_fields(struct buffer *out, const struct bit_field *fields, u64 word);

/* The same, as a map of their own. */
void print_field_map(struct buffer *out, const char *key, const struct bit_field *fields, u64 word);

static inline void print_close(struct buffer *out, char bracket)
{
	buffer_append(out, &bracket, 1);
}

static inline struct span span_of_text(const char *text)
{
	return (struct span){ (const u8 *)text, strlen(text) };
}
