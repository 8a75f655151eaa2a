/* What must hold among the answers of one perf, whatever the right answer is. */
#pragma once

#include "hunt/examine.h"

struct inquiry;

struct law {
	const char *name;
	const char *statement;
	const char *query; /* a template */
	struct error *(*examine)(struct inquiry *inquiry);
	struct storage twin;  /* for a law about storage */
	const char *parts[2]; /* for a law about filters: options that split the samples */
};

extern const struct law laws[];
extern const size_t law_count;

struct error *law_examine(const struct perf *perf, const struct trial *trial,
			  const struct question *question, struct examination *examination);

/* Appends the queries that the law asks besides the trial's own. They live in the arena. */
void law_list_queries(const struct trial *trial, struct arena *arena, struct strings *queries);
