/* Where recorded paths lie under a folder that stands for the recording machine's root. */
#pragma once

#include "base/arena.h"
#include "base/buffer.h"
#include "format/build_id.h"

#define SYMFS_KALLSYMS "kallsyms"
#define SYMFS_JIT_FORMAT "/tmp/perf-%d.map"
#define SYMFS_DEBUG_ROOT "/usr/lib/debug"

/* As in a real root, `..` at the top stays there. The caller frees the result. */
NEVER_NULL char *symfs_path(const char *folder, const char *path);

/* The same, following links as a process with that root would: none leads out of `folder`. */
NEVER_NULL char *symfs_resolve(const char *folder, const char *path);

/* A build id in hex, with `separator` after its first byte. */
const char *symfs_id_text(const struct build_id *id, const char *separator, struct arena *arena);

/* Where a debug file is found by its build id. */
const char *symfs_debug_path(const struct build_id *id, struct arena *arena);
