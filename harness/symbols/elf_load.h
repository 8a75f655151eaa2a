/* From ELF symbol tables to entries of ours. */
#pragma once

#include "symbols/builder.h"
#include "symbols/elf_file.h"

/*
 * Adds the symbols of `table`, a section of `file`. Their addresses become offsets in
 * `layout`, or in a module count from its text. With NULL for `layout` they stay virtual.
 */
void elf_load_symbols(struct symtab *symtab, const struct elf_file *file,
		      const struct elf_section *table, const struct elf_file *layout);

/* Adds `.plt` and NAME@plt for each slot, to a table that is settled. */
void elf_load_plt(struct symtab *symtab, const struct elf_file *file);
