/*
 * Writes a capture as a stream: events, then records, then a commit. Until the commit, whatever was
 * at the path stays as it was. Attrs, features and records are given in the file's byte order.
 *
 * To copy a capture, start from writer_options_like(), call writer_copy_head(), and give
 * writer_copy_record() each record to keep.
 */
#pragma once

#include <stdio.h>

#include "base/output.h"
#include "format/capture.h"

#define WRITER_SHARD_LIMIT 512
#define WRITER_CHUNK_SIZE_LIMIT (1 << 24)
#define WRITER_MAIN_FILE (-1)

/* Bytes that replace those at an offset of the finished file, or of `data`. */
struct writer_overwrite {
	u64 offset;
	struct span bytes;
};

/* All zeros is a plain little-endian file. */
struct writer_options {
	/* NULL if the path is in one of the program's own folders. */
	const struct output_rules *rules;

	u64 data_offset; /* the records start here, if the events leave room */
	u64 cut;	 /* bytes to take off the end of the file, or of `data` */

	const struct writer_overwrite *overwrites;
	size_t overwrite_count;

	u32 shards;	 /* if not 0, a directory with this many data.N files */
	u32 compression; /* 0, RECORD_COMPRESSED or RECORD_COMPRESSED2 */
	u32 level;	 /* zstd's. 0 stores the bytes, so that they do not depend on its version */
	u32 chunk_size;	 /* bytes of records in one wrapper; 0 for the default */

	bool big_endian, pipe;
	bool trace_index;  /* a file lists its AUXTRACE records in the feature of that name */
	bool short_header; /* without features */
	bool old_magic;	   /* PERFFILE */
	bool narrow;	   /* a 32-bit recorder's feature bits */
	bool killed; /* as a killed recorder leaves it: data size 0, and no feature sections */
};

struct writer;

struct error *writer_create(const char *path, const struct writer_options *options,
			    struct writer **writer);

/* Discards the output unless it was committed. */
void writer_destroy(struct writer *writer);
DEFINE_CLEANUP(writer)

/* Before the first record. The bytes are copied. In pipe mode it becomes an ATTR record. */
void writer_add_event(struct writer *writer, struct span attr, const u64 *ids, size_t id_count);

/*
 * Sets or replaces a section; the bytes are copied. In pipe mode it becomes records, and must come
 * before the first. The sections that describe compression and directories are added if missing.
 */
void writer_set_feature(struct writer *writer, unsigned feature, struct span section);
void writer_remove_feature(struct writer *writer, unsigned feature);

/* A record, header first. With compression, those of the kernel's types are compressed. */
struct error *writer_add_record(struct writer *writer, struct span record);

/* What follows a TRACING_DATA or AUXTRACE record. */
struct error *writer_add_payload(struct writer *writer, struct span payload);

/* Sends later records to data.N, or to WRITER_MAIN_FILE, where they go at first. */
void writer_select_shard(struct writer *writer, int shard);

/* Ends any wrapper in the selected file. All records then go into a new one, or into none. */
struct error *writer_steer_compression(struct writer *writer, bool compress);

struct error *writer_commit(struct writer *writer);

/* Whether a feature describes how one file was stored, and so is wrong for a copy. */
static inline bool writer_owns_feature(unsigned feature)
{
	return feature == FEATURE_COMPRESSED || feature == FEATURE_DIR_FORMAT ||
	       feature == FEATURE_AUXTRACE;
}

/* What follows the record just read (see `keep_payloads`), which for most is nothing. */
static inline struct span writer_payload_of(const struct capture *capture,
					    const struct record *record)
{
	bool followed = record->type == RECORD_TRACING_DATA || record->type == RECORD_AUXTRACE;

	return followed ? capture->payload : (struct span){ 0 };
}

/* For one plain file or stream in the byte order and mode of a capture. */
struct writer_options writer_options_like(const struct capture *capture);

/*
 * Takes a capture's events and features, but for those that describe how it was stored. If both
 * are in pipe mode it does nothing: there they are records.
 */
void writer_copy_head(struct writer *writer, const struct capture *capture);

/* Adds the record just read, and its payload. Wrappers are left out. */
struct error *writer_copy_record(struct writer *writer, const struct capture *capture,
				 const struct record *record);
