/*
 * The options are those of perf 5.10 to 7.3. Left out are those that name a file, a folder or a
 * program, that reach a shell (-M, --prefix), that write a file (--per-event-dump, --jit), that
 * read source files, that look at the running system, and the interactive ones.
 */
#include "oracle/allowed_commands.h"

#define ITRACE_LOG "d"	      /* writes a log into the working directory */
#define SOURCE_TEXT "srccode" /* prints from whichever file the debug information names */

static const struct allowed_option report[] = {
	{ "addr2line-style", 0, VALUE_REQUIRED },
	{ "asm-raw" },
	{ "branch-history" },
	{ "branch-stack", 'b' },
	{ "call-graph", 'g', VALUE_OPTIONAL },
	{ "children" },
	{ "column-widths", 'w', VALUE_REQUIRED },
	{ "comms", 'c', VALUE_REQUIRED },
	{ "cpu", 'C', VALUE_REQUIRED },
	{ "demangle" },
	{ "demangle-kernel" },
	{ "disable-order" },
	{ "dsos", 'd', VALUE_REQUIRED },
	{ "dump-raw-trace", 'D' },
	{ "exclude-other", 'x' },
	{ "field-separator", 't', VALUE_REQUIRED },
	{ "fields", 'F', VALUE_REQUIRED },
	{ "full-source-path" },
	{ "group" },
	{ "group-sort-idx", 0, VALUE_REQUIRED },
	{ "header" },
	{ "header-only" },
	{ "hide-unresolved", 'U' },
	{ "hierarchy", 'H' },
	{ "ignore-callees", 0, VALUE_REQUIRED },
	{ "ignore-vmlinux" },
	{ "inline" },
	{ "inverted", 'G' },
	{ "itrace", 0, VALUE_ATTACHED, ITRACE_LOG },
	{ "latency" },
	{ "max-stack", 0, VALUE_REQUIRED },
	{ "mem-mode" },
	{ "mmaps" },
	{ "modules", 'm' },
	{ "ns" },
	{ "parallelism", 0, VALUE_REQUIRED },
	{ "parent", 'p', VALUE_REQUIRED },
	{ "percent-limit", 0, VALUE_REQUIRED },
	{ "percent-type", 0, VALUE_REQUIRED },
	{ "percentage", 0, VALUE_REQUIRED },
	{ "pid", 0, VALUE_REQUIRED },
	{ "pretty", 0, VALUE_REQUIRED },
	{ "quiet", 'q' },
	{ "raw-trace" },
	{ "samples", 0, VALUE_REQUIRED },
	{ "show-cpu-utilization" },
	{ "show-info", 'I' },
	{ "show-nr-samples", 'n' },
	{ "show-on-off-events" },
	{ "show-ref-call-graph" },
	{ "show-total-period" },
	{ "skip-empty" },
	{ "socket-filter", 0, VALUE_REQUIRED },
	{ "sort", 's', VALUE_REQUIRED },
	{ "stats" },
	{ "stdio-color", 0, VALUE_OPTIONAL },
	{ "stitch-lbr" },
	{ "switch-off", 0, VALUE_REQUIRED },
	{ "switch-on", 0, VALUE_REQUIRED },
	{ "symbol-filter", 0, VALUE_REQUIRED },
	{ "symbols", 'S', VALUE_REQUIRED },
	{ "tasks" },
	{ "threads", 'T' },
	{ "tid", 0, VALUE_REQUIRED },
	{ "time", 0, VALUE_REQUIRED },
	{ "time-quantum", 0, VALUE_REQUIRED },
	{ "total-cycles" },
	{ "unwind-style", 0, VALUE_REQUIRED },
	{ "verbose", 'v' },
	{ 0 },
};

static const struct allowed_option verbose[] = {
	{ "verbose", 'v' },
	{ 0 },
};

static const struct allowed_option c2c_report[] = {
	{ "call-graph", 'g', VALUE_OPTIONAL },
	{ "coalesce", 'c', VALUE_REQUIRED },
	{ "display", 'd', VALUE_REQUIRED },
	{ "double-cl" },
	{ "full-symbols" },
	{ "no-source" },
	{ "node-info", 'N' },
	{ "show-all" },
	{ "stats" },
	{ "stitch-lbr" },
	{ "verbose", 'v' },
	{ 0 },
};

static const struct allowed_option script[] = {
	{ "Latency", 'L' },
	{ "addr-range", 0, VALUE_REQUIRED },
	{ "call-ret-trace" },
	{ "call-trace" },
	{ "comms", 'c', VALUE_REQUIRED },
	{ "cpu", 'C', VALUE_REQUIRED },
	{ "debug-mode", 'd' },
	{ "deltatime" },
	{ "demangle" },
	{ "demangle-kernel" },
	{ "dsos", 0, VALUE_REQUIRED },
	{ "dump-raw-trace", 'D' },
	{ "dump-unsorted-raw-trace" },
	{ "fields", 'F', VALUE_REQUIRED, SOURCE_TEXT },
	{ "full-source-path" },
	{ "graph-function", 0, VALUE_REQUIRED },
	{ "guest-code" },
	{ "header" },
	{ "header-only" },
	{ "hide-call-graph", 'G' },
	{ "inline" },
	{ "insn-trace", 0, VALUE_ATTACHED },
	{ "itrace", 0, VALUE_ATTACHED, ITRACE_LOG },
	{ "max-blocks", 0, VALUE_REQUIRED },
	{ "max-stack", 0, VALUE_REQUIRED },
	{ "merge-callchains" },
	{ "ns" },
	{ "pid", 0, VALUE_REQUIRED },
	{ "reltime" },
	{ "show-bpf-events" },
	{ "show-cgroup-events" },
	{ "show-info", 'I' },
	{ "show-kernel-path" },
	{ "show-lost-events" },
	{ "show-mmap-events" },
	{ "show-namespace-events" },
	{ "show-on-off-events" },
	{ "show-round-events" },
	{ "show-switch-events" },
	{ "show-task-events" },
	{ "show-text-poke-events" },
	{ "stitch-lbr" },
	{ "stop-bt", 0, VALUE_REQUIRED },
	{ "switch-off", 0, VALUE_REQUIRED },
	{ "switch-on", 0, VALUE_REQUIRED },
	{ "symbols", 'S', VALUE_REQUIRED },
	{ "tid", 0, VALUE_REQUIRED },
	{ "time", 0, VALUE_REQUIRED },
	{ "unwind-style", 0, VALUE_REQUIRED },
	{ "verbose", 'v' },
	{ 0 },
};

static const struct allowed_option diff[] = {
	{ "baseline-only", 'b' },
	{ "comms", 'C', VALUE_REQUIRED },
	{ "compute", 'c', VALUE_REQUIRED },
	{ "cpu", 0, VALUE_REQUIRED },
	{ "cycles-hist" },
	{ "dsos", 'd', VALUE_REQUIRED },
	{ "dump-raw-trace", 'D' },
	{ "field-separator", 't', VALUE_REQUIRED },
	{ "formula", 'F' },
	{ "modules", 'm' },
	{ "order", 'o', VALUE_REQUIRED },
	{ "percentage", 0, VALUE_REQUIRED },
	{ "period", 'p' },
	{ "pid", 0, VALUE_REQUIRED },
	{ "quiet", 'q' },
	{ "sort", 's', VALUE_REQUIRED },
	{ "stream" },
	{ "symbols", 'S', VALUE_REQUIRED },
	{ "tid", 0, VALUE_REQUIRED },
	{ "time", 0, VALUE_REQUIRED },
	{ "verbose", 'v' },
	{ 0 },
};

/* After `report`, 6.12 takes --type for the start of --type-profile. */
static const struct allowed_option mem[] = {
	{ "type", 't', VALUE_REQUIRED },
	{ 0 },
};

static const struct allowed_option mem_report[] = {
	{ "cpu", 'C', VALUE_REQUIRED }, { "data-page-size" },
	{ "dump-raw-samples", 'D' },	{ "field-separator", 'x', VALUE_REQUIRED },
	{ "hide-unresolved", 'U' },	{ "phys-data", 'p' },
	{ "type-profile", 'T' },	{ 0 },
};

static const struct allowed_option evlist[] = {
	{ "freq", 'F' }, { "group", 'g' }, { "trace-fields" }, { "verbose", 'v' }, { 0 },
};

static const struct allowed_option buildid_list[] = {
	{ "verbose", 'v' },
	{ "with-hits", 'H' },
	{ 0 },
};

static const struct allowed_option inject[] = {
	{ "aslr" },
	{ "build-ids", 'b' },
	{ "buildid-all" },
	{ "convert-callchain" },
	{ "ignore-vmlinux" },
	{ "itrace", 0, VALUE_ATTACHED, ITRACE_LOG },
	{ "known-build-ids", 0, VALUE_REQUIRED },
	{ "mmap2-buildid-all" },
	{ "mmap2-buildids", 'B' },
	{ "sched-stat", 's' },
	{ "strip" },
	{ "unwind-style", 0, VALUE_REQUIRED },
	{ "verbose", 'v' },
	{ 0 },
};

static const struct allowed_option sched[] = {
	{ "dump-raw-trace", 'D' },
	{ "verbose", 'v' },
	{ 0 },
};

static const struct allowed_option sched_latency[] = {
	{ "CPU", 'C', VALUE_REQUIRED },
	{ "hist-mode", 0, VALUE_REQUIRED },
	{ "histogram", 'H' },
	{ "pids", 'p' },
	{ "sort", 's', VALUE_REQUIRED },
	{ "time", 0, VALUE_REQUIRED },
	{ 0 },
};

static const struct allowed_option sched_timehist[] = {
	{ "call-graph", 'g' },
	{ "cpu", 'C', VALUE_REQUIRED },
	{ "cpu-visual", 'V' },
	{ "idle-hist", 'I' },
	{ "max-stack", 0, VALUE_REQUIRED },
	{ "migrations", 'M' },
	{ "next", 'n' },
	{ "pid", 'p', VALUE_REQUIRED },
	{ "pre-migrations", 'P' },
	{ "prio", 0, VALUE_REQUIRED },
	{ "show-prio" },
	{ "state" },
	{ "summary", 's' },
	{ "tid", 't', VALUE_REQUIRED },
	{ "time", 0, VALUE_REQUIRED },
	{ "wakeups", 'w' },
	{ "with-summary", 'S' },
	{ 0 },
};

static const struct allowed_option sched_map[] = {
	{ "color-cpus", 0, VALUE_REQUIRED },
	{ "color-pids", 0, VALUE_REQUIRED },
	{ "compact" },
	{ "cpus", 0, VALUE_REQUIRED },
	{ "fuzzy-name" },
	{ "task-name", 0, VALUE_REQUIRED },
	{ 0 },
};

static const struct allowed_option lock[] = {
	{ "dump-raw-trace", 'D' },
	{ "quiet", 'q' },
	{ "verbose", 'v' },
	{ 0 },
};

static const struct allowed_option lock_report[] = {
	{ "combine-locks", 'c' },
	{ "entries", 'E', VALUE_REQUIRED },
	{ "field", 'F', VALUE_REQUIRED },
	{ "key", 'k', VALUE_REQUIRED },
	{ "threads", 't' },
	{ 0 },
};

static const struct allowed_option lock_contention[] = {
	{ "callstack-filter", 'S', VALUE_REQUIRED },
	{ "entries", 'E', VALUE_REQUIRED },
	{ "field", 'F', VALUE_REQUIRED },
	{ "field-separator", 'x', VALUE_REQUIRED },
	{ "key", 'k', VALUE_REQUIRED },
	{ "lock-addr", 'l' },
	{ "lock-filter", 'L', VALUE_REQUIRED },
	{ "max-stack", 0, VALUE_REQUIRED },
	{ "stack-skip", 0, VALUE_REQUIRED },
	{ "threads", 't' },
	{ "type-filter", 'Y', VALUE_REQUIRED },
	{ 0 },
};

static const struct allowed_option lock_info[] = {
	{ "map", 'm' },
	{ "threads", 't' },
	{ 0 },
};

static const struct allowed_option kmem[] = {
	{ "alloc" },
	{ "caller" },
	{ "line", 'l', VALUE_REQUIRED },
	{ "live" },
	{ "page" },
	{ "raw-ip" },
	{ "slab" },
	{ "sort", 's', VALUE_REQUIRED },
	{ "time", 0, VALUE_REQUIRED },
	{ "verbose", 'v' },
	{ 0 },
};

static const struct allowed_option stat_report[] = {
	{ "no-aggr", 'A' },
	{ "per-cache", 0, VALUE_ATTACHED },
	{ "per-cluster" },
	{ "per-core" },
	{ "per-die" },
	{ "per-node" },
	{ "per-socket" },
	{ "per-thread" },
	{ 0 },
};

static const struct allowed_option annotate[] = {
	{ "asm-raw" },
	{ "code-with-type" },
	{ "cpu", 'C', VALUE_REQUIRED },
	{ "data-type", 0, VALUE_ATTACHED },
	{ "demangle" },
	{ "demangle-kernel" },
	{ "dsos", 'd', VALUE_REQUIRED },
	{ "dump-raw-trace", 'D' },
	{ "full-paths", 'P' },
	{ "group" },
	{ "ignore-vmlinux" },
	{ "insn-stat" },
	{ "itrace", 0, VALUE_ATTACHED, ITRACE_LOG },
	{ "modules", 'm' },
	{ "percent-limit", 0, VALUE_REQUIRED },
	{ "percent-type", 0, VALUE_REQUIRED },
	{ "print-line", 'l' },
	{ "quiet", 'q' },
	{ "show-nr-samples", 'n' },
	{ "show-total-period" },
	{ "skip-empty" },
	{ "skip-missing" },
	{ "stdio-color", 0, VALUE_OPTIONAL },
	{ "stdio2" },
	{ "symbol", 's', VALUE_REQUIRED },
	{ "type-stat" },
	{ "verbose", 'v' },
	{ 0 },
};

static const struct allowed_option data_convert[] = {
	{ "all" }, { "time", 0, VALUE_REQUIRED }, { "tod" }, { "verbose", 'v' }, { 0 },
};

#define ADD_CAPTURE (ADD_INPUT | ADD_FORCE)
#define ADD_SYMBOLS (ADD_SYMFS | ADD_KALLSYMS | ADD_VMLINUX)

const struct allowed_command allowed_commands[] = {
	{ { "report", ADD_CAPTURE | ADD_SYMBOLS | ADD_STDIO, report },
	  .operands = OPERANDS_SYMBOL },
	{ { "c2c", 0, verbose }, { "report", ADD_CAPTURE | ADD_STDIO, c2c_report } },
	{ { "script", ADD_CAPTURE | ADD_SYMBOLS, script } },
	{ { "diff", ADD_FORCE | ADD_SYMFS | ADD_KALLSYMS, diff }, .operands = OPERANDS_CAPTURES },
	{ { "mem", 0, mem },
	  { "report", ADD_CAPTURE | ADD_SYMBOLS | ADD_STDIO, mem_report, report } },
	{ { "evlist", ADD_CAPTURE, evlist } },
	{ { "buildid-list", ADD_CAPTURE, buildid_list } },
	{ { "inject", ADD_CAPTURE | ADD_KALLSYMS | ADD_OUTPUT, inject },
	  .result = ALLOWED_WRITES_CAPTURE },
	{ { "sched", ADD_CAPTURE, sched }, { "latency", 0, sched_latency } },
	{ { "sched", ADD_CAPTURE, sched }, { "timehist", ADD_SYMBOLS, sched_timehist } },
	{ { "sched", ADD_CAPTURE, sched }, { "map", 0, sched_map } },
	{ { "sched" }, { "script", ADD_CAPTURE | ADD_SYMBOLS, script } },
	{ { "lock", ADD_CAPTURE | ADD_KALLSYMS_IF_ANY, lock },
	  { "report", 0, lock_report },
	  .result = ALLOWED_PRINTS_ON_STDERR },
	{ { "lock", ADD_CAPTURE | ADD_KALLSYMS, lock },
	  { "contention", 0, lock_contention },
	  .result = ALLOWED_PRINTS_ON_STDERR },
	{ { "lock", ADD_CAPTURE | ADD_KALLSYMS_IF_ANY, lock },
	  { "info", 0, lock_info },
	  .result = ALLOWED_PRINTS_ON_STDERR },
	{ { "lock" }, { "script", ADD_CAPTURE | ADD_SYMBOLS, script } },
	{ { "kmem", ADD_CAPTURE, kmem }, { "stat" } },
	{ { "stat" }, { "report", ADD_INPUT, stat_report }, .result = ALLOWED_PRINTS_ON_STDERR },
	{ { "annotate", ADD_CAPTURE | ADD_SYMFS | ADD_VMLINUX | ADD_STDIO | ADD_NO_SOURCE,
	    annotate },
	  .operands = OPERANDS_SYMBOL },
	{ { "data" },
	  { "convert", ADD_CAPTURE | ADD_TO_JSON, data_convert },
	  .result = ALLOWED_WRITES_TEXT },
	{ { 0 } },
};
