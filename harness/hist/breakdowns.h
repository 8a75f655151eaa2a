/* The fields of memory mode that divide a row's overhead among several columns, by data source. */
#pragma once

#include "hist/measures.h"

#define BREAKDOWN_PART_LIMIT 7

struct breakdown {
	const char *name, *title;
	size_t part_count;
	/* The part that an access counts for. Each has a sum of its own. */
	size_t (*classify)(u64 data_source);
	struct measure parts[BREAKDOWN_PART_LIMIT];
};

/* NULL if there is none of that name. */
const struct breakdown *breakdown_find(const char *name);

/* For a sum from SUM_FIRST_PART to SUM_LAST_PART. */
const struct breakdown *breakdown_of_sum(enum sum sum);
