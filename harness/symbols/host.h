/* The kernel and the processes of the machine that we run on. */
#pragma once

#include "symbols/elf_file.h"
#include "symbols/load.h"

#define HOST_KALLSYMS "/proc/kallsyms"

/* Its size is 0 if it cannot be read. */
struct build_id host_kernel_build_id(void);

/* By build id if both are known, else by release and host name. NULL is not this kernel. */
bool host_runs_kernel(const struct kernel_identity *identity);

/* Whether the sources allow this host's own files, at their own paths. */
static inline bool host_is_source(const struct symbol_sources *sources)
{
	return sources->symfs ? !strcmp(sources->symfs, "/") : !sources->sealed;
}

/* A running process with a root, mount namespace or pid namespace other than ours. */
struct container {
	char root[sizeof("/proc/-2147483648/root")];
	s32 inner_pid; /* what getpid() returns in it */
};

/* False if the process has ended, shares our view of the files, or ran on another machine. */
bool host_find_container(const struct symbol_sources *sources, s32 pid,
			 struct container *container);

/* Our own vdso, or NULL if we have none. */
struct elf_file *host_open_vdso(void);
