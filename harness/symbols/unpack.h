/* Compressed ELF files: kernel modules, and the one inside .gnu_debugdata. */
#pragma once

#include "base/buffer.h"

/* Appends what an xz or zstd stream holds. False if it is neither, is damaged or is huge. */
bool unpack(struct span packed, struct buffer *out);
