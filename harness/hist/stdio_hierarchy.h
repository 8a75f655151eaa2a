/* Lays a hierarchy's entries out as perf does: the numbers, then one level's keys, all indented. */
#pragma once

#include "hist/stdio_columns.h"

void stdio_hierarchy_append_titles(const struct stdio_columns *layout, struct buffer *out);

/* The entry at an index of the section, and any line that stands for its hidden children. */
void stdio_hierarchy_append_row(struct stdio_columns *layout, size_t index, struct buffer *out);
