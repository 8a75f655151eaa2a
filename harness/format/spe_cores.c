#include "format/spe_cores.h"

#include "format/data_source.h"

enum {
	ARM = 0x41,
	HISILICON = 0x48,
	NVIDIA = 0x4e,
	AMPERE = 0xc0,
};

/* clang-format off */
static const char *const event_names[] = {
	"exception", "retired", "l1d_access", "l1d_refill", "tlb_access", "tlb_walk", "not_taken",
	"mispredicted", "llc_access", "llc_miss", "remote", "misaligned",
	[SPE_TRANSACTIONAL] = "transactional", "partial_predicate", "empty_predicate", "l2_access",
	"l2_miss", "modified", "recently_fetched", "snooped", "streaming_sve", "sme_unit",
};

const struct bit_field spe_event_names = {
	"SPE event", 0, 64, true, event_names, ARRAY_SIZE(event_names)
};

#define HIT(level) DATA_SOURCE_LEVEL(LEVEL_##level | LEVEL_HIT, LEVEL_NUMBER_##level)
#define NO_SNOOP DATA_SOURCE_SNOOP(SNOOP_NONE)
#define HITM DATA_SOURCE_SNOOP(SNOOP_HITM)
#define PEER DATA_SOURCE_PEER

#define OWN_L1 (HIT(L1) | NO_SNOOP)
#define OWN_L2 (HIT(L2) | NO_SNOOP)
#define PEER_CORE (HIT(L2) | PEER)
#define PEER_CLUSTER (HIT(L3) | PEER)
#define SYSTEM_CACHE (HIT(L3) | DATA_SOURCE_SNOOP(SNOOP_HIT))
#define OTHER_CHIP (DATA_SOURCE_NO_LEVEL | PEER | DATA_SOURCE_REMOTE)
#define DRAM (DATA_SOURCE_LEVEL(LEVEL_LOCAL_RAM | LEVEL_HIT, LEVEL_NUMBER_RAM) | NO_SNOOP)

#define OTHER_DIE (DATA_SOURCE_LEVEL(LEVEL_REMOTE_CACHE_1 | LEVEL_HIT, LEVEL_NUMBER_L3) | PEER)
#define OTHER_SOCKET (DATA_SOURCE_LEVEL(LEVEL_REMOTE_CACHE_2, LEVEL_NUMBER_ANY_CACHE) | PEER | \
		      DATA_SOURCE_REMOTE)
#define OTHER_DRAM (DATA_SOURCE_LEVEL(LEVEL_REMOTE_RAM_1 | LEVEL_HIT, LEVEL_NUMBER_RAM) | \
		    DATA_SOURCE_REMOTE)

static const struct spe_source_table common = { "common", false, {
	[0] = OWN_L1, [8] = OWN_L2, [9] = PEER_CORE, [10] = PEER_CLUSTER, [11] = SYSTEM_CACHE,
	[12] = PEER_CLUSTER, [13] = OTHER_CHIP, [14] = DRAM,
} };

static const struct spe_source_table ampere = { "ampere", true, {
	[0] = PEER_CORE, [3] = SYSTEM_CACHE, [5] = OTHER_CHIP, [7] = DRAM, [8] = OWN_L1,
	[9] = OWN_L2,
} };

static const struct spe_source_table hisilicon = { "hisilicon", false, {
	[0] = PEER_CORE, [1] = PEER_CORE | HITM, [2] = SYSTEM_CACHE, [3] = HIT(L3) | HITM,
	[4] = OTHER_DIE, [5] = OTHER_DIE | HITM, [6] = OTHER_SOCKET, [7] = OTHER_SOCKET | HITM,
	[8] = DRAM, [9] = OTHER_DRAM, [13] = HIT(IO) | NO_SNOOP, [16] = OWN_L2,
	[17] = HIT(L2) | HITM, [18] = OWN_L1,
} };

const struct spe_source_table *const spe_source_tables[] = { &common, &ampere, &hisilicon, NULL };

const struct spe_core spe_cores[] = {
	{ ARM, 0xd0c, &common }, { ARM, 0xd40, &common }, { ARM, 0xd44, &common },
	{ ARM, 0xd49, &common }, { ARM, 0xd4b, &common }, { ARM, 0xd4c, &common },
	{ ARM, 0xd4d, &common }, { ARM, 0xd4e, &common }, { ARM, 0xd4f, &common },
	{ ARM, 0xd81, &common }, { ARM, 0xd82, &common }, { ARM, 0xd84, &common },
	{ ARM, 0xd85, &common }, { ARM, 0xd87, &common }, { ARM, 0xd89, &common },
	{ NVIDIA, 0x010, &common }, { AMPERE, 0xac4, &ampere }, { HISILICON, 0xd06, &hisilicon },
	{ 0 },
};
/* clang-format on */

const struct spe_source_table *spe_cores_find(const struct spe_core *cores, u64 midr)
{
	for (; cores->table; cores++)
		if (cores->implementer == bits_get(midr, MIDR_IMPLEMENTER_BITS) &&
		    cores->part == bits_get(midr, MIDR_PART_BITS))
			return cores->table;
	return NULL;
}
