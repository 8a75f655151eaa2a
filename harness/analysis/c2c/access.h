/*
 * One memory sample, resolved. A group is the accesses at one offset of one cache line that agree
 * in the --coalesce keys.
 */
#pragma once

#include "analysis/c2c/counters.h"
#include "machine/objects.h"

struct memory_owner {
	u32 mapping : 29; /* the number of its identity, or 0 if nothing is mapped there */
	u32 mode : 3;
	s32 pid; /* if the mapping is private, else 0 */
};

/* Equal for two accesses to the same byte, from whatever process. */
struct data_address {
	struct memory_owner owner;
	u64 position; /* a file offset, or a virtual address */
};

/*
 * Whole words, which start an engine's rows. The address comes first, so a line's rows are drained
 * together. A member for a --coalesce key that was not given is 0.
 */
struct group_key {
	struct data_address data;
	u64 code;
	s32 pid, tid;
	u64 object_name;
};

struct access {
	struct group_key key;
	u64 address, physical, period, weight;
	struct location code;
	u32 thread;
	u32 kind;	    /* an index of `struct access_kinds` */
	s32 cpu;	    /* negative if it is not known */
	u8 latency, metric; /* copied from the kind, whose list may be growing */
};

/* What all accesses with the same bits (see ACCESS_BITS) count for. */
struct access_kind {
	u8 counts[COUNTER_COUNT];
	u8 latency;
	u32 if_mapped; /* the kind that differs at most in having its data mapped */
};

struct access_kinds VECTOR(struct access_kind);

/* The first byte of the cache line that holds the address. */
static inline struct data_address line_of(struct data_address data, u64 offset_mask)
{
	data.position &= ~offset_mask;
	return data;
}
