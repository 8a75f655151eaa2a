/* Constant parts of a data_src word, for code that builds one. See data_source_fields. */
#pragma once

#include "format/bit_fields.h"

/* The flags that bit_fields.h has no name for, since no reader tests them alone. */
enum {
	OP_NOT_AVAILABLE = 1 << 0,

	LEVEL_REMOTE_RAM_1 = 1 << 8,
	LEVEL_REMOTE_CACHE_1 = 1 << 10,
	LEVEL_REMOTE_CACHE_2 = 1 << 11,

	SNOOP_NOT_AVAILABLE = 1 << 0,
	SNOOP_NONE = 1 << 1,

	TLB_WALKER = 1 << 5,
};

#define DATA_SOURCE_LEVEL(flags, number) ((u64)(flags) << 5 | (u64)(number) << 33)
#define DATA_SOURCE_SNOOP(flags) ((u64)(flags) << 19)
#define DATA_SOURCE_TLB(flags) ((u64)(flags) << 26)
#define DATA_SOURCE_REMOTE BIT(37)
#define DATA_SOURCE_PEER ((u64)SNOOPX_PEER << 38)

#define DATA_SOURCE_NO_LEVEL DATA_SOURCE_LEVEL(LEVEL_NOT_AVAILABLE, LEVEL_NUMBER_NOT_AVAILABLE)
#define DATA_SOURCE_LEVEL_MASK DATA_SOURCE_LEVEL(0x3fff, 0xf)
#define DATA_SOURCE_SNOOP_MASK DATA_SOURCE_SNOOP(0x1f)
