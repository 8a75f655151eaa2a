/*
 * What a capture tells of the machine that recorded it, and editors (see corpus/copy.h) that take
 * it out. Files keep their own names and threads their comms, so reports keep their rows.
 */
#pragma once

#include "base/interner.h"
#include "format/writer.h"
#include "format/writer_encode.h"

/* All zeros is ready, once `capture` points to where the capture will be. */
struct privacy {
	struct capture *const *capture;
	struct interner paths;	 /* every path met so far */
	struct interner folders; /* those that are replaced; the number is in the new name */
	u64 host_mentions;	 /* records that still hold the host name after editing */
	bool drops_unknown;	 /* there are records of unknown types, which may hold anything */
	struct encoder edited;
	struct buffer renamed;
};

/* Each takes a struct privacy. */
struct error *privacy_edit_record(void *context, struct record *record);
void privacy_edit_head(void *context, struct writer *writer);

/* A path's replacement, valid until the next call; or the path itself, if it is a system's. */
const char *privacy_rename(void *context, const char *path);

/* Writes the host name, the command line and the paths, once the records have been edited. */
void privacy_show(struct privacy *privacy, bool replaced, FILE *out);

void privacy_destroy(struct privacy *privacy);
