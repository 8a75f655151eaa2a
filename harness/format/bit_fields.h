/* The words of the format that are made of named bit fields. */
#pragma once

#include "base/common.h"

/* A table of these ends with a row of zeros. */
struct bit_field {
	const char *name;
	u8 shift, width;
	bool flags;		  /* `names` are of its bits, not of its values */
	const char *const *names; /* with NULL for one that is not defined; or NULL for a number */
	size_t name_count;
};

extern const struct bit_field attr_flag_fields[], branch_flag_fields[], data_source_fields[],
	weight_fields[];
extern const struct bit_field branch_sample_type_names;

/*
 * A big-endian compiler lays C bit fields out from the top bit. These convert such a word, once
 * loaded, to the layout that the table gives, and back. Bits in no field count as single flags.
 */
u64 bit_fields_from_big_endian(const struct bit_field *fields, u64 word);
u64 bit_fields_to_big_endian(const struct bit_field *fields, u64 word);

/* Indexes of data_source_fields. */
enum data_source_field {
	SOURCE_OP,
	SOURCE_LEVEL,
	SOURCE_SNOOP,
	SOURCE_LOCK,
	SOURCE_TLB,
	SOURCE_LEVEL_NUMBER,
	SOURCE_REMOTE,
	SOURCE_SNOOPX,
	SOURCE_BLOCKED,
	SOURCE_HOPS,
	SOURCE_REGION,
};

/* Flags within those fields. */
enum {
	OP_LOAD = 1 << 1,  /* PERF_MEM_OP_LOAD */
	OP_STORE = 1 << 2, /* PERF_MEM_OP_STORE */

	LEVEL_NOT_AVAILABLE = 1 << 0, /* PERF_MEM_LVL_NA */
	LEVEL_HIT = 1 << 1,	      /* PERF_MEM_LVL_HIT */
	LEVEL_MISS = 1 << 2,	      /* PERF_MEM_LVL_MISS */
	LEVEL_L1 = 1 << 3,	      /* PERF_MEM_LVL_L1 */
	LEVEL_FILL_BUFFER = 1 << 4,   /* PERF_MEM_LVL_LFB */
	LEVEL_L2 = 1 << 5,	      /* PERF_MEM_LVL_L2 */
	LEVEL_L3 = 1 << 6,	      /* PERF_MEM_LVL_L3 */
	LEVEL_LOCAL_RAM = 1 << 7,     /* PERF_MEM_LVL_LOC_RAM */
	LEVEL_REMOTE_RAM = 3 << 8,    /* PERF_MEM_LVL_REM_RAM1 and PERF_MEM_LVL_REM_RAM2 */
	LEVEL_REMOTE_CACHE = 3 << 10, /* PERF_MEM_LVL_REM_CCE1 and PERF_MEM_LVL_REM_CCE2 */
	LEVEL_IO = 1 << 12,	      /* PERF_MEM_LVL_IO */
	LEVEL_UNCACHED = 1 << 13,     /* PERF_MEM_LVL_UNC */

	SNOOP_HIT = 1 << 2,   /* PERF_MEM_SNOOP_HIT */
	SNOOP_HITM = 1 << 4,  /* PERF_MEM_SNOOP_HITM */
	SNOOPX_PEER = 1 << 1, /* PERF_MEM_SNOOPX_PEER */

	LOCK_NOT_AVAILABLE = 1 << 0, /* PERF_MEM_LOCK_NA */
	LOCK_LOCKED = 1 << 1,	     /* PERF_MEM_LOCK_LOCKED */

	TLB_HIT = 1 << 1,  /* PERF_MEM_TLB_HIT */
	TLB_MISS = 1 << 2, /* PERF_MEM_TLB_MISS */

	BLOCKED_NOT_AVAILABLE = 1 << 0, /* PERF_MEM_BLK_NA */
	BLOCKED_BY_DATA = 1 << 1,	/* PERF_MEM_BLK_DATA */
	BLOCKED_BY_ADDRESS = 1 << 2,	/* PERF_MEM_BLK_ADDR */
};

/* Values of SOURCE_LEVEL_NUMBER. */
enum {
	LEVEL_NUMBER_NONE,
	LEVEL_NUMBER_L1,     /* PERF_MEM_LVLNUM_L1 */
	LEVEL_NUMBER_L2,     /* PERF_MEM_LVLNUM_L2 */
	LEVEL_NUMBER_L3,     /* PERF_MEM_LVLNUM_L3 */
	LEVEL_NUMBER_L4,     /* PERF_MEM_LVLNUM_L4 */
	LEVEL_NUMBER_L2_MHB, /* PERF_MEM_LVLNUM_L2_MHB */
	LEVEL_NUMBER_MSC,    /* PERF_MEM_LVLNUM_MSC */
	LEVEL_NUMBER_L0,
	LEVEL_NUMBER_UNCACHED,	    /* PERF_MEM_LVLNUM_UNC */
	LEVEL_NUMBER_CXL,	    /* PERF_MEM_LVLNUM_CXL */
	LEVEL_NUMBER_IO,	    /* PERF_MEM_LVLNUM_IO */
	LEVEL_NUMBER_ANY_CACHE,	    /* PERF_MEM_LVLNUM_ANY_CACHE */
	LEVEL_NUMBER_FILL_BUFFER,   /* PERF_MEM_LVLNUM_LFB */
	LEVEL_NUMBER_RAM,	    /* PERF_MEM_LVLNUM_RAM */
	LEVEL_NUMBER_PMEM,	    /* PERF_MEM_LVLNUM_PMEM */
	LEVEL_NUMBER_NOT_AVAILABLE, /* PERF_MEM_LVLNUM_NA */
	LEVEL_NUMBER_COUNT,
};

/* Indexes of branch_flag_fields. */
enum branch_field {
	BRANCH_MISPREDICTED,
	BRANCH_PREDICTED,
	BRANCH_IN_TRANSACTION,
	BRANCH_ABORT,
	BRANCH_CYCLES,
	BRANCH_TYPE,
	BRANCH_SPECULATION,
	BRANCH_NEW_TYPE,
	BRANCH_PRIVILEGE,
	BRANCH_NOT_TAKEN, /* only perf sets it, so a schema may have another field in its place */
};

/* The `type` that makes `new_type` valid. */
#define BRANCH_TYPE_EXTENDED 15 /* PERF_BR_EXTEND_ABI */

/* The shift and width of those that are read for every branch, as bits_get() takes them. */
#define BRANCH_PREDICTED_BITS 1, 1
#define BRANCH_ABORT_BITS 3, 1
#define BRANCH_CYCLES_BITS 4, 16
#define BRANCH_TYPE_BITS 20, 4
#define BRANCH_NEW_TYPE_BITS 26, 4

static inline u64 bit_field_get(const struct bit_field *field, u64 word)
{
	return bits_get(word, field->shift, field->width);
}

static inline u64 data_source_get(u64 source, enum data_source_field field)
{
	return bit_field_get(&data_source_fields[field], source);
}

static inline u64 bit_field_mask(const struct bit_field *field)
{
	return bits_get(UINT64_MAX, 0, field->width) << field->shift;
}

/* The bits that belong to any field of a table. */
u64 bit_fields_mask(const struct bit_field *fields);

/* The name of a value, or of a bit if the field is flags. NULL if it has none. */
static inline const char *bit_field_name(const struct bit_field *field, u64 index)
{
	return index < field->name_count ? field->names[index] : NULL;
}

/* Whether the value, or each of its flags, has a name. So has 0, and any value of a number. */
bool bit_field_defines(const struct bit_field *field, u64 value);
