#include "symbols/module_dwarf.h"

#include <elfutils/libdwfl.h>

#include "base/file.h"
#include "symbols/elf_load.h"

/* What tells libdwfl that a section is not loaded. */
#define NOT_LOADED ((Dwarf_Addr)-1)

struct module_dwarf {
	u64 *offsets; /* by section */
	size_t section_count;
	struct buffer image; /* if the file was compressed: libdwfl may lack the method */
	const char *path;
	Dwfl *session;
};

struct module_dwarf *module_dwarf_create(const struct elf_file *file)
{
	struct module_dwarf *module = memory_allocate(1, sizeof(*module));

	*module = (struct module_dwarf){ elf_lay_out_module(file), file->sections.count };
	if (file->image.count)
		buffer_append(&module->image, file->image.items, file->image.count);
	return module;
}

void module_dwarf_destroy(struct module_dwarf *module)
{
	dwfl_end(module->session);
	buffer_destroy(&module->image);
	free(module->offsets);
	free(module);
}

static int open_file(UNUSED Dwfl_Module *handle, void **context, UNUSED const char *name,
		     UNUSED Dwarf_Addr base, UNUSED char **path, Elf **elf)
{
	const struct module_dwarf *module = *context;
	int descriptor = -1;

	if (module->image.count)
		*elf = elf_memory((char *)module->image.items, module->image.count);
	else
		error_destroy(file_open_regular(module->path, &descriptor));
	return descriptor;
}

/* The search is ours, so libdwfl must not look for files on this host or the network. */
static int open_no_other_file(UNUSED Dwfl_Module *handle, UNUSED void **context,
			      UNUSED const char *name, UNUSED Dwarf_Addr base,
			      UNUSED const char *path, UNUSED const char *link,
			      UNUSED GElf_Word checksum, UNUSED char **found)
{
	return -1;
}

static int place_section(UNUSED Dwfl_Module *handle, void **context, UNUSED const char *name,
			 UNUSED Dwarf_Addr base, UNUSED const char *section_name, GElf_Word section,
			 UNUSED const GElf_Shdr *header, Dwarf_Addr *address)
{
	const struct module_dwarf *module = *context;

	*address = section < module->section_count && module->offsets[section] != UINT64_MAX
			   ? MODULE_DWARF_BASE + module->offsets[section]
			   : NOT_LOADED;
	return 0;
}

Dwarf *module_dwarf_open(struct module_dwarf *module, const char *path)
{
	static const Dwfl_Callbacks callbacks = { open_file, open_no_other_file, place_section };
	Dwarf_Addr bias;
	void **context;

	module->path = path;
	module->session = memory_require(dwfl_begin(&callbacks));
	Dwfl_Module *handle = memory_require(dwfl_report_module(
		module->session, path, MODULE_DWARF_BASE, 2 * MODULE_DWARF_BASE));

	dwfl_report_end(module->session, NULL, NULL);
	dwfl_module_info(handle, &context, NULL, NULL, NULL, NULL, NULL, NULL);
	*context = module;
	return dwfl_module_getdwarf(handle, &bias);
}
