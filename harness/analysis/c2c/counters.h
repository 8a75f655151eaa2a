/* What a memory access counts for. One access may count several times, as it does in perf. */
#pragma once

#include "format/bit_fields.h"

enum counter {
	COUNT_SAMPLES,
	COUNT_LOCKED,
	COUNT_LOADS,
	COUNT_LOAD_UNCACHEABLE,
	COUNT_LOAD_IO,
	COUNT_LOAD_MISS,
	COUNT_LOAD_NO_ADDRESS,
	COUNT_FILL_BUFFER,
	COUNT_L1,
	COUNT_L2,
	COUNT_LOCAL_HIT,
	COUNT_LOCAL_HITM,
	COUNT_REMOTE_HIT,
	COUNT_REMOTE_HITM,
	COUNT_LOCAL_DRAM,
	COUNT_REMOTE_DRAM,
	COUNT_EXCLUSIVE,
	COUNT_SHARED,
	COUNT_BLOCKED_DATA,
	COUNT_BLOCKED_ADDRESS,
	COUNT_LOCAL_PEER,
	COUNT_REMOTE_PEER,
	COUNT_STORES,
	COUNT_STORE_UNCACHEABLE,
	COUNT_STORE_NO_ADDRESS,
	COUNT_STORE_L1_HIT,
	COUNT_STORE_L1_MISS,
	COUNT_STORE_NO_LEVEL,
	COUNT_STORE_ANY_LEVEL,
	COUNT_UNMAPPED,
	COUNT_UNPARSED,

	/* Sums of those above. */
	COUNT_HITM,
	COUNT_PEER,
	COUNT_LLC_HITS,
	COUNT_LLC_MISSES,
	COUNT_TABLE_LOADS,
	COUNT_TABLE_RECORDS,

	/* These are only in the text. */
	COUNT_NAMED,
	COUNT_BLOCKED = COUNT_NAMED,
	COUNT_MERGED,
	COUNT_STORE_LEVELLESS, /* NO_LEVEL, or with --anylvl ANY_LEVEL */
	COUNTER_COUNT,
};

/* As typed tables name them. */
extern const char *const counter_names[COUNT_NAMED];

/* An access is these bits of a data_src word (all but tlb and region), with the flags below. */
#define ACCESS_BITS 46
#define ACCESS_FLAGS_SHIFT 26
#define ACCESS_SOURCE_MASK (BIT(ACCESS_BITS) - 1 - (UINT64_C(0x7f) << ACCESS_FLAGS_SHIFT))
#define ACCESS_NO_ADDRESS BIT(ACCESS_FLAGS_SHIFT)
#define ACCESS_DATA_UNMAPPED BIT(ACCESS_FLAGS_SHIFT + 1)
#define ACCESS_CODE_UNMAPPED BIT(ACCESS_FLAGS_SHIFT + 2)

struct c2c_counters {
	u64 of[COUNTER_COUNT];
};

/* What one access counts for. */
struct c2c_counters counters_classify(u64 access, bool any_level);

/* The mean weights of a group. A load is part of only the first mean that it qualifies for. */
enum latency {
	LATENCY_REMOTE_HITM,
	LATENCY_LOCAL_HITM,
	LATENCY_REMOTE_PEER,
	LATENCY_LOCAL_PEER,
	LATENCY_LOAD,
	LATENCY_COUNT,
};

/* LATENCY_COUNT for an access that is no load. */
enum latency counters_latency(const struct c2c_counters *counters);
