/* The result of c2c: roll-ups of the fine tables, by cache line and by group within a line. */
#pragma once

#include "analysis/c2c/accesses.h"

enum section {
	SECTION_TOTAL,
	SECTION_SHARED, /* all lines with a HITM or a peer snoop, shown or not */
	SECTION_LINE,
	SECTION_OFFSET, /* a group */
};

/* What one CPU did in a line or a group. */
struct cpu_share {
	u32 node, cpu;
	u64 metric, stores;
};

struct tally {
	enum section section;
	struct counters counters;

	/* The rest is for lines and groups. */
	const struct cache_line *cache_line;
	const struct group *group; /* NULL for a line */
	u32 line;		   /* the line's place in `tallies` */
	u32 next;		   /* a line's groups are a list that starts here and ends with 0 */
	u32 index;		   /* the line's rank */
	u64 physical_addresses;	   /* distinct */
	struct VECTOR(u32) memory_nodes;      /* rising */
	struct VECTOR(struct cpu_share) cpus; /* by node, then by CPU */
};

/* All zeros may be destroyed. */
struct sharing {
	const struct plan *plan;
	struct accesses *accesses;
	struct replay *replay;
	u64 shared_lines;

	/* The total and the shared ones, by section; then the lines that are shown and their
	 * groups. */
	struct VECTOR(struct tally) tallies;
	struct VECTOR(const struct tally *) listed; /* each line by rank, followed by its groups */
};

/* Fills in the rows of the job's ledger. */
struct error *sharing_roll_up(struct sharing *sharing, struct job *job, struct accesses *accesses);

/* Ranks the lines and makes `listed`. */
void sharing_order(struct sharing *sharing);
void sharing_destroy(struct sharing *sharing);

/* From a line, its first group; from a group, the next. NULL after the last. */
static inline struct tally *sharing_next(const struct sharing *sharing, const struct tally *tally)
{
	return tally->next ? &sharing->tallies.items[tally->next] : NULL;
}

static inline u64 sharing_metric(const struct sharing *sharing, const struct tally *tally)
{
	return tally->counters.of[sharing->plan->metric->counter];
}

/*
 * perf divides first for a line's share and for the summaries, so 23 of 160 is 14.37%. In the
 * Pareto it multiplies first, as percent_of() does, and the same share is 14.38%.
 */
static inline double c2c_percent(u64 part, u64 whole)
{
	return whole ? (double)part / (double)whole * 100 : 0;
}

/* The tally's share of the whole capture's metric. */
static inline double sharing_percent(const struct sharing *sharing, const struct tally *tally)
{
	return c2c_percent(sharing_metric(sharing, tally),
			   sharing_metric(sharing, &sharing->tallies.items[SECTION_TOTAL]));
}

void sharing_fill_table(const struct sharing *sharing, struct table *table);
