#include "symbols/host.h"

#include <link.h>
#include <sys/auxv.h>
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

struct elf_file *host_open_vdso(void)
{
	const ElfW(Ehdr) *header = (const void *)getauxval(AT_SYSINFO_EHDR);

	if (!header)
		return NULL;
	/* The section headers come last. */
	return elf_file_from_image((struct span){
		(const u8 *)header, header->e_shoff + header->e_shnum * header->e_shentsize });
}
