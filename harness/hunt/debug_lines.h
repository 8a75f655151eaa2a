/* The least DWARF that gives a little-endian, 64-bit file source lines and inlined calls. */
#pragma once

#include "base/buffer.h"

struct source_place {
	u64 address, line;
	u64 file;	  /* of a line: 1 or 2 */
	u64 size;	  /* of an inlined call... */
	const char *name; /* ...and of its function */
};

struct source_places VECTOR(struct source_place);

struct debug_sections {
	struct buffer abbreviations, info, lines;
};

/* One function, `outer`, reaches from `start` to `end`. The lines rise by address. */
void debug_sections_fill(struct debug_sections *sections, u64 start, u64 end,
			 const struct source_places *lines, const struct source_places *inlines);

void debug_sections_destroy(struct debug_sections *sections);
