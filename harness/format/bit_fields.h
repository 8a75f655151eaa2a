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
	OP_LOAD = 1 << 1,
	OP_STORE = 1 << 2,

	LEVEL_NOT_AVAILABLE = 1 << 0,
	LEVEL_HIT = 1 << 1,
	LEVEL_MISS = 1 << 2,
	LEVEL_L1 = 1 << 3,
	LEVEL_FILL_BUFFER = 1 << 4,
	LEVEL_L2 = 1 << 5,
	LEVEL_L3 = 1 << 6,
	LEVEL_LOCAL_RAM = 1 << 7,
	LEVEL_REMOTE_RAM = 3 << 8,    /* one hop away, or two */
	LEVEL_REMOTE_CACHE = 3 << 10, /* likewise */
	LEVEL_IO = 1 << 12,
	LEVEL_UNCACHED = 1 << 13,

	SNOOP_HIT = 1 << 2,
	SNOOP_HITM = 1 << 4,
	SNOOPX_PEER = 1 << 1,

	LOCK_NOT_AVAILABLE = 1 << 0,
	LOCK_LOCKED = 1 << 1,

	TLB_HIT = 1 << 1,
	TLB_MISS = 1 << 2,

	BLOCKED_NOT_AVAILABLE = 1 << 0,
	BLOCKED_BY_DATA = 1 << 1,
	BLOCKED_BY_ADDRESS = 1 << 2,
};

/* Values of SOURCE_LEVEL_NUMBER. */
enum {
	LEVEL_NUMBER_NONE,
	LEVEL_NUMBER_L1,
	LEVEL_NUMBER_L2,
	LEVEL_NUMBER_L3,
	LEVEL_NUMBER_L4,
	LEVEL_NUMBER_L2_MHB,
	LEVEL_NUMBER_MSC,
	LEVEL_NUMBER_L0,
	LEVEL_NUMBER_UNCACHED,
	LEVEL_NUMBER_CXL,
	LEVEL_NUMBER_IO,
	LEVEL_NUMBER_ANY_CACHE,
	LEVEL_NUMBER_FILL_BUFFER,
	LEVEL_NUMBER_RAM,
	LEVEL_NUMBER_PMEM,
	LEVEL_NUMBER_NOT_AVAILABLE,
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
};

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
