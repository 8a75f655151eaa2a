/*
 * The debug information of a stub: the lines and inlined calls of single addresses, as one
 * little-endian unit of DWARF 4.
 */
#pragma once

#include "base/interner.h"
#include "format/writer_encode.h"
#include "symbols/source.h"

/* Where such a stub is linked. perf 7.3 finds no lines below 0x10000. */
#define FROZEN_DWARF_BASE 0x400000

struct frozen_frame {
	const char *function; /* as its file names it */
	struct source_line line;
};

/* All zeros is empty. */
struct frozen_dwarf {
	struct encoder entries, rows, strings;
	struct interner files, names;
	struct words name_offsets; /* by id - 1 */
	u64 end;		   /* of the last address */
};

/* The frames go from the innermost to the real function. The address is a file offset. */
void frozen_dwarf_add(struct frozen_dwarf *dwarf, u64 address, const struct frozen_frame *frames,
		      size_t count);
void frozen_dwarf_destroy(struct frozen_dwarf *dwarf);

#define FROZEN_DWARF_SECTION_COUNT 5

extern const struct frozen_dwarf_section {
	const char *name;
	void (*encode)(struct encoder *out, const struct frozen_dwarf *dwarf);
} frozen_dwarf_sections[FROZEN_DWARF_SECTION_COUNT];
