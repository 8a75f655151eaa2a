#pragma once

#include "base/common.h"

/*
 * Empties the three texts that end tracing data: the kernel's symbols, its printk formats, and the
 * names of the host's processes. All sizes stay as they are, since a stream states them twice.
 * Malformed data is emptied from where it can no longer be read.
 */
void tracing_privacy_blank(u8 *data, size_t size);
