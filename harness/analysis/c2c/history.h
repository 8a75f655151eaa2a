/*
 * The figures of c2c that depend on the order of samples, which an engine cannot fold. Nothing here
 * decides which rows there are, or any count of samples.
 */
#pragma once

#include "analysis/c2c/access.h"
#include "analysis/c2c/plan.h"
#include "base/hash_index.h"

#define HISTORY_BATCH 128

/* perf's `PA cnt`: how often the physical address differed from the one before. */
struct physical_changes {
	u64 last, count;
};

struct line_history {
	struct data_address data;
	u64 address; /* virtual, in the first sample */
	struct physical_changes physical;
};

/* perf's running means. Where a mean ends in a half, sum / count may round the other way. */
struct latencies {
	double means[LATENCY_COUNT];
	u32 counts[LATENCY_COUNT];
};

/* Every sample updates one of these, so it is kept to two cache lines. */
struct group_history {
	struct group_key key;
	u32 line;	      /* an index of `lines` */
	u32 thread;	      /* of the first sample */
	struct location code; /* of the latest */
	struct latencies latencies;
};

/* All zeros may be destroyed. */
struct c2c_history {
	const struct c2c_plan *plan;
	struct VECTOR(struct line_history) lines;
	struct VECTOR(struct group_history) groups;
	struct VECTOR(struct physical_changes) physical; /* by group, up to the last that has any */
	struct hash_index line_index, group_index;
	struct latencies dummy;
};

void c2c_history_create(struct c2c_history *history, const struct c2c_plan *plan);
void c2c_history_destroy(struct c2c_history *history);

/*
 * Takes up to HISTORY_BATCH accesses in time order. Sets `moved` for each whose physical address is
 * in a node, and differs from the last such address of its group.
 */
void c2c_history_add(struct c2c_history *history, const struct access *accesses, size_t count,
		     bool *moved);

/* NULL if no access had this key. */
const struct group_history *c2c_history_find(const struct c2c_history *history,
					     const struct group_key *key);

u64 c2c_history_physical_changes(const struct c2c_history *history,
				 const struct group_history *group);
