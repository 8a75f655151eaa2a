/* Compares two readers on any captures, without golden results. */
#pragma once

#include <stdio.h>

#include "corpus/case.h"
#include "oracle/oracle.h"
#include "table/table.h"

/* Worst first. Those before DIFFERENCE_COSMETIC are failures. */
enum difference {
	DIFFERENCE_NUMERIC,
	DIFFERENCE_REFUSAL,
	DIFFERENCE_CRASH,
	DIFFERENCE_TIMEOUT,
	DIFFERENCE_COSMETIC,
	DIFFERENCE_KNOWN,
	DIFFERENCE_SKIPPED,
	DIFFERENCE_NONE,
	DIFFERENCE_COUNT,
};

struct diff_result {
	enum difference difference;
	const char *reason, *detail, *command; /* or NULL */
};

/* One question, and what came of it. */
struct diff_item {
	struct question question;
	const char *query; /* its words, as one line */
	bool only_perf;
	const struct corpus_case *loaded; /* NULL unless a case asks it... */
	const struct case_query *asked;	  /* ...in this query */
	struct diff_result result;
};

/* Set what comes before `items`, add inputs, and then run it. */
struct diff_job {
	const struct perf *reference, *tested; /* NULL is perfreplay */
	struct question settings;	       /* all but the words and the capture */
	struct option_list queries; /* with none, each capture gets all that it supports */
	size_t jobs;
	void (*progress)(void *context, u64 done, u64 total); /* or NULL */
	void *progress_context;

	struct VECTOR(struct diff_item) items;
	struct VECTOR(struct corpus_case *) cases;
	size_t captures, counts[DIFFERENCE_COUNT];
	struct arena arena;
};

/*
 * A capture, or a folder that has some at any depth. A folder `symbols` beside one is used. A case
 * is asked its own queries, unless the job has some.
 */
struct error *diff_job_add(struct diff_job *job, const char *path);

struct error *diff_job_run(struct diff_job *job);
bool diff_job_failed(const struct diff_job *job);

/* The differences, kind by kind, and a line of counts. With `brief`, only failures are listed. */
void diff_job_write(const struct diff_job *job, bool brief, FILE *out);

/* A row for each question. */
void diff_job_tabulate(const struct diff_job *job, struct table *table);

void diff_job_destroy(struct diff_job *job);
