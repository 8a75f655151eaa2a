/* What an SPE record says, in the terms of perf's samples. */
#pragma once

#include "format/sample.h"
#include "format/spe_cores.h"
#include "spe/record.h"

#define SPE_BRANCH_LIMIT 2

/* What decoding needs to know of the CPU that wrote a record. */
struct spe_cpu {
	u64 midr;
	const struct spe_source_table *table; /* or NULL */
	u64 filter_mask;		      /* the event bits that it can filter on */
};

/* Bits of an operation's byte. */
enum {
	SPE_ACCESS_STORE = 1 << 0,
	SPE_ACCESS_ATOMIC = 1 << 1,

	SPE_OTHER_CONDITIONAL = 1 << 0,
	SPE_OTHER_SME = 1 << 7,

	SPE_VECTOR_SIMD = 1 << 2, /* or with the next, predicated */
	SPE_VECTOR_SCALABLE = 1 << 3,

	SPE_BRANCH_CONDITIONAL = 1 << 0,
	SPE_BRANCH_INDIRECT = 1 << 1,
};

/* The vector unit and the predicate of an operation, packed so that they sort as perf's do. */
enum simd_unit {
	SIMD_NONE,
	SIMD_SVE,
	SIMD_SME,
	SIMD_ASE,
};

enum simd_predicate {
	PREDICATE_NONE,
	PREDICATE_PARTIAL,
	PREDICATE_EMPTY,
	PREDICATE_FULL,
	PREDICATE_DISABLED,
};

#define SIMD_UNIT_SHIFT 3

static inline bool spe_record_is_branch(const struct spe_record *record)
{
	return record->class == SPE_CLASS_BRANCH;
}

bool spe_record_calls_or_returns(const struct spe_record *record);

enum spe_jump {
	JUMP_BRANCH = 1 << 0,
	JUMP_CALL = 1 << 1,
	JUMP_RETURN = 1 << 2,
	JUMP_CONDITIONAL = 1 << 3,
	JUMP_MISPREDICTED = 1 << 4,
	JUMP_NOT_TAKEN = 1 << 5,
	JUMP_IN_TRANSACTION = 1 << 6,
};

/* For a branch: a set of the above. */
u8 spe_record_jump(const struct spe_record *record);

u8 spe_record_simd(const struct spe_record *record);

/* Loads, stores and vector arithmetic. */
static inline bool spe_record_is_memory(const struct spe_record *record)
{
	return record->class == SPE_CLASS_ACCESS || spe_record_simd(record);
}

/* 0 unless it is a memory operation. */
u64 spe_record_data_source(const struct spe_record *record, const struct spe_cpu *cpu);

/* Fills in its branch stack, newest first, and gives the number of entries. */
size_t spe_record_branches(const struct spe_record *record,
			   struct branch branches[SPE_BRANCH_LIMIT]);
