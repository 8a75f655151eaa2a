/* Chooses the source of a kernel's symbols, and relocates them to its recorded address. */
#include <paths.h>

#include "base/file.h"
#include "symbols/binary.h"
#include "symbols/elf_load.h"
#include "symbols/host.h"
#include "symbols/kallsyms.h"
#include "symbols/search.h"
#include "symbols/symfs.h"

struct kernel_symbols {
	struct symtab *vmlinux;
	u64 vmlinux_shift; /* from where it was linked to where it ran */
	struct kallsyms kallsyms;
	bool demangles;

	/*
	 * /proc/kallsyms is slow to read, so a cached copy is preferred. The copy may be from an
	 * earlier boot, when modules lay elsewhere, so their symbols are read from /proc on demand.
	 */
	bool modules_are_live, live_is_read;
	struct kallsyms live;
};

/* Gives how far the symbols moved. */
static u64 relocate(struct symtab *symtab, u64 anchor_now, const struct kernel_identity *identity)
{
	u64 shift = identity->anchor_address - anchor_now;

	if (!anchor_now || !identity->anchor_address || !shift)
		return 0;
	vector_each(entry, &symtab->entries) {
		u64 size = entry->end - entry->start;

		entry->start += shift;
		entry->end = add_saturating(entry->start, size);
	}
	/* Per-CPU offsets, listed as tiny addresses, may have wrapped round. */
	symtab_finish(symtab);
	return shift;
}

static bool try_kallsyms(struct kernel_symbols *kernel, const char *path,
			 const struct kernel_identity *identity)
{
	kallsyms_destroy(&kernel->kallsyms);
	error_destroy(kallsyms_read(&kernel->kallsyms, path, identity->anchor));

	struct symtab *symtab = kallsyms_table(&kernel->kallsyms, NULL);
	if (symtab)
		relocate(symtab, kernel->kallsyms.anchor_address, identity);
	return symtab;
}

static struct symtab *load_vmlinux(struct elf_file *file, const struct kernel_identity *identity,
				   u64 *shift)
{
	struct symtab *symtab = symtab_create(false);
	u64 anchor_now = 0;

	vector_push(&symtab->files, file);
	elf_load_symbols(symtab, file, file->symtab, NULL);
	for (size_t i = 0; identity->anchor && !anchor_now && i < symtab->entries.count; i++)
		if (!strcmp(symtab->entries.items[i].name, identity->anchor))
			anchor_now = symtab->entries.items[i].start;
	symtab_fixup(symtab);
	symtab = symtab_finish(symtab);
	if (symtab)
		*shift = relocate(symtab, anchor_now, identity);
	return symtab;
}

static struct symtab *find_vmlinux(struct search *search, const struct kernel_identity *identity,
				   u64 *shift)
{
	const char *release = identity->release;
	struct symtab *symtab = NULL;

	search_add_cached(search, "/elf");
	if (identity->path && *identity->path == '/')
		search_add(search, "%s", identity->path);
	search_add(search, "vmlinux");
	search_add(search, "/boot/vmlinux");
	if (release) {
		search_add(search, "/boot/vmlinux-%s", release);
		search_add(search, "/usr/lib/debug/boot/vmlinux-%s", release);
		search_add(search, "/lib/modules/%s/build/vmlinux", release);
		search_add(search, "/usr/lib/debug/lib/modules/%s/vmlinux", release);
		search_add(search, "/usr/lib/debug/boot/vmlinux-%s.debug", release);
	}
	for (size_t i = 0; !symtab && i < search->paths.count; i++) {
		struct elf_file *file = search_open(search, search->paths.items[i]);

		symtab = file ? load_vmlinux(file, identity, shift) : NULL;
	}
	return symtab;
}

static bool find_saved_kallsyms(struct kernel_symbols *kernel, struct search *search,
				const struct kernel_identity *identity)
{
	search->paths.count = 0;
	if (search->sources->symfs)
		search_add(search, SYMFS_KALLSYMS);
	search_add_cached(search, "/kallsyms");
	search_add_cached(search, "");
	vector_each(path, &search->paths)
		if (try_kallsyms(kernel, *path, identity))
			return true;
	return false;
}

static void find_kernel(struct kernel_symbols *kernel, const struct symbol_sources *sources,
			const struct kernel_identity *identity)
{
	CLEANUP(search_destroy) struct search search = { sources, identity->build_id };
	bool on_host = !sources->sealed && !sources->symfs;
	bool running = on_host && host_runs_kernel(identity);

	if (running && !search.build_id.size)
		search.build_id = host_kernel_build_id();
	kernel->modules_are_live = running;

	/* Without a build id, nothing says that a vmlinux of this host is the right one. */
	if (!sources->ignore_vmlinux && (search.build_id.size || !on_host))
		kernel->vmlinux = find_vmlinux(&search, identity, &kernel->vmlinux_shift);
	if (kernel->vmlinux)
		return;
	if ((identity->anchor_address || !running) &&
	    find_saved_kallsyms(kernel, &search, identity))
		return;
	kernel->modules_are_live = false;
	if (running && !try_kallsyms(kernel, HOST_KALLSYMS, identity))
		notes_add(sources->notes, "no kernel symbols: " HOST_KALLSYMS
					  " hides its addresses (see kernel.kptr_restrict)");
	else if (on_host && !running)
		notes_add(sources->notes, "no kernel symbols: the capture is not of the running "
					  "kernel; give its symbols with --kallsyms");
}

static void load_named_vmlinux(struct kernel_symbols *kernel, const struct symbol_sources *sources,
			       const struct kernel_identity *identity)
{
	CLEANUP(search_destroy) struct search search = { sources, identity->build_id };
	struct elf_file *file = search_open(&search, sources->vmlinux);

	kernel->vmlinux = file ? load_vmlinux(file, identity, &kernel->vmlinux_shift) : NULL;
	kernel->modules_are_live = !sources->symfs && host_runs_kernel(identity);
	if (!kernel->vmlinux)
		notes_add(sources->notes, "no kernel symbols: %s %s", sources->vmlinux,
			  search.mismatch ? "has another build id than the recorded kernel"
					  : "has no symbol table");
}

struct kernel_symbols *symbols_load_kernel(const struct symbol_sources *sources,
					   const struct kernel_identity *identity)
{
	struct kernel_symbols *kernel = memory_allocate(1, sizeof(*kernel));

	kernel->demangles = sources->demangles_kernel;
	if (!sources->kallsyms && sources->vmlinux)
		load_named_vmlinux(kernel, sources, identity);
	else if (!sources->kallsyms)
		find_kernel(kernel, sources, identity);
	else if (!try_kallsyms(kernel, sources->kallsyms, identity) &&
		 strcmp(sources->kallsyms, _PATH_DEVNULL) != 0)
		notes_add(sources->notes, "no kernel symbols: %s lists none with an address",
			  sources->kallsyms);
	if (kernel->vmlinux || kernel->kallsyms.modules.entries.count ||
	    kallsyms_table(&kernel->kallsyms, NULL))
		return kernel;
	kernel_symbols_destroy(kernel);
	return NULL;
}

static struct symtab *find_table(struct kernel_symbols *kernel, const char *module)
{
	if (!module && kernel->vmlinux)
		return kernel->vmlinux;
	if (!module || !kernel->modules_are_live)
		return kallsyms_table(&kernel->kallsyms, module);
	if (!kernel->live_is_read)
		error_destroy(kallsyms_read(&kernel->live, HOST_KALLSYMS, NULL));
	kernel->live_is_read = true;
	return kallsyms_table(&kernel->live, module);
}

struct symtab *kernel_symbols_get(struct kernel_symbols *kernel, const char *module)
{
	struct symtab *symtab = kernel ? find_table(kernel, module) : NULL;

	if (symtab && kernel->demangles && !symtab->demangles)
		symtab->demangles = true;
	return symtab;
}

struct binary *kernel_symbols_open_binary(const struct kernel_symbols *kernel,
					  const struct symbol_sources *sources)
{
	const char *path = kernel && kernel->vmlinux ? kernel->vmlinux->files.items[0]->path : NULL;

	return path ? binary_open_vmlinux(sources, path, kernel->vmlinux_shift) : NULL;
}

void kernel_symbols_destroy(struct kernel_symbols *kernel)
{
	if (!kernel)
		return;
	symtab_destroy(kernel->vmlinux);
	kallsyms_destroy(&kernel->kallsyms);
	kallsyms_destroy(&kernel->live);
	free(kernel);
}
