/*
 * What builds of perf answered, in a text file that people can review (docs/divergences.md):
 *
 *     # format: 1
 *     query NAME: COMMAND
 *     perf 6.1 6.12: LABEL
 *     |a line of the answer
 */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/interner.h"

#define ANSWERS_FORMAT 1
#define ANSWERS_SIZE_LIMIT (256 * MIB)
#define ANSWERS_SIGNATURE "# Answers of perf, written by perfreplay check."

/* The labels that are not a list of defects. */
#define ANSWER_RIGHT "right"
#define ANSWER_SKIPPED "skipped"

struct stored_answer {
	const char *query, *command;
	const char *build; /* a series */
	const char *label;
	const char *text; /* printable lines; NULL once it is removed */
};

/* All zeros is empty. */
struct answers {
	struct VECTOR(struct stored_answer) all;
	struct interner keys; /* a query and a build; an id is the answer's number */
	struct arena arena;
};

struct error *answers_load(struct answers *answers, const char *path);

/* NULL if there is none, or if it answers another command than this. */
const struct stored_answer *answers_find(const struct answers *answers, const char *query,
					 const char *command, const char *build);

/* Copies the answer, in place of any to that query from that build. */
void answers_set(struct answers *answers, const struct stored_answer *answer);

/* Appends the file's text, in order of query. Builds that gave one answer share it. */
void answers_print(const struct answers *answers, struct buffer *out);

void answers_destroy(struct answers *answers);
