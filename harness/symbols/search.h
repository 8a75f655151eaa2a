/* A list of places where symbols may be, and the ELF files found there. */
#pragma once

#include "symbols/elf_file.h"
#include "symbols/load.h"

struct search {
	const struct symbol_sources *sources;
	struct build_id build_id; /* that a file must have, if it is known */
	struct strings paths;
	const char *mismatch; /* the last path that was passed over for its build id */
	struct arena arena;
};

/*
 * Lists a path of the recording machine: first in the container if there is one, then under symfs,
 * or else on this host unless the sources are sealed.
 */
PRINTF(2, 3) void search_add(struct search *search, const char *format, ...);

/* Lists the entry in perf's build id cache, or with a `leaf` such as "/elf" a file in it. */
void search_add_cached(struct search *search, const char *leaf);

/* NULL if there is no ELF file with the right build id at the path. */
struct elf_file *search_open(struct search *search, const char *path);

/*
 * The file at a recorded path if it is the one that was recorded, or NULL. Lists the places of its
 * debug files and cached copies, but for those that the second call adds.
 */
struct elf_file *search_open_mapped(struct search *search, const char *path);
void search_add_last_resorts(struct search *search, const char *path);

void search_destroy(struct search *search);
