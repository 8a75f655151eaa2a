/*
 * The divergence table, which docs/divergences.md shows. The bugs that the golden cases guard
 * (split weights, the iteration count, uncounted stores) must never be explained by a row of it.
 */
#include "base/text.h"
#include "oracle/divergence.h"
#include "oracle/reword.h"

#define V PERF_VERSION
#define ROWS (BIT(PART_ROW) | BIT(PART_FRAME))
#define TABLES (ROWS | BIT(PART_HEADING))
#define SUMMARY BIT(PART_SUMMARY)
#define C2C_TABLES (BIT(PART_LINE) | BIT(PART_LINE_TOTALS) | BIT(PART_OFFSET))

#define MISS_SHARES \
	"llc_misses_to_local_dram llc_misses_to_remote_dram " \
	"llc_misses_to_remote_cache_hit llc_misses_to_remote_cache_hitm"
#define REMOTE_LOADS \
	"load_remote_hitm load_remote_hit load_remote_dram load_llc_misses " \
	"load_mesi_state_exclusive load_mesi_state_shared " MISS_SHARES
#define ON_SHARED_LINES \
	"total_shared_cache_lines load_hits_on_shared_lines " \
	"fill_buffer_hits_on_shared_lines l1d_hits_on_shared_lines l2d_hits_on_shared_lines " \
	"llc_hits_on_shared_lines load_hits_on_peer_cache_or_nodes locked_access_on_shared_lines " \
	"blocked_access_on_shared_lines store_hits_on_shared_lines " \
	"store_l1d_hits_on_shared_lines " \
	"store_no_available_memory_level_2 total_merged_records"
#define SYMBOLS "sym symbol_from symbol_to symbol_daddr srcline frame chain"

static const char *value(const struct suspect *suspect, const char *name)
{
	return sheet_value(suspect->sheet, suspect->row, name);
}

static bool clashes(const struct suspect *suspect, const char *name)
{
	return interner_find_text(&suspect->survey->clashing, value(suspect, name) ?: "");
}

static bool symbol_clashes(const struct suspect *suspect)
{
	return clashes(suspect, "sym");
}

static bool source_clashes(const struct suspect *suspect)
{
	return clashes(suspect, "symbol_from");
}

static bool target_clashes(const struct suspect *suspect)
{
	return clashes(suspect, "symbol_to");
}

static bool in_jit_code(const struct suspect *suspect)
{
	return text_starts_with(value(suspect, "dso") ?: "", "[JIT]");
}

static bool names_anonymous_code(const struct suspect *suspect)
{
	return in_jit_code(suspect) || !strcmp(value(suspect, "dso") ?: "", "anon");
}

static bool in_module(const struct suspect *suspect)
{
	const char *dso = value(suspect, "dso");

	return dso ? *dso == '[' && !text_starts_with(dso, "[kernel.") &&
			       strcmp(dso, "[unknown]") != 0 && !in_jit_code(suspect)
		   : !strcmp(value(suspect, "sym_mode") ?: "", "k");
}

static bool past_kallsyms(const struct suspect *suspect)
{
	const char *dso = value(suspect, "dso") ?: "";

	return (text_starts_with(dso, "[kernel.") || !strcmp(dso, "[unknown]")) &&
	       text_starts_with(value(suspect, "sym") ?: "0xffff", "0xffff");
}

static bool in_user_code(const struct suspect *suspect)
{
	return !strcmp(value(suspect, "sym_mode") ?: ".", ".");
}

static bool is_bare_address(const struct suspect *suspect)
{
	return text_starts_with(value(suspect, "sym") ?: "", "0") && !value(suspect, "dso");
}

static bool is_repeated_address(const struct suspect *suspect)
{
	return is_bare_address(suspect) &&
	       interner_find_text(&suspect->survey->repeated, value(suspect, "sym"));
}

static bool is_repeated_stray(const struct suspect *suspect)
{
	return !strcmp(value(suspect, "dso") ?: "", "[unknown]") &&
	       interner_find_text(&suspect->survey->repeated, value(suspect, "sym") ?: "");
}

static bool has_branch_flag(const struct suspect *suspect)
{
	return value(suspect, "mispredict") || value(suspect, "in_tx") || value(suspect, "abort");
}

/* The object is asked first, as perf's letter for a caller may be wrong. */
static bool may_be_plt(const struct suspect *suspect)
{
	const char *sym = value(suspect, "sym") ?: "", *dso = value(suspect, "dso");

	return (dso ? *dso != '[' : in_user_code(suspect)) &&
	       (!strcmp(sym, ".plt") || text_starts_with(sym, "0x"));
}

static bool of_lost_samples(const struct suspect *suspect)
{
	const char *what = value(suspect, "warning") ?: value(suspect, "type");

	return text_starts_with(what, "LOST_SAMPLES") || text_starts_with(what, "lost s");
}

static bool counts_event_types(const struct suspect *suspect)
{
	const char *type = value(suspect, "type");

	return !strcmp(type, "TOTAL") || !strcmp(type, "EVENT_TYPE");
}

static bool of_collisions(const struct suspect *suspect)
{
	return !strcmp(value(suspect, "warning"), "colliding AUX");
}

static bool waits_backward(const struct suspect *suspect)
{
	return interner_find_text(&suspect->survey->backward, value(suspect, "tid"));
}

static bool all_stores_have_levels(const struct suspect *suspect)
{
	return !strtod(value(suspect, "n_a") ?: value(suspect, "store_no_available_memory_level") ?: "0", NULL);
}

static bool from_chains(const struct suspect *suspect)
{
	return suspect->row->part == PART_FRAME || value(suspect, "children");
}

/* A frame, or a row that no sample is in. */
static bool is_not_own(const struct suspect *suspect)
{
	return !strcmp(value(suspect, "samples") ?: "0", "0") &&
	       !strcmp(value(suspect, "samples#2") ?: "0", "0");
}

static bool of_several_lines(const struct suspect *suspect)
{
	return from_chains(suspect) &&
	       interner_find_text(&suspect->survey->scattered, value(suspect, "sym") ?: "");
}

static bool has_no_iterations(const struct suspect *suspect)
{
	return !strstr(value(suspect, "annotation") ?: "", "iter:");
}

/* clang-format off */
const struct divergence divergences[] = {
	/* Files that perf does not read. */
	{ "damaged-file", 0, 0, "gives no rows for a capture that is cut short or was never finished",
	  { HAS_DAMAGE }, REMEDY_REFUSAL },
	{ "cut-sample", 0, V(7, 3), "may count the sample in which a capture is cut short",
	  { HAS_DAMAGE }, REMEDY_DROP, TABLES },
	{ "large-attr", 0, 0, "refuses an attr of more than 144 bytes",
	  { HAS_ATTR_OVER_144 }, REMEDY_REFUSAL },
	{ "attr-144", 0, V(7, 3), "refuses an attr of more than 136 bytes",
	  { HAS_ATTR_OVER_136 }, REMEDY_REFUSAL },
	{ "attr-136", 0, V(6, 12), "refuses an attr of more than 128 bytes",
	  { HAS_ATTR_OVER_128 }, REMEDY_REFUSAL },
	{ "attr-128", 0, V(6, 1), "refuses an attr of more than 120 bytes",
	  { HAS_ATTR_OVER_120 }, REMEDY_REFUSAL },
	{ "other-recorder", 0, 0, "refuses some files that hold another recorder's records or features",
	  { HAS_FOREIGN_PARTS }, REMEDY_REFUSAL },
	{ "empty-cpudesc", V(6, 13), 0, "refuses a file whose CPU description is empty",
	  { HAS_EMPTY_CPU_DESCRIPTION }, REMEDY_REFUSAL },
	{ "unaligned-record", V(6, 13), 0, "gives up at a record whose size is not a multiple of 8",
	  { HAS_UNALIGNED_RECORD }, REMEDY_REFUSAL },
	{ "new-records", 0, V(7, 3), "gives up at COMPRESSED2, a deferred call chain or a later record type",
	  { HAS_NEW_RECORDS }, REMEDY_REFUSAL, .certain = true },
	{ "new-features", 0, V(7, 3), "gives up at a feature record that it does not know",
	  { HAS_NEW_FEATURES }, REMEDY_REFUSAL },
	{ "weight-struct", 0, V(6, 1), "does not know the three-part weight",
	  { HAS_WEIGHT_PARTS }, REMEDY_REFUSAL, .certain = true },
	{ "piped-latency", 0, 0, "refuses latency for a capture in pipe mode",
	  { HAS_PIPE_MODE, ASKS_LATENCY }, REMEDY_REFUSAL, .certain = true },
	{ "piped-latency", .traits = { HAS_PIPE_MODE, HAS_SWITCHES }, REMEDY_ERASE, ROWS, "latency latency_2" },
	{ "piped-group", 0, 0, "ignores `--group` for ungrouped events in pipe mode",
	  { HAS_PIPE_MODE, ASKS_NEW_GROUP }, REMEDY_DROP, TABLES },
	{ "piped-cpus", 0, 0, "refuses `-C` for a capture in pipe mode",
	  { HAS_PIPE_MODE, ASKS_CPUS }, REMEDY_REFUSAL },
	{ "piped-stat", 0, 0, "fails at `--stat` for a compressed capture in pipe mode",
	  { HAS_PIPE_MODE, HAS_COMPRESSION, ASKS_STAT }, REMEDY_REFUSAL },

	{ "piped-tracepoints", 0, 0, "stops counting for `--stat` at the tracing data of a pipe",
	  { HAS_PIPE_MODE, HAS_TRACING_RECORD, ASKS_STAT }, REMEDY_DROP },
	{ "piped-trace", 0, V(6, 12), "gives up at hardware trace in pipe mode",
	  { HAS_PIPE_MODE, HAS_HARDWARE_TRACE }, REMEDY_REFUSAL },
	{ "old-pipe", V(6, 2), V(7, 3), "may crash on a pipe that names its events in EVENT_TYPE records",
	  { HAS_PIPE_MODE, HAS_SHORT_EVENT_TYPE }, REMEDY_REFUSAL },
	{ "directory", 0, V(6, 1), "finds no samples in a `--threads` directory",
	  { HAS_DIRECTORY }, REMEDY_DROP },
	{ "branch-counters", 0, V(6, 12), "refuses branch counters",
	  { HAS_BRANCH_COUNTERS }, REMEDY_REFUSAL },

	/* Rows and symbols. */
	{ "hex-symbol", V(5, 11), 0, "takes a name of hex digits in `-S` for an address",
	  { ASKS_HEX_SYMBOL }, REMEDY_DROP, TABLES },
	{ "twin-objects", 0, 0, "merges symbols with the same extent in two files of one base name",
	  { ALWAYS }, REMEDY_ERASE, ROWS, "sym", symbol_clashes },
	{ "data-offset", 0, 0, "miscalculates the offset within a data symbol of a user program",
	  { ALWAYS }, REMEDY_REWRITE, ROWS, "sym", in_user_code, reword_data_offset },
	{ "module-first", 0, 0, "has no symbols for a module that is sampled before the kernel is",
	  { HAS_EARLY_MODULE, ASKS_KALLSYMS }, REMEDY_ERASE, ROWS, "sym", in_module },
	{ "module-end", 0, V(6, 12), "lets a module's last symbol reach further than a page",
	  { HAS_MODULES, ASKS_KALLSYMS }, REMEDY_ERASE, ROWS, "sym", in_module },
	{ "past-kallsyms", 0, 0, "shrinks the kernel's map to its symbols after the first sample",
	  { HAS_KERNEL_SAMPLES, ASKS_KALLSYMS }, REMEDY_ERASE, ROWS, "dso", past_kallsyms },
	{ "jit-symfs", 0, 0, "does not look for JIT maps among frozen symbols",
	  { ALWAYS }, REMEDY_ERASE, ROWS, "sym", in_jit_code },
	{ "swapped-protection", 0, 0, "misses that an anonymous map of the other byte order is executable",
	  { HAS_OTHER_BYTE_ORDER }, REMEDY_ERASE, ROWS, "dso sym", names_anonymous_code },
	{ "split-addresses", 0, 0, "may leave equal rows for an address without a symbol, if `dso` is no key",
	  { ALWAYS }, REMEDY_SUM, BIT(PART_ROW), "sym", is_repeated_address },
	{ "split-addresses", .remedy = REMEDY_DROP, BIT(PART_FRAME), NULL, is_repeated_address },
	{ "split-limit", 0, 0, "holds each of those equal rows against `--percent-limit` by itself",
	  { ASKS_PERCENT_LIMIT }, REMEDY_DROP, ROWS, NULL, is_bare_address },
	{ "split-strays", 0, V(7, 3), "may leave equal rows for an unmapped address, such as 0x8000000000000000",
	  { ALWAYS }, REMEDY_SUM, BIT(PART_ROW), "sym", is_repeated_stray },
	{ "cut-command", 0, 0, "may cut a thread's former name shorter than perfreplay does",
	  { SHOWS_CUT_COMMAND }, REMEDY_REWRITE, ROWS, "comm", .rewrite = reword_command },
	{ "absent-cpu", V(6, 13), 0, "shows CPU 0 for one that the capture does not list as present",
	  { HAS_ABSENT_CPU }, REMEDY_ERASE, ROWS, "cpu" },
	{ "filter-by-row", 0, V(7, 3), "lets a row's first sample decide a filter on what is not a key, or on guests",
	  { ASKS_FILTER_WITHOUT_KEY }, REMEDY_DROP, TABLES },
	{ "filter-by-row", .traits = { HAS_GUEST_SAMPLES }, REMEDY_DROP, TABLES },
	{ "renamed-rows", 0, V(7, 3), "may leave equal rows for `-F comm` after a thread is named",
	  { ASKS_FIELDS_ALONE }, REMEDY_SUM, ROWS, "comm" },
	{ "inherited-reads", 0, V(7, 3), "does not keep the `:S` counts of inherited events per thread",
	  { HAS_INHERITED_READS }, REMEDY_DROP, TABLES },
	{ "no-stage-cycles", 0, V(6, 12), "drops the `p_stage_cyc` keys",
	  { ALWAYS }, REMEDY_ERASE, ROWS, "p_stage_cyc local_p_stage_cyc" },
	{ "foreign-stage-cycles", V(6, 12), V(7, 3), "keeps the `p_stage_cyc` keys for any architecture",
	  { HAS_OTHER_MACHINE }, REMEDY_ERASE, ROWS, "p_stage_cyc local_p_stage_cyc" },
	{ "no-latency", 0, V(7, 3), "has no Latency column",
	  { HAS_SWITCHES }, REMEDY_ERASE, BIT(PART_ROW), "latency latency_2" },
	{ "cxx-parameters", 0, V(6, 12), "prints C++ names without their parameters and return types",
	  { ALWAYS }, REMEDY_REWRITE, ROWS, SYMBOLS, .rewrite = reword_signature },
	{ "plt-header", 0, V(6, 12), "has no symbol for the start of the PLT",
	  { SHOWS_PLT_HEADER }, REMEDY_ERASE, ROWS, "sym", may_be_plt },
	{ "mapped-build-id", 0, V(6, 1), "ignores the build id in an MMAP2 record",
	  { HAS_MAPPED_BUILD_IDS }, REMEDY_ERASE, ROWS, "sym", in_user_code },

	/* Counts and warnings. */
	{ "stat-events", 0, V(6, 1), "prints no shares and no events in `--stat`",
	  { ASKS_STAT }, REMEDY_ERASE, BIT(PART_RECORDS), "share", .certain = true },
	{ "stat-events", .traits = { ASKS_STAT }, REMEDY_DROP, BIT(PART_EVENT) },
	{ "short-records", V(6, 13), 0, "leaves an EVENT_TYPE record with a short name out of `--stat`",
	  { HAS_SHORT_EVENT_TYPE }, REMEDY_DROP, BIT(PART_RECORDS), NULL, counts_event_types },
	{ "short-records", .traits = { HAS_SHORT_EVENT_TYPE }, REMEDY_ERASE, BIT(PART_RECORDS), "share" },
	{ "bpf-losses", 0, V(6, 12), "counts samples that a BPF filter dropped as lost",
	  { HAS_BPF_LOSSES }, REMEDY_DROP, BIT(PART_WARNING) | BIT(PART_EVENT), NULL, of_lost_samples },
	{ "aux-collisions", 0, V(6, 1), "does not warn of AUX collisions",
	  { ALWAYS }, REMEDY_DROP, BIT(PART_WARNING), NULL, of_collisions },
	{ "exited-threads", 0, V(6, 12), "keeps a thread's name and maps after its exit, in futex and c2c too",
	  { HAS_SAMPLE_AFTER_EXIT }, REMEDY_ERASE, BIT(PART_LOCK), "comm" },
	{ "exited-threads", .traits = { HAS_SAMPLE_AFTER_EXIT }, REMEDY_DROP, C2C_TABLES },
	{ "exited-threads", .traits = { HAS_SAMPLE_AFTER_EXIT }, REMEDY_ERASE, SUMMARY,
	  "no_page_map_rejects " ON_SHARED_LINES },
	{ "negative-waits", 0, 0, "counts a futex wait that ends before it starts",
	  { ALWAYS }, REMEDY_DROP, BIT(PART_LOCK), NULL, waits_backward },

	/* Memory mode. */
	{ "merged-levels", 0, 0, "groups `mem` by the old level flags alone",
	  { HAS_MERGED_LEVELS }, REMEDY_SUM, ROWS, "mem" },
	{ "merged-levels", .traits = { HAS_MERGED_LEVELS }, REMEDY_ERASE, ROWS, "mem" },
	{ "merged-snoops", 0, 0, "groups `snoop` without the Fwd and Peer flags",
	  { HAS_MERGED_SNOOPS }, REMEDY_SUM, ROWS, "snoop" },
	{ "merged-snoops", .traits = { HAS_MERGED_SNOOPS }, REMEDY_ERASE, ROWS, "snoop" },
	{ "unnamed-levels", 0, 0, "has no name for L0, or for more than four hops",
	  { HAS_UNNAMED_LEVELS }, REMEDY_ERASE, ROWS, "mem" },
	{ "hidden-symbol-key", 0, 0, "splits rows by code symbol if `--sort` holds the word `symbol`",
	  { ASKS_SYMBOL_IN_FULL }, REMEDY_SUM, ROWS, "symbol_daddr symbol_from symbol_to" },
	{ "level-wording", 0, V(6, 12), "words a level otherwise if it has a number, or no flag, or both hit and miss",
	  { HAS_LEVEL_NUMBERS }, REMEDY_ERASE, ROWS, "mem" },
	{ "memory-columns", 0, V(6, 1), "has no Blocked and INSTR Latency columns, and no Peer snoop",
	  { HAS_DATA_SOURCES }, REMEDY_ERASE, ROWS, "blocked local_ins_lat" },
	{ "memory-columns", .traits = { HAS_PEERS }, REMEDY_ERASE, ROWS, "snoop" },

	/* c2c. */
	{ "nan-misses", 0, 0, "prints `-nan%` for shares of no LLC misses",
	  { ASKS_C2C }, REMEDY_REWRITE, SUMMARY, MISS_SHARES, .rewrite = reword_nan },
	{ "host-kallsyms", 0, 0, "lets this host's kernel symbols decide what is mapped, in c2c",
	  { ASKS_C2C, HAS_KERNEL_SAMPLES }, REMEDY_ERASE, SUMMARY | BIT(PART_OFFSET),
	  "no_page_map_rejects object" },
	{ "host-line-size", 0, 0, "uses this host's cache line size, not the capture's",
	  { ASKS_C2C, HAS_OTHER_LINE_SIZE }, REMEDY_DROP, C2C_TABLES },
	{ "host-line-size", .traits = { HAS_OTHER_LINE_SIZE }, REMEDY_ERASE, SUMMARY, ON_SHARED_LINES },
	{ "l2-hitm", 0, V(7, 3), "counts a load that hits L2 with HITM as an L2 hit, not a local HITM",
	  { ASKS_C2C, HAS_L2_HITM }, REMEDY_DROP, C2C_TABLES, .certain = true },
	{ "l2-hitm", .traits = { HAS_L2_HITM }, REMEDY_ERASE, SUMMARY,
	  "load_l2d_hit load_llc_hit load_local_hitm " ON_SHARED_LINES },
	{ "c2c-counters", 0, V(6, 1), "has no peer and blocked counters, and no N/A column to show 0 in",
	  { ASKS_C2C }, REMEDY_ERASE, SUMMARY,
	  "load_access_blocked_by_data load_access_blocked_by_address load_hit_local_peer "
	  "load_hit_remote_peer load_hits_on_peer_cache_or_nodes blocked_access_on_shared_lines",
	  .certain = true },
	{ "c2c-counters", .traits = { ASKS_C2C }, REMEDY_ERASE, SUMMARY | C2C_TABLES,
	  "n_a store_no_available_memory_level store_no_available_memory_level_2", all_stores_have_levels },
	{ "c2c-peers", 0, V(6, 1), "knows nothing of peer snoops and hops, and sorts on HITMs for arm64 too",
	  { ASKS_C2C, HAS_PEERS }, REMEDY_DROP, C2C_TABLES },
	{ "c2c-peers", .traits = { HAS_PEERS }, REMEDY_ERASE, SUMMARY, REMOTE_LOADS " " ON_SHARED_LINES },
	{ "c2c-peers", .traits = { HAS_HOPS }, REMEDY_DROP, C2C_TABLES },
	{ "c2c-peers", .traits = { HAS_HOPS }, REMEDY_ERASE, SUMMARY, REMOTE_LOADS " " ON_SHARED_LINES },
	{ "c2c-peers", .traits = { HAS_ARM64 }, REMEDY_DROP, C2C_TABLES },
	{ "c2c-peers", .traits = { HAS_ARM64 }, REMEDY_ERASE, SUMMARY, "cachelines_sort_on" },

	/* Call graphs. */
	{ "caller-letter", 0, 0, "takes a row's `[k]` or `[.]` from whichever sample or frame made it",
	  { ASKS_CHILDREN }, REMEDY_ERASE, ROWS, "sym_mode" },
	{ "piped-children", 0, 0, "does not add up children for a capture in pipe mode",
	  { HAS_PIPE_MODE, ASKS_CHILDREN }, REMEDY_DROP, ROWS, NULL, is_not_own },
	{ "piped-children", .traits = { HAS_PIPE_MODE, ASKS_CHILDREN }, REMEDY_ERASE, ROWS, "children" },
	{ "inlined-remainder", V(5, 11), 0, "may call the `[...]` of a fractal graph inlined",
	  { ASKS_CHAINS }, REMEDY_REWRITE, BIT(PART_FRAME), "frame", .rewrite = reword_inlined },
	{ "lost-user-leaf", V(6, 13), 0, "repeats a kernel sample's address for the user leaf of an LBR call stack",
	  { HAS_CALL_STACKS, HAS_KERNEL_SAMPLES, ASKS_CHAINS }, REMEDY_DROP, ROWS, NULL, from_chains },
	{ "call-stack-leaf", 0, V(7, 3), "starts an LBR call stack at the newest target, not at the sample",
	  { HAS_CALL_STACKS, ASKS_CHAINS }, REMEDY_DROP, ROWS, NULL, from_chains },
	{ "no-line", 0, V(6, 12), "has one source line, `??:0`, for all places without line data",
	  { ASKS_CHAINS }, REMEDY_REWRITE, BIT(PART_FRAME), "frame chain", .rewrite = reword_place },
	{ "no-line", .traits = { ASKS_BRANCH_HISTORY }, REMEDY_ERASE, ROWS, "srcline" },
	{ "no-line", .traits = { ASKS_BRANCH_HISTORY }, REMEDY_DROP, ROWS, NULL, of_several_lines },

	/* Branches. */
	{ "piped-branches", 0, 0, "passes over the branch stacks of a capture in pipe mode, but for `-b`",
	  { HAS_PIPE_MODE, ASKS_IMPLIED_BRANCHES }, REMEDY_DROP, TABLES | BIT(PART_BRANCHES) },
	{ "piped-branches", .traits = { HAS_PIPE_MODE, ASKS_IMPLIED_BRANCHES }, REMEDY_REFUSAL },
	{ "twin-branch-ends", 0, 0, "merges branch ends whose symbols have the same extent in any two files",
	  { ASKS_BRANCH_MODE }, REMEDY_ERASE, ROWS, "symbol_from", source_clashes },
	{ "twin-branch-ends", .traits = { ASKS_BRANCH_MODE }, REMEDY_ERASE, ROWS, "symbol_to", target_clashes },
	{ "split-flags", 0, 0, "may leave equal rows under `mispredict`, `in_tx` and `abort`",
	  { ASKS_BRANCH_MODE }, REMEDY_SUM, ROWS, "mispredict in_tx abort" },
	{ "split-flags", .traits = { ASKS_BRANCH_MODE }, REMEDY_ERASE, ROWS, "sym_mode", has_branch_flag },
	{ "stale-mispredict", 0, 0, "prints the last `Y` or `N` above in place of `N/A`",
	  { HAS_UNRATED_BRANCHES }, REMEDY_ERASE, ROWS, "mispredict" },
	{ "branch-statistics", 0, 0, "counts each branch with the class of the first one in its row",
	  { ASKS_BRANCH_MODE, HAS_BRANCH_TYPES }, REMEDY_DROP, BIT(PART_BRANCHES) },
	{ "history-without-graph", 0, 0, "crashes at `--branch-history -g none`",
	  { ASKS_BRANCH_HISTORY, ASKS_NO_GRAPH }, REMEDY_REFUSAL, .certain = true },
	{ "history-columns", 0, V(7, 3), "has no Predicted, Abort and Cycles columns",
	  { ASKS_BRANCH_HISTORY }, REMEDY_ERASE, BIT(PART_ROW), "predicted aborts mean_cycles" },
	{ "branch-heading", 0, V(7, 3), "counts branches, not samples, in the heading",
	  { ASKS_BRANCH_MODE }, REMEDY_ERASE, BIT(PART_HEADING), "samples" },
	{ "ipc-crash", 0, V(6, 12), "crashes in branch mode if `--sort` holds the word `symbol`",
	  { ASKS_BRANCH_MODE, ASKS_SYMBOL_IN_FULL }, REMEDY_REFUSAL },
	{ "source-sigpipe", V(5, 11), V(6, 12), "may die of SIGPIPE when it looks for the source lines of a missing binary",
	  { ASKS_SOURCE_LINES }, REMEDY_REFUSAL },
	{ "swapped-branch-types", 0, V(6, 12), "misreads extended branch types of the other byte order",
	  { HAS_NEW_BRANCH_TYPES, HAS_OTHER_BYTE_ORDER }, REMEDY_ERASE, BIT(PART_FRAME), "annotation", has_no_iterations },
	{ "branch-letter", 0, V(6, 1), "gives both ends of a branch the sample's `[k]` or `[.]`",
	  { ASKS_BRANCH_MODE }, REMEDY_ERASE, ROWS, "symbol_from_mode symbol_to_mode" },
	{ "branch-types", 0, V(6, 1), "prints garbage or crashes at branch types above 10",
	  { HAS_NEW_BRANCH_TYPES }, REMEDY_REFUSAL },
	{ "branch-types", .traits = { HAS_NEW_BRANCH_TYPES }, REMEDY_ERASE, BIT(PART_FRAME), "annotation", has_no_iterations },
	{ 0 },
};
/* clang-format on */
