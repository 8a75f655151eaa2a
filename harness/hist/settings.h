/* The options of `report`, as they were typed. */
#pragma once

#include "base/options.h"

struct report_settings {
	const char *sort, *fields, *separator, *widths;
	bool show_samples, show_period, latency, mem_mode, branch_history;
	enum option_switch group, skip_empty, children, branch_stack;
	const char *percentage, *percent_limit;

	const char *comms, *dsos, *symbols, *pids, *tids, *cpus, *parallelism, *time;
	bool hide_unresolved;

	const char *call_graph, *max_stack;
	enum option_switch inlines;
	bool inverted, full_source_path;

	bool raw_trace;
	const char *itrace;
	bool no_itrace;

	bool stat, header, header_only;
	bool limit_is_later; /* --percent-limit came after -g, and sets its threshold */
};
