/* ELF files of any class, byte order and machine, made to order. */
#pragma once

#include <gelf.h>

#include "base/error.h"

/* The first segment maps the start of the file here. */
#define ELF_SAMPLE_BASE 0x400000
/* Where in the file a second segment starts. */
#define ELF_SAMPLE_SECOND 0x4000

/* Lists of these two end with a row of zeros. Addresses are given as file offsets. */
struct sample_symbol {
	const char *name;
	u64 offset, size;
	u8 type, binding;
	u16 section; /* sections are numbered from 1, in the order given; 0 is the first too */
	u8 visibility;
};

struct sample_section {
	const char *name;
	u32 type;
	u64 flags, offset, size, entry_size;
	const void *bytes; /* for relocations, `size` GElf_Relas that refer to .dynsym */
	u64 padding; /* by so much its header's offset falls short of its address, as for .bss */
};

struct elf_sample {
	u16 machine, type; /* 0 for x86-64, and for a shared object */
	bool narrow, big_endian;
	bool unmoved; /* addresses equal offsets, as with PIE */
	u64 base;     /* in place of ELF_SAMPLE_BASE; or 0 */
	u64 gap;      /* if not 0, there is a second segment, whose addresses are so much higher */
	u8 build_id;  /* the first of four bytes, or 0 for none */
	const struct sample_section *sections;
	const struct sample_symbol *symtab, *dynsym;
};

/* The address of an offset in the file. */
u64 elf_image_address(const struct elf_sample *sample, u64 offset);

/* Makes the folders on the way too. */
struct error *elf_image_write(const char *path, const struct elf_sample *sample);
