/* The conditions of the frozen files that a capture maps, and of their symbols. */
#include "base/file.h"
#include "base/text.h"
#include "oracle/command.h"
#include "oracle/conditions.h"
#include "symbols/elf_file.h"
#include "symbols/load.h"

#define LOWEST_ADDRESS_WITH_LINES 0x10000

struct extent {
	u64 start, end, base_name;
};

struct finder {
	struct interner base_names, extents, names;
	struct words first_names; /* by extent */
};

static void list_clashing(struct finder *finder, struct symtab *symtab, u64 base_name,
			  struct interner *clashing)
{
	for (u32 number = 1; number <= symtab_count(symtab); number++) {
		struct symbol symbol = symtab_symbol(symtab, number);
		struct extent extent = { symbol.start, symbol.end, base_name };
		u32 id = interner_add(&finder->extents, &extent, sizeof(extent));
		const char *name = symtab_name(symtab, number);

		if (id > finder->first_names.count) {
			vector_push(&finder->first_names, interner_add_text(&finder->names, name));
			continue;
		}
		interner_add_text(clashing, name);
		interner_add_text(clashing,
				  interner_text(&finder->names, finder->first_names.items[id - 1]));
	}
}

static void add_name(struct interner *names, struct symtab *symtab, u32 number)
{
	interner_add_text(names, symtab_name(symtab, number));
}

static void list_nested(struct symtab *symtab, struct interner *nested)
{
	u32 furthest = 1; /* of the symbols so far, the one that ends last */

	for (u32 number = 2; number <= symtab_count(symtab); number++) {
		const struct symbol symbol = symtab_symbol(symtab, number);
		const u64 reach = symtab_symbol(symtab, furthest).end;

		if (symbol.start < reach) {
			add_name(nested, symtab, furthest);
			add_name(nested, symtab, number);
		}
		furthest = symbol.end > reach ? number : furthest;
	}
}

static void scan_layout(struct conditions *conditions, const char *symfs, const char *path)
{
	AUTO_FREE char *frozen = memory_format("%s%s", symfs, path);
	AUTO_FREE char *debug_files = memory_format("%s/usr/lib/debug", symfs);
	CLEANUP(elf_file_cleanup) struct elf_file *file = elf_file_open(frozen);
	const struct elf_section *text = file ? elf_file_section(file, ".text") : NULL;

	if (!text)
		return;
	conditions->has[HAS_LOW_LINES] |= text->header.sh_addr < LOWEST_ADDRESS_WITH_LINES &&
					  elf_file_section(file, ".debug_line");
	const bool has_debug_file =
		elf_file_section(file, ".gnu_debuglink") || file_exists(debug_files);

	conditions->has[HAS_DEBUG_FILE] |= has_debug_file;
	conditions->has[HAS_STRIPPED_LINES] |=
		(!file->symtab || has_debug_file) && elf_file_section(file, ".debug_line");
	vector_each(segment, &file->segments)
		conditions->has[HAS_SHIFTED_CODE] |=
			segment->p_flags & PF_X &&
			segment->p_vaddr - segment->p_offset !=
				text->header.sh_addr - text->header.sh_offset;
}

static void scan_vmlinux(struct conditions *conditions, const struct question *question)
{
	AUTO_FREE char *path = question->kallsyms ? NULL : perf_command_find_vmlinux(question);
	CLEANUP(elf_file_cleanup) struct elf_file *file = path ? elf_file_open(path) : NULL;
	const struct elf_section *text = file ? elf_file_section(file, ".text") : NULL;

	if (!text)
		return;
	struct kernel_symbols *kernel =
		symbols_load_kernel(&(struct symbol_sources){ question->symfs, .sealed = true },
				    &(struct kernel_identity){ 0 });
	struct symtab *symtab = kernel_symbols_get(kernel, NULL);

	conditions->has[HAS_VMLINUX] = true;
	list_nested(symtab, &conditions->nested);
	for (u32 number = 1; number <= symtab_count(symtab); number++)
		if (symtab_symbol(symtab, number).end - text->header.sh_addr > text->header.sh_size)
			add_name(&conditions->outlying, symtab, number);
	kernel_symbols_destroy(kernel);

	/* There perf may also choose an alias that we drop. */
	const struct elf_symbols symbols = elf_symbols_open(file, file->symtab);

	for (size_t i = 0; i < symbols.count; i++) {
		GElf_Sym symbol;
		const char *name = elf_symbols_get(&symbols, i, &symbol);

		if (name && elf_file_section_at(file, symbol.st_shndx) != text)
			interner_add_text(&conditions->outlying, name);
	}
}

void conditions_from_symbols(struct conditions *conditions, const struct question *question)
{
	const char *symfs = question->symfs;
	const struct symbol_sources sources = { symfs, .sealed = true,
						.keep_mangled = conditions_hold(
							conditions, ASKS_MANGLED_NAMES) };
	bool any_files = conditions_hold(conditions, ASKS_BRANCH_MODE) ||
			 conditions_hold(conditions, ASKS_SYMBOL_ABOVE_OBJECT);
	struct finder finder = { 0 };

	for (u32 id = 1; symfs && id <= conditions->paths.entries.count; id++) {
		const char *path = interner_text(&conditions->paths, id),
			   *name = text_base_name(path);

		if (*path != '/' || strstr(path, "/../"))
			continue;
		CLEANUP(symtab_cleanup)
		struct symtab *symtab = symbols_load_file(&sources, path, &(struct build_id){ 0 });
		scan_layout(conditions, symfs, path);
		list_nested(symtab, &conditions->nested);
		if (any_files || interner_find_text(&conditions->twins, name))
			list_clashing(&finder, symtab,
				      any_files ? 0 : interner_add_text(&finder.base_names, name),
				      &conditions->clashing);
	}
	scan_vmlinux(conditions, question);
	conditions->has[HAS_NESTED_SYMBOLS] = conditions->nested.entries.count;
	interner_destroy(&finder.base_names);
	interner_destroy(&finder.extents);
	interner_destroy(&finder.names);
	vector_destroy(&finder.first_names);
}
