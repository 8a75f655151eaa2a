/* A query together with all that its answer depends on, so that any reader can be asked it. */
#pragma once

#include "analysis/query.h"

/* Everything is borrowed. */
struct question {
	struct option_list words;     /* "report", "-n", ...: without the input and the symbols */
	const char *capture;	      /* a file, or a directory */
	const char *symfs, *kallsyms; /* NULL for none: the host's are never used */
	const char *extension;	      /* for perfreplay; or NULL */
	const char *engine;	      /* for perfreplay; NULL for its default */
	double seconds;		      /* for each reader in a child; 0 for no limit */
	bool as_perf;		      /* perfreplay uses only the symbols that perf reads */

	unsigned workers; /* for perfreplay, with tiny buffers so that they have work; or 0 */
	/* For a query that only perf answers. */
	struct option_list then; /* asked of the capture that `words` writes; or none */
	const char *folder;	 /* holds the further captures that `words` names; or NULL */
};

/* Runs it in this process. `out` and `answer` are as for query_run(). */
struct error *question_answer(const struct question *question, FILE *out, struct answer *answer);

/* Appends the words of perfreplay's command line that follow the program. */
void question_append_arguments(const struct question *question, struct strings *arguments);

/* Appends that command line for a shell. */
void question_append_command(const struct question *question, struct buffer *out);

/* Appends a reader's words with CAPTURE, KALLSYMS, SYMFS and FOLDER in place of the paths. */
void question_append_without_paths(const struct question *question, const char *text,
				   struct buffer *out);
