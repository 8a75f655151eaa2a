/*
 * Names the stubs through which a file calls into others. A slot jumps through a GOT entry, and
 * the relocation of that entry says which function it is for.
 */
#include "base/cursor.h"
#include "base/wordmap.h"
#include "symbols/demangle.h"
#include "symbols/elf_load.h"
#include "symbols/plt_decode.h"

/* No slot is shorter. Stepping this far keeps a slot's own tail from being decoded as another. */
#define SHORTEST_SLOT_BYTES 8

static const char *const section_names[] = { ".plt", ".plt.sec", ".plt.bnd", ".plt.got", ".iplt" };

struct slot {
	const struct elf_section *section;
	u64 start, end; /* file offsets */
	bool relocated; /* if not, it is code that only looks like a slot, such as the header's */
	const char *target; /* NULL if it has no name */
};

struct slots {
	struct VECTOR(struct slot) list; /* by section, then by offset */
	struct wordmap by_got_address;	 /* to an index + 1 */
	size_t relocated;
};

struct plt {
	struct symtab *symtab;
	const struct elf_file *file;
	size_t symbol_count; /* before the first slot was added: these entries are sorted */
};

static void slots_destroy(struct slots *slots)
{
	vector_destroy(&slots->list);
	wordmap_destroy(&slots->by_got_address);
}

/* The last of the file's own symbols that starts at or below an offset, or NULL. */
static struct symtab_entry *find_floor(const struct plt *plt, u64 offset)
{
	u32 number = symtab_floor(plt->symtab, plt->symbol_count, offset);

	return number ? &plt->symtab->entries.items[number - 1] : NULL;
}

static bool read_relocation(Elf_Data *data, int index, GElf_Rela *relocation)
{
	GElf_Rel plain;

	if (data->d_type != ELF_T_REL)
		return gelf_getrela(data, index, relocation);
	if (!gelf_getrel(data, index, &plain))
		return false;
	*relocation = (GElf_Rela){ plain.r_offset, plain.r_info };
	return true;
}

/* A relocation without a symbol gives the address of an IFUNC's resolver. */
static const char *name_target(const struct plt *plt, const struct elf_symbols *symbols,
			       const GElf_Rela *relocation)
{
	GElf_Sym symbol;

	if (GELF_R_SYM(relocation->r_info))
		return elf_symbols_get(symbols, GELF_R_SYM(relocation->r_info), &symbol);

	/* REL has no addend field: the address is in the GOT entry itself. */
	u64 resolver =
		(u64)relocation->r_addend ?: elf_file_read_word(plt->file, relocation->r_offset);
	if (plt->file->header.e_machine == EM_ARM)
		resolver &= ~ARM_THUMB_BIT;
	elf_file_offset(plt->file, &resolver);

	const struct symtab_entry *entry = find_floor(plt, resolver);
	return entry && entry->start == resolver && entry->indirect ? entry->name : NULL;
}

static void apply_relocations(const struct plt *plt, const struct elf_section *section,
			      struct slots *slots)
{
	const struct elf_section *table = elf_file_section_at(plt->file, section->header.sh_link);
	struct elf_symbols symbols = elf_symbols_open(plt->file, table);
	Elf_Data *data = elf_section_data(section);
	GElf_Rela relocation;

	for (int i = 0; data && i < INT_MAX && read_relocation(data, i, &relocation); i++) {
		size_t number = wordmap_get(&slots->by_got_address, relocation.r_offset);
		struct slot *slot = number ? &slots->list.items[number - 1] : NULL;

		if (!slot || slot->relocated)
			continue;
		slot->relocated = true;
		slot->target = name_target(plt, &symbols, &relocation);
		slots->relocated++;
	}
}

static void decode_section(const struct plt *plt, const struct elf_section *section, u64 got_base,
			   struct slots *slots)
{
	const struct plt_decoder *decoder = plt_find_decoder(plt->file->header.e_machine);
	struct span bytes = elf_section_bytes(section);

	for (u64 at = 0; at < bytes.size;) {
		const struct plt_code code = { { bytes.bytes + at, bytes.size - at },
					       section->header.sh_addr + at,
					       got_base,
					       elf_file_is_big_endian(plt->file) };
		u64 start = section->header.sh_offset + at;
		struct plt_slot found;

		if (!decoder->decode(&code, &found)) {
			at += decoder->alignment;
			continue;
		}
		vector_push(
			&slots->list,
			(struct slot){ section, start, start + MIN(found.size, code.bytes.size) });
		wordmap_set(&slots->by_got_address, found.got_address, slots->list.count);
		at += MAX(decoder->alignment, SHORTEST_SLOT_BYTES);
	}
}

/* `got` is the section that i386 slots count from, or NULL. */
static struct slots decode_slots(const struct plt *plt, const struct elf_section *got)
{
	struct slots slots = { 0 };

	for (size_t i = 0; i < ARRAY_SIZE(section_names); i++)
		decode_section(plt, elf_file_section(plt->file, section_names[i]),
			       got ? got->header.sh_addr : 0, &slots);
	/* Backwards, since .rela.plt follows the far larger .rela.dyn and is often enough. */
	for (size_t i = plt->file->sections.count; i--;) {
		const struct elf_section *section = &plt->file->sections.items[i];
		const GElf_Shdr *header = &section->header;

		if (slots.relocated < slots.list.count && header->sh_flags & SHF_ALLOC &&
		    (header->sh_type == SHT_RELA || header->sh_type == SHT_REL))
			apply_relocations(plt, section, &slots);
	}
	return slots;
}

/* Where no slot can be decoded, slot n after the header belongs to relocation n. */
static struct slots count_slots(const struct plt *plt)
{
	static const struct {
		u16 machine;
		u8 header_size, slot_size;
	} shapes[] = { { EM_X86_64, 16, 16 },	{ EM_386, 16, 16 },   { EM_ARM, 20, 12 },
		       { EM_AARCH64, 32, 16 },	{ EM_RISCV, 32, 16 }, { EM_LOONGARCH, 32, 16 },
		       { EM_SPARCV9, 128, 32 }, { EM_SPARC, 48, 12 } };
	const struct elf_section *section = elf_file_section(plt->file, ".plt");
	const struct elf_section *relocations = elf_file_section(plt->file, ".rela.plt");
	Elf_Data *data = elf_section_data(relocations);
	u64 size = elf_section_bytes(section).size;
	struct slots slots = { 0 };
	GElf_Rela relocation;

	for (size_t i = 0; data && plt->file->dynsym && i < ARRAY_SIZE(shapes); i++) {
		if (shapes[i].machine != plt->file->header.e_machine)
			continue;
		struct elf_symbols symbols = elf_symbols_open(plt->file, plt->file->dynsym);

		for (u64 at = shapes[i].header_size;
		     at + shapes[i].slot_size <= size &&
		     read_relocation(data, slots.list.count, &relocation);
		     at += shapes[i].slot_size) {
			u64 start = section->header.sh_offset + at;

			vector_push(&slots.list,
				    (struct slot){ section, start, start + shapes[i].slot_size,
						   true, name_target(plt, &symbols, &relocation) });
		}
	}
	return slots;
}

static struct slots decode_any_slots(const struct plt *plt)
{
	if (!plt_find_decoder(plt->file->header.e_machine))
		return (struct slots){ 0 };
	if (plt->file->header.e_machine != EM_386)
		return decode_slots(plt, NULL);

	/* Linkers disagree on where %ebx points. The right base finds a relocation for every slot.
	 */
	CLEANUP(slots_destroy)
	struct slots usual = decode_slots(plt, elf_file_section(plt->file, ".got.plt"));
	CLEANUP(slots_destroy)
	struct slots other = decode_slots(plt, elf_file_section(plt->file, ".got"));
	struct slots *best = other.relocated > usual.relocated ? &other : &usual, taken = *best;

	*best = (struct slots){ 0 };
	return taken;
}

static struct slots find_slots(const struct plt *plt)
{
	struct slots decoded = decode_any_slots(plt);

	if (decoded.relocated)
		return decoded;
	slots_destroy(&decoded);
	return count_slots(plt);
}

/* A symbol without a size, such as _init, has grown over what follows it. This cuts it back. */
static void end_symbol_before(const struct plt *plt, u64 offset)
{
	struct symtab_entry *before = offset ? find_floor(plt, offset - 1) : NULL;

	if (before && before->end > offset)
		before->end = offset;
}

/* A symbol that the linker put there, such as mold's NAME$plt, keeps its name. */
static void add_entry(const struct plt *plt, u64 start, u64 end, const char *name)
{
	u32 floor = symtab_floor(plt->symtab, plt->symbol_count, start);

	end_symbol_before(plt, start);
	if (floor && plt->symtab->entries.items[floor - 1].start == start)
		plt->symtab->entries.items[floor - 1].end = end;
	else
		vector_push(&plt->symtab->entries, (struct symtab_entry){ start, end, name });
}

static const char *name_slot(const struct plt *plt, const struct slot *slot)
{
	struct arena *arena = &plt->symtab->arena;

	if (!slot->target)
		return arena_format(arena, "offset_%#" PRIx64 "@plt", slot->start);
	return arena_format(arena, "%s@plt",
			    plt->symtab->demangles ? demangle(slot->target, arena) : slot->target);
}

/* What comes before the first slot of .plt is named `.plt`: all of it, if the slots are elsewhere.
 */
static void add_section(const struct plt *plt, const struct elf_section *section,
			const struct slots *slots)
{
	u64 start = section->header.sh_offset, end = start + elf_section_bytes(section).size;

	for (size_t i = slots->list.count; i--;) {
		const struct slot *slot = &slots->list.items[i];

		if (slot->section != section || !slot->relocated)
			continue;
		add_entry(plt, slot->start, MIN(slot->end, end), name_slot(plt, slot));
		end = slot->start;
	}
	end_symbol_before(plt, start);
	if (start < end && !strcmp(section->name, ".plt"))
		add_entry(plt, start, end, ".plt");
}

void elf_load_plt(struct symtab *symtab, const struct elf_file *file)
{
	const struct plt plt = { symtab, file, symtab->entries.count };
	CLEANUP(slots_destroy) struct slots slots = find_slots(&plt);

	for (size_t i = 0; i < ARRAY_SIZE(section_names); i++) {
		const struct elf_section *section = elf_file_section(file, section_names[i]);

		if (elf_section_bytes(section).size && section->header.sh_flags & SHF_EXECINSTR)
			add_section(&plt, section, &slots);
	}
}
