/* The keys that put a sample's data_src word into perf's words. See struct key. */
#pragma once

#include "hist/keys.h"

/* perf groups on the old fields alone, and so merges unlike samples. These add the new ones. */
struct identity identify_level(const struct key_input *input);
struct identity identify_snoop(const struct key_input *input);

void show_level(struct buffer *out, const struct key_input *input, struct identity identity);
void show_snoop(struct buffer *out, const struct key_input *input, struct identity identity);
void show_tlb(struct buffer *out, const struct key_input *input, struct identity identity);
void show_locked(struct buffer *out, const struct key_input *input, struct identity identity);
void show_blocked(struct buffer *out, const struct key_input *input, struct identity identity);

/* A page size, such as 4K. */
void show_size(struct buffer *out, const struct key_input *input, struct identity identity);
