#include "symbols/host.h"

#include <link.h>
#include <sys/auxv.h>
#include <sys/stat.h>
#include <sys/utsname.h>

#include "base/file.h"

#define KERNEL_NOTES "/sys/kernel/notes"

struct build_id host_kernel_build_id(void)
{
	CLEANUP(buffer_destroy) struct buffer notes = { 0 };

	error_destroy(file_read(KERNEL_NOTES, MIB, &notes));
	return elf_notes_build_id(buffer_span(&notes), false);
}

bool host_runs_kernel(const struct kernel_identity *identity)
{
	struct build_id own = host_kernel_build_id();
	struct utsname names;

	if (!identity)
		return false;
	if (identity->build_id.size && own.size)
		return build_id_equal(&identity->build_id, &own);
	return identity->release && identity->host && !uname(&names) &&
	       !strcmp(identity->release, names.release) && !strcmp(identity->host, names.nodename);
}

/* The NSpid line lists a process's pid in each nested namespace, the innermost last. */
static s32 read_inner_pid(s32 pid)
{
	AUTO_FREE char *path = memory_format("/proc/%d/status", pid);
	CLEANUP(buffer_destroy) struct buffer status = { 0 };

	error_destroy(file_read(path, MIB, &status));
	const char *line = strstr(buffer_text(&status), "\nNSpid:\t");
	if (!line)
		return pid;
	const char *tab = memrchr(line, '\t', strchrnul(line + 1, '\n') - line);
	return strtol(tab, NULL, 10);
}

/* Compares what /proc/PID/`entry` leads to with our own. False if either cannot be seen. */
static bool differs_from_ours(s32 pid, const char *entry)
{
	AUTO_FREE char *their_path = memory_format("/proc/%d/%s", pid, entry);
	AUTO_FREE char *our_path = memory_format("/proc/self/%s", entry);
	struct stat theirs, ours;

	return !stat(their_path, &theirs) && !stat(our_path, &ours) &&
	       (theirs.st_dev != ours.st_dev || theirs.st_ino != ours.st_ino);
}

bool host_find_container(const struct symbol_sources *sources, s32 pid, struct container *container)
{
	if (pid <= 0 || !host_is_source(sources))
		return false;
	snprintf(container->root, sizeof(container->root), "/proc/%d/root", pid);
	container->inner_pid = read_inner_pid(pid);
	return (container->inner_pid != pid || differs_from_ours(pid, "ns/mnt") ||
		differs_from_ours(pid, "root")) &&
	       host_runs_kernel(sources->recorded_on);
}

struct elf_file *host_open_vdso(void)
{
	const ElfW(Ehdr) *header = (const void *)getauxval(AT_SYSINFO_EHDR);

	if (!header)
		return NULL;
	/* The section headers come last. */
	return elf_file_from_image((struct span){
		(const u8 *)header, header->e_shoff + header->e_shnum * header->e_shentsize });
}
