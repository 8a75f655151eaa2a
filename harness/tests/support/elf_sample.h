/* ELF files of any class, byte order and machine, made to order for tests. */
#pragma once

#include <gelf.h>

#include "base/common.h"

/* The one segment maps the start of the file here. */
#define ELF_SAMPLE_BASE 0x400000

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
};

struct elf_sample {
	u16 machine, type; /* 0 for x86-64, and for a shared object */
	bool narrow, big_endian;
	bool unmoved; /* addresses equal offsets, as with PIE */
	u8 build_id;  /* the first of four bytes, or 0 for none */
	const struct sample_section *sections;
	const struct sample_symbol *symtab, *dynsym;
};

/* Writes the file at test_path(name), with the folders on the way. */
void elf_sample_write(const char *name, const struct elf_sample *sample);
