/* Loads the kernel's symbols ahead, on a thread: /proc/kallsyms can take a quarter of a report. */
#pragma once

#include "symbols/load.h"

/* NULL is one that was never started. */
struct kernel_prefetch;

struct kernel_prefetch *kernel_prefetch_start(struct symbol_sources sources,
					      struct kernel_identity identity);

/* As symbols_load_kernel(), with the same notes. It uses the prefetch if that was of this kernel.
 */
struct kernel_symbols *kernel_prefetch_load(struct kernel_prefetch *prefetch,
					    const struct symbol_sources *sources,
					    const struct kernel_identity *identity);

void kernel_prefetch_destroy(struct kernel_prefetch *prefetch);
