/*
 * The symbols of one object, after perf's rules for sizes and aliases. Any number of threads may
 * use a table at once.
 */
#pragma once

#include "base/error.h"

struct symbol {
	u64 start, end; /* in the addresses that lookups use: see symbols/load.h */
	bool data;	/* an OBJECT, not a function */
};

/* Addresses that all belong to one symbol, or all to none. They may wrap round. */
struct symbol_range {
	u64 first, last;
	u32 symbol;
};

struct symtab;

/* Symbols are numbered from 1, by rising start. 0 means none. NULL is an empty table. */
u32 symtab_find(const struct symtab *symtab, u64 address);
struct symbol_range symtab_find_range(const struct symtab *symtab, u64 address);
u32 symtab_count(const struct symtab *symtab);
struct symbol symtab_symbol(const struct symtab *symtab, u32 number);

/* Demangled when first asked for. It lasts as long as the table. */
const char *symtab_name(struct symtab *symtab, u32 number);

/* As the file has it. */
const char *symtab_raw_name(const struct symtab *symtab, u32 number);

void symtab_destroy(struct symtab *symtab);
DEFINE_CLEANUP(symtab)
