/* The keys that tell apart the addresses in a symbol, and those that give the size of a place. */
#pragma once

#include "hist/keys.h"

struct identity identify_address(const struct key_input *input);
struct identity identify_symbol_offset(const struct key_input *input);
struct identity identify_branch_address(const struct key_input *input);
struct identity identify_cache_line(const struct key_input *input);
struct identity identify_symbol_size(const struct key_input *input);
struct identity identify_map_size(const struct key_input *input);

void show_plain_address(struct buffer *out, const struct key_input *input,
			struct identity identity);
void show_physical_address(struct buffer *out, const struct key_input *input,
			   struct identity identity);
void show_symbol_offset(struct buffer *out, const struct key_input *input,
			struct identity identity);
void show_branch_address(struct buffer *out, const struct key_input *input,
			 struct identity identity);
void show_cache_line(struct buffer *out, const struct key_input *input, struct identity identity);
void show_byte_count(struct buffer *out, const struct key_input *input, struct identity identity);

/* `X` outside all maps, and else that of the mode. */
char cache_line_letter(const struct key_input *input);

struct rank rank_branch_address(const struct key_input *input, struct identity identity);
