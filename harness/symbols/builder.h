/*
 * Making a symbol table, for the loaders. Push entries, settle them (more than once if need be),
 * and finish.
 */
#pragma once

#include <pthread.h>

#include "base/arena.h"
#include "base/vector.h"
#include "symbols/symtab.h"

/* Of the symbols at one address, that with the greatest sum of these is kept. */
enum symbol_merit {
	MERIT_GLOBAL = 1,
	MERIT_NOT_WEAK = 2,
	MERIT_TYPED = 4,
};

struct symtab_entry {
	u64 start, end;
	const char *name;
	union {
		u32 group; /* until the table is finished: in kallsyms, the module */
		u32 outer; /* then: the nearest earlier symbol that ends later, or 0 */
	};
	u8 merit;
	bool data;
	bool indirect; /* it or an alias is an IFUNC */
};

struct symtab {
	struct VECTOR(struct symtab_entry) entries;
	/* Once finished: for each of equal steps of address from `base`, the entries before it. */
	u32 *index;
	u64 base;
	size_t steps;
	unsigned step_bits;
	bool demangles;
	const char **demangled; /* by entry, filled on demand */
	pthread_mutex_t lock;	/* of `demangled` and `arena`, once the table is finished */
	struct VECTOR(struct elf_file *) files; /* owned: names point into these... */
	struct arena arena;			/* ...or into this */
};

static inline size_t symtab_step(const struct symtab *symtab, u64 address)
{
	u64 step = address < symtab->base ? 0 : (address - symtab->base) >> symtab->step_bits;

	return MIN(step, symtab->steps - 1);
}

NEVER_NULL struct symtab *symtab_create(bool demangles);

/* Orders the entries, gives sizes to those that have none, and keeps one for each start. */
void symtab_settle(struct symtab *symtab);

/* The number of the last symbol that starts at or below an address, among the first `count`. */
u32 symtab_floor(const struct symtab *symtab, size_t count, u64 address);

/* Makes the table ready for lookups and gives it back. An empty one is destroyed: NULL. */
struct symtab *symtab_finish(struct symtab *symtab);
