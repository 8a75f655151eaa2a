/*
 * Source lines and inlined calls, by link-time address. A unit is read when it is first hit.
 * Damaged parts are treated as absent. Only one thread may use it at a time: see symbols/binary.h.
 */
#pragma once

#include <elfutils/libdw.h>

#include "symbols/source.h"

struct debug_info_options {
	const char *path; /* of the file: split units are looked for beside it */
	bool uses_host;	  /* and in the folder where they were compiled */
	bool demangles;
};

/* Borrows `dwarf` and the path. */
NEVER_NULL struct debug_info *debug_info_create(Dwarf *dwarf, struct debug_info_options options);
void debug_info_destroy(struct debug_info *info);

/* That of the innermost inlined code. */
struct source_line debug_info_line(struct debug_info *info, u64 address);

/* The innermost inlined call, or NULL. */
const struct inlined_call *debug_info_inlined(struct debug_info *info, u64 address);
struct source_line debug_info_call_site(struct debug_info *info, const struct inlined_call *call);
