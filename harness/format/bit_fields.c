#include "format/bit_fields.h"

/* clang-format off */
#define NAMES(...) \
	(const char *const[]){ __VA_ARGS__ }, ARRAY_SIZE(((const char *const[]){ __VA_ARGS__ }))
#define FLAGS(...) true, NAMES(__VA_ARGS__)
#define VALUES(...) false, NAMES(__VA_ARGS__)

const struct bit_field attr_flag_fields[] = {
	{ "disabled", 0, 1 }, { "inherit", 1, 1 }, { "pinned", 2, 1 }, { "exclusive", 3, 1 },
	{ "exclude_user", 4, 1 }, { "exclude_kernel", 5, 1 }, { "exclude_hv", 6, 1 },
	{ "exclude_idle", 7, 1 }, { "mmap", 8, 1 }, { "comm", 9, 1 }, { "freq", 10, 1 },
	{ "inherit_stat", 11, 1 }, { "enable_on_exec", 12, 1 }, { "task", 13, 1 },
	{ "watermark", 14, 1 }, { "precise_ip", 15, 2 }, { "mmap_data", 17, 1 },
	{ "sample_id_all", 18, 1 }, { "exclude_host", 19, 1 }, { "exclude_guest", 20, 1 },
	{ "exclude_callchain_kernel", 21, 1 }, { "exclude_callchain_user", 22, 1 },
	{ "mmap2", 23, 1 }, { "comm_exec", 24, 1 }, { "use_clockid", 25, 1 },
	{ "context_switch", 26, 1 }, { "write_backward", 27, 1 }, { "namespaces", 28, 1 },
	{ "ksymbol", 29, 1 }, { "bpf_event", 30, 1 }, { "aux_output", 31, 1 }, { "cgroup", 32, 1 },
	{ "text_poke", 33, 1 }, { "build_id", 34, 1 }, { "inherit_thread", 35, 1 },
	{ "remove_on_exec", 36, 1 }, { "sigtrap", 37, 1 }, { "defer_callchain", 38, 1 },
	{ "defer_output", 39, 1 }, { 0 },
};

const struct bit_field branch_flag_fields[] = {
	[BRANCH_MISPREDICTED] = { "mispred", 0, 1 },
	[BRANCH_PREDICTED] = { "predicted", BRANCH_PREDICTED_BITS },
	[BRANCH_IN_TRANSACTION] = { "in_tx", 2, 1 },
	[BRANCH_ABORT] = { "abort", BRANCH_ABORT_BITS },
	[BRANCH_CYCLES] = { "cycles", BRANCH_CYCLES_BITS },
	[BRANCH_TYPE] = { "type", BRANCH_TYPE_BITS, VALUES(
		"UNKNOWN", "COND", "UNCOND", "IND", "CALL", "IND_CALL", "RET", "SYSCALL", "SYSRET",
		"COND_CALL", "COND_RET", "ERET", "IRQ", "SERROR", "NO_TX", "EXTEND_ABI") },
	[BRANCH_SPECULATION] = { "spec", 24, 2, VALUES(
		"NA", "WRONG_PATH", "NON_SPEC_CORRECT_PATH", "SPEC_CORRECT_PATH") },
	[BRANCH_NEW_TYPE] = { "new_type", BRANCH_NEW_TYPE_BITS, VALUES(
		"FAULT_ALGN", "FAULT_DATA", "FAULT_INST", "ARCH_1", "ARCH_2", "ARCH_3", "ARCH_4",
		"ARCH_5") },
	[BRANCH_PRIVILEGE] = { "priv", 30, 3, VALUES("UNKNOWN", "USER", "KERNEL", "HV") },
	[BRANCH_NOT_TAKEN] = { "not_taken", 33, 1 },
	{ 0 },
};

const struct bit_field branch_sample_type_names = { "branch_sample_type", 0, 64, FLAGS(
	"user", "kernel", "hv", "any", "any_call", "any_return", "ind_call", "abort_tx", "in_tx",
	"no_tx", "cond", "call_stack", "ind_jump", "call", "no_flags", "no_cycles", "type_save",
	"hw_index", "priv_save", "counters") };

const struct bit_field data_source_fields[] = {
	[SOURCE_OP] = { "op", 0, 5, FLAGS("NA", "LOAD", "STORE", "PREFETCH", "EXEC") },
	[SOURCE_LEVEL] = { "lvl", 5, 14, FLAGS(
		"NA", "HIT", "MISS", "L1", "LFB", "L2", "L3", "RAM", "RAM1", "RAM2", "CACHE1",
		"CACHE2", "IO", "UNC") },
	[SOURCE_SNOOP] = { "snoop", 19, 5, FLAGS("NA", "NONE", "HIT", "MISS", "HITM") },
	[SOURCE_LOCK] = { "lock", 24, 2, FLAGS("NA", "LOCKED") },
	[SOURCE_TLB] = { "tlb", 26, 7, FLAGS("NA", "HIT", "MISS", "L1", "L2", "WALKER", "FAULT") },
	[SOURCE_LEVEL_NUMBER] = { "lvl_num", 33, 4, VALUES(
		"NONE", "L1", "L2", "L3", "L4", "L2_MHB", "MSC", "L0", "UNC", "CXL", "IO",
		"ANY_CACHE", "LFB", "RAM", "PMEM", "NA") },
	[SOURCE_REMOTE] = { "remote", 37, 1 },
	[SOURCE_SNOOPX] = { "snoopx", 38, 2, FLAGS("FWD", "PEER") },
	[SOURCE_BLOCKED] = { "blk", 40, 3, FLAGS("NA", "DATA", "ADDR") },
	[SOURCE_HOPS] = { "hops", 43, 3, VALUES("NONE", "CORE", "NODE", "SOCKET", "BOARD") },
	[SOURCE_REGION] = { "region", 46, 5, VALUES(
		"NONE", "RESERVED", "LOCAL_SHARED", "LOCAL_PRIVATE", "OTHER_IO", "OTHER_SHARED",
		"OTHER_PRIVATE", "MMIO", "MEM0", "MEM1", "MEM2", "MEM3", "MEM4", "MEM5", "MEM6",
		"MEM7") },
	{ 0 },
};

const struct bit_field weight_fields[] = {
	{ "weight", 0, 32 }, { "ins_lat", 32, 16 }, { "p_stage_cyc", 48, 16 }, { 0 },
};
/* clang-format on */

static u64 reverse_bits(u64 word)
{
	static const u64 masks[] = { 0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f };

	for (unsigned i = 0; i < ARRAY_SIZE(masks); i++)
		word = (word & masks[i]) << (1 << i) | (word >> (1 << i) & masks[i]);
	return __builtin_bswap64(word);
}

/*
 * Reversing the whole word moves each field to its place with its bits reversed. This reverses each
 * field again.
 */
static u64 reverse_each_field(const struct bit_field *fields, u64 word)
{
	for (const struct bit_field *field = fields; field->name; field++) {
		u64 turned = reverse_bits(bit_field_get(field, word)) >> (64 - field->width);

		word = (word & ~bit_field_mask(field)) | turned << field->shift;
	}
	return word;
}

u64 bit_fields_from_big_endian(const struct bit_field *fields, u64 word)
{
	return reverse_each_field(fields, reverse_bits(word));
}

u64 bit_fields_to_big_endian(const struct bit_field *fields, u64 word)
{
	return reverse_bits(reverse_each_field(fields, word));
}

u64 bit_fields_mask(const struct bit_field *fields)
{
	u64 mask = 0;

	for (const struct bit_field *field = fields; field->name; field++)
		mask |= bit_field_mask(field);
	return mask;
}

bool bit_field_defines(const struct bit_field *field, u64 value)
{
	if (!field->flags)
		return !field->names || !value || bit_field_name(field, value);
	for (; value; value &= value - 1)
		if (!bit_field_name(field, __builtin_ctzll(value)))
			return false;
	return true;
}
