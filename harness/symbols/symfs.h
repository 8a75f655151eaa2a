/* Where recorded paths lie under a folder that stands for the recording machine's root. */
#pragma once

#include "base/buffer.h"

#define SYMFS_KALLSYMS "kallsyms"
#define SYMFS_JIT_FORMAT "/tmp/perf-%d.map"

/* As in a real root, `..` at the top stays there. The caller frees the result. */
NEVER_NULL char *symfs_path(const char *folder, const char *path);
