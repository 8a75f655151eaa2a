/* An ELF file that is open for its symbols. Damaged parts are treated as absent. */
#pragma once

#include <gelf.h>

#include "base/buffer.h"
#include "format/build_id.h"

/* Set in the address of an ARM function that is Thumb code. */
#define ARM_THUMB_BIT BIT(0)

struct elf_section {
	Elf_Scn *handle;
	GElf_Shdr header;
	const char *name;
};

struct elf_file {
	Elf *elf;
	char *path;	     /* NULL for an image */
	struct buffer image; /* if it is not mapped from a file */
	GElf_Ehdr header;
	struct VECTOR(struct elf_section) sections; /* by number */
	struct VECTOR(GElf_Phdr) segments;	    /* the LOAD ones */
	const struct elf_section *symtab, *dynsym;  /* NULL unless they have contents */
	struct build_id build_id;
};

/* Each gives NULL for anything but an ELF file, plain or compressed. The image is copied. */
struct elf_file *elf_file_open(const char *path);
struct elf_file *elf_file_from_image(struct span image);
void elf_file_destroy(struct elf_file *file);
DEFINE_CLEANUP(elf_file)

static inline bool elf_file_is_big_endian(const struct elf_file *file)
{
	return file->header.e_ident[EI_DATA] == ELFDATA2MSB;
}

/* NULL if there is none. */
const struct elf_section *elf_file_section(const struct elf_file *file, const char *name);
const struct elf_section *elf_file_section_at(const struct elf_file *file, size_t number);

/* NULL, or no bytes, if the section is NULL or has no contents. */
Elf_Data *elf_section_data(const struct elf_section *section);
struct span elf_section_bytes(const struct elf_section *section);

/* Turns a virtual address into a file offset. False if no segment holds it. */
bool elf_file_offset(const struct elf_file *file, u64 *address);

/* The reverse, for an offset in an executable segment. */
bool elf_file_code_address(const struct elf_file *file, u64 *offset);

/* The pointer that the file holds at a virtual address, before relocation. 0 if it holds none. */
u64 elf_file_read_word(const struct elf_file *file, u64 address);

/* The build id among ELF notes. Its size is 0 if there is none. */
struct build_id elf_notes_build_id(struct span notes, bool swapped);

/* A symbol table with its strings. */
struct elf_symbols {
	Elf_Data *data;
	struct span strings; /* ends with a NUL */
	size_t count;
};

struct elf_symbols elf_symbols_open(const struct elf_file *file, const struct elf_section *table);

/* Gives the symbol's name, or NULL if it has none or there is no such symbol. */
const char *elf_symbols_get(const struct elf_symbols *symbols, size_t index, GElf_Sym *symbol);
