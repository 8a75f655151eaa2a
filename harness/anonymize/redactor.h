/*
 * Takes private folders and secret words out of names. Equal names stay equal and distinct ones
 * distinct, so that tables keep their rows. docs/anonymizing.md gives the rules.
 */
#pragma once

#include "base/buffer.h"
#include "base/interner.h"
#include "base/wordmap.h"
#include "format/record.h"

#define ANONYMOUS "anonymous"

/* Flags that say what a name is. */
enum name_kind {
	NAME_COMPILED = 0, /* fixed before the recording: a symbol, an event, a piece of hardware */
	NAME_RUNTIME = 1,  /* a program may have made it from its arguments */
	NAME_PATH = 2,	   /* all of it is a path, even if it does not start with a slash */
};

/* Of the path in a mapping or a build id. */
static inline enum name_kind name_kind_of_file(enum cpu_mode mode)
{
	return mode == MODE_KERNEL ? NAME_PATH : NAME_PATH | NAME_RUNTIME;
}

/* All zeros is ready. Every redactor_learn_*() comes before the first redactor_clean(). */
struct redactor {
	struct wordmap secrets;	  /* from up to eight folded bytes to where they are sought */
	const char *release;	  /* the kernel's, if it is more than a version number */
	struct interner programs; /* their names, cut as a thread's name is */
	struct interner folders, hidden; /* an id goes into the replacement */
	struct buffer name, cleaned, marks;
};

void redactor_learn_host(struct redactor *redactor, const char *host);
void redactor_learn_release(struct redactor *redactor, const char *release); /* borrows it */
void redactor_learn_argument(struct redactor *redactor, const char *argument);
/* Learns the user's name, if the text holds the path of a home folder. */
void redactor_learn_user(struct redactor *redactor, const char *text);
/* A program is named on the command line too, but keeps its name. */
void redactor_learn_program(struct redactor *redactor, const char *name);

/* The name as it may be published, valid until the next call. It ends at any NUL in `name`. */
const char *redactor_clean(struct redactor *redactor, struct span name, enum name_kind kind);

static inline const char *redactor_clean_text(struct redactor *redactor, const char *name,
					      enum name_kind kind)
{
	return redactor_clean(redactor, (struct span){ (const u8 *)name, strlen(name) }, kind);
}

/* Overwrites the secrets in a text, in place. Folders stay. */
void redactor_hide(struct redactor *redactor, u8 *text, size_t size, enum name_kind kind);

/* The length of the version number at the start of a release, such as 6.1.0. */
static inline size_t version_length(const char *release)
{
	return strspn(release, "0123456789.");
}

void redactor_destroy(struct redactor *redactor);
