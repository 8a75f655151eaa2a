/* What differs between Arm cores in an SPE record: the meaning of data sources and event bits. */
#pragma once

#include "format/bit_fields.h"

#define MIDR_IMPLEMENTER_BITS 24, 8
#define MIDR_PART_BITS 4, 12

#define SPE_SOURCE_BITS 8
#define SPE_SOURCE_LIMIT (1 << SPE_SOURCE_BITS)

/* Bit numbers in the events packet. */
enum spe_event_bit {
	SPE_L1D_ACCESS = 2,
	SPE_L1D_REFILL,
	SPE_TLB_ACCESS,
	SPE_TLB_WALK,
	SPE_NOT_TAKEN,
	SPE_MISPREDICTED,
	SPE_LLC_ACCESS,
	SPE_LLC_MISS,
	SPE_REMOTE,
	SPE_TRANSACTIONAL = 16,
	SPE_PARTIAL_PREDICATE,
	SPE_EMPTY_PREDICATE,
	SPE_L2_ACCESS,
	SPE_L2_MISS,
	SPE_MODIFIED,
	SPE_RECENTLY_FETCHED,
	SPE_SNOOPED,
};

/* The names of the bits that the architecture defines. */
extern const struct bit_field spe_event_names;

struct spe_source_table {
	const char *name;
	bool stores_need_source;	/* to lose their level. Otherwise every store does */
	u64 data_src[SPE_SOURCE_LIMIT]; /* by source; 0 for one that is not defined */
};

/* The first table ends with NULL, and the second with a row of zeros. */
extern const struct spe_source_table *const spe_source_tables[];

extern const struct spe_core {
	u8 implementer;
	u16 part;
	const struct spe_source_table *table;
} spe_cores[];

/* The table of the first core that a MIDR matches, or NULL. */
const struct spe_source_table *spe_cores_find(const struct spe_core *cores, u64 midr);

/* 0 if the table is NULL or does not define the source. */
static inline u64 spe_source_table_get(const struct spe_source_table *table, u64 source)
{
	return table && source < SPE_SOURCE_LIMIT ? table->data_src[source] : 0;
}
