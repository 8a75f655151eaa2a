/* Child processes with a time limit and captured output. No shell is involved. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

/* A child that prints more than this is ended, as if by SIGXFSZ. */
#define PROCESS_OUTPUT_LIMIT GIB
/* No more than this many run at a time, whatever is asked for. */
#define PROCESS_JOB_LIMIT 256

struct process_request {
	/* Either a program, found on PATH, with its arguments and NULL... */
	const char *const *arguments;
	/* ...or a function to call in a fork of this process. It returns the exit status. */
	int (*function)(void *context);
	void *context;

	const char *const *environment; /* for a program; NULL keeps this process's */
	const char *folder;		/* NULL keeps this process's */
	bool ignores_broken_pipes;	/* a program starts with SIGPIPE ignored */
	unsigned cpu_seconds;		/* a limit that load does not affect; or 0 */
	double seconds;			/* 0 for no limit */
};

enum process_end {
	PROCESS_EXITED,
	PROCESS_SIGNALLED,
	PROCESS_TIMED_OUT, /* it and its descendants were killed */
};

struct process_result {
	enum process_end end;
	int code; /* the exit status, or the signal */
	struct buffer output, errors;
	double cpu_seconds;
	u64 peak_bytes; /* resident; never less than this process held when the child started */
};

/* Standard input is /dev/null. A program that cannot be started is an error; its failure is not. */
struct error *process_run(const struct process_request *request, struct process_result *result);

/* Takes one result, borrowed for the call. An error stops the run and kills the other children. */
typedef struct error *process_finished(void *context, size_t index, struct process_result *result);

/* Runs up to `jobs` requests at a time, and gives their results in the order of the requests. */
struct error *process_run_all(const struct process_request *requests, size_t count, size_t jobs,
			      process_finished *finished, void *context);

/* Appends "timed out", "crashed (signal …)" or "exited with status …". */
void process_describe_end(const struct process_result *result, struct buffer *out);

void process_result_destroy(struct process_result *result);
