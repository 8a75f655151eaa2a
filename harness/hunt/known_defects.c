#include "hunt/known.h"

#define V PERF_VERSION
#define AS_FILE .control.storage = { "pipe", "false" }
#define LITTLE_ENDIAN_TWIN .control.storage = { "byte_order", "little" }
#define WITH(text) .control.options = text
#define LINES "srcline|srcfile|srcline_from|srcline_to"
#define PATTERNS "--ignore-callees|--parent|-p|parent"
#define WEIGHTS "weight|local_weight|weight1"
#define LATE_KEYS \
	WEIGHTS "|ins_lat|local_ins_lat|p_stage_cyc|local_p_stage_cyc|retire_lat|local_retire_" \
		"lat|" \
		"socket|time|cgroup|cgroup_id|transaction|code_page_size|parallelism"

/* clang-format off */
const struct known_defect known_defects[] = {
	/* Pipes. */
	{ "swapped-pipe", 0, V(7, 3), NULL, { "", "byte_order pipe" }, LITTLE_ENDIAN_TWIN },
	{ "swapped-pipe", V(7, 3), 0, NULL, { "", "byte_order pipe" }, .needs = { HAS_PACKED_FIELDS }, LITTLE_ENDIAN_TWIN },
	{ "piped-cpus", 0, 0, "refused", { "script", "pipe" }, "too large. Consider raising MAX_NR_CPUS" },
	{ "piped-fields", 0, 0, "refused", { "script", "pipe" }, "neither sample IP nor sample address|do not have IP attribute set" },
	{ "piped-header", 0, 0, "refused", { "--time|--group-sort-idx", "" }, "no first/last sample time|--group-sort-idx <n>", { HAS_PIPE_MODE } },
	{ "piped-header", 0, 0, "differs", { "--header|--header-only|-I|--show-info", "" }, .needs = { HAS_PIPE_MODE }, AS_FILE },
	{ "piped-header", 0, 0, "differs", { "report", "" }, "trace_output=|Trace output", { HAS_PIPE_MODE, HAS_TRACEPOINTS }, AS_FILE },
	{ "piped-header", 0, 0, "differs", { "evlist", "" }, .needs = { HAS_PIPE_MODE, HAS_TRACEPOINTS }, AS_FILE },
	{ "piped-hierarchy", 0, 0, "differs", { "", "" }, "part=layout", { HAS_PIPE_MODE, ASKS_HIERARCHY }, AS_FILE },
	{ "piped-hierarchy", 0, 0, "differs", { "", "" }, .needs = { HAS_PIPE_MODE, ASKS_HIERARCHY, ASKS_ONE_NAME }, AS_FILE },
	{ "piped-header", 0, 0, "differs", { "script|evlist|--stats|--stat", "" }, .needs = { HAS_PIPE_MODE, HAS_OWN_NAME }, AS_FILE },
	{ "piped-formats", 0, 0, "differs", { "report --raw-trace|trace_fields", "" }, .needs = { HAS_PIPE_MODE, HAS_TRACEPOINTS }, AS_FILE },
	{ "piped-header", 0, 0, "differs", { "--stitch-lbr", "" }, .needs = { HAS_PIPE_MODE }, AS_FILE },
	{ "piped-tracepoints", 0, 0, "differs", { "", "" }, .needs = { HAS_PIPE_MODE, HAS_TRACING_RECORD, ASKS_TASKS }, AS_FILE },
	{ "piped-stat", 0, 0, "differs", { "buildid-list", "" }, .needs = { HAS_PIPE_MODE, HAS_COMPRESSION }, AS_FILE },
	{ "piped-last-record", V(6, 12), 0, NULL, { "", "spe pipe" }, AS_FILE },
	{ "piped-group", 0, 0, "differs", { "--group", "" }, "part=heading", { HAS_PIPE_MODE, HAS_GROUPS }, AS_FILE },
	{ "piped-branches", 0, 0, "differs", { "", "" }, .needs = { HAS_PIPE_MODE, ASKS_IMPLIED_BRANCHES }, AS_FILE },
	{ "piped-children", 0, 0, "differs", { "", "" }, .needs = { HAS_PIPE_MODE, ASKS_CHILDREN }, WITH("--no-children") },

	/* The other byte order. */
	{ "swapped-protection", 0, 0, "differs", { "script --show-mmap-events", "byte_order" }, "]: ---", LITTLE_ENDIAN_TWIN },
	{ "swapped-protection", 0, 0, NULL, { "", "byte_order mmap2" }, "/tmp/perf-|[JIT] tid", LITTLE_ENDIAN_TWIN },
	{ "swapped-protection", 0, 0, "differs", { "report", "byte_order mmap2" }, .needs = { HAS_ANONYMOUS_CODE }, LITTLE_ENDIAN_TWIN },
	{ "swapped-precision", 0, 0, "differs", { "", "byte_order" }, "precise_ip", LITTLE_ENDIAN_TWIN },
	{ "swapped-precision", 0, 0, NULL, { "", "byte_order" }, "pp", { HAS_UNNAMED_EVENT }, LITTLE_ENDIAN_TWIN },
	{ "swapped-sleeps", 0, 0, "crashed", { "inject -s|--sched-stat", "byte_order" }, "signal 11,", LITTLE_ENDIAN_TWIN },
	{ "swapped-register-mask", 0, 0, "differs", { "evlist|--header|--header-only", "byte_order" }, .needs = { HAS_INTERRUPT_REGISTERS }, LITTLE_ENDIAN_TWIN },
	{ "swapped-register-mask", 0, 0, "differs", { "script iregs", "byte_order regs_intr" }, LITTLE_ENDIAN_TWIN },

	/* Crashes, and a hang. */
	{ "old-map-crash", V(6, 13), 0, "crashed", { "inject --buildid-all|--mmap2-buildid-all", "mmap" }, "signal 11," },
	{ "convert-crash", 0, V(7, 3), "crashed", { "data convert", "" }, "signal 11," },
	{ "history-crash", 0, 0, "crashed", { "report --branch-history none", "" }, "signal 11," },
	{ "counters-crash", V(6, 12), 0, "crashed", { "-D|--dump-raw-trace|--dump-unsorted-raw-trace|inject", "" }, "signal 11,", { HAS_BRANCH_COUNTERS } },
	{ "hierarchy-line-crash", 0, 0, NULL, { "--hierarchy srcline_from|srcline_to", "" } },
	{ "block-level-crash", 0, 0, "crashed", { "--total-cycles --hierarchy", "" }, "signal 11," },
	{ "diff-cpu-crash", 0, 0, "crashed", { "diff --cpu", "!cpu" }, "signal 11," },
	{ "diff-time-crash", 0, 0, "crashed", { "diff --time", "" }, "signal 11,", { HAS_NO_TIME_SPAN } },
	{ "mixed-slices", 0, 0, "crashed", { "", "" }, "signal 11,", { ASKS_MIXED_SLICES } },
	{ "filtered-group-hang", V(6, 13), 0, "timed out", { "report --hierarchy|--socket-filter", "" }, .needs = { HAS_GROUPS }, WITH("--no-group"), .has_no_case = true },

	/* Refusals. */
	{ "bad-record", 0, 0, "refused", { "", "raw type" }, "failed to process sample|processing failed for event|can't parse " },
	{ "formatless-tracepoints", 0, 0, "refused", { "", "short_header" }, "incompatible file format", { HAS_TRACEPOINTS } },
	{ "formatless-tracepoints", 0, 0, "crashed", { "", "killed|cut" }, "signal 11,", { HAS_TRACEPOINTS, ASKS_TRACE_FIELD } },
	{ "formatless-tracepoints", 0, 0, "crashed", { "kmem|sched|lock", "killed|cut" }, "signal 11,", { HAS_TRACEPOINTS } },
	{ "cpuless-event", 0, 0, "refused", { "-C|--cpu", "" }, "File does not contain CPU events", { HAS_CPULESS_EVENT } },
	{ "accesses-with-branches", 0, 0, "refused", { "", "" }, "branch and mem mode incompatible", { HAS_BRANCHES }, WITH("--no-branch-stack") },
	{ "nodeless-c2c", 0, 0, "refused", { "c2c", "short_header" }, "Failed setup nodes" },
	{ "unlisted-branches", 0, 0, "refused", { "report", "" }, "Selected -g or --branch-history", { HAS_UNLISTED_BRANCHES, ASKS_BRANCH_HISTORY } },

	/* Call chains and lines. */
	{ "merged-frames", 0, 0, "differs", { "report", "" }, "part=frame", { HAS_SAMPLE_BEFORE_NAME }, WITH("-g none") },
	{ "merged-frames", 0, 0, "differs", { "report " LINES, "" }, " frame=0x| chain=", WITH("-g none") },
	{ "hierarchy-frames", 0, 0, "differs", { "--hierarchy", "" }, " frame=0x", WITH("-g none") },
	{ "stale-chain", 0, 0, "differs", { "report", "" }, .needs = { ASKS_CHAINS, HAS_CHAINLESS_EVENT }, WITH("--no-children -g none") },
	{ "caller-lines", 0, 0, "differs", { "report srcline", "" }, .needs = { ASKS_CHILDREN }, WITH("--no-children") },
	{ "caller-files", 0, 0, "differs", { "report srcfile", "" }, .needs = { ASKS_CHILDREN }, WITH("--no-children") },
	{ "recounted-callers", 0, 0, "differs", { "report " LATE_KEYS, "" }, .needs = { ASKS_CHILDREN }, WITH("--no-children") },
	{ "unfiltered-callees", 0, 0, "differs", { "--ignore-callees -d|--dsos|-S|--symbols", "" } },
	{ "discarded-patterns", 0, 0, "differs", { "report " PATTERNS, "" }, .needs = { HAS_DISCARDED_CHAIN } },
	{ "unwound-patterns", 0, 0, "differs", { "report " PATTERNS, "" }, .needs = { HAS_STACK_DUMPS } },
	{ "library-lines", V(6, 13), 0, "differs", { LINES "|address|--branch-history", "" }, .needs = { HAS_LOW_LINES } },
	{ "library-lines", V(6, 13), 0, "differs", { "", "" }, .needs = { HAS_LOW_LINES }, WITH("--no-inline") },
	{ "nested-symbols", 0, 0, "differs", { "report -F|--fields sym|symbol", "" }, "0 rows changed", { HAS_NESTED_SYMBOLS }, WITH("-F period,dso") },
	{ "nested-symbols", 0, 0, "differs", { "--hierarchy sym|symbol", "" }, .needs = { HAS_NESTED_SYMBOLS }, WITH("-s comm,dso") },
	{ "nested-symbols", 0, 0, "differs", { "--symbol-filter|-S|--symbols|-U|--hide-unresolved|--percent-limit", "" }, .needs = { HAS_NESTED_SYMBOLS } },
	{ "nested-symbols", 0, 0, "differs", { "", "" }, "(inlined)", { HAS_NESTED_SYMBOLS }, WITH("--no-inline") },
	{ "stripped-lines", 0, 0, "differs", { LINES "|address", "" }, .needs = { HAS_STRIPPED_LINES } },
	{ "stripped-lines", 0, 0, "differs", { "", "" }, .needs = { HAS_STRIPPED_LINES }, WITH("--no-inline") },
	{ "past-kallsyms", 0, 0, "differs", { "--hierarchy", "" }, "sym=0xffff", { ASKS_KALLSYMS, ASKS_CHILDREN }, WITH("--no-children -g none") },
	{ "lost-user-leaf", V(6, 13), 0, "differs", { "report -F|--fields", "" }, .needs = { HAS_CALL_STACKS, HAS_KERNEL_SAMPLES, ASKS_CHILDREN }, WITH("--no-children") },
	{ "lost-user-leaf", V(6, 13), 0, "differs", { "report " PATTERNS, "" }, .needs = { HAS_CALL_STACKS, HAS_KERNEL_SAMPLES }, .control.without = { "branch_sample_type" } },
	{ "lost-user-leaf", V(6, 13), 0, "differs", { "buildid-list", "" }, .needs = { HAS_CALL_STACKS, HAS_KERNEL_SAMPLES } },

	/* No defects: ties, which perf may break in any way. */
	{ "tied-chains", 0, 0, "differs", { "", "" }, "part=frame", { ASKS_PRINT_LIMIT }, WITH("-g 0,0"), .has_no_case = true },
	{ "tied-times", 0, 0, "differs", { "", "" }, .needs = { HAS_TIES_IN_DIRECTORY }, .control.storage = { "shards", "1" }, .has_no_case = true },

	/* Others. */
	{ "hidden-symbol-key", 0, 0, "differs", { "report", "" }, .needs = { ASKS_SYMBOL_IN_FULL }, .control.key = "sym" },
	{ "hidden-symbol-key", 0, 0, "differs", { "report ipc_null", "" }, .control.key = "sym" },
	{ "branch-weight", 0, 0, "differs", { "report " WEIGHTS, "" }, .needs = { ASKS_BRANCH_MODE }, WITH("--no-branch-stack") },
	{ "twin-keys", V(6, 12), 0, "differs", { "p_stage_cyc retire_lat", "" }, "p_stage_cyc" },
	{ "twin-keys", V(6, 12), 0, "differs", { "local_p_stage_cyc local_retire_lat", "" }, "local_p_stage_cyc" },
	{ "misplaced-levels", V(6, 13), 0, "differs", { "", "" }, .needs = { ASKS_HIERARCHY, ASKS_LAST_MEASURE } },
	{ "misplaced-levels", V(6, 13), 0, "differs", { "", "" }, .needs = { ASKS_HIERARCHY, ASKS_KEY_ORDER } },
	{ "unfiltered-parents", V(6, 13), 0, "differs", { "--hierarchy --symbol-filter|--socket-filter", "" } },
	{ "fieldless-levels", 0, 0, "differs", { "", "" }, "part=heading", { ASKS_HIERARCHY, ASKS_TRACE_FIELD, HAS_TRACEPOINTS } },
	{ "short-records", V(6, 13), 0, "differs", { "--stats|--stat", "raw type" }, "only in perfreplay: part=records" },
	{ "short-losses", 0, 0, "differs", { "--stats|--stat", "lost_samples" }, "type=LOST_SAMPLES count=0|type=LOST_SAMPLES (BPF) count=0" },
	{ "spe-directory", 0, 0, NULL, { "", "spe shards" } },
	{ "twin-branch-ends", 0, 0, "differs", { "-F|--fields symbol_from|symbol_to", "" }, "0 only in perf ", { ASKS_BRANCH_MODE }, WITH("-s dso_from,dso_to") },
	{ "split-flags", 0, 0, "differs", { "mispredict|in_tx|abort", "" }, "rows are out of order", { ASKS_KEY_ORDER } },
	{ "module-first", 0, 0, "differs", { "", "" }, " frame=0xffff", { HAS_EARLY_MODULE, ASKS_KALLSYMS, ASKS_CHAINS }, WITH("--no-children -g none") },
	{ "twin-objects", 0, 0, "differs", { "", "" }, " dso=[", { ASKS_SYMBOL_ABOVE_OBJECT, HAS_MODULES } },
	{ "dummy-samples", 0, 0, "differs", { "script", "" }, " dummy" },
	{ "hierarchy-names", 0, 0, "differs", { "--hierarchy|srcfile pid|tgid", "fork" }, "0 rows changed", WITH("-s comm") },
	{ "spe-calls", V(6, 13), 0, "differs", { "script", "" }, " memory: ", { HAS_SPE_CALLS } },
	{ "vmlinux-sections", 0, 0, "differs", { "script dsoff|--show-kernel-path", "" }, "SYMFS/vmlinux", { HAS_VMLINUX } },
	{ "spe-period", V(6, 13), 0, "differs", { "", "" }, .needs = { ASKS_NO_TRACE_PERIOD, ASKS_PERCENT_LIMIT }, WITH("--percent-limit 0") },
	{ "vmlinux-sections", 0, 0, "differs", { "dso_size", "" }, "dso_size=", { HAS_VMLINUX } },
	{ "vmlinux-sections", 0, 0, "differs", { "report", "" }, " dso=[", { HAS_VMLINUX }, WITH("-F period,dso -s sym") },
	{ "spe-jit", 0, 0, "differs", { "", "spe" }, "[JIT] tid -1", { HAS_ANONYMOUS_CODE } },
	{ "spe-hierarchy", 0, 0, "differs", { "--hierarchy", "spe" }, "only in perfreplay: part=heading" },
	{ "unseen-threads", 0, 0, "differs", { "report tgid|--pid --time|--switch-on", "" }, .needs = { HAS_TID_IN_TWO_PROCESSES } },
	{ "spe-hits", 0, V(7, 3), "differs", { "buildid-list", "spe" } },
	{ "shared-path", 0, 0, "differs", { "--mmaps", "build_id inode" }, "build_id=(empty)" },
	{ "unseen-threads", 0, 0, "differs", { "script -C|--cpu|--time", "" }, "([unknown])", { HAS_TID_IN_TWO_PROCESSES } },
	{ "unseen-hits", 0, 0, "differs", { "buildid-list", "exit" } },
	{ "merged-snoops", 0, 0, "differs", { "snoop " WEIGHTS, "" }, .needs = { HAS_MERGED_SNOOPS } },
	{ "merged-snoops", 0, 0, "differs", { "mem report", "" }, .needs = { HAS_MERGED_SNOOPS } },
	{ "merged-snoops", 0, 0, "differs", { "--mem-mode", "" }, .needs = { HAS_MERGED_SNOOPS, ASKS_CHAINS }, WITH("-g none") },
	{ "merged-levels", 0, 0, "differs", { "--mem-mode", "" }, .needs = { HAS_MERGED_LEVELS, ASKS_CHAINS }, WITH("-g none") },
	{ "merged-levels", 0, 0, "differs", { "mem report", "" }, .needs = { HAS_MERGED_LEVELS } },
	{ "merged-levels", 0, 0, "differs", { "mem " WEIGHTS, "" }, .needs = { HAS_MERGED_LEVELS } },
	{ "twin-keys", V(6, 12), 0, "differs", { "report", "" }, "weight1_2|weight2_2|weight3_2" },
	{ "wrapped-totals", 0, 0, "differs", { "report", "read" }, "perfreplay 18446744073709551615" },
	{ "branch-offsets", 0, 0, "differs", { "script brstackoff", "from|to" } },
	{ "relative-spans", 0, 0, "differs", { "script --reltime --time", "" } },
	{ "lone-switch-off", 0, 0, "differs", { "--switch-off !--switch-on", "" } },
	{ "unknown-events", 0, 0, "differs", { "", "" }, .needs = { HAS_UNKNOWN_EVENT } },

	/* Mended in 7.3. */
	{ "swapped-ksymbols", 0, V(7, 3), NULL, { "", "byte_order ksymbol|bpf_event" }, LITTLE_ENDIAN_TWIN },
	{ "cgroup-branch-crash", V(6, 2), V(7, 3), "crashed", { "report", "cgroup branch_stack" }, "signal 11,", { ASKS_BRANCH_MODE }, WITH("--no-branch-stack") },
	{ "grouped-trace-crash", 0, 0, "crashed", { "report", "" }, .needs = { HAS_TRACEPOINTS, ASKS_NEW_GROUP }, WITH("--no-group"), .has_no_case = true },
	{ "call-stack-leaf", 0, V(7, 3), "differs", { "script", "" }, .needs = { HAS_CALL_STACKS }, WITH("--hide-call-graph") },
	{ "last-stack-word", 0, V(7, 3), "differs", { "", "stack_user" }, .control.without = { "used" } },
	{ "label-aliases", 0, V(7, 3), "differs", { "", "" }, .control.without = { "type", "label" } },
	{ "renamed-functions", 0, V(7, 3), "differs", { "", "" }, "(inlined)", { HAS_STACK_DUMPS }, WITH("--no-inline") },
	{ "swapped-switches", 0, V(7, 3), "differs", { "script --show-switch-events", "byte_order switch" }, "PERF_RECORD_SWITCH ", LITTLE_ENDIAN_TWIN },
	{ "swapped-reads", 0, V(7, 3), "refused", { "", "byte_order read" }, "failed to process type: 8 ", LITTLE_ENDIAN_TWIN },
	{ "piped-short-attr", 0, V(7, 3), "differs", { "evlist -v", "" }, .needs = { HAS_PIPE_MODE }, AS_FILE },
	{ "short-attr-crash", 0, V(7, 3), "crashed", { "", "" }, "signal 11,", { HAS_SHORT_ATTR_RECORD } },
	{ "riscv-plt", 0, V(7, 3), "differs", { "", "" }, "@plt", .control.without = { "machine", "243" } },
	{ "unknown-line", V(6, 12), V(7, 3), "differs", { "srcline", "" }, "??:0", .control.without = { "lines" } },
	{ "history-columns", 0, V(7, 3), "differs", { "report --branch-history", "" }, "Predicted Abort Cycles" },
	{ "uncounted-cpus", 0, V(7, 3), "refused", { "-C|--cpu", "short_header" }, "too large. Consider raising MAX_NR_CPUS", .control.without = { "short_header" } },
	{ "inherited-reads", 0, V(7, 3), "differs", { "script", "" }, .needs = { HAS_INHERITED_READS }, .control.without = { "flags" } },
	{ "damaged-file", 0, V(7, 3), "differs", { "script --header|--header-only", "cut" }, "not available or unable to read", .control.without = { "cut" } },
	{ "rust-hashes", V(6, 2), V(7, 3), "differs", { "", "" }, "::h0123456789abcdef", WITH("--no-demangle") },
	{ "spe-info", 0, V(7, 3), NULL, { "script", "" }, .needs = { HAS_NEW_SPE_INFO } },
	{ "spe-events", 0, V(7, 3), "differs", { "script !--itrace", "" }, .needs = { HAS_SPE }, WITH("--itrace=i1i") },
	{ 0 },
};
/* clang-format on */
