/* What a chain's step says of the branch that led to it, in 32 bits. 0 is an ordinary frame. */
#pragma once

#include "analysis/chains/branches.h"

#define NOTE_TARGET (1U << 31)
#define NOTE_SOURCE (1U << 30)
#define NOTE_MARKED (1U << 29)	  /* of a source */
#define NOTE_PREDICTED (1U << 28) /* these two, of a target */
#define NOTE_ABORTED (1U << 27)
/* A target's classes, a source's cycles or, for a marked one, its place among the marks. */
#define NOTE_VALUE (NOTE_ABORTED - 1)

_Static_assert(BIT(CLASS_COUNT) - 1 <= NOTE_VALUE, "a note holds every class");

struct mark {
	u32 cycles, marked_cycles;
};

/* The distinct figures of marked sources, which do not fit a note. All zeros is none. */
struct marks {
	struct VECTOR(struct mark) list;
	struct wordmap by_figures;
};

/* The place of these figures, which are added if they are new. */
u32 marks_find(struct marks *marks, u32 cycles, u32 marked_cycles);
void marks_destroy(struct marks *marks);

static inline u32 note_of_source(struct marks *marks, const struct marked_branch *entry)
{
	u32 cycles = branch_get(&entry->branch, BRANCH_CYCLES);

	if (entry->marked)
		return NOTE_SOURCE | NOTE_MARKED | marks_find(marks, cycles, entry->marked_cycles);
	return NOTE_SOURCE | cycles;
}

static inline u32 note_of_target(const struct branch *branch)
{
	/* perf tells the two ends apart by whether there is a source address. */
	if (unlikely(!branch->from))
		return NOTE_SOURCE | branch_get(branch, BRANCH_CYCLES);
	return NOTE_TARGET | branch_get(branch, BRANCH_PREDICTED) * NOTE_PREDICTED |
	       branch_get(branch, BRANCH_ABORT) * NOTE_ABORTED |
	       (branch_get(branch, BRANCH_TYPE) ? branch_classes(branch) : 0);
}

static inline u32 note_cycles(const struct marks *marks, u32 note)
{
	if (note & NOTE_MARKED)
		return marks->list.items[note & NOTE_VALUE].cycles;
	return note & NOTE_SOURCE ? note & NOTE_VALUE : 0;
}
