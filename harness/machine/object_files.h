/*
 * Decides which file on disk a mapped file was. A path is not enough: a binary may be replaced
 * during a recording, and each container has its own file at the same path.
 */
#pragma once

#include "base/interner.h"
#include "base/wordmap.h"
#include "format/build_id.h"

struct object;
struct objects;

/* From MMAP2. All zeros if the record has a build id instead, or is an MMAP. */
struct file_identity {
	u32 major, minor;
	u64 inode;
	u64 generation; /* 0 in the records that perf makes up for a process that already ran */
};

/* What a capture says about one path. */
struct recorded_path {
	struct VECTOR(struct build_id) build_ids; /* from the build id table, without repeats */
	u32 newest;	 /* the last of its objects to appear, among those with an inode */
	bool ambiguous;	 /* more than one file was mapped under it */
	bool concurrent; /* an older file was mapped again after a newer one */
};

/* All zeros is an empty one. */
struct object_files {
	struct interner path_ids;
	struct VECTOR(struct recorded_path) paths; /* by id - 1 */
	size_t build_ids_indexed;
	struct wordmap newest_by_inode;	 /* from a hash of path and inode to an object */
	struct wordmap last_code_by_pid; /* the file that a process last mapped as code */
};

void object_files_destroy(struct object_files *files);

/* The object that already stands for a described file, even if one lacks the generation. Or 0. */
u32 object_files_find(struct objects *objects, const struct object *description);

/* Is told of every map of a file, in time order. */
void object_files_add_map(struct objects *objects, u32 object);

/* "[vdso32]" or "[vdsox32]" for a 32-bit process on a 64-bit kernel, else "[vdso]". */
const char *object_files_name_vdso(struct objects *objects, const struct object *vdso);

/*
 * The symbols of a file or a module, or NULL. Completes the object's build id. The caller holds the
 * objects' lock, which this lets go of while it reads the file.
 */
struct symtab *object_files_load(struct objects *objects, struct object *object);

/* From the same files, after that. NULL if there are none. */
struct binary *object_files_open_binary(struct objects *objects, const struct object *object);
