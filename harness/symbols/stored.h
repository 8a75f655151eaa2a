/* Symbol tables that a capture carries with it, as simpleperf's do. */
#pragma once

#include "base/interner.h"
#include "format/simpleperf.h"
#include "symbols/load.h"

/* All zeros is an empty one, which fills itself on first use. */
struct stored_symbols {
	bool indexed;
	struct interner paths;
	struct VECTOR(struct simpleperf_file) files; /* by path id - 1 */
};

/* What the stored addresses are converted by. */
struct stored_mapping {
	const char *path;
	u64 start;	 /* of a module */
	u64 code_offset; /* of a file: the offset of its lowest executable map */
};

/*
 * The table for a path, or NULL. Addresses are those of symbols_load_file(), and for the kernel
 * virtual. The caller owns the table.
 */
struct symtab *stored_symbols_load(struct stored_symbols *stored, const struct capture *capture,
				   const struct symbol_sources *sources,
				   const struct stored_mapping *mapping);
void stored_symbols_destroy(struct stored_symbols *stored);
