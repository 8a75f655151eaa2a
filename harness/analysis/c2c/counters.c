#include "analysis/c2c/counters.h"

const char *const counter_names[COUNT_NAMED] = {
	[COUNT_SAMPLES] = "samples",
	[COUNT_LOCKED] = "locked",
	[COUNT_LOADS] = "loads",
	[COUNT_LOAD_UNCACHEABLE] = "load_uncacheable",
	[COUNT_LOAD_IO] = "load_io",
	[COUNT_LOAD_MISS] = "load_miss",
	[COUNT_LOAD_NO_ADDRESS] = "load_no_address",
	[COUNT_FILL_BUFFER] = "fb_hit",
	[COUNT_L1] = "l1_hit",
	[COUNT_L2] = "l2_hit",
	[COUNT_LOCAL_HIT] = "lcl_hit",
	[COUNT_LOCAL_HITM] = "lcl_hitm",
	[COUNT_REMOTE_HIT] = "rmt_hit",
	[COUNT_REMOTE_HITM] = "rmt_hitm",
	[COUNT_LOCAL_DRAM] = "lcl_dram",
	[COUNT_REMOTE_DRAM] = "rmt_dram",
	[COUNT_EXCLUSIVE] = "mesi_exclusive",
	[COUNT_SHARED] = "mesi_shared",
	[COUNT_BLOCKED_DATA] = "blocked_data",
	[COUNT_BLOCKED_ADDRESS] = "blocked_address",
	[COUNT_LOCAL_PEER] = "lcl_peer",
	[COUNT_REMOTE_PEER] = "rmt_peer",
	[COUNT_STORES] = "stores",
	[COUNT_STORE_UNCACHEABLE] = "store_uncacheable",
	[COUNT_STORE_NO_ADDRESS] = "store_no_address",
	[COUNT_STORE_L1_HIT] = "store_l1_hit",
	[COUNT_STORE_L1_MISS] = "store_l1_miss",
	[COUNT_STORE_NO_LEVEL] = "store_na",
	[COUNT_STORE_ANY_LEVEL] = "store_anylvl",
	[COUNT_UNMAPPED] = "unmapped",
	[COUNT_UNPARSED] = "unparsed",
	[COUNT_HITM] = "hitm",
	[COUNT_PEER] = "peer",
	[COUNT_LLC_HITS] = "llc_hits",
	[COUNT_LLC_MISSES] = "llc_misses",
	[COUNT_TABLE_LOADS] = "table_loads",
	[COUNT_TABLE_RECORDS] = "table_records",
};

static bool has(u64 access, enum data_source_field which, u64 flags)
{
	return data_source_get(access, which) & flags;
}

/* perf honours the `remote` bit only if `hops` is 0. Otherwise the level alone decides. */
static bool is_far(u64 access)
{
	return data_source_get(access, SOURCE_REMOTE) && !data_source_get(access, SOURCE_HOPS);
}

static void count_cache_hit(u64 access, u64 *count, enum counter if_clean)
{
	count[has(access, SOURCE_SNOOP, SNOOP_HITM) ? COUNT_LOCAL_HITM : if_clean]++;
	count[COUNT_LOCAL_PEER] += has(access, SOURCE_SNOOPX, SNOOPX_PEER);
}

static void count_dram_hit(u64 access, u64 *count, enum counter where)
{
	count[where]++;
	count[has(access, SOURCE_SNOOP, SNOOP_HIT) ? COUNT_SHARED : COUNT_EXCLUSIVE]++;
}

static void count_load_hit(u64 access, u64 *count)
{
	count[COUNT_LOAD_UNCACHEABLE] = has(access, SOURCE_LEVEL, LEVEL_UNCACHED);
	count[COUNT_LOAD_IO] = has(access, SOURCE_LEVEL, LEVEL_IO);
	count[COUNT_FILL_BUFFER] = has(access, SOURCE_LEVEL, LEVEL_FILL_BUFFER);
	count[COUNT_L1] = has(access, SOURCE_LEVEL, LEVEL_L1);
	if (has(access, SOURCE_LEVEL, LEVEL_L2))
		count_cache_hit(access, count, COUNT_L2);
	if (has(access, SOURCE_LEVEL, LEVEL_L3))
		count_cache_hit(access, count, COUNT_LOCAL_HIT);
	if (has(access, SOURCE_LEVEL, LEVEL_LOCAL_RAM))
		count_dram_hit(access, count, COUNT_LOCAL_DRAM);
	if (has(access, SOURCE_LEVEL, LEVEL_REMOTE_RAM) || is_far(access))
		count_dram_hit(access, count, COUNT_REMOTE_DRAM);
}

static void count_load(u64 access, u64 *count)
{
	if (has(access, SOURCE_LEVEL, LEVEL_HIT))
		count_load_hit(access, count);
	count[COUNT_LOAD_MISS] = has(access, SOURCE_LEVEL, LEVEL_MISS);
	if (!has(access, SOURCE_LEVEL, LEVEL_REMOTE_CACHE) && !is_far(access))
		return;
	if (has(access, SOURCE_SNOOP, SNOOP_HIT))
		count[COUNT_REMOTE_HIT] = 1;
	else if (has(access, SOURCE_SNOOP, SNOOP_HITM))
		count[COUNT_REMOTE_HITM] = 1;
	else if (has(access, SOURCE_SNOOPX, SNOOPX_PEER))
		count[COUNT_REMOTE_HIT] = count[COUNT_REMOTE_PEER] = 1;
}

static void count_store(u64 access, u64 *count)
{
	bool hit = has(access, SOURCE_LEVEL, LEVEL_HIT);
	bool l1 = has(access, SOURCE_LEVEL, LEVEL_L1);

	count[COUNT_STORE_UNCACHEABLE] = hit && has(access, SOURCE_LEVEL, LEVEL_UNCACHED);
	count[COUNT_STORE_L1_HIT] = l1 && hit;
	count[COUNT_STORE_L1_MISS] = l1 && has(access, SOURCE_LEVEL, LEVEL_MISS);
	count[COUNT_STORE_NO_LEVEL] = has(access, SOURCE_LEVEL, LEVEL_NOT_AVAILABLE);
	count[COUNT_STORE_ANY_LEVEL] =
		count[COUNT_STORE_NO_LEVEL] ||
		data_source_get(access, SOURCE_LEVEL_NUMBER) == LEVEL_NUMBER_ANY_CACHE;
}

static void add_up(u64 *count, bool any_level)
{
	count[COUNT_HITM] = count[COUNT_LOCAL_HITM] + count[COUNT_REMOTE_HITM];
	count[COUNT_PEER] = count[COUNT_LOCAL_PEER] + count[COUNT_REMOTE_PEER];
	count[COUNT_LLC_HITS] = count[COUNT_LOCAL_HIT] + count[COUNT_LOCAL_HITM];
	count[COUNT_LLC_MISSES] = count[COUNT_LOCAL_DRAM] + count[COUNT_REMOTE_DRAM] +
				  count[COUNT_REMOTE_HIT] + count[COUNT_REMOTE_HITM];
	count[COUNT_BLOCKED] = count[COUNT_BLOCKED_DATA] + count[COUNT_BLOCKED_ADDRESS];
	count[COUNT_MERGED] = count[COUNT_HITM] + count[COUNT_STORES];
	count[COUNT_STORE_LEVELLESS] =
		count[any_level ? COUNT_STORE_ANY_LEVEL : COUNT_STORE_NO_LEVEL];
	count[COUNT_TABLE_LOADS] = count[COUNT_FILL_BUFFER] + count[COUNT_L1] + count[COUNT_L2] +
				   count[COUNT_LLC_HITS] + count[COUNT_LLC_MISSES];
	count[COUNT_TABLE_RECORDS] = count[COUNT_TABLE_LOADS] + count[COUNT_STORE_L1_HIT] +
				     count[COUNT_STORE_L1_MISS] + count[COUNT_STORE_LEVELLESS];
}

struct c2c_counters counters_classify(u64 access, bool any_level)
{
	struct c2c_counters counters = { .of[COUNT_SAMPLES] = 1 };
	u64 *count = counters.of;
	bool load = has(access, SOURCE_OP, OP_LOAD);
	bool store = !load && has(access, SOURCE_OP, OP_STORE);

	count[COUNT_LOCKED] = has(access, SOURCE_LOCK, LOCK_LOCKED);
	count[COUNT_BLOCKED_DATA] = has(access, SOURCE_BLOCKED, BLOCKED_BY_DATA);
	count[COUNT_BLOCKED_ADDRESS] = has(access, SOURCE_BLOCKED, BLOCKED_BY_ADDRESS);
	count[load ? COUNT_LOADS : store ? COUNT_STORES : COUNT_UNPARSED] = 1;
	if ((load || store) && access & ACCESS_NO_ADDRESS) {
		count[load ? COUNT_LOAD_NO_ADDRESS : COUNT_STORE_NO_ADDRESS] = 1;
	} else if (load || store) {
		(load ? count_load : count_store)(access, count);
		count[COUNT_UNMAPPED] = !!(access & (ACCESS_DATA_UNMAPPED | ACCESS_CODE_UNMAPPED));
	}
	add_up(count, any_level);
	return counters;
}

enum latency counters_latency(const struct c2c_counters *counters)
{
	static const enum counter feeders[LATENCY_COUNT] = {
		COUNT_REMOTE_HITM, COUNT_LOCAL_HITM, COUNT_REMOTE_PEER,
		COUNT_LOCAL_PEER,  COUNT_LOADS,
	};
	enum latency latency = 0;

	while (latency < LATENCY_COUNT && !counters->of[feeders[latency]])
		latency++;
	return latency;
}
