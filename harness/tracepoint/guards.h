/*
 * libtraceevent divides by numbers from a payload, and uses others as lengths and indexes,
 * unchecked. Guards are calls that are put into a parsed print fmt to check them. Private to
 * tracepoint/.
 */
#pragma once

#include "base/vector.h"

/* A guarded format reads no further than this from the start of its payload. */
#define GUARDS_ROOM MIB

struct tep_event;

/* False if the format cannot be made safe. `characters` are from characters_rewrite(). */
bool guards_insert(struct tep_event *event, const struct words *characters);

/* Around the printing of a payload on this thread. The second says whether all checks passed. */
void guards_begin(size_t payload_size);
bool guards_passed(void);
