/*
 * The replay of memory samples. A group is the samples at one offset of one cache line that agree
 * in the --coalesce keys. Groups and lines get numbers, and with them the little that depends on
 * the order of samples. All counting is the engine's, in three fine tables: in one, their rows
 * would multiply.
 */
#pragma once

#include "analysis/analysis.h"
#include "analysis/c2c/plan.h"

/* What tells the rows of one group, line or total apart. */
enum facet {
	BY_KIND,   /* a number among `kinds`; sums samples and periods */
	BY_CPU,	   /* sums the metric and stores */
	BY_MEMORY, /* a physical address that some node has; sums nothing */
	FACET_COUNT,
};

enum facet_word {
	FACET_SUBJECT, /* in the fine tables, a group */
	FACET_VALUE,
	FACET_FIRST_SUM,
	FACET_SECOND_SUM,
};

extern const struct engine_layout facet_layouts[FACET_COUNT];

static inline void facet_add(struct fold *folds, enum facet facet, u64 subject, u64 value,
			     u64 first_sum, u64 second_sum)
{
	u64 *row = fold_row(&folds[facet]);

	row[FACET_SUBJECT] = subject;
	row[FACET_VALUE] = value;
	if (facet != BY_MEMORY) {
		row[FACET_FIRST_SUM] = first_sum;
		row[FACET_SECOND_SUM] = second_sum;
	}
}

/* Whose memory a position is in. */
struct owner {
	u32 mapping : 29; /* a number among `identities`, or 0 if nothing is mapped there */
	u32 mode : 3;
	s32 pid; /* if the mapping is private, else 0 */
};

struct place {
	struct owner owner;
	u64 position; /* a file offset, or a virtual address */
};

/* A member for a --coalesce key that was not given is 0. */
struct group_key {
	struct place place;
	u64 code;
	s32 pid, tid;
	u64 object_name;
};

/* perf's `PA cnt`: how often the physical address differed from the one before. */
struct physical_changes {
	u64 last, count;
};

struct cache_line {
	struct place place;
	u64 address; /* virtual, in the first sample */
	struct physical_changes physical;
};

/* Of perf's running means. A sum and a count would round otherwise when a mean ends in a half. */
struct latencies {
	double means[LATENCY_COUNT];
	u32 counts[LATENCY_COUNT];
};

/* Each sample visits its group, so a small one is a quick one. */
struct group {
	struct group_key key;
	u32 line;
	u32 thread;	      /* of the first sample */
	struct location code; /* of the latest */
	struct latencies latencies;
};

/* All that is alike in accesses with the same bits (see ACCESS_BITS). */
struct access_kind {
	u64 access;
	u8 counts[COUNTER_COUNT];
	u8 latency;
};

/* All zeros may be destroyed. Numbers are indexes. */
struct accesses {
	const struct plan *plan;
	struct fold folds[FACET_COUNT];
	struct VECTOR(struct cache_line) lines;
	struct VECTOR(struct group) groups;
	struct VECTOR(struct physical_changes) physical; /* by group, as far as any has had one */
	struct VECTOR(struct access_kind) kinds;
	struct wordmap kind_by_access;
	struct interner identities;
};

/* Leaves the folds ready to be drained, and fills in the input of the job's ledger. */
struct error *accesses_collect(struct accesses *accesses, struct job *job, const struct plan *plan);
void accesses_destroy(struct accesses *accesses);

static inline u64 accesses_physical_changes(const struct accesses *accesses,
					    const struct group *group)
{
	size_t number = group - accesses->groups.items;

	return number < accesses->physical.count ? accesses->physical.items[number].count : 0;
}

/* The number of a kind, which is added if it is new. */
u32 accesses_kind(struct accesses *accesses, u64 access);

/* The order in which perf lists lines that rank the same. */
int accesses_compare_places(const struct accesses *accesses, struct place a, struct place b);
