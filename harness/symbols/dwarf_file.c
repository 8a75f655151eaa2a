#include "symbols/dwarf_file.h"

#include <elfutils/version.h>

#include "base/file.h"
#include "base/text.h"
#include "symbols/decompress.h"
#include "symbols/module_dwarf.h"
#include "symbols/search.h"
#include "symbols/symfs.h"

#define COMPRESSED_BY_ZSTD 2 /* ELFCOMPRESS_ZSTD */

/* In .debug_sup, a version and a flag come before the name. */
#define DEBUG_SUP_NAME_OFFSET 3

/* What follows ".debug_", or NULL. Old linkers mark a compressed section by its name. */
static const char *debug_suffix(const char *name)
{
	return text_starts_with(name, ".debug_") || text_starts_with(name, ".zdebug_")
		       ? strchr(name, '_') + 1
		       : NULL;
}

bool dwarf_file_has_section(const struct elf_file *file, const char *suffix)
{
	vector_each(section, &file->sections)
		if (!strcmp(debug_suffix(section->name) ?: "", suffix))
			return section->header.sh_type != SHT_NOBITS;
	return false;
}

/* The name of the file that dwz made, or NULL. Sets the build id if the link has one. */
static const char *read_shared_link(const struct elf_file *file, struct build_id *id)
{
	struct span link = elf_section_bytes(elf_file_section(file, ".gnu_debugaltlink"));
	struct span sup = elf_section_bytes(elf_file_section(file, ".debug_sup"));
	const u8 *end = link.size ? memchr(link.bytes, 0, link.size) : NULL;

	if (end) {
		id->size = MIN((size_t)(link.bytes + link.size - end - 1), sizeof(id->bytes));
		memcpy(id->bytes, end + 1, id->size);
		return (const char *)link.bytes;
	}
	if (sup.size > DEBUG_SUP_NAME_OFFSET && !sup.bytes[DEBUG_SUP_NAME_OFFSET - 1] &&
	    memchr(sup.bytes + DEBUG_SUP_NAME_OFFSET, 0, sup.size - DEBUG_SUP_NAME_OFFSET))
		return (const char *)sup.bytes + DEBUG_SUP_NAME_OFFSET;
	return NULL;
}

bool dwarf_file_find_shared(struct dwarf_file *dwarf_file, const struct elf_file *file,
			    const struct symbol_sources *sources)
{
	CLEANUP(search_destroy) struct search search = { sources };
	const char *name = read_shared_link(file, &search.build_id);

	if (!name)
		return true;
	if (search.build_id.size)
		search_add(&search, "%s", symfs_debug_path(&search.build_id, &search.arena));
	if (*name == '/') {
		search_add(&search, "%s", name);
	} else {
		AUTO_FREE char *real = realpath(file->path, NULL);
		const char *path = real ?: file->path;

		vector_push(&search.paths,
			    arena_format(&search.arena, "%.*s%s",
					 (int)(text_base_name(path) - path), path, name));
	}
	vector_each(path, &search.paths) {
		CLEANUP(elf_file_cleanup) struct elf_file *shared = search_open(&search, *path);

		if (shared) {
			dwarf_file->shared = memory_allocate(1, sizeof(*dwarf_file->shared));
			dwarf_file->shared->path = memory_copy_text(*path);
			return true;
		}
	}
	notes_add(sources->notes, "no source lines from %s: it needs %s, which is missing",
		  file->path, name);
	return false;
}

/* libelf does this by itself from 0.189 on. Debian 12 has 0.188, and a linker that writes zstd. */
static void unpack_zstd(struct dwarf_file *file, Elf_Scn *section)
{
	const size_t skipped = gelf_fsize(file->elf, ELF_T_CHDR, 1, EV_CURRENT);
	GElf_Chdr compression;
	GElf_Shdr header;

	if (_ELFUTILS_PREREQ(0, 189) || !gelf_getshdr(section, &header) ||
	    !gelf_getchdr(section, &compression) || compression.ch_type != COMPRESSED_BY_ZSTD)
		return;
	Elf_Data *data = elf_getdata(section, NULL);
	struct buffer *contents = vector_push(&file->unpacked, { 0 });

	if (!decompress((struct span){ (const u8 *)data->d_buf + skipped, data->d_size - skipped },
			contents))
		return;
	data->d_buf = contents->items;
	data->d_size = header.sh_size = contents->count;
	data->d_type = ELF_T_BYTE;
	header.sh_flags &= ~SHF_COMPRESSED;
	gelf_update_shdr(section, &header);
}

static bool is_needed(const struct dwarf_file *file, const char *suffix)
{
	static const char *const unused[] = { "aranges", "frame", "loc",     "loclists",
					      "macinfo", "macro", "pubnames" };

	if (file->frames_only)
		return !strcmp(suffix, "frame");
	for (size_t i = 0; i < ARRAY_SIZE(unused); i++)
		if (!strcmp(suffix, unused[i]))
			return false;
	return true;
}

/* libdw inflates every section that it knows at once, so those that are not needed are emptied. */
static void prepare_section(struct dwarf_file *file, Elf_Scn *section)
{
	GElf_Shdr header;
	size_t names;

	if (elf_getshdrstrndx(file->elf, &names) || !gelf_getshdr(section, &header))
		return;
	const char *suffix = debug_suffix(elf_strptr(file->elf, names, header.sh_name) ?: "");

	if (suffix && is_needed(file, suffix)) {
		unpack_zstd(file, section);
	} else if (suffix) {
		header.sh_type = SHT_NOBITS;
		gelf_update_shdr(section, &header);
	}
}

/* libdw learns the file's folder from the descriptor, so that stays open until then. */
static void open_dwarf(struct dwarf_file *file)
{
	CLEANUP(file_close) int descriptor = -1;
	CLEANUP(error_cleanup) struct error *error = file_open_regular(file->path, &descriptor);

	file->elf = error ? NULL : elf_begin(descriptor, ELF_C_READ_MMAP, NULL);
	if (!file->elf)
		return;
	for (Elf_Scn *section = NULL; (section = elf_nextscn(file->elf, section));)
		prepare_section(file, section);
	file->dwarf = dwarf_begin_elf(file->elf, DWARF_C_READ, NULL);
	elf_cntl(file->elf, ELF_C_FDREAD);
}

Dwarf *dwarf_file_get(struct dwarf_file *file)
{
	if (file->path && !file->opened && (!file->shared || dwarf_file_get(file->shared))) {
		if (file->module)
			file->dwarf = module_dwarf_open(file->module, file->path);
		else
			open_dwarf(file);
		if (file->dwarf && file->shared)
			dwarf_setalt(file->dwarf, file->shared->dwarf);
	}
	file->opened = true;
	return file->dwarf;
}

void dwarf_file_destroy(struct dwarf_file *file)
{
	if (file->module)
		module_dwarf_destroy(file->module);
	else
		dwarf_end(file->dwarf);
	elf_end(file->elf);
	vector_each(contents, &file->unpacked)
		buffer_destroy(contents);
	vector_destroy(&file->unpacked);
	if (file->shared)
		dwarf_file_destroy(file->shared);
	free(file->shared);
	free(file->path);
}
