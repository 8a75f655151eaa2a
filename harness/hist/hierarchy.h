/*
 * --hierarchy. Each level is a roll-up of the raw rows by its own keys and those above it. The rows
 * of all levels lie in the one rollup, and differ in their height: the number of levels below.
 */
#pragma once

#include "hist/entry.h"

/* Changes a rollup key into that of its ancestor at a height. */
void hierarchy_raise_key(const struct hist *hist, u64 *key, size_t height);

/* Puts each of a section's sorted entries after its parent. Siblings keep their order. */
void hierarchy_nest(struct hist *hist, const struct hist_section *section);

/* Whether --percent-limit hides all that is below the entry at an index of its section. */
bool hierarchy_hides_children(const struct hist *hist, const struct hist_section *section,
			      size_t index);
