/* The result of c2c: the totals, the cache lines that are shown, and the groups within each. */
#pragma once

#include "analysis/c2c/accesses.h"

enum c2c_section {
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

struct c2c_stats {
	enum c2c_section section;
	struct c2c_counters counters;

	/* The rest is for lines and groups. */
	const struct line_history *cache_line;
	const struct group_history *group; /* NULL for a line */
	const struct c2c_stats *line;	   /* for a line, itself */
	u32 group_count;		   /* a line's groups follow it in their list */
	u32 index;			   /* the line's rank */
	u64 physical_changes;
	u64 physical_addresses;		      /* distinct */
	struct VECTOR(u32) memory_nodes;      /* rising */
	struct VECTOR(struct cpu_share) cpus; /* by node, then by CPU */
};

struct c2c_stats_list VECTOR(struct c2c_stats);

/* All zeros may be destroyed. */
struct sharing {
	const struct c2c_plan *plan;
	struct accesses *accesses;
	struct replay *replay;
	u64 shared_lines;
	struct c2c_stats total, shared;
	struct c2c_stats_list shown;			/* each line, followed by all its groups */
	struct VECTOR(const struct c2c_stats *) listed; /* the same by rank, as they are printed */
};

/* Drains the shards, and fills in the rows of the job's control totals. */
struct error *sharing_roll_up(struct sharing *sharing, struct job *job, struct accesses *accesses);

/* Ranks the lines and makes `listed`. */
void sharing_order(struct sharing *sharing);
void sharing_destroy(struct sharing *sharing);

static inline u64 sharing_metric(const struct sharing *sharing, const struct c2c_stats *stats)
{
	return stats->counters.of[sharing->plan->metric->counter];
}

/*
 * perf divides first for a line's share and for the summaries, so 23 of 160 is 14.37%. In the
 * Pareto it multiplies first, as percent_of() does, and the same share is 14.38%.
 */
static inline double c2c_percent(u64 part, u64 whole)
{
	return whole ? (double)part / (double)whole * 100 : 0;
}

/* A share of the whole capture's metric. */
static inline double sharing_percent(const struct sharing *sharing, const struct c2c_stats *stats)
{
	return c2c_percent(sharing_metric(sharing, stats),
			   sharing_metric(sharing, &sharing->total));
}

void sharing_fill_table(const struct sharing *sharing, struct table *table);
