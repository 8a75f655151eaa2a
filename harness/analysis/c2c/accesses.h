/*
 * The replay of memory samples. Counts go through the engine, into one fine table that every part
 * of the report is a roll-up of. Beside it is kept only what depends on the order of samples.
 */
#pragma once

#include "analysis/analysis.h"
#include "analysis/c2c/plan.h"

/* A row of the fine table. A word for a --coalesce key that was not given is 0. */
enum access_word {
	KEY_OWNER,    /* see owner_pack() */
	KEY_POSITION, /* a file offset, or a virtual address */
	KEY_CODE,
	KEY_TASK,     /* pid, then tid */
	KEY_OBJECT,   /* the same for objects with one name */
	KEY_PHYSICAL, /* 0 unless a node has it */
	KEY_ACCESS,   /* above it, the CPU plus 1, or 0 */
	SUM_SAMPLES,
	SUM_PERIOD,

	LINE_KEY_WORDS = KEY_CODE,
	GROUP_KEY_WORDS = KEY_PHYSICAL,
};

/* Whose memory a position is in. */
struct owner {
	enum cpu_mode mode;
	u32 mapping; /* a number among `identities`, or 0 if nothing is mapped there */
	s32 pid;     /* if the mapping is private, else 0 */
};

#define OWNER_MODE_SHIFT 61

static inline u64 owner_pack(struct owner owner)
{
	return (u64)owner.mode << OWNER_MODE_SHIFT | (u64)owner.mapping << 32 | (u32)owner.pid;
}

static inline struct owner owner_unpack(u64 word)
{
	return (struct owner){ word >> OWNER_MODE_SHIFT, bits_get(word, 32, OWNER_MODE_SHIFT - 32),
			       (s32)word };
}

/* perf's `PA cnt`: how often the physical address differed from the one before. */
struct physical_changes {
	u64 last, count;
};

struct line_history {
	u64 address; /* virtual, in the first sample */
	struct physical_changes physical;
};

struct group_history {
	u32 line;   /* its index among the lines */
	u32 thread; /* these two are of the first sample */
	struct location code;
	struct physical_changes physical;
	struct running_mean {
		double mean, count;
	} latencies[LATENCY_COUNT];
};

/* All zeros may be destroyed. */
struct accesses {
	struct rows rows;
	struct interner identities, line_keys, group_keys;
	struct VECTOR(struct line_history) lines;
	struct VECTOR(struct group_history) groups;
};

/* Fills in the input of the job's ledger. */
struct error *accesses_collect(struct accesses *accesses, struct job *job, const struct plan *plan);
void accesses_destroy(struct accesses *accesses);

/* Of a row's group. NULL only if the engine made the key up. */
const struct group_history *accesses_history(const struct accesses *accesses, const u64 *row);

/* The order in which perf lists lines that rank the same, but for their positions. */
int accesses_compare_owners(const struct accesses *accesses, u64 a, u64 b);
