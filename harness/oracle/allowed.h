/*
 * The perf commands that a case may ask for. They read captures, and none of their allowed options
 * names a program, a script or a path. All else is refused by name.
 */
#pragma once

#include "base/options.h"

/* Every path that perf is given. All are borrowed. */
struct allowed_paths {
	const char *capture;
	const char *folder;	      /* holds the further captures of `diff`; or NULL */
	const char *symfs, *kallsyms; /* NULL for none: perf is then given /dev/null */
	const char *output;	      /* a file in a scratch folder; or NULL */
	const char *vmlinux; /* absolute; or NULL. A command that takes it is not given kallsyms */
};

/* Where a command puts its result. */
enum allowed_result {
	ALLOWED_PRINTS,		  /* on standard output */
	ALLOWED_PRINTS_ON_STDERR, /* stat report, and the tables of lock */
	ALLOWED_WRITES_CAPTURE,	  /* inject, at `output` */
	ALLOWED_WRITES_TEXT,	  /* data convert, at `output` */
};

struct allowed_call {
	const char *command;	      /* "sched latency" */
	struct option_list arguments; /* what follows the program's name. NULL follows the last */
	struct option_list captures;  /* the names of the further captures that it reads */
	enum allowed_result result;
	bool has_symfs; /* without it, only the build id cache can give the command symbols */
};

/*
 * Turns the words of a query ("sched", "latency", "-s", "max") into perf's arguments, which live in
 * the arena. Each option becomes one word, --NAME or --NAME=VALUE, so that no perf can take a value
 * for an option. No file is touched. A refusal is ERROR_USAGE.
 */
struct error *allowed_call_build(struct option_list words, const struct allowed_paths *paths,
				 struct arena *arena, struct allowed_call *call);
