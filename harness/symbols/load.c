/* Choosing the files that a mapped file's symbols come from. */
#include "symbols/load.h"

#include <paths.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/text.h"
#include "symbols/elf_load.h"
#include "symbols/host.h"
#include "symbols/search.h"
#include "symbols/symfs.h"

#define VDSO_NAME "[vdso]"
#define VDSO_PREFIX "[vdso" /* also of [vdso32] and [vdsox32] */

/* The files that have been opened, and the best of them so far. */
struct choice {
	struct VECTOR(struct elf_file *) files;
	struct elf_file *full;	  /* the first with a .symtab */
	struct elf_file *runtime; /* the first with a .dynsym: it has the true layout */
	bool partial;		  /* `full` is a .gnu_debugdata, which omits what .dynsym has */
};

static void choice_destroy(struct choice *choice)
{
	vector_each(file, &choice->files)
		elf_file_destroy(*file);
	vector_destroy(&choice->files);
}

static void offer(struct choice *choice, struct elf_file *file)
{
	if (!file)
		return;
	vector_push(&choice->files, file);
	if (!choice->full && file->symtab)
		choice->full = file;
	if (!choice->runtime && file->dynsym)
		choice->runtime = file;
}

/* Tries the places that are listed, and empties the list. */
static void offer_listed(struct choice *choice, struct search *search)
{
	vector_each(path, &search->paths)
		if (!choice->full || !choice->runtime)
			offer(choice, search_open(search, *path));
	search->paths.count = 0;
}

static void offer_embedded(struct choice *choice, const struct elf_file *binary)
{
	if (!binary || choice->full)
		return;
	offer(choice,
	      elf_file_from_image(elf_section_bytes(elf_file_section(binary, ".gnu_debugdata"))));
	choice->partial = choice->full;
}

/* A program linked statically has no .dynsym, and its debug file no true offsets. */
static const struct elf_file *choose_layout(const struct choice *choice)
{
	if (choice->runtime)
		return choice->runtime;
	vector_each(file, &choice->files)
		if (elf_section_bytes(elf_file_section(*file, ".text")).size)
			return *file;
	return choice->full;
}

static struct symtab *load_choice(struct choice *choice, bool demangles)
{
	struct elf_file *source = choice->full ?: choice->runtime;

	if (!source)
		return NULL;
	const struct elf_file *layout = choose_layout(choice);
	struct symtab *symtab = symtab_create(demangles && source->header.e_type != ET_REL);
	const struct elf_file *dynamic = choice->partial ? layout : source;

	elf_load_symbols(symtab, source, source->symtab, layout);
	symtab_settle(symtab);
	if (dynamic->dynsym) {
		elf_load_symbols(symtab, dynamic, dynamic->dynsym, layout);
		symtab_settle(symtab);
	}
	if (symtab->entries.count && source->header.e_type != ET_REL)
		elf_load_plt(symtab, layout);
	vector_each(file, &choice->files)
		if (*file == source || *file == dynamic)
			vector_push(&symtab->files, TAKE(*file));
	return symtab_finish(symtab);
}

static void list_debug_links(struct search *search, const struct elf_file *binary,
			     const char *folder)
{
	struct span link = elf_section_bytes(elf_file_section(binary, ".gnu_debuglink"));

	if (!link.size || !memchr(link.bytes, 0, link.size))
		return;
	const char *name = (const char *)link.bytes;
	search_add(search, "%s", name);
	search_add(search, "%s%s", folder, name);
	search_add(search, "%s.debug/%s", folder, name);
	search_add(search, SYMFS_DEBUG_ROOT "%s%s", folder, name);
}

static void list_debug_files(struct search *search, const char *path)
{
	search_add_cached(search, text_starts_with(path, VDSO_PREFIX) ? "/vdso" : "/elf");
	search_add_cached(search, "");
	search_add_cached(search, "/debug");
	search_add(search, SYMFS_DEBUG_ROOT "%s.debug", path);
	search_add(search, SYMFS_DEBUG_ROOT "%s", path);
	if (search->build_id.size)
		search_add(search, "%s", symfs_debug_path(&search->build_id, &search->arena));
}

/* The file at the recorded path, if it is the one that was recorded. */
static struct elf_file *open_binary(struct search *search, const char *path)
{
	const struct symbol_sources *sources = search->sources;
	struct elf_file *binary = NULL;

	if (*path != '[' || sources->symfs)
		search_add(search, "%s", path);
	vector_each(place, &search->paths)
		binary = binary ?: search_open(search, *place);
	search->paths.count = 0;
	/* As for perf, a vdso with a build id comes from the cache or from nowhere. */
	if (binary || strcmp(path, VDSO_NAME) != 0 || !host_is_source(sources) ||
	    search->build_id.size)
		return binary;
	return host_runs_kernel(sources->recorded_on) ? host_open_vdso() : NULL;
}

struct symtab *symbols_load_file(const struct symbol_sources *sources, const char *path,
				 const struct build_id *build_id)
{
	CLEANUP(search_destroy) struct search search = { .sources = sources };
	CLEANUP(choice_destroy) struct choice choice = { 0 };
	const char *name = text_base_name(path);
	const char *folder = arena_copy(&search.arena, path, name - path);

	if (build_id)
		search.build_id = *build_id;
	struct elf_file *binary = open_binary(&search, path);
	if (binary) {
		search.build_id = binary->build_id;
		list_debug_links(&search, binary, folder);
	}
	list_debug_files(&search, path);
	offer_listed(&choice, &search);

	/* The cache may hold the only copy of the binary. */
	offer_embedded(&choice, binary ?: choice.runtime);
	offer(&choice, binary);

	search_add(&search, "%s.debug/%s", folder, name);
	if (text_starts_with(path, "/usr/lib/"))
		search_add(&search, SYMFS_DEBUG_ROOT "%s", path + strlen("/usr"));
	offer_listed(&choice, &search);

	if (!choice.files.count && search.mismatch)
		notes_add(sources->notes, "no symbols for %s: %s does not have the build id %s",
			  path, search.mismatch,
			  symfs_id_text(&search.build_id, "", &search.arena));
	return load_choice(&choice, !sources->keep_mangled);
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

struct error *symbols_check_sources(const struct symbol_sources *sources)
{
	CLEANUP(file_close) int descriptor = -1;

	if (sources->symfs && !file_is_folder(sources->symfs))
		return error_create(ERROR_USAGE, "--symfs: %s is not a folder", sources->symfs);
	/* As with perf, the null device asks for no kernel symbols. */
	if (!sources->kallsyms || !strcmp(sources->kallsyms, _PATH_DEVNULL))
		return NULL;
	return error_prefix(file_open_regular(sources->kallsyms, &descriptor), "--kallsyms");
}
