/* The symbols of a kernel and its modules, as /proc/kallsyms lists them. */
#pragma once

#include "base/buffer.h"
#include "base/interner.h"
#include "symbols/builder.h"

/* All zeros is an empty one. */
struct kallsyms {
	struct buffer text; /* holds the names */
	struct interner modules;
	struct VECTOR(struct symtab *) tables; /* the kernel's, then each module's */
	u64 anchor_address;		       /* 0 if the anchor is not listed */
};

/*
 * Lines that are not understood are passed over, and so are those whose address is hidden as 0.
 * `anchor` names a symbol of the kernel, or is NULL.
 */
struct error *kallsyms_read(struct kallsyms *kallsyms, const char *path, const char *anchor);

/* The table of a module such as "[snd_hda]", or with NULL of the kernel. It may be NULL. */
struct symtab *kallsyms_table(const struct kallsyms *kallsyms, const char *module);
void kallsyms_destroy(struct kallsyms *kallsyms);
