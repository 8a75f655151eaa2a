#include "spe/sample.h"

#include "format/data_source.h"

#define BRANCH_KIND_BITS 3, 2
#define BRANCH_NOT_TAKEN_FLAG bit_field_mask(&branch_flag_fields[BRANCH_NOT_TAKEN])

enum branch_kind {
	KIND_NOT_SAID,
	KIND_CALL,
	KIND_RETURN,
	KIND_NEITHER,
};

/* Values of a branch entry's type. */
enum {
	TYPE_UNKNOWN = 0,
	TYPE_CONDITIONAL = 1,
	TYPE_UNCONDITIONAL = 2,
	TYPE_CALL = 4,
	TYPE_RETURN = 6,
	TYPE_CONDITIONAL_CALL = 9,
	TYPE_CONDITIONAL_RETURN = 10,
};

#define LEVEL(level, result) DATA_SOURCE_LEVEL(LEVEL_##level | LEVEL_##result, LEVEL_NUMBER_##level)

static enum simd_unit simd_unit_of(const struct spe_record *record)
{
	const u64 byte = record->value[SPE_OPERATION];

	if (record->class == SPE_CLASS_ACCESS) {
		if ((byte & (SPE_VECTOR_SCALABLE | SPE_ACCESS_ATOMIC)) == SPE_VECTOR_SCALABLE)
			return SIMD_SVE;
		return (byte & ~SPE_ACCESS_STORE) == SPE_VECTOR_SIMD ? SIMD_ASE : SIMD_NONE;
	}
	if (record->class != SPE_CLASS_OTHER)
		return SIMD_NONE;
	if ((byte & (SPE_VECTOR_SCALABLE | SPE_OTHER_CONDITIONAL)) == SPE_VECTOR_SCALABLE)
		return byte & SPE_OTHER_SME ? SIMD_SME : SIMD_SVE;
	return byte >> 2 == SPE_VECTOR_SIMD >> 2 ? SIMD_ASE : SIMD_NONE;
}

static enum simd_predicate predicate_of(const struct spe_record *record, enum simd_unit unit)
{
	const u64 events = record->value[SPE_EVENTS];

	if (unit == SIMD_SVE && !(record->value[SPE_OPERATION] & SPE_VECTOR_SIMD))
		return PREDICATE_DISABLED;
	if (events & BIT(SPE_PARTIAL_PREDICATE))
		return PREDICATE_PARTIAL;
	if (events & BIT(SPE_EMPTY_PREDICATE))
		return PREDICATE_EMPTY;
	return unit == SIMD_SVE ? PREDICATE_FULL : PREDICATE_NONE;
}

u8 spe_record_simd(const struct spe_record *record)
{
	const enum simd_unit unit = simd_unit_of(record);

	return unit ? unit << SIMD_UNIT_SHIFT | predicate_of(record, unit) : 0;
}

static bool hit(u64 events, enum spe_event_bit access, enum spe_event_bit miss)
{
	return (events & (BIT(access) | BIT(miss))) == BIT(access);
}

/* The nearest level that hit, or else the furthest that missed. */
static u64 level_of_load(u64 events)
{
	if (hit(events, SPE_L1D_ACCESS, SPE_L1D_REFILL))
		return LEVEL(L1, HIT);
	if (events & BIT(SPE_RECENTLY_FETCHED))
		return LEVEL(FILL_BUFFER, HIT);
	if (hit(events, SPE_L2_ACCESS, SPE_L2_MISS))
		return LEVEL(L2, HIT);
	if (hit(events, SPE_LLC_ACCESS, SPE_LLC_MISS))
		return LEVEL(L3, HIT);
	if (events & BIT(SPE_LLC_MISS))
		return LEVEL(L3, MISS);
	if (events & BIT(SPE_L2_MISS))
		return LEVEL(L2, MISS);
	return events & BIT(SPE_L1D_REFILL) ? LEVEL(L1, MISS) : DATA_SOURCE_NO_LEVEL;
}

/* The furthest level that it reached. */
static u64 level_of_store(u64 events)
{
	if (events & (BIT(SPE_LLC_ACCESS) | BIT(SPE_LLC_MISS)))
		return events & BIT(SPE_LLC_MISS) ? LEVEL(L3, MISS) : LEVEL(L3, HIT);
	if (events & (BIT(SPE_L2_ACCESS) | BIT(SPE_L2_MISS)))
		return events & BIT(SPE_L2_MISS) ? LEVEL(L2, MISS) : LEVEL(L2, HIT);
	if (events & (BIT(SPE_L1D_ACCESS) | BIT(SPE_L1D_REFILL)))
		return events & BIT(SPE_L1D_REFILL) ? LEVEL(L1, MISS) : LEVEL(L1, HIT);
	return DATA_SOURCE_NO_LEVEL;
}

/* A CPU that can filter on snoops reports them, so there no report means no snoop. */
static u64 snoop_of(u64 events, const struct spe_cpu *cpu)
{
	if (events & BIT(SPE_SNOOPED))
		return DATA_SOURCE_SNOOP(events & BIT(SPE_MODIFIED) ? SNOOP_HITM : SNOOP_HIT);
	return DATA_SOURCE_SNOOP(cpu->filter_mask & BIT(SPE_SNOOPED) ? SNOOP_NONE
								     : SNOOP_NOT_AVAILABLE);
}

/* The source packet says where a load was served. It says nothing of a store. */
static u64 from_table(const struct spe_source_table *table, u64 source, bool store)
{
	const u64 word = spe_source_table_get(table, source);

	if (store && table && (word || !table->stores_need_source))
		return DATA_SOURCE_NO_LEVEL | DATA_SOURCE_SNOOP(SNOOP_NOT_AVAILABLE);
	return word;
}

u64 spe_record_data_source(const struct spe_record *record, const struct spe_cpu *cpu)
{
	if (!spe_record_is_memory(record))
		return 0;

	const u64 events = record->value[SPE_EVENTS];
	const u64 op = record->class != SPE_CLASS_ACCESS		 ? OP_NOT_AVAILABLE
		       : record->value[SPE_OPERATION] & SPE_ACCESS_STORE ? OP_STORE
									 : OP_LOAD;
	u64 word = op | from_table(cpu->table, record->value[SPE_SOURCE], op == OP_STORE);

	if (!(word & DATA_SOURCE_LEVEL_MASK))
		word |= op == OP_LOAD	 ? level_of_load(events)
			: op == OP_STORE ? level_of_store(events)
					 : DATA_SOURCE_NO_LEVEL;
	if (!(word & DATA_SOURCE_SNOOP_MASK))
		word |= snoop_of(events, cpu);
	if (events & BIT(SPE_REMOTE))
		word |= DATA_SOURCE_REMOTE;
	if (events & (BIT(SPE_TLB_ACCESS) | BIT(SPE_TLB_WALK)))
		word |= DATA_SOURCE_TLB(TLB_WALKER |
					(events & BIT(SPE_TLB_WALK) ? TLB_MISS : TLB_HIT));
	return word;
}

bool spe_record_calls_or_returns(const struct spe_record *record)
{
	const enum branch_kind kind = bits_get(record->value[SPE_OPERATION], BRANCH_KIND_BITS);

	return spe_record_is_branch(record) && (kind == KIND_CALL || kind == KIND_RETURN);
}

/* As in perf, any indirect branch but a call counts as a return. */
static u64 branch_type_of(u64 byte)
{
	const enum branch_kind kind = bits_get(byte, BRANCH_KIND_BITS);
	const bool conditional = byte & SPE_BRANCH_CONDITIONAL;

	if (kind == KIND_CALL)
		return conditional ? TYPE_CONDITIONAL_CALL : TYPE_CALL;
	if (kind == KIND_RETURN || byte & SPE_BRANCH_INDIRECT)
		return conditional ? TYPE_CONDITIONAL_RETURN : TYPE_RETURN;
	if (conditional)
		return TYPE_CONDITIONAL;
	return kind == KIND_NEITHER ? TYPE_UNCONDITIONAL : TYPE_UNKNOWN;
}

u8 spe_record_jump(const struct spe_record *record)
{
	const u64 events = record->value[SPE_EVENTS], byte = record->value[SPE_OPERATION];
	const u64 plain_type = branch_type_of(byte & ~SPE_BRANCH_CONDITIONAL);

	return JUMP_BRANCH | (plain_type == TYPE_CALL ? JUMP_CALL : 0) |
	       (plain_type == TYPE_RETURN ? JUMP_RETURN : 0) |
	       (byte & SPE_BRANCH_CONDITIONAL ? JUMP_CONDITIONAL : 0) |
	       (events & BIT(SPE_MISPREDICTED) ? JUMP_MISPREDICTED : 0) |
	       (events & BIT(SPE_NOT_TAKEN) ? JUMP_NOT_TAKEN : 0) |
	       (events & BIT(SPE_TRANSACTIONAL) ? JUMP_IN_TRANSACTION : 0);
}

static u64 branch_flags_of(const struct spe_record *record)
{
	const u64 events = record->value[SPE_EVENTS];

	return BIT(events & BIT(SPE_MISPREDICTED) ? BRANCH_MISPREDICTED : BRANCH_PREDICTED) |
	       (events & BIT(SPE_TRANSACTIONAL) ? BIT(BRANCH_IN_TRANSACTION) : 0) |
	       (events & BIT(SPE_NOT_TAKEN) ? BRANCH_NOT_TAKEN_FLAG : 0) |
	       record->value[SPE_LATENCY] << branch_flag_fields[BRANCH_CYCLES].shift |
	       branch_type_of(record->value[SPE_OPERATION])
		       << branch_flag_fields[BRANCH_TYPE].shift;
}

size_t spe_record_branches(const struct spe_record *record,
			   struct branch branches[SPE_BRANCH_LIMIT])
{
	const u64 previous = spe_code_address(record->value[SPE_PREVIOUS_TARGET]);
	size_t count = 0;

	if (spe_record_is_branch(record))
		branches[count++] = (struct branch){ spe_code_address(record->value[SPE_PC]),
						     spe_code_address(record->value[SPE_TARGET]),
						     branch_flags_of(record) };
	if (previous)
		branches[count++] = (struct branch){ 0, previous };
	return count;
}
