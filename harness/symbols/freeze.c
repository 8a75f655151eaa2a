#include "symbols/freeze.h"

#include <libelf.h>
#include <sys/stat.h>

#include "base/file.h"
#include "symbols/symfs.h"

enum stub_section {
	STUB_TEXT = 1,
	STUB_SYMTAB,
	STUB_STRINGS,	     /* of sections and of symbols */
	STUB_FIRST_OPTIONAL, /* the build id, and then the debug information */
	STUB_SECTION_LIMIT = STUB_FIRST_OPTIONAL + 1 + FROZEN_DWARF_SECTION_COUNT,
};

static const char *const section_names[STUB_FIRST_OPTIONAL] = { "", ".text", ".symtab", ".strtab" };

/* A stub is little-endian ELF64 whatever the host and the capture are. */
struct stub {
	struct buffer image, strings;
	Elf64_Shdr sections[STUB_SECTION_LIMIT];
	size_t section_count;
	u64 base; /* the address of file offset 0 */
};

static void stub_destroy(struct stub *stub)
{
	buffer_destroy(&stub->image);
	buffer_destroy(&stub->strings);
}

static void encode(void *place, Elf_Type type, const void *value, size_t size)
{
	Elf_Data data = { .d_buf = memcpy(place, value, size),
			  .d_type = type,
			  .d_size = size,
			  .d_version = EV_CURRENT };

	elf64_xlatetof(&data, &data, ELFDATA2LSB);
}

static void append(struct stub *stub, Elf_Type type, const void *value, size_t size)
{
	encode(buffer_extend(&stub->image, size), type, value, size);
}

static u32 add_string(struct stub *stub, const char *text)
{
	u32 offset = stub->strings.count;

	buffer_append(&stub->strings, text, strlen(text) + 1);
	return offset;
}

static size_t add_section(struct stub *stub, const char *name)
{
	stub->sections[stub->section_count].sh_name = add_string(stub, name);
	return stub->section_count++;
}

/* Describes the bytes from `start` to the end of the image, and aligns what follows. */
static void end_section(struct stub *stub, size_t number, u32 type, size_t start)
{
	Elf64_Shdr *section = &stub->sections[number];

	section->sh_type = type;
	section->sh_offset = start;
	section->sh_size = stub->image.count - start;
	section->sh_addralign = type == SHT_SYMTAB ? sizeof(u64) : sizeof(u32);
	buffer_repeat(&stub->image, 0, -stub->image.count % sizeof(u64));
}

static void add_note(struct stub *stub, const struct build_id *build_id)
{
	Elf64_Word header[] = { sizeof(ELF_NOTE_GNU), build_id->size, NT_GNU_BUILD_ID };
	size_t start = stub->image.count;

	append(stub, ELF_T_WORD, header, sizeof(header));
	buffer_append(&stub->image, ELF_NOTE_GNU, sizeof(ELF_NOTE_GNU));
	buffer_append(&stub->image, build_id->bytes, roundup(build_id->size, sizeof(u32)));
	end_section(stub, add_section(stub, ".note.gnu.build-id"), SHT_NOTE, start);
}

static void add_debug_sections(struct stub *stub, const struct frozen_dwarf *dwarf)
{
	for (size_t i = 0; i < FROZEN_DWARF_SECTION_COUNT; i++) {
		CLEANUP(encoder_destroy) struct encoder contents = { 0 };
		size_t start = stub->image.count;

		frozen_dwarf_sections[i].encode(&contents, dwarf);
		buffer_append(&stub->image, contents.bytes.items, contents.bytes.count);
		end_section(stub, add_section(stub, frozen_dwarf_sections[i].name), SHT_PROGBITS,
			    start);
	}
}

/* The text has no bytes in the file. It starts at offset 0, and spans all the symbols. */
static void add_symbols(struct stub *stub, const struct frozen_symbol *symbols, size_t count)
{
	Elf64_Shdr *text = &stub->sections[STUB_TEXT], *table = &stub->sections[STUB_SYMTAB];
	size_t start = stub->image.count;

	buffer_repeat(&stub->image, 0, sizeof(Elf64_Sym));
	for (size_t i = 0; i < count; i++) {
		struct symbol symbol = symbols[i].symbol;
		Elf64_Sym entry = {
			.st_name = add_string(stub, symbols[i].name),
			.st_info = ELF64_ST_INFO(STB_GLOBAL, symbol.data ? STT_OBJECT : STT_FUNC),
			.st_shndx = STUB_TEXT,
			.st_value = stub->base + symbol.start,
			.st_size = symbol.end - symbol.start,
		};

		append(stub, ELF_T_SYM, &entry, sizeof(entry));
		text->sh_size = MAX(text->sh_size, add_saturating(symbol.end, 1));
	}
	end_section(stub, STUB_SYMTAB, SHT_SYMTAB, start);
	table->sh_link = STUB_STRINGS;
	table->sh_info = 1;
	table->sh_entsize = sizeof(Elf64_Sym);
	text->sh_type = SHT_NOBITS;
	text->sh_addr = stub->base;
	text->sh_flags = SHF_ALLOC | SHF_EXECINSTR;
}

static void add_headers(struct stub *stub)
{
	Elf64_Ehdr header = {
		.e_ident = { ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, ELFDATA2LSB,
			     EV_CURRENT },
		.e_type = ET_DYN,
		.e_machine = EM_X86_64,
		.e_version = EV_CURRENT,
		.e_phoff = sizeof(Elf64_Ehdr),
		.e_shoff = stub->image.count,
		.e_ehsize = sizeof(Elf64_Ehdr),
		.e_phentsize = sizeof(Elf64_Phdr),
		.e_phnum = 1,
		.e_shentsize = sizeof(Elf64_Shdr),
		.e_shnum = stub->section_count,
		.e_shstrndx = STUB_STRINGS,
	};
	Elf64_Phdr segment = { .p_type = PT_LOAD,
			       .p_flags = PF_R | PF_X,
			       .p_vaddr = stub->base,
			       .p_memsz = stub->sections[STUB_TEXT].sh_size };

	append(stub, ELF_T_SHDR, stub->sections, stub->section_count * sizeof(Elf64_Shdr));
	encode(stub->image.items, ELF_T_EHDR, &header, sizeof(header));
	encode(stub->image.items + header.e_phoff, ELF_T_PHDR, &segment, sizeof(segment));
}

/* A link inside the folder could lead out of it. */
static struct error *refuse_links(char *path, size_t root)
{
	for (char *slash = path + root; *slash && (slash = strchr(slash + 1, '/'));) {
		struct stat status;

		*slash = 0;
		if (!lstat(path, &status) && S_ISLNK(status.st_mode))
			return error_create(ERROR_INPUT, "%s: will not write through a link", path);
		*slash = '/';
	}
	return NULL;
}

static struct error *write_under(const char *folder, const char *path, struct buffer *contents)
{
	AUTO_FREE char *target = symfs_path(folder, path);

	if (!strcmp(target, folder))
		return error_create(ERROR_INPUT, "'%s' is not the path of a file", path);
	TRY(refuse_links(target, strlen(folder)));
	TRY(file_make_parents(target));
	return file_replace(target, contents->items, contents->count);
}

struct error *freeze_file(const char *folder, const char *path, const struct build_id *build_id,
			  const struct frozen_symbol *symbols, size_t count,
			  const struct frozen_dwarf *dwarf)
{
	CLEANUP(stub_destroy) struct stub stub = { 0 };

	elf_version(EV_CURRENT);
	buffer_repeat(&stub.image, 0, sizeof(Elf64_Ehdr) + sizeof(Elf64_Phdr));
	for (size_t i = 0; i < STUB_FIRST_OPTIONAL; i++)
		add_section(&stub, section_names[i]);
	if (build_id && build_id->size)
		add_note(&stub, build_id);
	if (dwarf && dwarf->end) {
		stub.base = FROZEN_DWARF_BASE;
		add_debug_sections(&stub, dwarf);
	}
	add_symbols(&stub, symbols, count);

	size_t start = stub.image.count;
	buffer_append(&stub.image, stub.strings.items, stub.strings.count);
	end_section(&stub, STUB_STRINGS, SHT_STRTAB, start);
	add_headers(&stub);
	return write_under(folder, path, &stub.image);
}

bool freeze_is_stub(struct span image)
{
	struct {
		Elf64_Ehdr header;
		Elf64_Phdr segment;
	} start;

	if (image.size < sizeof(start))
		return false;
	memcpy(&start, image.bytes, sizeof(start));
	/* A file of debug symbols has no code either, but keeps its program's segments. */
	return !memcmp(start.header.e_ident, ELFMAG, SELFMAG) &&
	       le16toh(start.header.e_phnum) == 1 &&
	       le16toh(start.header.e_shnum) <= STUB_SECTION_LIMIT &&
	       le16toh(start.header.e_shstrndx) == STUB_STRINGS && !start.header.e_entry &&
	       !start.segment.p_filesz &&
	       (!start.segment.p_vaddr || le64toh(start.segment.p_vaddr) == FROZEN_DWARF_BASE);
}

static struct error *refuse_separators(const char *name, const char *separators)
{
	if (name && strpbrk(name, separators))
		return error_create(ERROR_INPUT, "the name '%s' does not fit in a line of symbols",
				    name);
	return NULL;
}

struct error *freeze_jit(const char *folder, s32 pid, const struct frozen_symbol *symbols,
			 size_t count)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	AUTO_FREE char *path = memory_format(SYMFS_JIT_FORMAT, pid);

	for (size_t i = 0; i < count; i++) {
		struct symbol symbol = symbols[i].symbol;

		TRY(refuse_separators(symbols[i].name, "\n"));
		buffer_format(&text, "%" PRIx64 " %" PRIx64 " %s\n", symbol.start,
			      symbol.end - symbol.start, symbols[i].name);
	}
	return write_under(folder, path, &text);
}

struct error *freeze_kallsyms(const char *folder, const struct frozen_symbol *symbols, size_t count)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	for (size_t i = 0; i < count; i++) {
		const struct frozen_symbol *item = &symbols[i];

		TRY(refuse_separators(item->name, "\t\n"));
		TRY(refuse_separators(item->module, "\t\n"));
		buffer_format(&text, "%016" PRIx64 " %c %s%s%s\n", item->symbol.start,
			      item->symbol.data ? 'D' : 'T', item->name, item->module ? "\t" : "",
			      item->module ?: "");
	}
	return write_under(folder, SYMFS_KALLSYMS, &text);
}
