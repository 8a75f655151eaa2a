/* What a chain's step says of the branch that led to it, in 32 bits. 0 is an ordinary frame. */
#pragma once

#include "callchain/branches.h"

#define INFO_TARGET (1U << 31)
#define INFO_SOURCE (1U << 30)
#define INFO_AFTER_LOOP (1U << 29) /* of a source */
#define INFO_PREDICTED (1U << 28)  /* these two, of a target */
#define INFO_ABORTED (1U << 27)
#define INFO_LISTED (1U << 26) /* of a source */
/* A target's classes; or a source's two cycle counts or, if listed, their index in the table. */
#define INFO_VALUE (INFO_LISTED - 1)
#define INFO_FIGURE_BITS 13

_Static_assert(BIT(CLASS_COUNT) - 1 <= INFO_VALUE, "a note holds every class");

struct branch_cycles {
	u32 cycles, loop_cycles;
};

/* The distinct pairs of cycle counts that are too large for INFO_VALUE. */
struct cycle_table {
	struct VECTOR(struct branch_cycles) list;
	struct wordmap by_figures;
	pthread_mutex_t lock; /* while workers add to it */
};

/* The index of the pair, which is added if it is new. */
u32 cycle_table_find(struct cycle_table *cycle_table, u32 cycles, u32 loop_cycles);
void cycle_table_destroy(struct cycle_table *cycle_table);

static inline u32 branch_info_of_source(struct cycle_table *cycle_table,
					const struct history_entry *entry)
{
	u32 cycles = bits_get(entry->branch.flags, BRANCH_CYCLES_BITS);
	u32 info = INFO_SOURCE | entry->after_loop * INFO_AFTER_LOOP;

	if (unlikely((cycles | entry->loop_cycles) >> INFO_FIGURE_BITS))
		return info | INFO_LISTED |
		       cycle_table_find(cycle_table, cycles, entry->loop_cycles);
	return info | entry->loop_cycles << INFO_FIGURE_BITS | cycles;
}

static inline u32 branch_info_of_target(struct cycle_table *cycle_table,
					const struct branch *branch)
{
	/* perf tells the two ends apart by whether there is a source address. */
	if (unlikely(!branch->from))
		return branch_info_of_source(cycle_table, &(struct history_entry){ *branch });
	return INFO_TARGET | bits_get(branch->flags, BRANCH_PREDICTED_BITS) * INFO_PREDICTED |
	       bits_get(branch->flags, BRANCH_ABORT_BITS) * INFO_ABORTED |
	       (bits_get(branch->flags, BRANCH_TYPE_BITS) ? branch_classes(branch) : 0);
}

/* Zeros, unless the info is a source's. */
static inline struct branch_cycles branch_info_cycles(const struct cycle_table *cycle_table,
						      u32 info)
{
	u32 value = info & INFO_VALUE & -!!(info & INFO_SOURCE);

	if (unlikely(info & INFO_LISTED))
		return cycle_table->list.items[value];
	return (struct branch_cycles){ bits_get(value, 0, INFO_FIGURE_BITS),
				       value >> INFO_FIGURE_BITS };
}
