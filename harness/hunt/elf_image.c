#include "hunt/elf_image.h"

#include <fcntl.h>

#include "base/file.h"

#define SEGMENT_SIZE 0x3000
#define TABLES_OFFSET 0x8000

struct maker {
	const struct elf_sample *sample;
	Elf *elf;
	struct buffer strings;
	struct arena arena;
	u64 end;
	size_t strings_number;
};

u64 elf_image_address(const struct elf_sample *sample, u64 offset)
{
	return (sample->unmoved ? 0 : sample->base ?: ELF_SAMPLE_BASE) + offset +
	       (offset >= ELF_SAMPLE_SECOND ? sample->gap : 0);
}

static u32 add_string(struct maker *maker, const char *text)
{
	buffer_append(&maker->strings, text, strlen(text) + 1);
	return maker->strings.count - strlen(text) - 1;
}

/* Gives cleared contents of `count` items. A section without an offset goes at the end. */
static Elf_Data *add_section(struct maker *maker, const char *name, GElf_Shdr header, Elf_Type type,
			     size_t count)
{
	Elf_Scn *section = elf_newscn(maker->elf);
	Elf_Data *data = elf_newdata(section);

	data->d_type = type;
	data->d_size = header.sh_size = gelf_fsize(maker->elf, type, count, EV_CURRENT);
	data->d_buf = arena_allocate(&maker->arena, data->d_size, 1);
	data->d_off = 0;
	data->d_align = header.sh_addralign = header.sh_addralign ?: 1;
	header.sh_name = add_string(maker, name);
	if (!header.sh_offset) {
		header.sh_offset = maker->end;
		maker->end += roundup(header.sh_size, sizeof(u64));
	}
	gelf_update_shdr(section, &header);
	return data;
}

static void add_given(struct maker *maker, const struct sample_section *given)
{
	GElf_Shdr header = { .sh_type = given->type,
			     .sh_flags = given->flags,
			     .sh_addr = given->offset
						? elf_image_address(maker->sample, given->offset)
						: 0,
			     .sh_offset = given->offset - given->padding,
			     .sh_entsize = given->entry_size };
	Elf_Type type = given->type == SHT_RELA	 ? ELF_T_RELA
			: given->type == SHT_REL ? ELF_T_REL
						 : ELF_T_BYTE;

	header.sh_link = type == ELF_T_BYTE ? 0 : maker->strings_number - 1;
	Elf_Data *data = add_section(maker, given->name, header, type, given->size);
	for (size_t i = 0; type != ELF_T_BYTE && i < given->size; i++) {
		GElf_Rela item = ((const GElf_Rela *)given->bytes)[i];

		if (type == ELF_T_RELA)
			gelf_update_rela(data, i, &item);
		else
			gelf_update_rel(data, i, &(GElf_Rel){ item.r_offset, item.r_info });
	}
	if (type == ELF_T_BYTE && given->bytes)
		memcpy(data->d_buf, given->bytes, given->size);
}

static void add_symbols(struct maker *maker, const char *name, u32 type,
			const struct sample_symbol *symbols)
{
	size_t count = 0;

	while (symbols && symbols[count].name)
		count++;
	GElf_Shdr header = { .sh_type = symbols ? type : SHT_NOBITS,
			     .sh_link = maker->strings_number };
	Elf_Data *data = add_section(maker, name, header, ELF_T_SYM, count + 1);

	for (size_t i = 0; i < count; i++) {
		GElf_Sym symbol = { .st_name = add_string(maker, symbols[i].name),
				    .st_info = GELF_ST_INFO(symbols[i].binding, symbols[i].type),
				    .st_other = symbols[i].visibility,
				    .st_shndx =
					    symbols[i].offset ? symbols[i].section ?: 1 : SHN_UNDEF,
				    .st_value = elf_image_address(maker->sample, symbols[i].offset),
				    .st_size = symbols[i].size };

		gelf_update_sym(data, i + 1, &symbol);
	}
}

static void add_sections(struct maker *maker)
{
	const struct elf_sample *sample = maker->sample;
	const struct sample_section *given;

	for (given = sample->sections; given->name; given++)
		maker->strings_number++;
	for (given = sample->sections; given->name; given++)
		add_given(maker, given);

	GElf_Shdr header = { .sh_type = sample->build_id ? SHT_NOTE : SHT_PROGBITS };
	u32 *note = add_section(maker, ".note", header, ELF_T_NHDR, 2)->d_buf;
	memcpy(note, (u32[]){ sizeof(ELF_NOTE_GNU), sizeof(u32), NT_GNU_BUILD_ID },
	       3 * sizeof(u32));
	memcpy(note + 3, (u8[]){ 'G', 'N', 'U', 0, sample->build_id }, 5);

	add_symbols(maker, ".symtab", SHT_SYMTAB, sample->symtab);
	add_symbols(maker, ".dynsym", SHT_DYNSYM, sample->dynsym);
	Elf_Data *strings = add_section(maker, ".strtab", (GElf_Shdr){ .sh_type = SHT_STRTAB },
					ELF_T_BYTE, maker->strings.count + sizeof(".strtab"));
	memcpy(strings->d_buf, maker->strings.items, maker->strings.count);
}

static void add_segments(struct maker *maker)
{
	int count = maker->sample->gap ? 2 : 1;

	gelf_newphdr(maker->elf, count);
	for (int i = 0; i < count; i++) {
		u64 offset = i ? ELF_SAMPLE_SECOND : 0;

		gelf_update_phdr(maker->elf, i,
				 &(GElf_Phdr){ .p_type = PT_LOAD,
					       .p_flags = PF_R | PF_X,
					       .p_offset = offset,
					       .p_vaddr = elf_image_address(maker->sample, offset),
					       .p_filesz = SEGMENT_SIZE,
					       .p_memsz = SEGMENT_SIZE });
	}
}

struct error *elf_image_write(const char *path, const struct elf_sample *sample)
{
	struct maker maker = { sample, .end = TABLES_OFFSET, .strings_number = 4 };
	GElf_Ehdr header;

	TRY(file_make_parents(path));
	CLEANUP(file_close)
	int descriptor = open(path, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
	if (descriptor < 0)
		return error_from_errno("cannot write %s", path);
	elf_version(EV_CURRENT);
	maker.elf = elf_begin(descriptor, ELF_C_WRITE, NULL);
	elf_flagelf(maker.elf, ELF_C_SET, ELF_F_LAYOUT);
	gelf_newehdr(maker.elf, sample->narrow ? ELFCLASS32 : ELFCLASS64);
	add_segments(&maker);
	add_string(&maker, "");
	add_sections(&maker);

	gelf_getehdr(maker.elf, &header);
	header.e_ident[EI_DATA] = sample->big_endian ? ELFDATA2MSB : ELFDATA2LSB;
	header.e_version = EV_CURRENT;
	header.e_type = sample->type ?: ET_DYN;
	header.e_machine = sample->machine ?: EM_X86_64;
	header.e_phoff = sizeof(header);
	header.e_shoff = maker.end;
	header.e_shstrndx = maker.strings_number;
	gelf_update_ehdr(maker.elf, &header);

	struct error *error =
		elf_update(maker.elf, ELF_C_WRITE) > 0
			? NULL
			: error_create(ERROR_SYSTEM, "cannot write %s: %s", path, elf_errmsg(-1));

	elf_end(maker.elf);
	buffer_destroy(&maker.strings);
	arena_destroy(&maker.arena);
	return error;
}
