/* Sorting by a 64-bit word, in linear time. */
#pragma once

#include "base/common.h"

struct sort_item {
	u64 word;
	size_t index; /* the caller's */
};

/* Rising, and stable. `spare` has room for as many items. */
void sort_items(struct sort_item *items, struct sort_item *spare, size_t count);
