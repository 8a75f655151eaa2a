/* The features in which simpleperf, Android's recorder, stores event names and symbol tables. */
#pragma once

#include "format/capture.h"

enum simpleperf_feature {
	SIMPLEPERF_FEATURE_FILE = 128,
	SIMPLEPERF_FEATURE_META_INFO = 129,
	SIMPLEPERF_FEATURE_FILE2 = 132, /* the same as FILE, in protocol buffers */
};

/* Says what the addresses of a file's symbols are. */
enum simpleperf_file_type {
	SIMPLEPERF_KERNEL, /* virtual, at run time */
	SIMPLEPERF_MODULE,
	SIMPLEPERF_ELF, /* virtual, as linked */
	SIMPLEPERF_DEX, /* file offsets */
};

#define SIMPLEPERF_NO_OFFSET UINT64_MAX

/* One mapped file. Its spans are borrowed from the capture. */
struct simpleperf_file {
	struct span path;
	u32 type;
	u64 code_address; /* the lowest executable one, as linked */
	/* Of that address, in the file or the loaded module. Older recorders leave it out. */
	u64 code_offset;

	struct cursor symbols; /* those that simpleperf_next_symbol() has yet to give */
	bool protobuf;
};

struct simpleperf_symbol {
	u64 start, size;
	struct span name;
};

/* Renames the events after META_INFO, if that lists them. */
void simpleperf_name_events(struct capture *capture);

struct simpleperf_files {
	struct cursor cursor; /* `failed` once a malformed entry has ended the list */
	bool protobuf;
};

/* An empty list for a capture of another recorder. */
struct simpleperf_files simpleperf_list_files(const struct capture *capture);
bool simpleperf_next_file(struct simpleperf_files *files, struct simpleperf_file *file);
bool simpleperf_next_symbol(struct simpleperf_file *file, struct simpleperf_symbol *symbol);
