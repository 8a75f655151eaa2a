/* What the machine that we run on can say of its own kernel. */
#pragma once

#include "symbols/elf_file.h"
#include "symbols/load.h"

#define HOST_KALLSYMS "/proc/kallsyms"

/* Its size is 0 if it cannot be read. */
struct build_id host_kernel_build_id(void);

/* By build id if both are known, else by release and host name. NULL is not this kernel. */
bool host_runs_kernel(const struct kernel_identity *identity);

/* NULL if this process has none. */
struct elf_file *host_open_vdso(void);
