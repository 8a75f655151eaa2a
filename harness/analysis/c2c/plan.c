#include "analysis/c2c/plan.h"

#include "base/text.h"

#define AT(member) offsetof(struct c2c_settings, member)

const struct option_spec c2c_options[] = {
	{ "display", 'd', OPTION_TEXT, AT(display), "tot|lcl|rmt|peer",
	  "what to rank lines by (default: peer for an arm64 capture, else tot)" },
	{ "coalesce", 'c', OPTION_TEXT, AT(coalesce), "KEYS",
	  "group a line's accesses by offset and by pid, tid, iaddr or dso (default: iaddr)" },
	{ "node-info", 'N', OPTION_COUNT, AT(node_info), NULL,
	  "show each node's share; twice, its CPUs" },
	{ "stats", 0, OPTION_FLAG, AT(stats), NULL, "show only the summaries" },
	{ "show-all", 0, OPTION_FLAG, AT(show_all), NULL, "show every cache line" },
	{ "double-cl", 0, OPTION_FLAG, AT(double_lines), NULL, "take adjacent lines in pairs" },
	{ "anylvl", 0, OPTION_FLAG, AT(any_level), NULL,
	  "count stores marked \"any cache\" too, as Anylvl in place of N/A" },
	{ "full-symbols", 0, OPTION_FLAG, AT(full_symbols), NULL, "do not cut long symbols short" },
	{ "no-source", 0, OPTION_FLAG, AT(no_source), NULL, "leave out the source lines" },
	{ 0 },
};

static const struct metric metrics[] = {
	{ "tot", "Total HITMs", { "Tot", "Hitm" }, COUNT_HITM, COUNT_HITM },
	{ "lcl", "Local HITMs", { "Lcl", "Hitm" }, COUNT_LOCAL_HITM, COUNT_REMOTE_HITM },
	{ "rmt", "Remote HITMs", { "Rmt", "Hitm" }, COUNT_REMOTE_HITM, COUNT_LOCAL_HITM },
	{ "peer", "Peer Snoop", { "Peer", "Snoop" }, COUNT_PEER, COUNT_PEER, true },
};

static const char *const key_names[GROUP_KEY_COUNT] = { "offset", "pid", "tid", "iaddr", "dso" };

static struct error *choose_metric(struct c2c_plan *plan, const char *arch)
{
	bool arm = arch && (!strcmp(arch, "aarch64") || !strcmp(arch, "arm64"));
	struct nearest nearest = { .typed = plan->settings->display ?: arm ? "peer" : "tot" };

	for (plan->metric = metrics; plan->metric < metrics + ARRAY_SIZE(metrics); plan->metric++) {
		if (!strcasecmp(nearest.typed, plan->metric->name))
			return NULL;
		nearest_offer(&nearest, plan->metric->name);
	}
	return nearest_error(&nearest, "--display type");
}

static struct error *add_key(struct c2c_plan *plan, const char *name)
{
	struct nearest nearest = { .typed = name };

	for (enum coalesce_key key = 0; key < GROUP_KEY_COUNT; key++) {
		nearest_offer(&nearest, key_names[key]);
		if (strcasecmp(name, key_names[key]) != 0)
			continue;
		if (!plan->grouped_by[key])
			plan->keys[plan->key_count++] = key;
		plan->grouped_by[key] = true;
		return NULL;
	}
	return nearest_error(&nearest, "--coalesce key");
}

struct error *c2c_plan_create(struct c2c_plan *plan, const struct c2c_settings *settings,
			      const struct capture *capture)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct strings names = { 0 };

	*plan = (struct c2c_plan){ .settings = settings,
				   .coalesce = settings->coalesce ?: key_names[GROUP_CODE] };
	TRY(choose_metric(plan, capture->arch));
	text_split(plan->coalesce, ", ", &arena, &names);
	vector_each(name, &names)
		TRY(add_key(plan, *name));
	TRY(topology_read(&plan->topology, capture));
	plan->offset_mask = ((u64)plan->topology.line_size << settings->double_lines) - 1;
	return NULL;
}
