#pragma once

#include "base/common.h"

#define BUILD_ID_BYTES 20
#define BUILD_ID_ENTRY_SIZE 36 /* in the build id table, before the path */

/* A size of 0 means that it is not known. Unused bytes are zeros. */
struct build_id {
	u8 bytes[BUILD_ID_BYTES];
	u8 size;
};

/* Old captures pad a short id with zeros and give no size, so sizes are not compared. */
static inline bool build_id_equal(const struct build_id *a, const struct build_id *b)
{
	return !memcmp(a->bytes, b->bytes, sizeof(a->bytes));
}
