/*
 * How the loaders build a symbol table: push entries, call symtab_fixup() after each batch, and
 * then symtab_finish().
 */
#pragma once

#include <pthread.h>

#include "base/arena.h"
#include "base/vector.h"
#include "symbols/symtab.h"

/* Of the symbols at one address, that with the greatest sum of these is kept. */
enum alias_rank {
	RANK_GLOBAL = 1,
	RANK_NOT_WEAK = 2,
	RANK_TYPED = 4,
};

struct symtab_entry {
	u64 start, end;
	const char *name;
	union {
		u32 module; /* while building, for kallsyms: 0 is the kernel */
		u32 outer;  /* once finished: the enclosing symbol's number, or 0 */
	};
	u8 rank;
	bool data;
	bool indirect; /* it or an alias is an IFUNC */
};

struct symtab {
	struct VECTOR(struct symtab_entry) entries;
	/*
	 * Narrows a lookup. Addresses from `base` are cut into `steps` ranges of 2^step_bits, and
	 * index[n] is the number of entries that start before range n.
	 */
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
void symtab_fixup(struct symtab *symtab);

/* The number of the last symbol that starts at or below an address, among the first `count`. */
u32 symtab_floor(const struct symtab *symtab, size_t count, u64 address);

/* Makes the table ready for lookups and returns it. Destroys an empty one, and returns NULL. */
struct symtab *symtab_finish(struct symtab *symtab);
