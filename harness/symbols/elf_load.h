/* From ELF symbol tables to entries of ours. */
#pragma once

#include "symbols/builder.h"
#include "symbols/elf_file.h"

/*
 * Adds the symbols of `table`, a section of `file`. Addresses become file offsets in `layout`, or
 * stay virtual if that is NULL. A module's become offsets from the start of its text.
 */
void elf_load_symbols(struct symtab *symtab, const struct elf_file *file,
		      const struct elf_section *table, const struct elf_file *layout);

/* Each section's offset in a loaded module's text, or UINT64_MAX. The caller frees the result. */
u64 *elf_lay_out_module(const struct elf_file *file);

/* Adds `.plt` and NAME@plt for each slot, to a table that has been through symtab_fixup(). */
void elf_load_plt(struct symtab *symtab, const struct elf_file *file);
