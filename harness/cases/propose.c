#include "cases/propose.h"

#define WEIGHTS (BIT(SAMPLE_WEIGHT) | BIT(SAMPLE_WEIGHT_STRUCT))

struct candidate {
	struct proposal proposal;
	bool flat;	  /* call chains and branch stacks are to play no part */
	u64 fields;	  /* some event samples one of these */
	u64 flags;	  /* some event has these */
	const char *word; /* some event's name holds this */
};

static const struct candidate candidates[] = {
	{ { "records", "report --stat" } },
	{ { "symbols", "report -n -s comm,dso,sym" }, true },
	{ { "threads", "report -n --show-total-period -s pid" }, true, BIT(SAMPLE_TID) },
	{ { "cpus", "report -n -s cpu" }, true, BIT(SAMPLE_CPU) },
	{ { "weights", "report -n -s sym,local_weight,weight" }, true, WEIGHTS },
	{ { "latency", "report --latency -s comm" }, true, .flags = BIT(ATTR_CONTEXT_SWITCH) },
	{ { "children", "report --children --no-branch-stack -g none -s dso,sym" },
	  .fields = BIT(SAMPLE_CALLCHAIN) },
	{ { "chains", "report --no-children --no-branch-stack -g folded,0,caller,count -s sym" },
	  .fields = BIT(SAMPLE_CALLCHAIN) },
	{ { "branches", "report -n -b --no-children -g none -s symbol_from,symbol_to" },
	  .fields = BIT(SAMPLE_BRANCH_STACK) },
	{ { "memory", "report -n --mem-mode -s mem,snoop,tlb" }, true, BIT(SAMPLE_DATA_SRC) },
	{ { "cache-lines", "c2c report" }, .fields = BIT(SAMPLE_DATA_SRC) },
	{ { "futex", "futex" }, .fields = BIT(SAMPLE_RAW), .word = "sys_enter_futex" },
};

static bool suits(const struct candidate *candidate, const struct capture *capture)
{
	vector_each(event, &capture->events) {
		const struct attr *attr = &(*event)->layout.attr;

		if ((!candidate->fields || attr->sample_type & candidate->fields) &&
		    (attr->flags & candidate->flags) == candidate->flags &&
		    (!candidate->word || strstr((*event)->name, candidate->word)))
			return true;
	}
	return false;
}

void propose_queries(const struct capture *capture, struct arena *arena, struct proposals *list)
{
	u64 fields = capture_sample_types(capture);

	for (size_t i = 0; i < ARRAY_SIZE(candidates); i++) {
		struct proposal proposal = candidates[i].proposal;

		if (!suits(&candidates[i], capture))
			continue;
		if (candidates[i].flat)
			proposal.run = arena_format(
				arena, "%s%s%s", proposal.run,
				fields & BIT(SAMPLE_CALLCHAIN) ? " --no-children -g none" : "",
				fields & BIT(SAMPLE_BRANCH_STACK) ? " --no-branch-stack" : "");
		vector_push(list, proposal);
	}
}
