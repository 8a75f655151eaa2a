/* The keys that perf lacks: the bit fields of data_src, of a branch and of hardware registers. */
#pragma once

#include "hist/trace_keys.h"

#define SOURCE_KEY_PREFIX "data_src."
#define BRANCH_KEY_PREFIX "branch."

/* Appends each key twice: as OWNER.FIELD, and as FIELD. */
void bit_keys_list(const struct capture *capture, struct arena *arena, struct key_list *keys);

/* Gives a key of registers what it needs to read samples. It does nothing for any other. */
void bit_keys_prepare(struct key *key, const struct capture *capture, struct arena *arena);

/* The built-in layout that has this key, or NULL. */
const struct register_layout *bit_keys_layout_of(const char *name);

/* Whether the name is a key of built-in registers, or starts with one of the two prefixes. */
bool bit_keys_know(const char *name);
