/* What a chain's step says of the branch that led to it, in 32 bits. 0 is an ordinary frame. */
#pragma once

#include "callchain/branches.h"

#define NOTE_TARGET (1U << 31)
#define NOTE_SOURCE (1U << 30)
#define NOTE_MARKED (1U << 29)	  /* of a source */
#define NOTE_PREDICTED (1U << 28) /* these two, of a target */
#define NOTE_ABORTED (1U << 27)
#define NOTE_LISTED (1U << 26) /* of a source */
/* A target's classes. A source's two figures side by side or, if listed, their place in `marks`. */
#define NOTE_VALUE (NOTE_LISTED - 1)
#define NOTE_FIGURE_BITS 13

_Static_assert(BIT(CLASS_COUNT) - 1 <= NOTE_VALUE, "a note holds every class");

struct mark {
	u32 cycles, marked_cycles;
};

/* The distinct figures of sources that do not fit a note. */
struct marks {
	struct VECTOR(struct mark) list;
	struct wordmap by_figures;
	pthread_mutex_t lock; /* while workers add to it */
};

/* The place of these figures, which are added if they are new. */
u32 marks_find(struct marks *marks, u32 cycles, u32 marked_cycles);
void marks_destroy(struct marks *marks);

static inline u32 note_of_source(struct marks *marks, const struct marked_branch *entry)
{
	u32 cycles = bits_get(entry->branch.flags, BRANCH_CYCLES_BITS);
	u32 note = NOTE_SOURCE | entry->marked * NOTE_MARKED;

	if (unlikely((cycles | entry->marked_cycles) >> NOTE_FIGURE_BITS))
		return note | NOTE_LISTED | marks_find(marks, cycles, entry->marked_cycles);
	return note | entry->marked_cycles << NOTE_FIGURE_BITS | cycles;
}

static inline u32 note_of_target(struct marks *marks, const struct branch *branch)
{
	/* perf tells the two ends apart by whether there is a source address. */
	if (unlikely(!branch->from))
		return note_of_source(marks, &(struct marked_branch){ *branch });
	return NOTE_TARGET | bits_get(branch->flags, BRANCH_PREDICTED_BITS) * NOTE_PREDICTED |
	       bits_get(branch->flags, BRANCH_ABORT_BITS) * NOTE_ABORTED |
	       (bits_get(branch->flags, BRANCH_TYPE_BITS) ? branch_classes(branch) : 0);
}

/* Zeros, unless the note is a source's. */
static inline struct mark note_figures(const struct marks *marks, u32 note)
{
	u32 value = note & NOTE_VALUE & -!!(note & NOTE_SOURCE);

	if (unlikely(note & NOTE_LISTED))
		return marks->list.items[value];
	return (struct mark){ bits_get(value, 0, NOTE_FIGURE_BITS), value >> NOTE_FIGURE_BITS };
}
