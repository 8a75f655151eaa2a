/* A file of DWARF sections, which libdw gets on first use. */
#pragma once

#include <elfutils/libdw.h>

#include "symbols/elf_file.h"
#include "symbols/load.h"

/* All zeros is none. */
struct dwarf_file {
	char *path;
	struct dwarf_file *shared;   /* that dwz moved common parts to, or NULL */
	struct module_dwarf *module; /* if it is a kernel module. That then owns `dwarf` */
	bool frames_only; /* it is for .debug_frame, and not for lines and inlined calls */
	bool opened;
	Elf *elf; /* its own, since sections are unpacked in place */
	Dwarf *dwarf;
	struct VECTOR(struct buffer) unpacked;
};

/* Whether a file holds .debug_SUFFIX. */
bool dwarf_file_has_section(const struct elf_file *file, const char *suffix);

/*
 * Finds the shared file, if `file` needs one. False, with a note, if that is missing: libdw would
 * then search this host by itself.
 */
bool dwarf_file_find_shared(struct dwarf_file *dwarf_file, const struct elf_file *file,
			    const struct symbol_sources *sources);

/* NULL if there is no path, or libdw cannot read the file. */
Dwarf *dwarf_file_get(struct dwarf_file *file);
void dwarf_file_destroy(struct dwarf_file *file);
