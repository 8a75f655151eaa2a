/* Choosing the files that a mapped file's symbols come from. */
#include "symbols/load.h"

#include <paths.h>
#include <sys/stat.h>

#include "base/file.h"
#include "symbols/elf_load.h"
#include "symbols/search.h"
#include "symbols/symfs.h"

/* The files that have been opened, and the best of them so far. */
struct candidates {
	struct VECTOR(struct elf_file *) files;
	struct elf_file *full;	  /* the first with a .symtab */
	struct elf_file *runtime; /* the first with a .dynsym: its offsets are the mapped ones */
	bool partial;		  /* `full` is a .gnu_debugdata, which omits what .dynsym has */
};

static void candidates_destroy(struct candidates *candidates)
{
	vector_each(file, &candidates->files)
		elf_file_destroy(*file);
	vector_destroy(&candidates->files);
}

static void consider(struct candidates *candidates, struct elf_file *file)
{
	if (!file)
		return;
	vector_push(&candidates->files, file);
	if (!candidates->full && file->symtab)
		candidates->full = file;
	if (!candidates->runtime && file->dynsym)
		candidates->runtime = file;
}

/* Tries the places that are listed, and empties the list. */
static void consider_listed(struct candidates *candidates, struct search *search)
{
	vector_each(path, &search->paths)
		if (!candidates->full || !candidates->runtime)
			consider(candidates, search_open(search, *path));
	search->paths.count = 0;
}

static void consider_embedded(struct candidates *candidates, const struct elf_file *binary)
{
	if (!binary || candidates->full)
		return;
	consider(candidates, elf_file_from_image(elf_section_bytes(
				     elf_file_section(binary, ".gnu_debugdata"))));
	candidates->partial = candidates->full;
}

/* The file whose offsets are the mapped ones. A debug file's are not, and its .text is empty. */
static const struct elf_file *choose_layout(const struct candidates *candidates)
{
	if (candidates->runtime)
		return candidates->runtime;
	vector_each(file, &candidates->files)
		if (elf_section_bytes(elf_file_section(*file, ".text")).size)
			return *file;
	return candidates->full;
}

static struct symtab *load_best(struct candidates *candidates, const struct symbol_sources *sources)
{
	struct elf_file *source = candidates->full ?: candidates->runtime;

	if (!source)
		return NULL;
	const struct elf_file *layout = choose_layout(candidates);
	struct symtab *symtab =
		symtab_create(source->header.e_type == ET_REL ? sources->demangles_kernel
							      : !sources->keep_mangled);
	const struct elf_file *dynamic = candidates->partial ? layout : source;

	elf_load_symbols(symtab, source, source->symtab, layout);
	symtab_fixup(symtab);
	if (dynamic->dynsym) {
		elf_load_symbols(symtab, dynamic, dynamic->dynsym, layout);
		symtab_fixup(symtab);
	}
	if ((symtab->entries.count || !sources->as_perf) && source->header.e_type != ET_REL)
		elf_load_plt(symtab, layout);
	vector_each(file, &candidates->files)
		if (*file == source || *file == dynamic)
			vector_push(&symtab->files, TAKE(*file));
	return symtab_finish(symtab);
}

struct symtab *symbols_load_file(const struct symbol_sources *sources, const char *path,
				 const struct build_id *build_id)
{
	CLEANUP(search_destroy) struct search search = { .sources = sources };
	CLEANUP(candidates_destroy) struct candidates candidates = { 0 };

	if (build_id)
		search.build_id = *build_id;
	struct elf_file *binary = search_open_mapped(&search, path);
	consider_listed(&candidates, &search);

	/* The cache may hold the only copy of the binary. */
	consider_embedded(&candidates, binary ?: candidates.runtime);
	consider(&candidates, binary);

	search_add_last_resorts(&search, path);
	consider_listed(&candidates, &search);

	if (!candidates.files.count && search.mismatch)
		notes_add(sources->notes, "no symbols for %s: %s does not have the build id %s",
			  path, search.mismatch,
			  symfs_id_text(&search.build_id, "", &search.arena));
	return load_best(&candidates, sources);
}

struct file_on_disk symbols_probe_file(const struct symbol_sources *sources, const char *path)
{
	CLEANUP(search_destroy) struct search search = { .sources = sources };
	struct stat status;

	search_add(&search, "%s", path);
	if (!search.paths.count || stat(search.paths.items[0], &status))
		return (struct file_on_disk){ 0 };

	CLEANUP(elf_file_cleanup) struct elf_file *file = elf_file_open(search.paths.items[0]);
	if (!file)
		return (struct file_on_disk){ 0 };
	return (struct file_on_disk){ status.st_ino, file->build_id,
				      file->header.e_ident[EI_CLASS] == ELFCLASS32,
				      file->header.e_machine };
}

static struct error *check_vmlinux(const struct symbol_sources *sources)
{
	CLEANUP(file_close) int descriptor = -1;

	if (sources->sealed)
		return error_create(ERROR_USAGE, "a sealed query cannot give --vmlinux");
	TRY(error_prefix(file_open_regular(sources->vmlinux, &descriptor), "--vmlinux"));

	CLEANUP(elf_file_cleanup) struct elf_file *file = elf_file_open(sources->vmlinux);
	return file ? NULL
		    : error_create(ERROR_USAGE, "--vmlinux: %s is no ELF file", sources->vmlinux);
}

struct error *symbols_check_sources(const struct symbol_sources *sources)
{
	CLEANUP(file_close) int descriptor = -1;

	if (sources->symfs && !file_is_folder(sources->symfs))
		return error_create(ERROR_USAGE, "--symfs: %s is not a folder", sources->symfs);
	if (sources->vmlinux)
		TRY(check_vmlinux(sources));
	/* As with perf, the null device asks for no kernel symbols. */
	if (!sources->kallsyms || !strcmp(sources->kallsyms, _PATH_DEVNULL))
		return NULL;
	return error_prefix(file_open_regular(sources->kallsyms, &descriptor), "--kallsyms");
}
