/* Copying a capture with some of its records changed or left out, and stored as it was. */
#pragma once

#include "format/writer.h"

/*
 * Sees each record but the compressed wrappers. It may change it, or set its size to 0 to drop it.
 * It may also point the capture's `payload` at other bytes, of the size that it gives the record.
 */
typedef struct error *copy_editor(void *context, struct record *record);

struct copy {
	struct capture *capture;
	struct writer_options form; /* byte order, pipe mode, compression and shards */
	bool tracing_in_records;    /* and so not to be written as a feature too */
	copy_editor *edit_record;
	/* If set, gives a file its events and features. In pipe mode those are records. */
	void (*write_head)(void *context, struct writer *writer);
	void *context;
};

/* Refuses what cannot be read more than once. */
struct error *copy_check_source(const char *path);

/* Opens the capture, and reads it once through the editor. Set the last three members first. */
struct error *copy_open(struct copy *copy, const char *path, const struct schema *schema);

/*
 * May be called again and again. A damaged capture gives a sound one, of its intact part. `rules`
 * are as in struct writer_options.
 */
struct error *copy_write(struct copy *copy, const char *path, const struct output_rules *rules);

void copy_destroy(struct copy *copy);

/* Byte for byte: a file, or the data files of a directory. */
struct error *copy_verbatim(const char *from, const char *to);

/* Stores a capture that comes through a pipe, so that it can be read again. */
struct error *copy_standard_input(const char *to);
