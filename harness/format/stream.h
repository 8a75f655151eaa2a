/* The reader's position among a capture's files and records. Private to format/. */
#pragma once

#include "format/capture.h"
#include "format/inflater.h"
#include "format/source.h"

/* A file is read up to the size that it had on opening, so that two readings agree. */
struct stream {
	int descriptor;		 /* of the file with the header */
	u64 size;		 /* of that file, if it is seekable */
	struct strings paths;	 /* that file, then the others of a directory */
	struct words part_sizes; /* of those others */
	bool killed;		 /* the header was never finished */

	size_t part; /* index in `paths` */
	int part_descriptor;
	u64 bytes_before_part;
	bool ended;
	struct source source;
	struct inflater inflater;
	u64 wrapper_offset;

	/* Of a record with a payload, which outlives the window's contents. */
	struct buffer record, payload;
};

/* Starts a source over the records of a seekable capture's first file. */
void stream_start_source(const struct capture *capture, struct source *source);

/* Goes to the first record of a seekable capture. */
void stream_restart(struct capture *capture);
