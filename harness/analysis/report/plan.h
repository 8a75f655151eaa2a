/* What a report is to show and how it is ordered: its options, settled against its capture. */
#pragma once

#include "analysis/analysis.h"
#include "analysis/report/keys.h"
#include "analysis/report/measures.h"
#include "analysis/report/settings.h"
#include "callchain/options.h"

#define PLAN_KEY_LIMIT 24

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

struct plan {
	enum report_mode mode;
	struct key keys[PLAN_KEY_LIMIT];
	size_t key_count;
	struct fields columns, order;
	struct words widths;   /* from -w */
	const char *sort_text; /* as memory mode's heading shows it */
	bool parallelism;      /* something depends on how many threads run */
	bool latency_optional; /* its columns go if nearly all samples were alone */
	bool relative;	       /* percentages leave out what the filters do */
	double percent_limit;

	bool children; /* frames add to the rows of their functions */
	bool trees;    /* call trees are shown */
	struct chain_options chain;

	struct arena arena;
};

/* All zeros may be destroyed, and so may a plan that failed. */
struct error *report_plan_create(struct plan *plan, const struct job *job);
void report_plan_destroy(struct plan *plan);

bool plan_uses_sum(const struct plan *plan, enum sum sum);
bool plan_uses_facet(const struct plan *plan, enum facet facet);

void plan_remove_latency(struct plan *plan);

static inline bool plan_needs_chains(const struct plan *plan)
{
	return plan->children || plan->trees ||
	       (plan->chain.annotate && plan->mode != REPORT_BRANCH);
}
