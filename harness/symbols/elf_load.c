#include "symbols/elf_load.h"

/* ARM and RISC-V mark where code and data alternate with symbols such as $d and $x.1. */
static bool is_marker(const struct elf_file *file, const char *name)
{
	switch (file->header.e_machine) {
	case EM_ARM:
	case EM_AARCH64:
		return name[0] == '$' && name[1] && strchr("adtx", name[1]) &&
		       (!name[2] || name[2] == '.');
	case EM_RISCV:
		return name[0] == '$' && (name[1] == 'd' || name[1] == 'x');
	default:
		return false;
	}
}

/* In ppc64's first ABI, a function's symbol points to a descriptor that starts with its address. */
static bool is_descriptor(const struct elf_file *file, const struct elf_section *section)
{
	return file->header.e_machine == EM_PPC64 && !strcmp(section->name, ".opd");
}

static bool is_wanted(const GElf_Sym *symbol, const struct elf_section *section)
{
	int visibility = GELF_ST_VISIBILITY(symbol->st_other);

	if (!section || symbol->st_shndx >= SHN_LORESERVE ||
	    !(section->header.sh_flags & SHF_ALLOC))
		return false;
	switch (GELF_ST_TYPE(symbol->st_info)) {
	case STT_FUNC:
	case STT_GNU_IFUNC:
	case STT_OBJECT:
		return true;
	case STT_NOTYPE:
		return visibility != STV_HIDDEN && visibility != STV_INTERNAL &&
		       (strstr(section->name, "text") || strstr(section->name, "data"));
	default:
		return false;
	}
}

static struct symtab_entry make_entry(const GElf_Sym *symbol, const char *name, u64 start)
{
	int type = GELF_ST_TYPE(symbol->st_info), binding = GELF_ST_BIND(symbol->st_info);

	return (struct symtab_entry){
		.start = start,
		.end = add_saturating(start, symbol->st_size),
		.name = name,
		.rank = (type != STT_NOTYPE) * RANK_TYPED + (binding != STB_WEAK) * RANK_NOT_WEAK +
			(binding == STB_GLOBAL) * RANK_GLOBAL,
		.data = type == STT_OBJECT,
		.indirect = type == STT_GNU_IFUNC,
	};
}

/* The kernel packs the code sections, except .init*, in file order. */
u64 *elf_lay_out_module(const struct elf_file *file)
{
	u64 *offsets = memory_allocate(file->sections.count, sizeof(*offsets)), end = 0;

	for (size_t i = 0; i < file->sections.count; i++) {
		const struct elf_section *section = &file->sections.items[i];
		const GElf_Shdr *header = &section->header;

		offsets[i] = UINT64_MAX;
		if (header->sh_flags & SHF_EXECINSTR &&
		    strncmp(section->name, ".init", strlen(".init")) != 0) {
			offsets[i] = end + -end % (header->sh_addralign ?: 1);
			end = offsets[i] + header->sh_size;
		}
	}
	return offsets;
}

void elf_load_symbols(struct symtab *symtab, const struct elf_file *file,
		      const struct elf_section *table, const struct elf_file *layout)
{
	struct elf_symbols symbols = elf_symbols_open(file, table);
	AUTO_FREE u64 *offsets = file->header.e_type == ET_REL ? elf_lay_out_module(file) : NULL;

	vector_reserve(&symtab->entries, symbols.count);
	for (size_t i = 0; i < symbols.count; i++) {
		GElf_Sym symbol;
		const char *name = elf_symbols_get(&symbols, i, &symbol);
		const struct elf_section *section =
			name ? elf_file_section_at(file, symbol.st_shndx) : NULL;

		if (!name || !is_wanted(&symbol, section) || is_marker(file, name))
			continue;
		u64 start = symbol.st_value;
		if (file->header.e_machine == EM_ARM && GELF_ST_TYPE(symbol.st_info) == STT_FUNC)
			start &= ~ARM_THUMB_BIT;
		/* A debug file has no contents in .opd, so they are read from the binary. */
		if (is_descriptor(file, section) &&
		    !(start = elf_file_read_word(layout ?: file, start)))
			continue;
		if (offsets && offsets[symbol.st_shndx] == UINT64_MAX)
			continue;
		if (offsets)
			start += offsets[symbol.st_shndx];
		else if (layout && !elf_file_offset(layout, &start))
			start += section->header.sh_offset - section->header.sh_addr;
		vector_push(&symtab->entries, make_entry(&symbol, name, start));
	}
}
