/*
 * A command line for a perf, in an environment that is sealed: the answer depends on nothing but
 * the question. It can be run, or printed for a shell to run in just the same way.
 */
#pragma once

#include "base/process.h"
#include "oracle/perf.h"
#include "oracle/question.h"

#define PERF_FUTEX_SCRIPT "scripts/python/futex-contention.py"

/* Set `perf`, and leave the rest zeros. */
struct perf_command {
	const struct perf *perf;
	struct strings arguments; /* with the program, and then NULL */
	char *scratch;		  /* its home and the one place that it may write to; or NULL */
	struct buffer earlier;	  /* shell commands that did what was done to the scratch folder */
	const char *written;	  /* a file that holds the answer; or NULL */
	struct arena arena;
};

/* Replaces the arguments with these words, which are borrowed. */
void perf_command_set(struct perf_command *command, struct option_list words);

/*
 * Sets the arguments that put a question for an analysis to the perf, word for word. ERROR_USAGE
 * says that this perf has no such command.
 */
struct error *perf_command_ask(struct perf_command *command, const struct question *question);

/* The kernel's image in the symfs, for the caller to free; or NULL. */
char *perf_command_find_vmlinux(const struct question *question);

/* Makes the scratch folder, unless it is there. */
struct error *perf_command_make_scratch(struct perf_command *command);

/* Puts a file into the build id cache, which is the only way to give symbols to `perf c2c`. */
struct error *perf_command_cache(struct perf_command *command, const char *build_id,
				 const char *path);

struct error *perf_command_run(struct perf_command *command, double seconds,
			       struct process_result *result);

/* Appends one line for a shell. It makes a scratch folder of its own. */
void perf_command_describe(const struct perf_command *command, struct buffer *out);

/* Keeps the arguments as a step that comes before the next ones, for perf_command_describe(). */
void perf_command_chain(struct perf_command *command);

void perf_command_destroy(struct perf_command *command);

/* The request for a question, without a scratch folder. It borrows from all its arguments. */
struct error *perf_request(const struct perf *perf, const struct question *question,
			   struct arena *arena, struct process_request *request);
