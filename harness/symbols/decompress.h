/* Compressed ELF files: kernel modules, and the one inside .gnu_debugdata. */
#pragma once

#include "base/buffer.h"

/* Appends what a gzip, xz or zstd stream holds. False if it is none of them, is damaged or is huge.
 */
bool decompress(struct span compressed, struct buffer *out);
