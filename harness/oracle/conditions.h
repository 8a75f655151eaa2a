/* What a capture holds and what a query asks, as far as a divergence or a choice of queries cares.
 */
#pragma once

#include "base/interner.h"
#include "base/wordmap.h"
#include "oracle/parsed.h"
#include "oracle/perf.h"
#include "oracle/question.h"

#define CONDITION_LIST_SIZE 3

/* Why a perf is skipped for a capture with trace other than SPE. */
#define DECODES_TRACE "it decodes hardware trace, which perfreplay passes over"

enum condition {
	ALWAYS, /* fills up a list of conditions */

	/* How the capture is stored. */
	HAS_PIPE_MODE,
	HAS_DIRECTORY,
	HAS_TIES_IN_DIRECTORY, /* two of its records have one time */
	HAS_OTHER_BYTE_ORDER,
	HAS_COMPRESSION,
	HAS_DAMAGE,
	HAS_EMPTY_CPU_DESCRIPTION,
	HAS_TIGHT_TOPOLOGY, /* its strings are padded less than perf pads them */
	HAS_UNALIGNED_RECORD,
	HAS_SHORT_EVENT_TYPE,
	HAS_SHORT_ATTR_RECORD,
	HAS_FOREIGN_PARTS, /* records or features that no perf writes */
	HAS_NEW_RECORDS,   /* COMPRESSED2, deferred chains and their contemporaries */
	HAS_NEW_FEATURES,  /* in pipe mode, ones that came after 5.10 */
	HAS_LARGE_ATTR,	   /* for the series of the perf that it is given to */

	/* Its events. */
	HAS_THREAD_IDS,
	HAS_CPU_NUMBERS,
	HAS_CPULESS_EVENT,
	HAS_DUMMY_EVENT,
	HAS_GROUPS,
	HAS_INHERITED_READS,
	HAS_CHAINS,
	HAS_CHAINLESS_EVENT,
	HAS_BRANCHES,
	HAS_UNLISTED_BRANCHES, /* the header lacks the feature that says so */
	HAS_BRANCH_COUNTERS,
	HAS_CALL_STACKS, /* from the branch recorder */
	HAS_INTERRUPT_REGISTERS,
	HAS_WEIGHTS,
	HAS_WEIGHT_PARTS,
	HAS_DATA_SOURCES,
	HAS_SWITCHES,
	HAS_TRACEPOINTS,
	HAS_COUNTERS, /* any event but a tracepoint */
	HAS_UNTIMED_RECORDS,
	HAS_FUTEX_EVENTS,
	HAS_UNNAMED_EVENT,
	HAS_OWN_NAME,	   /* an event has another name than its attr gives it, modifiers apart */
	HAS_UNKNOWN_EVENT, /* one for which perf can make up no name either */
	HAS_NODES,
	HAS_NO_TIME_SPAN, /* in its header */
	HAS_NO_CPUID,
	HAS_OTHER_MACHINE, /* than x86 */
	HAS_ARM64,
	HAS_OTHER_LINE_SIZE, /* than this host's */

	/* Its records. */
	HAS_HARDWARE_TRACE,
	HAS_SPE,
	HAS_NEW_SPE_INFO,
	HAS_SPE_CALLS,	    /* or returns */
	HAS_SPE_VECTORS,    /* arithmetic, not loads and stores */
	HAS_NEW_SPE_LEVELS, /* a data source that perf 7.3 was the first to give */
	HAS_TRACING_RECORD,
	HAS_BPF_LOSSES,

	HAS_MODULES,
	HAS_EARLY_MODULE, /* one may be looked up before the kernel proper is */
	HAS_ANONYMOUS_CODE,
	HAS_MAPPED_BUILD_IDS,
	HAS_ABSENT_CPU,
	HAS_KERNEL_SAMPLES,
	HAS_GUEST_SAMPLES,
	HAS_EMPTY_CALL_STACK,
	HAS_PACKED_FIELDS,   /* a sample has a word whose parts differ, such as its pid and tid */
	HAS_DISCARDED_CHAIN, /* one with a marker that is not understood */
	HAS_STACK_DUMPS,
	HAS_TID_IN_TWO_PROCESSES,
	HAS_SAMPLE_AFTER_EXIT,
	HAS_SAMPLE_BEFORE_NAME, /* before the first COMM of its thread */
	HAS_BRANCH_TYPES,
	HAS_NEW_BRANCH_TYPES,
	HAS_UNRATED_BRANCHES, /* neither predicted nor mispredicted */
	HAS_L2_HITM,
	HAS_PEERS,
	HAS_HOPS,
	HAS_LEVEL_NUMBERS,  /* or flags that say hit of no level, or both hit and miss */
	HAS_UNNAMED_LEVELS, /* L0, or more than four hops */
	HAS_MERGED_LEVELS,  /* equal lvl flags with unlike lvl_num, remote or hops */
	HAS_MERGED_SNOOPS,  /* equal snoop flags with unlike snoopx */

	/* The files that it maps. */
	HAS_VMLINUX,
	HAS_DEBUG_FILE,
	HAS_NESTED_SYMBOLS,
	HAS_LOW_LINES,	    /* source lines at link-time addresses below 0x10000 */
	HAS_STRIPPED_LINES, /* source lines in a file that has no .symtab, or a debug file */
	HAS_SHIFTED_CODE,   /* a segment of code whose addresses are its offsets plus another sum */

	/* The question. */
	ASKS_C2C,
	ASKS_STAT,
	ASKS_HEADER_ONLY,
	ASKS_LATENCY,
	ASKS_LATENCY_TWICE, /* --latency, and in -s `latency` without `overhead` */
	ASKS_MIXED_SLICES,  /* a list of percentages that is neither all slices nor all spans */
	ASKS_NEW_GROUP,	    /* --group, of a capture that has none */
	ASKS_CPUS,
	ASKS_PERCENT_LIMIT,
	ASKS_CHAINS, /* printed, or added up as children */
	ASKS_CHILDREN,
	ASKS_PRINT_LIMIT,
	ASKS_UNRANKED_FRAMES, /* flat chains, or counts: what orders them is not printed */
	ASKS_BRANCH_HISTORY,
	ASKS_BRANCH_MODE,
	ASKS_IMPLIED_BRANCHES,	 /* that or branch history, without -b */
	ASKS_FILTER_WITHOUT_KEY, /* -c without the comm key, or -S with rows for callers */
	ASKS_ONE_NAME,		 /* -c, -d or -S without a list */
	ASKS_CODE_FILTER,	 /* -d or -S */
	ASKS_RELATIVE_SHARES,
	ASKS_HEX_SYMBOL,
	ASKS_KEY_ORDER,	   /* -F with -s */
	ASKS_FIELDS_ALONE, /* -F without -s */
	ASKS_LAST_MEASURE, /* -F has no key, or a measure after one */
	ASKS_MEAN_WEIGHT,  /* a weight in -F */
	ASKS_SYMBOL_IN_FULL,
	ASKS_HIERARCHY,
	ASKS_SYMBOL_ABOVE_OBJECT, /* in a hierarchy */
	ASKS_TASKS,
	ASKS_TRACE_FIELD, /* --trace-fields, or a key that is none of report's own */
	ASKS_BUILD_IDS,
	ASKS_MANGLED_NAMES,
	ASKS_FILE_ORDER, /* --show-round-events */
	ASKS_BREAKDOWN,
	ASKS_SYMBOL_FILTER,
	ASKS_SOCKET_FILTER,
	ASKS_ROW_FILTER_WITHOUT_KEYS,	/* --symbol-filter or --socket-filter, without comm and its
					   key */
	ASKS_CALLEES_IGNORED_FROM_ROOT, /* --ignore-callees, with chains in caller order */
	ASKS_KALLSYMS,
	ASKS_BARE_ITRACE,     /* without a value */
	ASKS_TRACE_PERIOD,    /* of more than one record */
	ASKS_NO_TRACE_PERIOD, /* --itrace without `i` */
	ASKS_TRACE_BRANCHES,

	/* The answers. */
	SHOWS_PLT_HEADER,
	SHOWS_OWNERLESS_JIT, /* perf has JIT code of process -1 */
	SHOWS_EMPTY_EVENT,
	SHOWS_NESTED_SYMBOL, /* in a row of ours that perf lacks */
	SHOWS_ESCAPED_NAME,
	SHOWS_CUT_COMMAND,	 /* perf has a name that is only the start of one of ours */
	SHOWS_NO_ROWS,		 /* this and the next three are of perf's hierarchy */
	SHOWS_BARE_FRAMES,	 /* none has a name */
	SHOWS_NO_CHILDREN,	 /* as a column */
	SHOWS_UNSUMMED_CHILDREN, /* none is above its row's own share */
	CONDITION_COUNT,
};

/* All zeros is ready to be filled. */
struct conditions {
	bool has[CONDITION_COUNT];
	u32 largest_attr;	   /* in a file; a pipe may have any */
	u32 cpus_present;	   /* 0 if the capture does not say */
	struct interner paths;	   /* that are mapped */
	struct interner twins;	   /* the base names that several of them share */
	struct interner clashing;  /* see conditions_from_symbols() */
	struct interner nested;	   /* symbols that overlap another */
	struct interner outlying;  /* symbols of a vmlinux that do not end within its .text */
	struct interner repeated;  /* symbols for which perf has rows with equal keys */
	struct interner backward;  /* threads for which perf has a negative wait */
	struct interner scattered; /* symbols that have rows for several source lines */
	struct interner
		cut_cells; /* of tracepoints, that perf may have cut: see conditions_name_cell() */
	struct wordmap
		named_graphs; /* the printed keys of rows under which perfreplay names a frame */
	struct interner build_ids; /* in hex */
	struct wordmap build_id_of_path;
};

static inline bool conditions_hold(const struct conditions *conditions, enum condition condition)
{
	return conditions->has[condition];
}

static inline bool conditions_all_hold(const struct conditions *conditions,
				       const enum condition list[CONDITION_LIST_SIZE])
{
	for (size_t i = 0; i < CONDITION_LIST_SIZE; i++)
		if (list[i] != ALWAYS && !conditions->has[list[i]])
			return false;
	return true;
}

/* Reads the whole capture. What it finds before an error is kept. */
struct error *conditions_from_capture(struct conditions *conditions, const char *path);

/* After conditions_from_capture(). A query that perfreplay cannot parse has no conditions. */
void conditions_from_question(struct conditions *conditions, const struct question *question);

/*
 * After both. Looks at the frozen files. Symbols clash if they have the same extent as one in
 * another file: in a file with the same base name, or for branch mode and a hierarchy with `sym`
 * above `dso` in any.
 */
void conditions_from_symbols(struct conditions *conditions, const struct question *question);

/* Whether a cell, such as `main+0x8` or `work;main`, names one of the symbols. */
bool conditions_cell_names(const char *cell, const struct interner *symbols);

/* After the rows that both have are matched. */
void conditions_from_answers(struct conditions *conditions, const struct parsed_report *ours,
			     const struct parsed_report *perfs);

/* A part of the above. */
void conditions_from_views(struct conditions *conditions, const struct parsed_report *ours,
			   const struct parsed_report *perfs);

/* A text that ends with the field's value, and also says where that stands. The caller frees it. */
char *conditions_name_cell(const struct parsed_report *report, const struct parsed_row *row,
			   const struct parsed_field *field);

/* After conditions_from_capture(). Why the build cannot read such a capture, or NULL. */
const char *conditions_find_missing_library(const struct conditions *conditions,
					    const struct perf *perf);

/* After conditions_from_question(). Why perf's answer is a matter of chance, or NULL. */
const char *conditions_find_chance(const struct conditions *conditions);

struct perf_command;

/* Gives perf the frozen symbols of each mapped file that has a build id; or lists their names. */
struct error *conditions_cache_binaries(const struct conditions *conditions, const char *symfs,
					struct perf_command *command);
void conditions_list_cached(const struct conditions *conditions, const char *symfs,
			    struct interner *names);

void conditions_destroy(struct conditions *conditions);
