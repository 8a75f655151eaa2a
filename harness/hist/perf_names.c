#include "hist/perf_names.h"

/* clang-format off */
static const char *const columns[] = {
	"overhead", "latency", "overhead_sys", "overhead_us", "overhead_guest_sys",
	"overhead_guest_us", "overhead_children", "latency_children", "sample", "period", "weight1",
	"weight2", "weight3", "ins_lat", "retire_lat", "p_stage_cyc", NULL,
};

static const char *const breakdowns[] = { "op", "cache", "memory", "snoop", "dtlb", NULL };

static const char *const common_keys[] = {
	"pid", "comm", "comm_nodigit", "dso", "symbol", "parent", "cpu", "socket", "srcline",
	"srcfile", "local_weight", "weight", "transaction", "trace", "symbol_size", "dso_size",
	"cgroup", "cgroup_id", "ipc_null", "time", "code_page_size", "local_ins_lat", "ins_lat",
	"local_p_stage_cyc", "p_stage_cyc", "addr", "local_retire_lat", "retire_lat", "simd", "type",
	"typeoff", "symoff", "typecln", "parallelism", "tgid", NULL,
};

static const char *const mode_keys[] = {
	"dso_from", "dso_to", "symbol_from", "symbol_to", "mispredict", "abort", "in_tx", "cycles",
	"srcline_from", "srcline_to", "ipc_lbr", "addr_from", "addr_to",
	"callchain_branch_predicted", "callchain_branch_abort", "callchain_branch_cycles",
	"symbol_daddr", "dso_daddr", "locked", "tlb", "mem", "snoop", "dcacheline", "symbol_iaddr",
	"phys_daddr", "data_page_size", "blocked", NULL,
};
/* clang-format on */

static const char *const *const lists[][5] = {
	[NAMES_OF_SORT] = { common_keys, columns, mode_keys },
	[NAMES_OF_FIELDS] = { columns, common_keys, mode_keys, breakdowns },
	[NAMES_OF_MEMORY_FIELDS] = { columns, breakdowns, common_keys, mode_keys },
};

const char *perf_names_complete(const char *typed, enum name_list among)
{
	const char *first = NULL;

	for (const char *const *const *list = lists[among]; *list; list++)
		for (const char *const *name = *list; *name; name++) {
			if (!strcasecmp(typed, *name))
				return *name;
			if (!first && !strncasecmp(typed, *name, strlen(typed)))
				first = *name;
		}
	return first;
}

bool perf_names_need_disassembler(const char *name)
{
	static const char *const names[] = { "type", "typeoff", "typecln", "ipc_lbr" };

	for (size_t i = 0; i < ARRAY_SIZE(names); i++)
		if (!strcmp(names[i], name))
			return true;
	return false;
}
