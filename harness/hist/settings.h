/* The options of `report`, as they were typed. */
#pragma once

#include "base/options.h"

struct report_settings {
	const char *sort, *fields, *separator, *widths;
	bool show_samples, show_period, latency, mem_mode, branch_history;
	enum option_switch group, skip_empty, children, branch_stack;
	const char *percentage, *percent_limit;
	bool hierarchy, show_modes, nanoseconds;
	const char *time_quantum, *colour;
	u64 group_sort_index;

	const char *comms, *dsos, *symbols, *pids, *tids, *cpus, *parallelism, *time;
	const char *symbol_filter, *socket_filter;
	const char *switch_on, *switch_off;
	bool hide_unresolved, show_on_off;

	const char *call_graph, *max_stack;
	enum option_switch inlines;
	bool inverted, full_source_path, stitch_lbr, marks_reference;
	const char *parent, *ignore_callees;
	bool exclude_other;

	bool thread_counts;
	const char *pretty;

	bool raw_trace;
	const char *itrace;
	bool no_itrace;

	bool stat, header, header_only, show_info, tasks, mmaps;
	bool limit_is_later; /* --percent-limit came after -g, and sets its threshold */
};
