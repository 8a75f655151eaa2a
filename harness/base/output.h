/*
 * A file at a path that the user chose. Writing it destroys nothing that the command did not write.
 *
 * "-" is standard output. Links are followed, and devices and FIFOs are written to. A regular file
 * is replaced atomically on commit, and is stamped with the command's name in an extended
 * attribute. A file without a current stamp is foreign.
 */
#pragma once

#include "base/file.h"
#include "base/notes.h"

enum output_foreign {
	FOREIGN_KEEP, /* renamed to NAME.old, or to the first free NAME.old.N */
	FOREIGN_REFUSE,
	FOREIGN_REPLACE, /* the caller knows that it wrote the file */
};

struct output_rules {
	const char *command;
	/* Files and folders that the command reads; "-" is standard input. NULLs are skipped. */
	const char *const *inputs;
	size_t input_count;
	/* Text near the start of all such outputs, which identifies one that lost its stamp. */
	const char *signature;
	bool (*recognise)(const char *path); /* does that in place of a signature */
	enum output_foreign foreign;
	mode_t mode;	     /* before the umask; 0 for 0666. A replaced file's mode narrows it */
	bool seekable;	     /* a device then gets all the bytes on commit */
	bool make_parents;   /* the folders above the path */
	struct notes *notes; /* told where a foreign file went; may be NULL */
};

/* Initialises `inputs` and `input_count`, for the life of the enclosing block. */
#define OUTPUT_INPUTS(...) \
	.inputs = (const char *const[]){ __VA_ARGS__ }, \
	.input_count = sizeof((const char *const[]){ __VA_ARGS__ }) / sizeof(const char *)

struct output {
	FILE *stream;

	struct output_rules rules;
	char *name;
	struct atomic_file file; /* for a regular file */
	FILE *device, *spool;	 /* for anything else */
};

/* Open before the work starts, so that a bad path costs nothing. The rules' strings are borrowed.
 */
struct error *output_open(struct output *output, const char *path,
			  const struct output_rules *rules);
struct error *output_commit(struct output *output);

/* Leaves a regular file as it was, unless it was committed. All zeros is allowed. */
void output_destroy(struct output *output);

/* Fails as output_open() would, for a file that is opened later. It does not wait for a FIFO. */
struct error *output_check(const char *path, const struct output_rules *rules);

/* The part of that check which concerns `inputs`, for one that is found later. */
struct error *output_refuse_inputs(const char *path, const struct output_rules *rules);

/* Open, write and commit in one call. */
struct error *output_write(const char *path, const struct output_rules *rules, struct span bytes);

/* Whether the path is standard output, under any name, or something else that is not replaced. */
bool output_is_stdout(const char *path);
bool output_is_stream(const char *path);

/* The mode that makes a copy no more readable than its source. */
mode_t output_mode_like(const char *source);

/* For outputs that are folders. Where links lead, which need not exist; the caller frees it. */
struct error *output_follow_links(const char *path, char **target);
/* Whether the file may be replaced without loss, whatever `rules->foreign` says. */
bool output_is_own(const char *path, const struct output_rules *rules);
bool output_has_stamp(const char *path); /* of any command, current or stale */
/* Renames a file or folder as FOREIGN_KEEP says. */
struct error *output_keep_old(const char *path, struct notes *notes);
