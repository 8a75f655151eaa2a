/* The keys that speak of a place: objects, symbols and source lines. See struct key. */
#pragma once

#include "hist/keys.h"

/* The number of the symbol at the input's place, or 0; and how far into it the place lies. */
u32 symbol_of(const struct key_input *input);
u64 offset_in_symbol(const struct key_input *input, u32 symbol);

/* With all its digits, as perf shows an address that has no symbol. */
void show_address(struct buffer *out, u64 address);

struct identity identify_parent(const struct key_input *input);
struct identity identify_object(const struct key_input *input);
struct identity identify_symbol(const struct key_input *input);
/* What ends the text of an inlined function, or "". perf leaves no room for it in the column. */
const char *symbol_mark(const struct key *key, struct identity identity);

struct identity identify_source_file(const struct key_input *input);
struct identity identify_line(const struct key_input *input);

void show_parent(struct buffer *out, const struct key_input *input, struct identity identity);
void show_object(struct buffer *out, const struct key_input *input, struct identity identity);
void show_symbol(struct buffer *out, const struct key_input *input, struct identity identity);
void show_line(struct buffer *out, const struct key_input *input, struct identity identity);
void show_data_symbol(struct buffer *out, const struct key_input *input, struct identity identity);

struct rank rank_object(const struct key_input *input, struct identity identity);
struct rank rank_address(const struct key_input *input, struct identity identity);
struct rank rank_branch_end(const struct key_input *input, struct identity identity);

/* Whether the key is a symbol that its identity is enough to show. */
bool symbol_needs_no_place(const struct key *key, struct identity identity);
