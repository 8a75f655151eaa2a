/* Writes frozen symbols (see symbols/load.h): the same bytes from the same input, on any host. */
#pragma once

#include "base/error.h"
#include "format/build_id.h"
#include "symbols/frozen_dwarf.h"
#include "symbols/symtab.h"

struct frozen_symbol {
	const char *name;
	struct symbol symbol;
	const char *module; /* in kallsyms: "[snd_hda]", or NULL */
};

/*
 * Each writes one file under `folder`, with the folders on the way. A recorded path never leads
 * out of `folder`. Addresses are those of the matching loader. `dwarf` may be NULL.
 */
struct error *freeze_file(const char *folder, const char *path, const struct build_id *build_id,
			  const struct frozen_symbol *symbols, size_t count,
			  const struct frozen_dwarf *dwarf);
struct error *freeze_jit(const char *folder, s32 pid, const struct frozen_symbol *symbols,
			 size_t count);

/* Whether freeze_file() wrote these bytes. */
bool freeze_is_stub(struct span image);

/* kallsyms has no sizes: each symbol reaches to the next. */
struct error *freeze_kallsyms(const char *folder, const struct frozen_symbol *symbols,
			      size_t count);
