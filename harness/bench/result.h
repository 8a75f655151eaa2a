/* What one run of the benchmarks measured, and its file (docs/benchmarks.md). */
#pragma once

#include <stdio.h>

#include "base/arena.h"
#include "base/output.h"
#include "base/vector.h"
#include "table/table.h"

#define RESULT_FORMAT 1
#define RESULT_MEASUREMENT_LIMIT 4096
#define RESULT_TIME_LIMIT 1000 /* of one measurement */

enum setting {
	SETTING_VERSION,
	SETTING_COMMIT,
	SETTING_COMPILER,
	SETTING_FLAGS,
	SETTING_ARCHITECTURE,
	SETTING_DATE,
	SETTING_PROCESSOR,
	SETTING_CPUS,
	SETTING_KERNEL,
	SETTING_COMMIT_DATE,
	SETTING_COUNT,
};

/* The first three tell a measurement from the others. */
enum label {
	LABEL_PART,
	LABEL_WORKLOAD,
	LABEL_SUBJECT,
	LABEL_KIND,
	LABEL_PATH,  /* of a plugin, as it was typed */
	LABEL_SHAPE, /* these three are a generated tape's */
	LABEL_ARRIVAL,
	LABEL_LAYOUT,
	LABEL_COUNT,
};

#define PART_ENGINES "engines"
#define PART_COMMANDS "commands"
#define PART_REPLAY "replay"
#define PART_COUNTS "counts"

#define KIND_ENGINE "engine"
#define KIND_PERF "perf"
#define KIND_FLOOR "floor"

enum figure {
	FIGURE_ROWS, /* of a tape; for a command, the capture's samples */
	FIGURE_KEYS,
	FIGURE_RESIDENT_BYTES,
	/* From here on they are costs, and the same in every run. */
	FIGURE_PEAK_BYTES,
	FIGURE_ALLOCATIONS,
	FIGURE_INSTRUCTIONS,
	FIGURE_COUNT,
};

enum timing {
	TIMING_CPU,
	TIMING_WALL,
	TIMING_ADD, /* these two are parts of the CPU time */
	TIMING_DRAIN,
	TIMING_COUNT,
};

/* As the file calls them. */
extern const char *const result_setting_names[], *const result_figure_names[],
							 *const result_timing_names[];

struct seconds VECTOR(double);

/* One subject on one workload. What was not measured is "", 0 or empty. */
struct measurement {
	const char *labels[LABEL_COUNT];
	u64 figures[FIGURE_COUNT];
	struct seconds timings[TIMING_COUNT]; /* one time for each round */
};

/* All zeros may be destroyed. All its text is printable. */
struct result {
	const char *settings[SETTING_COUNT];
	struct VECTOR(struct measurement *) measurements; /* those of a workload lie together */
	struct arena arena;
};

/* What only the build knows. */
struct build_stamp {
	const char *commit, *commit_date, *flags;
};

/* Describes this program and machine. */
void result_create(struct result *result, const struct build_stamp *stamp);
void result_destroy(struct result *result);

/* A printable copy that lasts as long as the result. NULL gives "". */
const char *result_keep(struct result *result, const char *text);

/* The labels are copied. */
struct measurement *result_add(struct result *result, const char *const labels[LABEL_COUNT]);

/* Whether the compiler, its flags and the architecture are the same. */
bool result_built_alike(const struct result *a, const struct result *b);

/* The subject's first measurement, or NULL. */
const struct measurement *result_find_subject(const struct result *result, const char *subject);

/* That subject's measurement on the part and workload of `like`, or NULL. */
const struct measurement *result_find(const struct result *result, const struct measurement *like,
				      const char *subject);

static inline bool measurement_has(const struct measurement *measurement, enum label label,
				   const char *text)
{
	return !strcmp(measurement->labels[label], text);
}

static inline bool measurement_shares(const struct measurement *a, const struct measurement *b,
				      enum label label)
{
	return measurement_has(a, label, b->labels[label]);
}

/* What to call its subject before people: a plugin's path, or else the name. */
static inline const char *measurement_title(const struct measurement *measurement)
{
	return measurement->labels[*measurement->labels[LABEL_PATH] ? LABEL_PATH : LABEL_SUBJECT];
}

/* The median, or 0. */
double measurement_seconds(const struct measurement *measurement, enum timing timing);

/* The middle half of the times lies between `low` and `high`. All are 0 if there are none. */
struct quartiles {
	double low, median, high;
};

struct quartiles measurement_quartiles(const struct measurement *measurement, enum timing timing);

/* Half the distance between the quartiles, in percent of the median. Empty for one time. */
struct cell measurement_spread(const struct measurement *measurement, enum timing timing);

/* The measurement of that kind on the workload of `like` with the least CPU time, or NULL. */
const struct measurement *result_fastest(const struct result *result,
					 const struct measurement *like, const char *kind);

void result_write(const struct result *result, FILE *out);
/* Adds what identifies a result to the rules. */
struct error *result_save(const struct result *result, const char *path, struct output_rules rules);
struct error *result_load(struct result *result, const char *path);
