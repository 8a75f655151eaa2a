/* A query is the command line of an analysis, such as `report -n -s sym`: typed, or from a case. */
#pragma once

#include "analysis/analysis.h"

/* In the environment: the default of --workers. */
#define WORKERS_VARIABLE "PERFREPLAY_WORKERS"

/* Every analysis, then NULL. */
extern const struct analysis *const analyses[];

struct query {
	const struct analysis *analysis;
	void *settings; /* the analysis's own */

	/* The options that all analyses take. A case sets these itself. */
	const char *input, *engine, *format, *extension;
	struct symbol_sources symbols;
	const char *unused_tool; /* the value of an option that chooses one of perf's helpers */
	u64 workers;		 /* 0 leaves it to the command, and runs as 1 */
	bool quiet, help;
	bool tiny_buffers; /* see struct replay_options */

	/* For the caller to set, if it wants to. See struct replay_options. */
	void (*progress)(void *context, u64 done, u64 total);
	void *progress_context;

	struct arena arena;
};

/* The analysis that the words start with, or NULL. */
const struct analysis *query_find_analysis(struct option_list words);

/* All zeros may be destroyed, and so may a query that did not parse. */
struct error *query_parse(struct query *query, struct option_list words);
struct error *query_parse_line(struct query *query, const char *line);
void query_destroy(struct query *query);

void query_write_options(const struct analysis *analysis, const char *usage, FILE *out);

/* All zeros is ready to be filled. */
struct answer {
	struct table table;
	struct control_totals totals;
	struct notes notes;
	struct buffer warnings;
	struct error *damage;  /* if set, the result covers the intact part of the capture */
	struct replay *replay; /* as the run left it */
	struct arena arena;
};

/*
 * Runs the query with the aggregator; the query's own `engine` is for the caller to open. With a
 * stream, writes the result there in the query's format. With NULL, fills in the answer's table.
 */
struct error *query_run(const struct query *query, struct aggregator *aggregator, FILE *out,
			struct answer *answer);

void answer_destroy(struct answer *answer);
