/* The debug information of a kernel module, which is not linked: libdwfl relocates it. */
#pragma once

#include <elfutils/libdw.h>

#include "symbols/elf_file.h"

/* Where the text is put. Code that is not in it, such as .init.text, stays near address 0. */
#define MODULE_DWARF_BASE BIT(30)

/* Borrows nothing from the file. */
NEVER_NULL struct module_dwarf *module_dwarf_create(const struct elf_file *file);
void module_dwarf_destroy(struct module_dwarf *module);

/* Reads that file, plain or compressed, once. NULL if it cannot. The module owns the result. */
Dwarf *module_dwarf_open(struct module_dwarf *module, const char *path);
