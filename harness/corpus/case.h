/*
 * A case: a folder with case.yaml, a capture, frozen symbols and snapshots (docs/cases.md).
 * It is sealed: its queries read nothing outside that folder.
 */
#pragma once

#include "base/yaml.h"
#include "corpus/answers.h"
#include "oracle/question.h"

#define CASE_FORMAT 1
#define CASE_QUERY_LIMIT 1024
#define CASE_FACT_LIMIT 4096 /* of one query */

/* The names in a case's folder. */
#define CASE_FILE "case.yaml"
#define CASE_CAPTURE "perf.data"
#define CASE_SYMBOLS "symbols"
#define CASE_KALLSYMS CASE_SYMBOLS "/kallsyms"
#define CASE_SNAPSHOTS "expected"
#define CASE_SNAPSHOT_SUFFIX ".tsv"
#define CASE_ANSWERS CASE_SNAPSHOTS "/perf-answers.txt"

struct case_query {
	const char *name;
	const char *run;	  /* as written: "report -n -s sym" */
	struct option_list words; /* the same, split */
	const char *extension;	  /* the path of an extension file, or NULL */
	const char *snapshot;	  /* its path; NULL if perfreplay gives no table */

	bool only_perf;			  /* it is written for perf. See corpus/perf_query.h */
	struct option_list then;	  /* asked of the capture that it writes; or none */
	const char *departs;		  /* why perfreplay's text is not perf's; or NULL */
	const struct yaml *lines, *needs; /* or NULL */
	const struct yaml *known;	  /* from the name of a defect to its series; or NULL */

	/* What the case asserts. Any may be NULL. See corpus/facts.h. */
	const struct yaml *facts, *absent, *summary, *rows, *warnings;
	const char *error;  /* the query fails, with these words in its message */
	const char *damage; /* the capture is damaged, with these words in the message */
};

/* All zeros may be destroyed, and so may a case that did not load. */
struct corpus_case {
	const char *folder, *name;
	const char *capture;	      /* a file, or a directory */
	const char *symfs, *kallsyms; /* NULL if it has none */
	struct VECTOR(struct case_query) queries;
	const struct yaml *defects; /* from a name to what perf does; or NULL */
	struct answers answers;	    /* of each series of perf */
	struct arena arena;
};

struct error *case_load(const char *folder, struct corpus_case *loaded);
void case_destroy(struct corpus_case *loaded);

/* The query, pointed at the case's files. It borrows from the case. `engine` may be NULL. */
struct question case_question(const struct corpus_case *loaded, const struct case_query *query,
			      const char *engine);

/* Runs the query on an engine (see aggregator_create()), and fills in the answer's table. */
struct error *case_answer(const struct corpus_case *loaded, const struct case_query *query,
			  const char *engine, struct answer *answer);

/* Appends the names of the files among the snapshots that belong to no query. */
struct error *case_list_orphans(struct corpus_case *loaded, struct strings *names);

/* The path of `name` in the folder that holds a capture, or NULL if there is no such file. */
const char *case_find_beside(const char *capture, const char *name, struct arena *arena);

/* Appends a shell command that prints the query's table. `engine` may be NULL. */
void case_append_command(struct buffer *out, const struct corpus_case *loaded,
			 const struct case_query *query, const char *engine);
