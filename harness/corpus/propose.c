#include "corpus/propose.h"

#include "base/text.h"
#include "format/capture.h"

#define FLAT "report --no-children --no-branch-stack -g none"
#define CHAINS "report --no-branch-stack"

/* What a capture may hold. */
enum {
	HAS_PIPE_MODE = 1 << 0,
	HAS_NODES = 1 << 1,
	HAS_THREAD_IDS = 1 << 2,
	HAS_CPU_NUMBERS = 1 << 3,
	HAS_GROUPS = 1 << 4,
	HAS_WEIGHTS = 1 << 5,
	HAS_WEIGHT_PARTS = 1 << 6,
	HAS_SWITCHES = 1 << 7,
	HAS_CHAINS = 1 << 8,
	HAS_BRANCHES = 1 << 9,
	HAS_CALL_STACKS = 1 << 10, /* from the branch recorder */
	HAS_DATA_SOURCES = 1 << 11,
	HAS_FUTEX_EVENTS = 1 << 12,
};

/* How a case and `diff` ask about something that a capture may hold, if they do. */
struct topic {
	unsigned needs, barred;
	const char *for_diff;
	const char *name, *for_case;
	const char *coarser; /* the last resort if `for_case` gives too many rows; or NULL */
	bool flat;	     /* in a case, call chains and branch stacks are to play no part */
};

/* clang-format off */
static const struct topic topics[] = {
	{ 0, .for_diff = "report --stat",
	  "records", "report --stat" },
	{ 0, .for_diff = FLAT " --no-group",
	  "symbols", "report -n -s comm,dso,sym", .flat = true,
	  .coarser = "report -n -s comm,dso" },
	{ 0, .for_diff = FLAT " --no-group -s pid,cpu,dso,sym" },
	{ HAS_THREAD_IDS,
	  .name = "threads", .for_case = "report -n --show-total-period -s pid", .flat = true },
	{ HAS_CPU_NUMBERS,
	  .name = "cpus", .for_case = "report -n -s cpu", .flat = true },
	{ HAS_GROUPS, .for_diff = FLAT " --group" },
	{ HAS_WEIGHTS, .for_diff = FLAT " --no-group -s local_weight,weight",
	  "weights", "report -n -s sym,local_weight,weight", .flat = true },
	{ HAS_WEIGHT_PARTS, .for_diff = FLAT " --no-group -s local_ins_lat,ins_lat" },
	{ HAS_SWITCHES, .for_diff = FLAT " --no-group --latency -s comm,parallelism",
	  "latency", "report --latency -s comm", .flat = true },
	{ HAS_CHAINS, .for_diff = CHAINS " --children -g none",
	  "children", "report --children --no-branch-stack -g none -s dso,sym" },
	{ HAS_CHAINS, .for_diff = CHAINS " --children -g graph" },
	{ HAS_CHAINS, .for_diff = CHAINS " --no-children -g folded,0,callee,count",
	  "chains", "report --no-children --no-branch-stack -g folded,0,caller,count -s sym" },
	{ HAS_BRANCHES, .for_diff = "report -b",
	  "branches", "report -n -b --no-children -g none -s symbol_from,symbol_to" },
	{ HAS_BRANCHES, .barred = HAS_CALL_STACKS,
	  .for_diff = "report --branch-history --no-children" },
	{ HAS_DATA_SOURCES, .for_diff = FLAT " --no-group --mem-mode",
	  "memory", "report -n --mem-mode -s mem,snoop,tlb", .flat = true },
	{ HAS_DATA_SOURCES | HAS_NODES, .barred = HAS_PIPE_MODE,
	  .for_diff = "c2c report --show-all" },
	{ HAS_DATA_SOURCES,
	  .name = "cache-lines", .for_case = "c2c report" },
	{ HAS_FUTEX_EVENTS, .for_diff = "futex",
	  "futex", "futex" },
};
/* clang-format on */

static unsigned contents_of_event(const struct event *event)
{
	static const struct {
		enum sample_bit bit;
		unsigned contents;
	} fields[] = {
		{ SAMPLE_TID, HAS_THREAD_IDS },
		{ SAMPLE_CPU, HAS_CPU_NUMBERS },
		{ SAMPLE_WEIGHT, HAS_WEIGHTS },
		{ SAMPLE_WEIGHT_STRUCT, HAS_WEIGHTS | HAS_WEIGHT_PARTS },
		{ SAMPLE_CALLCHAIN, HAS_CHAINS },
		{ SAMPLE_BRANCH_STACK, HAS_BRANCHES },
		{ SAMPLE_DATA_SRC, HAS_DATA_SOURCES },
	};
	const struct attr *attr = &event->layout.attr;
	unsigned contents = (event->group_size > 1 ? HAS_GROUPS : 0) |
			    (attr_has(attr, ATTR_CONTEXT_SWITCH) ? HAS_SWITCHES : 0) |
			    (attr->branch_sample_type & BRANCH_CALL_STACK ? HAS_CALL_STACKS : 0) |
			    (text_ends_with(event->name, "sys_enter_futex") ? HAS_FUTEX_EVENTS : 0);

	for (size_t i = 0; i < ARRAY_SIZE(fields); i++)
		if (attr->sample_type & BIT(fields[i].bit))
			contents |= fields[i].contents;
	return contents;
}

static unsigned contents_of(const char *path)
{
	CLEANUP(capture_cleanup) struct capture *capture = NULL;
	struct record record;

	error_destroy(capture_open(path, NULL, &capture));
	if (!capture)
		return 0;
	/* A stream describes its events in the records before its first sample. */
	while (capture_next(capture, &record) && record.type != RECORD_SAMPLE)
		continue;

	unsigned contents = (capture->pipe ? HAS_PIPE_MODE : 0) |
			    (capture->features[FEATURE_NUMA_TOPOLOGY].present ? HAS_NODES : 0);
	vector_each(event, &capture->events)
		contents |= contents_of_event(*event);
	return contents;
}

static bool suits(const struct topic *topic, unsigned contents)
{
	return (contents & topic->needs) == topic->needs && !(contents & topic->barred);
}

static struct proposal propose(const struct topic *topic, unsigned contents, struct arena *arena)
{
	static const char *const percent_limits[] = { "0.1", "1", "5" };
	const char *flat = arena_format(
		arena, "%s%s", topic->flat && contents & HAS_CHAINS ? " --no-children -g none" : "",
		topic->flat && contents & HAS_BRANCHES ? " --no-branch-stack" : "");
	struct proposal proposal = { topic->name,
				     { arena_format(arena, "%s%s", topic->for_case, flat) } };
	bool has_percentages =
		text_starts_with(topic->for_case, "report") && !strstr(topic->for_case, "--stat");
	size_t count = 1;

	for (size_t i = 0; has_percentages && i < ARRAY_SIZE(percent_limits); i++)
		proposal.runs[count++] = arena_format(arena, "%s --percent-limit %s",
						      proposal.runs[0], percent_limits[i]);
	if (topic->coarser)
		proposal.runs[count] = arena_format(arena, "%s%s", topic->coarser, flat);
	return proposal;
}

void propose_for_case(const char *capture, struct arena *arena, struct proposals *list)
{
	unsigned contents = contents_of(capture);

	for (size_t i = 0; i < ARRAY_SIZE(topics); i++)
		if (topics[i].for_case && suits(&topics[i], contents))
			vector_push(list, propose(&topics[i], contents, arena));
}

void propose_for_diff(const char *capture, struct strings *lines)
{
	unsigned contents = contents_of(capture);

	for (size_t i = 0; i < ARRAY_SIZE(topics); i++)
		if (topics[i].for_diff && suits(&topics[i], contents))
			vector_push(lines, topics[i].for_diff);
}
