/* The stubs through which a file calls into others have no symbols: relocations name them. */
#include "base/cursor.h"
#include "base/wordmap.h"
#include "symbols/demangle.h"
#include "symbols/elf_load.h"

#define SHORT_SLOT_BYTES 8
#define USUAL_SLOT_BYTES 16

/* Other machines state the size of both in the section header. */
static const struct plt_shape {
	u16 machine;
	u64 header_size, slot_size;
} shapes[] = {
	{ EM_ARM, 20, 12 },	  { EM_AARCH64, 32, 16 }, { EM_RISCV, 32, 16 },
	{ EM_LOONGARCH, 32, 16 }, { EM_SPARC, 48, 12 },	  { EM_SPARCV9, 128, 32 },
};

struct plt {
	struct symtab *symtab;
	const struct elf_file *file;
	size_t settled; /* how many entries there were before the first slot */
};

struct relocations {
	struct VECTOR(GElf_Rela) list;
	struct elf_symbols symbols;
};

static bool is_x86(const struct elf_file *file)
{
	return file->header.e_machine == EM_X86_64 || file->header.e_machine == EM_386;
}

static struct plt_shape find_shape(const struct elf_file *file, const struct elf_section *section)
{
	u64 size = section->header.sh_entsize;

	for (size_t i = 0; i < ARRAY_SIZE(shapes); i++)
		if (shapes[i].machine == file->header.e_machine)
			return shapes[i];
	if (is_x86(file) && size != SHORT_SLOT_BYTES)
		size = USUAL_SLOT_BYTES;
	return (struct plt_shape){ .header_size = size, .slot_size = size };
}

/* With `named`, only those that have a symbol: a large program has very many others. */
static struct relocations read_relocations(const struct elf_file *file,
					   const struct elf_section *section, bool named)
{
	struct relocations all = { 0 };
	Elf_Data *data = elf_section_data(section);
	GElf_Rela item;
	GElf_Rel plain;

	if (!data)
		return all;
	all.symbols = elf_symbols_open(file, elf_file_section_at(file, section->header.sh_link));
	for (int i = 0; i < INT_MAX; i++) {
		if (data->d_type == ELF_T_REL && gelf_getrel(data, i, &plain))
			item = (GElf_Rela){ plain.r_offset, plain.r_info };
		else if (!gelf_getrela(data, i, &item))
			break;
		if (!named || GELF_R_SYM(item.r_info))
			vector_push(&all.list, item);
	}
	return all;
}

static const char *target_name(const struct plt *plt, const struct relocations *all,
			       const GElf_Rela *item)
{
	u64 resolver = item->r_addend;
	GElf_Sym symbol;

	if (plt->file->header.e_machine != EM_X86_64 ||
	    GELF_R_TYPE(item->r_info) != R_X86_64_IRELATIVE)
		return elf_symbols_get(&all->symbols, GELF_R_SYM(item->r_info), &symbol);

	elf_file_offset(plt->file, &resolver);
	u32 number = symtab_floor(plt->symtab, plt->settled, resolver);
	const struct symtab_entry *entry = number ? &plt->symtab->entries.items[number - 1] : NULL;
	return entry && entry->start == resolver && entry->indirect ? entry->name : NULL;
}

static void add_entry(struct plt *plt, u64 start, u64 size, const char *name)
{
	vector_push(&plt->symtab->entries,
		    (struct symtab_entry){ start, add_saturating(start, size), name });
}

static void add_slot(struct plt *plt, u64 start, u64 size, const char *target)
{
	struct arena *arena = &plt->symtab->arena;

	if (target && plt->symtab->demangles)
		target = demangle(target, arena);
	add_entry(plt, start, size,
		  target ? arena_format(arena, "%s@plt", target)
			 : arena_format(arena, "offset_%#" PRIx64 "@plt", start));
}

/* The address that an x86-64 slot jumps through, or 0. */
static u64 jump_source(const u8 *code, size_t size, u64 address)
{
	static const u8 endbr64[] = { 0xf3, 0x0f, 0x1e, 0xfa }, bnd = 0xf2, jump[] = { 0xff, 0x25 };
	size_t at = memcmp(code, endbr64, sizeof(endbr64)) ? 0 : sizeof(endbr64);

	at += code[at] == bnd;
	size_t end = at + sizeof(jump) + sizeof(s32);
	if (end > size || memcmp(code + at, jump, sizeof(jump)) != 0)
		return 0;
	return address + end + (s32)load_u32(code + at + sizeof(jump), HOST_BIG_ENDIAN);
}

static void add_got_slots(struct plt *plt)
{
	const struct elf_section *section = elf_file_section(plt->file, ".plt.got");
	struct span code = elf_section_bytes(section);

	if (!code.size || section->header.sh_entsize < SHORT_SLOT_BYTES)
		return;
	struct relocations all =
		read_relocations(plt->file, elf_file_section(plt->file, ".rela.dyn"), true);
	CLEANUP(wordmap_destroy) struct wordmap by_address = { 0 };

	for (size_t i = 0; i < all.list.count; i++)
		wordmap_set(&by_address, all.list.items[i].r_offset, i + 1);
	for (u64 at = 0, size = section->header.sh_entsize; size <= code.size - at; at += size) {
		/* As in perf, this names slots only where offsets are addresses: not without PIE.
		 */
		u64 source = jump_source(code.bytes + at, size, section->header.sh_offset + at);
		size_t number = wordmap_get(&by_address, source);

		add_slot(plt, section->header.sh_offset + at, size,
			 number ? target_name(plt, &all, &all.list.items[number - 1]) : NULL);
	}
	vector_destroy(&all.list);
}

static int compare_offsets(const void *a, const void *b)
{
	return COMPARE(((const GElf_Rela *)a)->r_offset, ((const GElf_Rela *)b)->r_offset);
}

static void add_slots(struct plt *plt, const struct elf_section *section)
{
	const struct elf_file *file = plt->file;
	const struct elf_section *second = is_x86(file) ? elf_file_section(file, ".plt.sec") : NULL;
	struct relocations all = read_relocations(
		file, elf_file_section(file, ".rela.plt") ?: elf_file_section(file, ".rel.plt"),
		false);
	struct plt_shape shape = find_shape(file, second ?: section);

	if (second)
		shape.header_size = section->header.sh_size;
	else if (!file->dynsym || all.list.count * shape.slot_size == section->header.sh_size)
		shape.header_size = 0;
	if (shape.header_size)
		add_entry(plt, section->header.sh_offset, shape.header_size, ".plt");

	const GElf_Shdr *slots = second ? &second->header : &section->header;
	u64 at = second ? 0 : shape.header_size;
	if (is_x86(file))
		vector_sort(&all.list, compare_offsets);
	for (size_t i = 0; shape.slot_size && i < all.list.count && at < slots->sh_size;
	     i++, at += shape.slot_size)
		add_slot(plt, slots->sh_offset + at, shape.slot_size,
			 target_name(plt, &all, &all.list.items[i]));
	vector_destroy(&all.list);
}

void elf_load_plt(struct symtab *symtab, const struct elf_file *file)
{
	struct plt plt = { symtab, file, symtab->entries.count };
	const struct elf_section *section = elf_file_section(file, ".plt");

	if (!section || section->header.sh_type == SHT_NOBITS)
		return;

	/* _init has no size, so it has grown over the slots. */
	u64 start = section->header.sh_offset;
	u32 before = start ? symtab_floor(symtab, plt.settled, start - 1) : 0;
	if (before && symtab->entries.items[before - 1].end > start)
		symtab->entries.items[before - 1].end = start;

	add_slots(&plt, section);
	if (file->header.e_machine == EM_X86_64)
		add_got_slots(&plt);
}
