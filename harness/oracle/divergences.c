/*
 * The rules for captures without stored answers, which docs/divergences.md shows. The bugs that the
 * golden cases guard (split weights, the iteration count, uncounted stores) must never be explained
 * by one.
 */
#include "base/text.h"
#include "oracle/divergence.h"
#include "oracle/reword.h"

#define V PERF_VERSION
#define ROWS (BIT(PART_ROW) | BIT(PART_FRAME))
#define TABLES (ROWS | BIT(PART_HEADING))
#define EVENTS (BIT(PART_HEADING) | BIT(PART_EVENT))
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
#define BAD_FORMAT "incompatible file format"
#define SYMBOLS "sym symbol_from symbol_to symbol_daddr srcline frame chain"

static const char *value(const struct differing_row *subject, const char *name)
{
	return parsed_value(subject->report, subject->row, name);
}

static bool clashes(const struct differing_row *subject, const char *name)
{
	return interner_find_text(&subject->conditions->clashing, value(subject, name) ?: "");
}

static bool symbol_clashes(const struct differing_row *subject)
{
	return clashes(subject, "sym");
}

static bool source_clashes(const struct differing_row *subject)
{
	return clashes(subject, "symbol_from");
}

static bool target_clashes(const struct differing_row *subject)
{
	return clashes(subject, "symbol_to");
}

static bool in_jit_code(const struct differing_row *subject)
{
	return text_starts_with(value(subject, "dso") ?: "", "[JIT]");
}

static bool names_anonymous_code(const struct differing_row *subject)
{
	return in_jit_code(subject) || !strcmp(value(subject, "dso") ?: "", "anon");
}

static bool maps_anonymous_code(const struct differing_row *subject)
{
	const char *path = value(subject, "path") ?: "";

	return text_starts_with(path, "/tmp/perf-") || !strcmp(path, "//anon");
}

static bool in_module(const struct differing_row *subject)
{
	const char *dso = value(subject, "dso");

	return dso ? *dso == '[' && !text_starts_with(dso, "[kernel.") &&
			       strcmp(dso, "[unknown]") != 0 && !in_jit_code(subject)
		   : !strcmp(value(subject, "sym_mode") ?: "", "k");
}

static bool past_kallsyms(const struct differing_row *subject)
{
	const char *dso = value(subject, "dso") ?: "";

	return (text_starts_with(dso, "[kernel.") || !strcmp(dso, "[unknown]")) &&
	       text_starts_with(value(subject, "sym") ?: "0xffff", "0xffff");
}

static bool in_user_code(const struct differing_row *subject)
{
	return !strcmp(value(subject, "sym_mode") ?: ".", ".");
}

static bool is_bare_address(const struct differing_row *subject)
{
	return text_starts_with(value(subject, "sym") ?: "", "0") && !value(subject, "dso");
}

static bool is_repeated_address(const struct differing_row *subject)
{
	return is_bare_address(subject) &&
	       interner_find_text(&subject->conditions->repeated, value(subject, "sym"));
}

static bool is_repeated_stray(const struct differing_row *subject)
{
	return !strcmp(value(subject, "dso") ?: "", "[unknown]") &&
	       interner_find_text(&subject->conditions->repeated, value(subject, "sym") ?: "");
}

static bool of_later_event(const struct differing_row *subject)
{
	return strcmp(value(subject, "event"), "1") != 0;
}

static bool in_user_line(const struct differing_row *subject)
{
	return strcmp(value(subject, "dcacheline_mode") ?: "k", "k") != 0;
}

static bool has_symbol_size(const struct differing_row *subject)
{
	return value(subject, "symbol_size");
}

static bool has_code_address(const struct differing_row *subject)
{
	return value(subject, "addr") || value(subject, "symoff");
}

static bool goes_on_after_long_transaction(const struct differing_row *subject)
{
	const struct parsed_row *row = subject->row;
	const struct parsed_field *last =
		&subject->report->fields.items[row->first + row->count - 1];

	return strlen(value(subject, "transaction") ?: "") >= TRANSACTION_WIDTH &&
	       strcmp(last->name, "transaction") != 0;
}

static bool is_only_a_caller(const struct differing_row *subject)
{
	return !strcmp(value(subject, "samples") ?: "", "0");
}

static bool has_branch_flag(const struct differing_row *subject)
{
	return value(subject, "mispredict") || value(subject, "in_tx") || value(subject, "abort");
}

/* The object is asked first, as perf's letter for a caller may be wrong. */
static bool may_be_plt(const struct differing_row *subject)
{
	const char *sym = value(subject, "sym") ?: "", *dso = value(subject, "dso");

	return (dso ? *dso != '[' : in_user_code(subject)) &&
	       (!strcmp(sym, ".plt") || text_starts_with(sym, "0x"));
}

static bool of_lost_samples(const struct differing_row *subject)
{
	const char *what = value(subject, "warning") ?: value(subject, "type");

	return text_starts_with(what, "LOST_SAMPLES") || text_starts_with(what, "lost s");
}

static bool counts_event_types(const struct differing_row *subject)
{
	const char *type = value(subject, "type");

	return !strcmp(type, "TOTAL") || !strcmp(type, "EVENT_TYPE");
}

static bool of_collisions(const struct differing_row *subject)
{
	return !strcmp(value(subject, "warning"), "colliding AUX");
}

static bool waits_backward(const struct differing_row *subject)
{
	return interner_find_text(&subject->conditions->backward, value(subject, "tid"));
}

static bool all_stores_have_levels(const struct differing_row *subject)
{
	return !strtod(value(subject, "n_a") ?: value(subject, "store_no_available_memory_level") ?: "0", NULL);
}

static bool from_chains(const struct differing_row *subject)
{
	return subject->row->part == PART_FRAME || value(subject, "children");
}

/* A frame, or a row that no sample is in. */
static bool is_not_own(const struct differing_row *subject)
{
	return !strcmp(value(subject, "samples") ?: "0", "0") &&
	       !strcmp(value(subject, "samples#2") ?: "0", "0");
}

static bool of_several_lines(const struct differing_row *subject)
{
	return from_chains(subject) &&
	       interner_find_text(&subject->conditions->scattered, value(subject, "sym") ?: "");
}

static bool has_no_iterations(const struct differing_row *subject)
{
	return !strstr(value(subject, "annotation") ?: "", "iter:");
}

/* Whether the row is of a table whose event is one of these, each with a blank on both sides. */
static bool in_table(const struct differing_row *subject, const char *events)
{
	const struct parsed_row *row = subject->row;

	while (row->parent)
		row = &subject->report->rows.items[row->parent - 1];

	AUTO_FREE char *name =
		memory_format(" %s ", parsed_value(subject->report, row, "name") ?: "");

	return row->part == PART_HEADING && strstr(events, name);
}

static bool has_instruction_address(const struct differing_row *subject)
{
	return (value(subject, "symbol_daddr") || value(subject, "dso_daddr")) &&
	       in_table(subject, " instructions ");
}

static bool of_line_zero(const struct differing_row *subject)
{
	return !strcmp(value(subject, "address") ?: "", "0x0");
}

/* Tables are told apart by their place, so `instructions` moves if `memory` comes or goes. */
static bool from_memory_on(const struct differing_row *subject)
{
	return in_table(subject, " memory instructions ");
}

static bool from_branch_on(const struct differing_row *subject)
{
	return in_table(subject, " branch branch-miss remote-access memory instructions ");
}

/* clang-format off */
const struct divergence divergences[] = {
	/* Files that perf does not read. */
	{ "damaged-file", 0, 0, "gives no rows for a capture that is cut short or was never finished",
	  { HAS_DAMAGE }, ACTION_REFUSAL, .fields = "failed to process|data size field is 0|" BAD_FORMAT },
	{ "cut-sample", 0, V(7, 3), "may count the sample in which a capture is cut short",
	  { HAS_DAMAGE }, ACTION_DROP, TABLES },
	{ "large-attr", 0, 0, "refuses or misreads an attr that is larger than its own",
	  { HAS_LARGE_ATTR }, ACTION_REFUSAL, .fields = BAD_FORMAT "|failed to process type: 9" },
	{ "other-recorder", 0, 0, "refuses some files of other recorders, and misses their event names",
	  { HAS_FOREIGN_PARTS }, ACTION_REFUSAL, .fields = "failed to process|Selected -g|" BAD_FORMAT },
	{ "other-recorder", .needs = { HAS_FOREIGN_PARTS }, ACTION_ERASE, EVENTS, "name" },
	{ "empty-cpudesc", V(6, 13), 0, "refuses a file whose CPU description is empty",
	  { HAS_EMPTY_CPU_DESCRIPTION }, ACTION_REFUSAL, .fields = BAD_FORMAT },
	{ "unaligned-record", V(6, 13), 0, "gives up at a record whose size is not a multiple of 8",
	  { HAS_UNALIGNED_RECORD }, ACTION_REFUSAL, .fields = "failed to process" },
	{ "new-records", 0, V(7, 3), "gives up at COMPRESSED2, a deferred call chain or a later record type",
	  { HAS_NEW_RECORDS }, ACTION_REFUSAL, .fields = "failed to process" },
	{ "new-features", 0, V(7, 3), "gives up at a feature record that it does not know, or at FINISHED_INIT",
	  { HAS_NEW_FEATURES }, ACTION_REFUSAL, .fields = "failed to process type: 8" },
	{ "weight-struct", 0, V(6, 1), "does not know the three-part weight",
	  { HAS_WEIGHT_PARTS }, ACTION_REFUSAL, .fields = "Unknown sample type" },
	{ "piped-latency", 0, 0, "refuses latency for a capture in pipe mode",
	  { HAS_PIPE_MODE, ASKS_LATENCY }, ACTION_REFUSAL, .fields = "requires --latency" },
	{ "piped-latency", .needs = { HAS_PIPE_MODE, HAS_SWITCHES }, ACTION_ERASE, ROWS, "latency latency_2" },
	{ "piped-group", 0, 0, "ignores `--group` for ungrouped events in pipe mode",
	  { HAS_PIPE_MODE, ASKS_NEW_GROUP }, ACTION_DROP, TABLES },
	{ "piped-modifiers", V(6, 13), 0, "may add modifiers to the name that a pipe gives an event",
	  { HAS_PIPE_MODE }, ACTION_REWRITE, EVENTS, "name", .rewrite = reword_modifiers },
	{ "piped-modifiers", .needs = { HAS_PIPE_MODE }, ACTION_LINES, .align = line_align_modifiers },
	{ "piped-group-list", 0, 0, "shows no groups in `evlist` for a capture in pipe mode",
	  { HAS_PIPE_MODE, HAS_GROUPS }, ACTION_LINES, .align = line_align_group, .stray = line_is_group_tip },
	{ "piped-field-list", 0, V(7, 3), "crashes at `evlist --trace-fields` for a capture in pipe mode",
	  { HAS_PIPE_MODE, HAS_TRACING_RECORD, ASKS_TRACE_FIELD }, ACTION_CRASH, .fields = "signal 11," },
	{ "piped-event-types", 0, 0, "refuses a type in script's `-F` for a capture in pipe mode, before it has read the events",
	  { HAS_PIPE_MODE }, ACTION_REFUSAL, .fields = "events do not exist. Remove corresponding -F" },
	{ "piped-formats", 0, 0, "looks for the fields of a pipe's tracepoints before it has read their formats",
	  { HAS_PIPE_MODE, HAS_TRACING_RECORD, ASKS_TRACE_FIELD }, ACTION_REFUSAL, .fields = "Unknown --sort key" },
	{ "piped-formats", .needs = { HAS_PIPE_MODE, HAS_TRACING_RECORD }, ACTION_LINES, .align = line_align_unknown_tracepoint },
	{ "piped-stat-names", 0, V(7, 3), "makes up the names of a pipe's events for `--stat`",
	  { HAS_PIPE_MODE, ASKS_STAT }, ACTION_ERASE, BIT(PART_EVENT), "name" },
	{ "piped-cpus", 0, 0, "refuses `-C` for a capture in pipe mode",
	  { HAS_PIPE_MODE, ASKS_CPUS }, ACTION_REFUSAL, .fields = "failed to set cpu bitmap|too large. Consider raising MAX_NR_CPUS" },
	{ "piped-stat", 0, 0, "fails at `--stat` and `--tasks` for a compressed capture in pipe mode",
	  { HAS_PIPE_MODE, HAS_COMPRESSION, ASKS_STAT }, ACTION_REFUSAL, .fields = "failed to process" },
	{ "piped-stat", .needs = { HAS_PIPE_MODE, HAS_COMPRESSION, ASKS_TASKS }, ACTION_REFUSAL, .fields = "failed to process" },

	{ "piped-c2c", 0, 0, "finds no nodes in pipe mode, and so refuses c2c",
	  { HAS_PIPE_MODE, ASKS_C2C }, ACTION_REFUSAL, .fields = "Failed setup nodes" },
	{ "piped-stage-cycles", V(6, 13), 0, "keeps the `p_stage_cyc` keys for any architecture in pipe mode",
	  { HAS_PIPE_MODE, HAS_OTHER_MACHINE }, ACTION_ERASE, ROWS, "p_stage_cyc local_p_stage_cyc" },
	{ "piped-tracepoints", 0, 0, "stops counting for `--stat` at the tracing data of a pipe",
	  { HAS_PIPE_MODE, HAS_TRACING_RECORD, ASKS_STAT }, ACTION_DROP },
	{ "piped-trace", 0, V(6, 12), "gives up at hardware trace in pipe mode",
	  { HAS_PIPE_MODE, HAS_HARDWARE_TRACE }, ACTION_REFUSAL, .fields = "failed to process" },
	{ "piped-trace", .needs = { HAS_PIPE_MODE, HAS_SPE }, ACTION_DROP },
	{ "directory", 0, V(6, 1), "finds no samples in a `--threads` directory",
	  { HAS_DIRECTORY }, ACTION_DROP },
	{ "branch-counters", 0, V(6, 12), "refuses branch counters",
	  { HAS_BRANCH_COUNTERS }, ACTION_REFUSAL, .fields = BAD_FORMAT },

	/* Rows and symbols. */
	{ "mixed-slices", 0, 0, "refuses a list in `--time` that mixes kinds of percentage or has a bare one, and crashes if that is beside a span",
	  { ASKS_MIXED_SLICES }, ACTION_REFUSAL, .fields = "Invalid time string" },
	{ "mixed-slices", .needs = { ASKS_MIXED_SLICES }, ACTION_CRASH, .fields = "signal 11," },
	{ "latency-order", V(7, 3), 0, "orders by overhead if `--latency` is given and `-s` names `latency` but not `overhead`",
	  { ASKS_LATENCY_TWICE }, ACTION_UNRANK, BIT(PART_ROW) | BIT(PART_LAYOUT) },
	{ "hex-symbol", V(5, 11), 0, "takes a name of hex digits in `-S` for an address",
	  { ASKS_HEX_SYMBOL }, ACTION_DROP, TABLES },
	{ "twin-objects", 0, 0, "merges symbols with the same extent in two files of one base name",
	  { ALWAYS }, ACTION_ERASE, ROWS, "sym", symbol_clashes },
	{ "data-offset", 0, 0, "miscalculates the offset within a data symbol of a user program",
	  { ALWAYS }, ACTION_REWRITE, ROWS, "sym", in_user_code, reword_data_offset },
	{ "data-offset", .needs = { ALWAYS }, ACTION_REWRITE, ROWS, "dcacheline", in_user_line, reword_data_offset },
	{ "module-first", 0, 0, "has no symbols for a module that is sampled before the kernel is",
	  { HAS_EARLY_MODULE, ASKS_KALLSYMS }, ACTION_ERASE, ROWS, "sym", in_module },
	{ "module-end", 0, V(6, 12), "lets a module's last symbol reach further than a page",
	  { HAS_MODULES, ASKS_KALLSYMS }, ACTION_ERASE, ROWS, "sym", in_module },
	{ "past-kallsyms", 0, 0, "shrinks the kernel's map to its symbols after the first sample",
	  { HAS_KERNEL_SAMPLES, ASKS_KALLSYMS }, ACTION_ERASE, ROWS, "dso", past_kallsyms },
	{ "jit-symfs", 0, 0, "does not look for JIT maps among frozen symbols",
	  { ALWAYS }, ACTION_ERASE, ROWS, "sym", in_jit_code },
	{ "swapped-protection", 0, 0, "loses the protection of an MMAP2 of the other byte order, and so misses that an anonymous map is executable",
	  { HAS_OTHER_BYTE_ORDER, ASKS_PERCENT_LIMIT }, ACTION_DROP, ROWS, NULL, names_anonymous_code },
	{ "swapped-protection", .needs = { HAS_OTHER_BYTE_ORDER }, ACTION_ERASE, ROWS, "dso sym", names_anonymous_code },
	{ "swapped-protection", .needs = { HAS_OTHER_BYTE_ORDER }, ACTION_ERASE, BIT(PART_TASK), "path", maps_anonymous_code },
	{ "swapped-protection", .needs = { HAS_OTHER_BYTE_ORDER }, ACTION_LINES, .align = line_align_protection },
	{ "swapped-protection", .needs = { HAS_OTHER_BYTE_ORDER }, ACTION_LINES, .align = line_align_anonymous_code },
	{ "swapped-protection", .needs = { HAS_OTHER_BYTE_ORDER, ASKS_BUILD_IDS }, ACTION_LINES, .stray = line_lists_anonymous_code },
	{ "split-addresses", 0, 0, "may leave equal rows for an address without a symbol, or misplace it among its ties, if `dso` is no key",
	  { ALWAYS }, ACTION_SUM, BIT(PART_ROW), "sym", is_repeated_address },
	{ "split-addresses", .action = ACTION_DROP, BIT(PART_FRAME), NULL, is_repeated_address },
	{ "split-addresses", .needs = { ASKS_KEY_ORDER }, ACTION_UNRANK, BIT(PART_ROW), NULL, is_bare_address },
	{ "split-addresses", .needs = { ASKS_FIELDS_ALONE }, ACTION_UNRANK, BIT(PART_ROW), NULL, is_bare_address },
	{ "split-limit", 0, 0, "holds each of those equal rows against `--percent-limit` by itself",
	  { ASKS_PERCENT_LIMIT }, ACTION_DROP, ROWS, NULL, is_bare_address },
	{ "split-strays", 0, V(7, 3), "may leave equal rows for an unmapped address, such as 0x8000000000000000",
	  { ALWAYS }, ACTION_SUM, BIT(PART_ROW), "sym", is_repeated_stray },
	{ "cut-command", 0, 0, "may cut a thread's former name shorter than perfreplay does",
	  { SHOWS_CUT_COMMAND }, ACTION_REWRITE, ROWS, "comm", .rewrite = reword_command },
	{ "raw-names", 0, 0, "prints the control characters in a name as they are",
	  { SHOWS_ESCAPED_NAME }, ACTION_DROP, BIT(PART_LAYOUT) },
	{ "empty-events", 0, V(6, 12), "prints a table or a column for an event without samples",
	  { SHOWS_EMPTY_EVENT }, ACTION_DROP, BIT(PART_LAYOUT) },
	{ "empty-events", .needs = { SHOWS_EMPTY_EVENT }, ACTION_ERASE, BIT(PART_HEADING), "name" },
	{ "absent-cpu", V(6, 13), 0, "shows CPU 0 for one that the capture does not list as present",
	  { HAS_ABSENT_CPU }, ACTION_ERASE, ROWS, "cpu" },
	{ "absent-cpu", .needs = { HAS_ABSENT_CPU }, ACTION_LINES, .align = line_align_absent_cpu },
	{ "filter-by-row", 0, V(7, 3), "lets a row's first sample decide a filter on what is not a key, or on guests",
	  { ASKS_FILTER_WITHOUT_KEY }, ACTION_DROP, TABLES },
	{ "filter-by-row", .needs = { HAS_GUEST_SAMPLES }, ACTION_DROP, TABLES },
	{ "renamed-rows", 0, V(7, 3), "may leave equal rows for `-F comm` after a thread is named",
	  { ASKS_FIELDS_ALONE }, ACTION_SUM, ROWS, "comm" },
	{ "inherited-reads", 0, V(7, 3), "does not keep the `:S` counts of inherited events per thread",
	  { HAS_INHERITED_READS }, ACTION_DROP, TABLES },
	{ "no-stage-cycles", 0, V(6, 12), "drops the `p_stage_cyc` keys",
	  { ALWAYS }, ACTION_ERASE, ROWS, "p_stage_cyc local_p_stage_cyc" },
	{ "foreign-stage-cycles", V(6, 12), V(7, 3), "keeps the `p_stage_cyc` keys for any architecture",
	  { HAS_OTHER_MACHINE }, ACTION_ERASE, ROWS, "p_stage_cyc local_p_stage_cyc" },
	{ "no-latency", 0, V(7, 3), "has no Latency column",
	  { HAS_SWITCHES }, ACTION_ERASE, BIT(PART_ROW), "latency latency_2" },
	{ "cxx-parameters", 0, V(6, 12), "prints C++ names without their parameters and return types",
	  { ALWAYS }, ACTION_REWRITE, ROWS, SYMBOLS, .rewrite = reword_signature },
	{ "plt-header", 0, V(6, 12), "has no symbol for the start of the PLT",
	  { SHOWS_PLT_HEADER }, ACTION_ERASE, ROWS, "sym", may_be_plt },
	{ "mapped-build-id", 0, V(6, 1), "ignores the build id in an MMAP2 record",
	  { HAS_MAPPED_BUILD_IDS }, ACTION_ERASE, ROWS, "sym", in_user_code },

	/* Counts and warnings. */
	{ "stat-events", 0, V(6, 1), "prints no shares and no events in `--stat`",
	  { ASKS_STAT }, ACTION_ERASE, BIT(PART_RECORDS), "share" },
	{ "stat-events", .needs = { ASKS_STAT }, ACTION_DROP, BIT(PART_EVENT) },
	{ "short-records", V(6, 13), 0, "leaves an EVENT_TYPE record with a short name out of `--stat`",
	  { HAS_SHORT_EVENT_TYPE }, ACTION_DROP, BIT(PART_RECORDS), NULL, counts_event_types },
	{ "short-records", .needs = { HAS_SHORT_EVENT_TYPE }, ACTION_ERASE, BIT(PART_RECORDS), "share" },
	{ "bpf-losses", 0, V(6, 12), "counts samples that a BPF filter dropped as lost",
	  { HAS_BPF_LOSSES }, ACTION_DROP, BIT(PART_WARNING) | BIT(PART_EVENT), NULL, of_lost_samples },
	{ "aux-collisions", 0, V(6, 1), "does not warn of AUX collisions",
	  { ALWAYS }, ACTION_DROP, BIT(PART_WARNING), NULL, of_collisions },
	{ "exited-threads", 0, V(6, 12), "keeps a thread's name and maps after its exit, in futex and c2c too",
	  { HAS_SAMPLE_AFTER_EXIT }, ACTION_ERASE, BIT(PART_LOCK), "comm" },
	{ "exited-threads", .needs = { HAS_SAMPLE_AFTER_EXIT }, ACTION_DROP, C2C_TABLES },
	{ "exited-threads", .needs = { HAS_SAMPLE_AFTER_EXIT }, ACTION_ERASE, SUMMARY,
	  "no_page_map_rejects " ON_SHARED_LINES },
	{ "exited-maps", V(6, 12), V(7, 3), "may still find the object of a thread that has exited, in c2c",
	  { ASKS_C2C, HAS_SAMPLE_AFTER_EXIT }, ACTION_ERASE, BIT(PART_OFFSET), "object" },
	{ "negative-waits", 0, 0, "counts a futex wait that ends before it starts",
	  { ALWAYS }, ACTION_DROP, BIT(PART_LOCK), NULL, waits_backward },

	/* Memory mode. */
	{ "merged-levels", 0, 0, "groups `mem` by the old level flags alone",
	  { HAS_MERGED_LEVELS }, ACTION_SUM, ROWS, "mem" },
	{ "merged-levels", .needs = { HAS_MERGED_LEVELS }, ACTION_ERASE, ROWS, "mem" },
	{ "merged-snoops", 0, 0, "groups `snoop` without the Fwd and Peer flags",
	  { HAS_MERGED_SNOOPS }, ACTION_SUM, ROWS, "snoop" },
	{ "merged-snoops", .needs = { HAS_MERGED_SNOOPS }, ACTION_ERASE, ROWS, "snoop" },
	{ "unnamed-levels", 0, 0, "has no name for L0, or for more than four hops",
	  { HAS_UNNAMED_LEVELS }, ACTION_ERASE, ROWS, "mem" },
	{ "hidden-symbol-key", 0, 0, "splits rows by code symbol if `--sort` holds the word `symbol`",
	  { ASKS_SYMBOL_IN_FULL }, ACTION_SUM, ROWS, "symbol_daddr symbol_from symbol_to symbol_size symbol_iaddr" },
	{ "hidden-symbol-key", .needs = { ASKS_SYMBOL_IN_FULL }, ACTION_ERASE, ROWS, "symbol_iaddr" },
	{ "hidden-symbol-key", .needs = { ASKS_SYMBOL_IN_FULL, ASKS_CHILDREN }, ACTION_ERASE, ROWS, "children", has_symbol_size },
	{ "hidden-symbol-key", .needs = { ASKS_SYMBOL_IN_FULL }, ACTION_DROP, BIT(PART_FRAME), NULL, has_symbol_size },
	{ "level-wording", 0, V(6, 12), "words a level otherwise if it has a number, or no flag, or both hit and miss",
	  { HAS_LEVEL_NUMBERS }, ACTION_ERASE, ROWS, "mem" },
	{ "memory-columns", 0, V(6, 1), "has no Blocked and INSTR Latency columns, and no Peer snoop",
	  { HAS_DATA_SOURCES }, ACTION_ERASE, ROWS, "blocked local_ins_lat" },
	{ "memory-columns", .needs = { HAS_PEERS }, ACTION_ERASE, ROWS, "snoop" },

	/* Hierarchies, the keys of addresses, the filters of rows, and tasks. */
	{ "hierarchy-frames", 0, 0, "loses the symbols of the frames under a hierarchy, and so prints and forks them by address",
	  { ASKS_HIERARCHY, ASKS_CHAINS }, ACTION_DROP, BIT(PART_FRAME) },
	{ "hierarchy-children", 0, 0, "has no Children in a hierarchy, or from 7.3 wrong ones above the last level",
	  { ASKS_HIERARCHY, ASKS_CHILDREN }, ACTION_DROP, ROWS, NULL, is_only_a_caller },
	{ "hierarchy-children", .needs = { ASKS_HIERARCHY, ASKS_CHILDREN }, ACTION_ERASE, ROWS, "children" },
	{ "hierarchy-children", .needs = { ASKS_HIERARCHY, ASKS_CHILDREN, ASKS_PERCENT_LIMIT }, ACTION_DROP, ROWS },
	{ "hierarchy-fields", 0, V(7, 3), "refuses `--hierarchy` with `-F`",
	  { ASKS_HIERARCHY }, ACTION_REFUSAL, .fields = "--hierarchy and --fields" },
	{ "hierarchy-filter", 0, 0, "hides every row of a hierarchy if a filter is on what is not a key",
	  { ASKS_HIERARCHY, ASKS_FILTER_WITHOUT_KEY }, ACTION_DROP, TABLES },
	{ "piped-hierarchy", 0, 0, "in pipe mode, gives a hierarchy without chains a Children column, and loses a level that is filtered to one name",
	  { HAS_PIPE_MODE, ASKS_HIERARCHY }, ACTION_ERASE, BIT(PART_ROW), "children" },
	{ "piped-hierarchy", .needs = { HAS_PIPE_MODE, ASKS_HIERARCHY, ASKS_ONE_NAME }, ACTION_DROP, ROWS },
	{ "moved-addresses", 0, 0, "adds the load address to the `addr` and `symoff` of a caller or a branch once too often",
	  { ASKS_CHILDREN }, ACTION_DROP, ROWS, NULL, has_code_address },
	{ "moved-addresses", .needs = { ASKS_BRANCH_MODE }, ACTION_ERASE, ROWS, "addr symoff" },
	{ "shared-lines", 0, V(7, 3), "gives a `dcacheline` in a shared file the letter `[s]`",
	  { ALWAYS }, ACTION_REWRITE, BIT(PART_ROW), "dcacheline_mode", .rewrite = reword_shared_letter },
	{ "long-cells", 0, 0, "cuts a row whose `transaction` or bare `symoff` is wider than its column",
	  { ALWAYS }, ACTION_REWRITE, BIT(PART_ROW), "transaction", .rewrite = reword_transaction },
	{ "long-cells", .needs = { ALWAYS }, ACTION_REWRITE, BIT(PART_ROW), "symoff", .rewrite = reword_bare_offset },
	{ "long-cells", .needs = { ALWAYS }, ACTION_DROP, BIT(PART_ROW), NULL, goes_on_after_long_transaction },
	{ "piped-breakdowns", V(7, 3), 0, "crashes at a memory breakdown of a capture in pipe mode",
	  { HAS_PIPE_MODE, ASKS_BREAKDOWN }, ACTION_CRASH, .fields = "signal 11," },
	{ "tight-topology", 0, 0, "finds no sockets if the topology's strings are not padded to 64 bytes",
	  { HAS_TIGHT_TOPOLOGY }, ACTION_ERASE, ROWS, "socket" },
	{ "unnamed-digits", V(7, 3), 0, "under `comm_nodigit`, gives the samples of all unnamed threads the later name of one",
	  { HAS_SAMPLE_BEFORE_NAME }, ACTION_ERASE, BIT(PART_ROW), "commandnodigit" },
	{ "short-sizes", 0, 0, "prints only the low 32 bits of `dso_size`, with a sign",
	  { ALWAYS }, ACTION_REWRITE, BIT(PART_ROW), "dso_size", .rewrite = reword_low_bits },
	{ "address-letter", 0, 0, "gives `addr_from` and `addr_to` the sample's `[k]` or `[.]`",
	  { ASKS_BRANCH_MODE }, ACTION_ERASE, ROWS, "addr_from_mode addr_to_mode" },
	{ "idle-row-filter", 0, 0, "applies `--symbol-filter` and `--socket-filter` only under the key `comm`, and to a row's first sample",
	  { ASKS_ROW_FILTER_WITHOUT_KEYS }, ACTION_DROP, TABLES },
	{ "unpaired-members", V(6, 13), 0, "may give a group's members rows of their own for one command, with `--socket-filter`",
	  { ASKS_SOCKET_FILTER, HAS_GROUPS }, ACTION_SUM, BIT(PART_ROW), "comm" },
	{ "first-event-filter", 0, 0, "applies `--symbol-filter` to the first event alone",
	  { ASKS_SYMBOL_FILTER }, ACTION_DROP, TABLES, NULL, of_later_event },
	{ "first-event-filter", .needs = { ASKS_SYMBOL_FILTER, HAS_GROUPS }, ACTION_DROP, TABLES },
	{ "ignored-callers", 0, 0, "drops the callers for `--ignore-callees` in caller order, which is the default with Children",
	  { ASKS_CALLEES_IGNORED_FROM_ROOT }, ACTION_DROP, ROWS },
	{ "private-maps", V(6, 12), 0, "marks private maps as shared in `--mmaps`",
	  { ASKS_TASKS }, ACTION_ERASE, BIT(PART_TASK), "sharing" },
	{ "swapped-access", 0, 0, "misreads the access and the sharing of a map of the other byte order in `--mmaps`",
	  { ASKS_TASKS, HAS_OTHER_BYTE_ORDER }, ACTION_ERASE, BIT(PART_TASK), "access sharing" },
	{ "map-build-ids", 0, V(7, 3), "shows no build ids in `--mmaps`",
	  { ASKS_TASKS }, ACTION_ERASE, BIT(PART_TASK), "build_id" },
	{ "task-order", 0, V(6, 12), "lists the threads of `--tasks` in the order of its hash table, and indents them less",
	  { ASKS_TASKS }, ACTION_ERASE, BIT(PART_TASK), "depth after" },

	/* c2c. */
	{ "nan-misses", 0, 0, "prints `-nan%` for shares of no LLC misses",
	  { ASKS_C2C }, ACTION_REWRITE, SUMMARY, MISS_SHARES, .rewrite = reword_nan },
	{ "host-kallsyms", 0, 0, "lets this host's kernel symbols decide what is mapped, in c2c",
	  { ASKS_C2C, HAS_KERNEL_SAMPLES }, ACTION_ERASE, SUMMARY | BIT(PART_OFFSET),
	  "no_page_map_rejects object" },
	{ "host-line-size", 0, 0, "uses this host's cache line size, not the capture's",
	  { ASKS_C2C, HAS_OTHER_LINE_SIZE }, ACTION_DROP, C2C_TABLES },
	{ "host-line-size", .needs = { HAS_OTHER_LINE_SIZE }, ACTION_ERASE, SUMMARY, ON_SHARED_LINES },
	{ "l2-hitm", 0, V(7, 3), "counts a load that hits L2 with HITM as an L2 hit, not a local HITM",
	  { ASKS_C2C, HAS_L2_HITM }, ACTION_DROP, C2C_TABLES },
	{ "l2-hitm", .needs = { HAS_L2_HITM }, ACTION_ERASE, SUMMARY,
	  "load_l2d_hit load_llc_hit load_local_hitm " ON_SHARED_LINES },
	{ "c2c-counters", 0, V(6, 1), "has no peer and blocked counters, and no N/A column to show 0 in",
	  { ASKS_C2C }, ACTION_ERASE, SUMMARY,
	  "load_access_blocked_by_data load_access_blocked_by_address load_hit_local_peer "
	  "load_hit_remote_peer load_hits_on_peer_cache_or_nodes blocked_access_on_shared_lines" },
	{ "c2c-counters", .needs = { ASKS_C2C }, ACTION_ERASE, SUMMARY | C2C_TABLES,
	  "n_a store_no_available_memory_level store_no_available_memory_level_2", all_stores_have_levels },
	{ "c2c-peers", 0, V(6, 1), "knows nothing of peer snoops and hops, and sorts on HITMs for arm64 too",
	  { ASKS_C2C, HAS_PEERS }, ACTION_DROP, C2C_TABLES },
	{ "c2c-peers", .needs = { HAS_PEERS }, ACTION_ERASE, SUMMARY, REMOTE_LOADS " " ON_SHARED_LINES },
	{ "c2c-peers", .needs = { HAS_HOPS }, ACTION_DROP, C2C_TABLES },
	{ "c2c-peers", .needs = { HAS_HOPS }, ACTION_ERASE, SUMMARY, REMOTE_LOADS " " ON_SHARED_LINES },
	{ "c2c-peers", .needs = { HAS_ARM64 }, ACTION_DROP, C2C_TABLES },
	{ "c2c-peers", .needs = { HAS_ARM64 }, ACTION_ERASE, SUMMARY, "cachelines_sort_on" },

	/* Arm SPE. */
	{ "spe-period", V(6, 13), 0, "gives SPE samples a period of 0 if `--itrace` has no `i`",
	  { ASKS_NO_TRACE_PERIOD }, ACTION_ERASE, TABLES, "overhead period count" },
	{ "spe-calls", V(6, 13), 0, "takes the calls and returns in SPE trace for memory and SIMD operations",
	  { HAS_SPE_CALLS }, ACTION_DROP, TABLES, NULL, from_memory_on },
	{ "spe-calls", .needs = { HAS_SPE_CALLS }, ACTION_ERASE, ROWS, "simd" },
	{ "spe-calls", .needs = { HAS_SPE_CALLS, ASKS_C2C }, ACTION_ERASE, SUMMARY,
	  "total_records unable_to_parse_data_source" },
	{ "spe-calls", .needs = { HAS_SPE_CALLS }, ACTION_DROP, C2C_TABLES, NULL, of_line_zero },
	{ "spe-target", V(6, 13), 0, "gives SPE's `instructions` the branch target for a data address",
	  { HAS_SPE }, ACTION_DROP, ROWS, NULL, has_instruction_address },
	{ "spe-jit", 0, 0, "names JIT code `tid -1` if SPE trace shows a thread before any record does",
	  { HAS_SPE, SHOWS_OWNERLESS_JIT }, ACTION_ERASE, ROWS, "dso", in_jit_code },
	{ "spe-info", 0, V(7, 3), "finds no samples with version 2 of the SPE info",
	  { HAS_NEW_SPE_INFO }, ACTION_DROP },
	{ "spe-info", .needs = { HAS_NEW_SPE_INFO }, ACTION_REFUSAL, .fields = "no samples|no mem data" },
	{ "spe-events", 0, V(7, 3), "makes `branch-miss` of SPE trace, not `branch`, and by default no `instructions`",
	  { ASKS_TRACE_BRANCHES }, ACTION_DROP, TABLES, NULL, from_branch_on },
	{ "spe-every-record", 0, V(7, 3), "applies the period in `--itrace` to `instructions` alone",
	  { ASKS_TRACE_PERIOD }, ACTION_DROP, TABLES },
	{ "spe-vectors", 0, V(7, 3), "counts vector arithmetic in SPE trace as loads, or not as memory operations",
	  { HAS_SPE_VECTORS }, ACTION_DROP, TABLES, NULL, from_memory_on },
	{ "spe-vectors", .needs = { HAS_SPE_VECTORS, ASKS_C2C }, ACTION_DROP, SUMMARY | C2C_TABLES },
	{ "spe-simd", 0, V(7, 3), "has only SVE under `simd`, and only partial and empty predicates",
	  { HAS_SPE }, ACTION_ERASE, ROWS, "simd" },
	{ "spe-levels", 0, V(7, 3), "knows the data sources of three Arm cores, and takes less from SPE's event bits",
	  { HAS_NEW_SPE_LEVELS }, ACTION_ERASE, ROWS, "mem snoop" },
	{ "spe-levels", .needs = { HAS_NEW_SPE_LEVELS, ASKS_C2C }, ACTION_DROP, SUMMARY | C2C_TABLES },

	/* Call graphs. */
	{ "caller-letter", 0, 0, "takes a row's `[k]` or `[.]` from whichever sample or frame made it",
	  { ASKS_CHILDREN }, ACTION_ERASE, ROWS, "sym_mode" },
	{ "piped-children", 0, 0, "does not add up children for a capture in pipe mode",
	  { HAS_PIPE_MODE, ASKS_CHILDREN }, ACTION_DROP, ROWS, NULL, is_not_own },
	{ "piped-children", .needs = { HAS_PIPE_MODE, ASKS_CHILDREN }, ACTION_ERASE, ROWS, "children" },
	{ "lost-user-leaf", V(6, 13), 0, "repeats a kernel sample's address for the user leaf of an LBR call stack",
	  { HAS_CALL_STACKS, HAS_KERNEL_SAMPLES, ASKS_CHAINS }, ACTION_DROP, ROWS, NULL, from_chains },
	{ "call-stack-leaf", 0, V(7, 3), "starts an LBR call stack at the newest target, not at the sample",
	  { HAS_CALL_STACKS, ASKS_CHAINS }, ACTION_DROP, ROWS, NULL, from_chains },
	{ "no-line", 0, V(6, 12), "has one source line, `??:0`, for all places without line data",
	  { ASKS_CHAINS }, ACTION_REWRITE, BIT(PART_FRAME), "frame chain", .rewrite = reword_place },
	{ "no-line", .needs = { ASKS_BRANCH_HISTORY }, ACTION_ERASE, ROWS, "srcline" },
	{ "no-line", .needs = { ASKS_BRANCH_HISTORY }, ACTION_DROP, ROWS, NULL, of_several_lines },

	/* Branches. */
	{ "piped-branches", 0, 0, "passes over the branch stacks of a capture in pipe mode, but for `-b`",
	  { HAS_PIPE_MODE, ASKS_IMPLIED_BRANCHES }, ACTION_DROP, TABLES | BIT(PART_BRANCHES) },
	{ "piped-branches", .needs = { HAS_PIPE_MODE, ASKS_IMPLIED_BRANCHES }, ACTION_REFUSAL, .fields = "Invalid --sort key|Invalid --fields key|no branch data|Selected -g" },
	{ "twin-branch-ends", 0, 0, "merges branch ends whose symbols have the same extent in any two files",
	  { ASKS_BRANCH_MODE }, ACTION_ERASE, ROWS, "symbol_from", source_clashes },
	{ "twin-branch-ends", .needs = { ASKS_BRANCH_MODE }, ACTION_ERASE, ROWS, "symbol_to", target_clashes },
	{ "split-flags", 0, 0, "may leave equal rows under `mispredict`, `in_tx` and `abort`",
	  { ASKS_BRANCH_MODE }, ACTION_SUM, ROWS, "mispredict in_tx abort" },
	{ "split-flags", .needs = { ASKS_BRANCH_MODE }, ACTION_ERASE, ROWS, "sym_mode", has_branch_flag },
	{ "stale-mispredict", 0, 0, "prints the last `Y` or `N` above in place of `N/A`",
	  { HAS_UNRATED_BRANCHES }, ACTION_ERASE, ROWS, "mispredict" },
	{ "branch-statistics", 0, 0, "counts each branch with the class of the first one in its row",
	  { ASKS_BRANCH_MODE, HAS_BRANCH_TYPES }, ACTION_DROP, BIT(PART_BRANCHES) },
	{ "history-columns", 0, V(7, 3), "has no Predicted, Abort and Cycles columns",
	  { ASKS_BRANCH_HISTORY }, ACTION_ERASE, BIT(PART_ROW), "predicted aborts mean_cycles" },
	{ "branch-heading", 0, V(7, 3), "counts branches, not samples, in the heading",
	  { ASKS_BRANCH_MODE }, ACTION_ERASE, BIT(PART_HEADING), "samples" },
	{ "ipc-crash", 0, V(6, 12), "crashes in branch mode if `--sort` holds the word `symbol`",
	  { ASKS_BRANCH_MODE, ASKS_SYMBOL_IN_FULL }, ACTION_CRASH, .fields = "signal 11," },
	{ "swapped-branch-types", 0, V(6, 12), "misreads extended branch types of the other byte order",
	  { HAS_NEW_BRANCH_TYPES, HAS_OTHER_BYTE_ORDER }, ACTION_ERASE, BIT(PART_FRAME), "annotation", has_no_iterations },
	{ "branch-letter", 0, V(6, 1), "gives both ends of a branch the sample's `[k]` or `[.]`",
	  { ASKS_BRANCH_MODE }, ACTION_ERASE, ROWS, "symbol_from_mode symbol_to_mode" },
	{ "branch-types", 0, V(6, 1), "prints garbage for branch types above 10",
	  { HAS_NEW_BRANCH_TYPES }, ACTION_ERASE, BIT(PART_FRAME), "annotation", has_no_iterations },
	{ 0 },
};
/* clang-format on */
