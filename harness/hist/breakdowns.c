#include "hist/breakdowns.h"

#include "hist/memory_keys.h"

#define PART_WIDTH 7

enum {
	OP_PREFETCH = 1 << 3,
	OP_EXECUTE = 1 << 4,
	SNOOP_MISS = 1 << 3,
	TLB_L1 = 1 << 3,
	TLB_L2 = 1 << 4,
};

/* The index of a value among those listed, or their count if it is none of them. */
#define INDEX_AMONG(value, ...) \
	index_among(value, (const u64[]){ __VA_ARGS__ }, \
		    sizeof((const u64[]){ __VA_ARGS__ }) / sizeof(u64))

static size_t index_among(u64 value, const u64 *listed, size_t count)
{
	size_t index = 0;

	while (index < count && listed[index] != value)
		index++;
	return index;
}

static size_t classify_operation(u64 source)
{
	u64 operation = data_source_get(source, SOURCE_OP);

	if (operation == OP_LOAD || operation == OP_STORE || operation == (OP_LOAD | OP_STORE))
		return INDEX_AMONG(operation, OP_LOAD, OP_STORE);
	return operation & OP_PREFETCH ? 3 : operation & OP_EXECUTE ? 4 : 5;
}

static size_t classify_cache(u64 source)
{
	return INDEX_AMONG(data_source_get(source, SOURCE_LEVEL_NUMBER), LEVEL_NUMBER_L1,
			   LEVEL_NUMBER_L2, LEVEL_NUMBER_L3, LEVEL_NUMBER_L4,
			   LEVEL_NUMBER_FILL_BUFFER, LEVEL_NUMBER_L2_MHB);
}

static size_t classify_memory(u64 source)
{
	return INDEX_AMONG(data_source_get(source, SOURCE_LEVEL_NUMBER), LEVEL_NUMBER_RAM,
			   LEVEL_NUMBER_MSC, LEVEL_NUMBER_UNCACHED, LEVEL_NUMBER_CXL,
			   LEVEL_NUMBER_IO, LEVEL_NUMBER_PMEM);
}

static size_t classify_snoop(u64 source)
{
	return INDEX_AMONG(data_source_get(source, SOURCE_SNOOP), SNOOP_HIT, SNOOP_HITM,
			   SNOOP_MISS);
}

static size_t classify_tlb(u64 source)
{
	u64 flags = data_source_get(source, SOURCE_TLB);
	size_t hit =
		INDEX_AMONG(flags, TLB_L1 | TLB_HIT, TLB_L2 | TLB_HIT, TLB_L1 | TLB_L2 | TLB_HIT);

	return hit < 3 || flags & TLB_MISS ? hit : 4;
}

enum {
	OPERATION = SUM_FIRST_PART,
	CACHE = OPERATION + 6,
	MEMORY = CACHE + 7,
	SNOOP = MEMORY + 7,
	TLB = SNOOP + 4,
	END = TLB + 5,
};

_Static_assert(END == SUM_LAST_PART + 1, "every part has a sum");

#define PART(number, name, title) \
	{ \
		name, title, (enum sum)(number), MEASURE_PART, SUM_PERIOD, PART_WIDTH \
	}

/* clang-format off */
static const struct breakdown breakdowns[] = {
	{ "op", "Mem Op", CACHE - OPERATION, classify_operation, {
		PART(OPERATION + 0, "op_load", "Load"),
		PART(OPERATION + 1, "op_store", "Store"),
		PART(OPERATION + 2, "op_load_store", "Ld+St"),
		PART(OPERATION + 3, "op_prefetch", "Pfetch"),
		PART(OPERATION + 4, "op_exec", "Exec"),
		PART(OPERATION + 5, "op_other", "Other") } },
	{ "cache", "Cache", MEMORY - CACHE, classify_cache, {
		PART(CACHE + 0, "cache_l1", "L1"),
		PART(CACHE + 1, "cache_l2", "L2"),
		PART(CACHE + 2, "cache_l3", "L3"),
		PART(CACHE + 3, "cache_l4", "L4"),
		PART(CACHE + 4, "cache_l1_buffer", "L1-buf"),
		PART(CACHE + 5, "cache_l2_buffer", "L2-buf"),
		PART(CACHE + 6, "cache_other", "Other") } },
	{ "memory", "Memory", SNOOP - MEMORY, classify_memory, {
		PART(MEMORY + 0, "memory_ram", "RAM"),
		PART(MEMORY + 1, "memory_msc", "MSC"),
		PART(MEMORY + 2, "memory_uncached", "Uncach"),
		PART(MEMORY + 3, "memory_cxl", "CXL"),
		PART(MEMORY + 4, "memory_io", "IO"),
		PART(MEMORY + 5, "memory_pmem", "PMEM"),
		PART(MEMORY + 6, "memory_other", "Other") } },
	{ "snoop", "Snoop", TLB - SNOOP, classify_snoop, {
		PART(SNOOP + 0, "snoop_hit", "Hit"),
		PART(SNOOP + 1, "snoop_hitm", "HitM"),
		PART(SNOOP + 2, "snoop_miss", "Miss"),
		PART(SNOOP + 3, "snoop_other", "Other") } },
	{ "dtlb", "D-TLB", END - TLB, classify_tlb, {
		PART(TLB + 0, "dtlb_l1_hit", "L1-Hit"),
		PART(TLB + 1, "dtlb_l2_hit", "L2-Hit"),
		PART(TLB + 2, "dtlb_any_hit", "L?-Hit"),
		PART(TLB + 3, "dtlb_miss", "Miss"),
		PART(TLB + 4, "dtlb_other", "Other") } },
};
/* clang-format on */

const struct breakdown *breakdown_find(const char *name)
{
	for (size_t i = 0; i < ARRAY_SIZE(breakdowns); i++)
		if (!strcasecmp(breakdowns[i].name, name))
			return &breakdowns[i];
	return NULL;
}

const struct breakdown *breakdown_of_sum(enum sum sum)
{
	const struct breakdown *breakdown = breakdowns;

	while (sum >= breakdown->parts[0].sum + breakdown->part_count)
		breakdown++;
	return breakdown;
}
