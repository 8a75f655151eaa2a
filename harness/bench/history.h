/* The figures that repeat, followed over many results. */
#pragma once

#include "base/buffer.h"
#include "base/notes.h"
#include "bench/result.h"

#define HISTORY_RESULT_LIMIT 1000

struct revision {
	struct result result;
	const char *path;
	const char *name; /* its commit, or its path if that does not tell it from the others */
	size_t given;	  /* its place among the operands */
};

struct history_point {
	size_t revision;
	u64 value;
	bool stepped;
};

/* One figure of one subject on one workload, in the results that are built and shaped alike. */
struct series {
	const struct measurement *first;
	enum figure figure;
	struct VECTOR(struct history_point) points;
	bool stepped;
};

/* All zeros is empty. */
struct history {
	struct VECTOR(struct revision) revisions;
	struct VECTOR(struct series) series;
	struct table steps;
};

/* `path` is the result as the user named it, and `file` is where it is read from. */
struct error *history_add(struct history *history, const char *path, const char *file);

/* By the date of the commit, and then by that of the run. */
void history_sort(struct history *history);

/* Forms the series, and lists their changes of more than `percent`. */
struct error *history_find_steps(struct history *history, double percent, struct notes *notes);

/* A gnuplot script with a panel for each workload. False if no series has the figure twice. */
bool history_write_chart(const struct history *history, enum figure figure, struct notes *notes,
			 struct buffer *script);

void history_destroy(struct history *history);
