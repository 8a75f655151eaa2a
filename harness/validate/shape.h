/*
 * The layout of a feature or of a record's body, as a string with one character for each part:
 *
 *   1 2 4 8  a number of that many bytes   [...]  a u32 count, then that many of what is enclosed
 *   s        a u32 length and a string     {...}  the same with a u64 count
 *   b        a u64 count and as many bits  (...)  one for each CPU
 *   e        the events of EVENT_DESC      ?      older recorders stop here
 *   p        a BPF program                 *      the rest is not looked into
 *   i        build id entries, to the end
 */
#pragma once

#include "base/cursor.h"

/* Steps over one shape. The cursor fails where the bytes run out or a string has no end. */
void shape_skip(const char *shape, struct cursor *cursor, u32 cpus);
