/* What `c2c report` was asked for. */
#pragma once

#include "analysis/c2c/counters.h"
#include "base/options.h"
#include "format/topology.h"

struct c2c_settings {
	const char *display, *coalesce;
	unsigned node_info;
	bool stats, show_all, double_lines, no_source, full_symbols, any_level;
};

extern const struct option_spec c2c_options[];

/* One value of --display. */
struct metric {
	const char *name, *title;
	const char *heading[2];
	enum counter counter, tie_breaker;
	bool peer;
};

/* One value of --coalesce. */
enum coalesce_key {
	GROUP_OFFSET,
	GROUP_PID,
	GROUP_TID,
	GROUP_CODE,
	GROUP_OBJECT,
	GROUP_KEY_COUNT,
};

/* All zeros may be destroyed. */
struct c2c_plan {
	const struct c2c_settings *settings;
	const struct metric *metric;
	const char *coalesce;
	enum coalesce_key keys[GROUP_KEY_COUNT]; /* in the order given */
	size_t key_count;
	bool grouped_by[GROUP_KEY_COUNT];
	struct topology topology;
	u64 offset_mask; /* the line size less one */
};

struct error *c2c_plan_create(struct c2c_plan *plan, const struct c2c_settings *settings,
			      const struct capture *capture);

static inline void c2c_plan_destroy(struct c2c_plan *plan)
{
	topology_destroy(&plan->topology);
}
