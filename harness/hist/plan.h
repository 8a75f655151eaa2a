/* What a report is to show and how it is ordered: its options, settled against its capture. */
#pragma once

#include "aggregate/fold.h"
#include "callchain/options.h"
#include "format/cpu_topology.h"
#include "hist/chain_patterns.h"
#include "hist/keys.h"
#include "hist/measures.h"
#include "hist/settings.h"
#include "replay/replay.h"

/* What a hist is made from. */
struct hist_request {
	struct replay *replay;
	struct aggregator *aggregator;
	const struct report_settings *settings;
	struct notes *notes;
	bool folded; /* it is for collapsed stacks */
	/* If set, is given each READ record. */
	void (*take_count)(void *context, const struct sample_context *thread,
			   const struct record *record);
	void *count_context;
};

enum report_mode {
	REPORT_NORMAL,
	REPORT_MEMORY, /* a sample counts for its weight */
	REPORT_BRANCH, /* each entry of its branch stack counts for 1 */
};

/* A measure, or else one of the plan's keys. */
struct field {
	const struct measure *measure;
	size_t key;
};

struct fields VECTOR(struct field);

struct hist_plan {
	enum report_mode mode;
	s32 socket; /* the only one that is shown, or NO_SOCKET */
	struct key keys[PLAN_KEY_LIMIT];
	size_t key_count;
	size_t level_count;	     /* 1 in a flat report */
	u8 level_of[PLAN_KEY_LIMIT]; /* by key, from 0 */
	struct fields columns, order;
	struct words widths;   /* from -w */
	const char *sort_text; /* as memory mode's heading shows it */
	bool parallelism;      /* something depends on how many threads run */
	bool latency_optional; /* its columns go if nearly all samples were alone */
	bool relative;	       /* percentages leave out what the filters do */
	bool hierarchy;
	bool cgroups;	   /* a key needs their records */
	bool filters_rows; /* see hist/row_filter.h */
	double percent_limit;
	u64 time_quantum;

	bool children;	     /* frames add to the rows of their functions */
	bool shows_children; /* with that, or where there are no frames to add */
	bool trees;	     /* call trees are shown */
	struct chain_options chain;
	struct chain_pattern parent, ignored_callees;

	const struct record_kind *counted_records; /* in place of samples, or NULL */
	struct interner record_texts;

	struct trace_keys *trace; /* NULL until plan_load_trace() */
	struct arena arena;
};

/* All zeros may be destroyed, and so may a plan that failed. */
struct error *plan_create(struct hist_plan *plan, const struct hist_request *request);
void plan_destroy(struct hist_plan *plan);

/* Loads the formats of tracepoints, unless that is done. */
struct error *plan_load_trace(struct hist_plan *plan, const struct hist_request *request);

/* From -w, or 0. As in perf, its list counts the columns that a filter leaves out. */
size_t plan_given_width(const struct hist_plan *plan, struct field field);

bool plan_uses_sum(const struct hist_plan *plan, enum sum sum);
bool plan_uses_dimension(const struct hist_plan *plan, enum dimension dimension);

void plan_remove_latency(struct hist_plan *plan);

/* -F and -s can name a column of Children in a report that does not add callees up. */
static inline bool plan_knows_measure(const struct hist_plan *plan, const struct measure *measure)
{
	return plan->shows_children ||
	       (measure->sum != SUM_CHILDREN && measure->sum != SUM_CHILDREN_LATENCY);
}

static inline bool plan_needs_chains(const struct hist_plan *plan)
{
	return plan->children || plan->trees || plan->parent.in_use ||
	       (plan->chain.annotate && plan->mode != REPORT_BRANCH);
}
