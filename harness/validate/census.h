/* What a capture uses of the format, and how often. */
#pragma once

#include "base/interner.h"
#include "base/wordmap.h"

/* Past this many values of one kind, the rest are counted as "others". */
#define CENSUS_VALUE_LIMIT 256

/* In the order of the output. */
enum census_part {
	CENSUS_CONTAINER,
	CENSUS_ATTR,
	CENSUS_FEATURE,
	CENSUS_RECORD,
	CENSUS_SAMPLE_FIELD,
	CENSUS_VALUE,
};

struct census_item {
	enum census_part part;
	const char *kind;  /* such as "record" or "data_src.lvl" */
	const char *value; /* its name, or its number if it has none */
	u64 number, count;
	bool covered; /* see census_cover() */
};

/* All zeros is an empty census. */
struct census {
	struct VECTOR(struct census_item) items;
	struct interner keys; /* the kind, a NUL and the value. Ids are positions in `items` */
	struct interner kinds;
	struct wordmap values_by_kind;
};

/* Adds the item's count. Its texts are copied, and with no `value` its number stands for it. */
void census_add(struct census *census, struct census_item item);

/* Marks the items that `other` has too. */
void census_cover(struct census *census, const struct census *other);

/* Nothing may be added afterwards. */
void census_sort(struct census *census);

void census_destroy(struct census *census);
