/* Files and folders. Nothing here blocks on a FIFO or a device that a path happens to name. */
#pragma once

#include <stdio.h>

#include "base/arena.h"
#include "base/buffer.h"
#include "base/error.h"

/* Opens a regular file for reading, and refuses anything else. */
struct error *file_open_regular(const char *path, int *descriptor);

/* For CLEANUP() on a descriptor, which may be -1. */
void file_close(int *descriptor);

/* Appends a whole regular file. One of more than `limit` bytes is refused. */
struct error *file_read(const char *path, size_t limit, struct buffer *contents);

bool file_exists(const char *path);
bool file_is_folder(const char *path);

/* False unless both are regular files that can be read. */
bool file_same_bytes(const char *first, const char *second);

/* Appends the names in a folder, sorted bytewise, without those that start with a dot. */
struct error *file_list_folder(const char *path, struct arena *arena, struct strings *names);

/* Makes a folder and those above it; or only those above a path. */
struct error *file_make_folder(const char *path);
struct error *file_make_parents(const char *path);

/* Removes a file, or a folder with all in it. Links are not followed. */
struct error *file_remove_tree(const char *path);

/* A new private folder under TMPDIR. The second removes it, frees the path, and suits CLEANUP(). */
struct error *file_temporary_folder_create(char **path);
void file_temporary_folder_destroy(char **path);

/* tmpfile(), but under TMPDIR. NULL with errno set on failure. */
FILE *file_temporary_stream(void);

/* The running program, or NULL; and the folder that holds it. The caller frees each. */
char *file_program_path(void);
struct error *file_program_folder(char **path);

/*
 * A file being written. It appears under its name, whole, on commit. Until then the old file stays
 * as it was, whatever ends the process. A path that names a device or a FIFO is refused.
 * This is for files in the program's own folders: base/output.h is for paths that users choose.
 */
struct atomic_file {
	FILE *stream; /* seekable */
	char *path, *temporary;
};

struct error *atomic_file_create(struct atomic_file *file, const char *path);
struct error *atomic_file_create_with_mode(struct atomic_file *file, const char *path, mode_t mode);
struct error *atomic_file_commit(struct atomic_file *file);

/* Discards the file unless it was committed. All zeros is allowed. */
void atomic_file_destroy(struct atomic_file *file);

/* Creates, writes and commits an atomic file. */
struct error *file_replace(const char *path, const void *bytes, size_t size);
