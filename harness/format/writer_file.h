/* One file of a capture being written, with its own compressed stream. For writer.c alone. */
#pragma once

#include <zstd.h>

#include "format/writer.h"

enum {
	CHUNK_SIZE_DEFAULT = 32768,
};

struct writer_file {
	const struct writer_options *options;
	const char *name; /* for messages */
	struct output output;
	u64 size;

	bool steered, compressing;
	bool wrapper_owed, frame_begun;
	struct buffer waiting, packed;
	ZSTD_CCtx *zstd;
};

/* Writes bytes as they are. */
struct error *writer_file_put(struct writer_file *file, struct span bytes);

/* Writes bytes into the compressed stream, or after it. */
struct error *writer_file_add(struct writer_file *file, struct span bytes, bool compress);

/* Writes wrappers for all that waits. */
struct error *writer_file_flush(struct writer_file *file);

void writer_file_destroy(struct writer_file *file);
