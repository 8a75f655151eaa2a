/* The options of `script`, as they were typed. */
#pragma once

#include "hist/settings.h"

struct script_settings {
	struct option_list fields;
	struct report_settings filter; /* only the options that choose samples */
	u64 address_range;
	const char *itrace;
	bool no_itrace;

	const char *max_stack, *stop_at;
	bool hide_chains, full_source_path, show_kernel_path, stitch_lbr;
	enum option_switch inlines;

	bool nanoseconds, relative_time, delta_time, latency_format;
	bool header, header_only, show_info;
	bool show_tasks, show_maps, show_switches, show_namespaces, show_cgroups, show_losses,
		show_rounds, show_bpf, show_text_pokes;

	const char *script;
};
