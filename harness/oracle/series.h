/* The releases of perf whose behaviour is known. A build is judged as one of them, or as two. */
#pragma once

#include "format/record.h"
#include "format/sample.h"

#define PERF_VERSION(major, minor) ((major)*1000U + (minor))

enum series {
	SERIES_5_10,
	SERIES_6_1,
	SERIES_6_12,
	SERIES_7_3,
	SERIES_COUNT,
};

/* The largest attr that any series reads from a file. */
#define SERIES_LARGEST_ATTR 144

struct series_facts {
	const char *name; /* "6.1" */
	unsigned version;

	/* The options and keys that the series before it lacks, between blanks. */
	const char *additions;
	/* The oldest and the newest of those that `report -h` shows. They date a build. */
	const char *first_sign, *last_sign;

	/* How much of the format it reads. */
	u32 attr_size;
	u32 last_kernel_record, last_recorder_record;
	u32 last_feature_record; /* also the number of the empty one that ends the features */
	enum sample_bit last_sample_bit;
	bool lost_counts, branch_counters;
};

extern const struct series_facts series_table[SERIES_COUNT];

/* One series, or the two that a version lies between. Beyond either end it is the nearest. */
struct series_range {
	enum series oldest, newest;
};

struct series_range series_of_version(unsigned version);

/* SERIES_COUNT if there is none of that name. */
enum series series_find(const char *name);

/* Reads "6.1", or the start of "6.1.140-vendor". */
bool series_read_version(const char *text, unsigned *version);

/* The oldest version that could have printed this help of `report`. */
unsigned series_date_help(const char *help);

/* Whether an option or key came after the series. */
bool series_predates(enum series series, const char *word);
