#include "corpus/propose.h"

#include "oracle/conditions.h"

#define FLAT "report --no-children --no-branch-stack -g none"
#define CHAINS "report --no-branch-stack"

/* Something that a capture may hold, and how a case and `diff` ask about it, if they do. */
struct topic {
	enum condition needs[CONDITION_LIST_SIZE];
	enum condition barred; /* or ALWAYS for none */
	const char *for_diff;
	struct proposal for_case;
	bool flat; /* in `for_case`, call chains and branch stacks are to play no part */
};

/* clang-format off */
static const struct topic topics[] = {
	{ { ALWAYS }, .for_diff = "report --stat",
	  { "records", "report --stat" } },
	{ { ALWAYS }, .for_diff = FLAT " --no-group",
	  { "symbols", "report -n -s comm,dso,sym" }, .flat = true },
	{ { ALWAYS }, .for_diff = FLAT " --no-group -s pid,cpu,dso,sym" },
	{ { HAS_THREAD_IDS },
	  .for_case = { "threads", "report -n --show-total-period -s pid" }, .flat = true },
	{ { HAS_CPU_NUMBERS },
	  .for_case = { "cpus", "report -n -s cpu" }, .flat = true },
	{ { HAS_GROUPS }, .for_diff = FLAT " --group" },
	{ { HAS_WEIGHTS }, .for_diff = FLAT " --no-group -s local_weight,weight",
	  { "weights", "report -n -s sym,local_weight,weight" }, .flat = true },
	{ { HAS_WEIGHT_PARTS }, .for_diff = FLAT " --no-group -s local_ins_lat,ins_lat" },
	{ { HAS_SWITCHES }, .for_diff = FLAT " --no-group --latency -s comm,parallelism",
	  { "latency", "report --latency -s comm" }, .flat = true },
	{ { HAS_CHAINS }, .for_diff = CHAINS " --children -g none",
	  { "children", "report --children --no-branch-stack -g none -s dso,sym" } },
	{ { HAS_CHAINS }, .for_diff = CHAINS " --children -g graph" },
	{ { HAS_CHAINS }, .for_diff = CHAINS " --no-children -g folded,0,callee,count",
	  { "chains", "report --no-children --no-branch-stack -g folded,0,caller,count -s sym" } },
	{ { HAS_BRANCHES }, .for_diff = "report -b",
	  { "branches", "report -n -b --no-children -g none -s symbol_from,symbol_to" } },
	{ { HAS_BRANCHES }, .barred = HAS_CALL_STACKS,
	  .for_diff = "report --branch-history --no-children" },
	{ { HAS_DATA_SOURCES }, .for_diff = FLAT " --no-group --mem-mode",
	  { "memory", "report -n --mem-mode -s mem,snoop,tlb" }, .flat = true },
	{ { HAS_DATA_SOURCES, HAS_NODES }, .barred = HAS_PIPE_MODE,
	  .for_diff = "c2c report --show-all" },
	{ { HAS_DATA_SOURCES },
	  .for_case = { "cache-lines", "c2c report" } },
	{ { HAS_FUTEX_EVENTS }, .for_diff = "futex",
	  { "futex", "futex" } },
};
/* clang-format on */

static bool suits(const struct topic *topic, const struct conditions *conditions)
{
	return conditions_all_hold(conditions, topic->needs) &&
	       !conditions_hold(conditions, topic->barred);
}

void propose_for_case(const char *capture, struct arena *arena, struct proposals *list)
{
	CLEANUP(conditions_destroy) struct conditions conditions = { 0 };

	error_destroy(conditions_from_capture(&conditions, capture));
	for (size_t i = 0; i < ARRAY_SIZE(topics); i++) {
		struct proposal proposal = topics[i].for_case;

		if (!proposal.run || !suits(&topics[i], &conditions))
			continue;
		if (topics[i].flat)
			proposal.run = arena_format(
				arena, "%s%s%s", proposal.run,
				conditions_hold(&conditions, HAS_CHAINS) ? " --no-children -g none"
									 : "",
				conditions_hold(&conditions, HAS_BRANCHES) ? " --no-branch-stack"
									   : "");
		vector_push(list, proposal);
	}
}

void propose_for_diff(const char *capture, struct strings *lines)
{
	CLEANUP(conditions_destroy) struct conditions conditions = { 0 };

	error_destroy(conditions_from_capture(&conditions, capture));
	for (size_t i = 0; i < ARRAY_SIZE(topics); i++)
		if (topics[i].for_diff && suits(&topics[i], &conditions))
			vector_push(lines, topics[i].for_diff);
}
