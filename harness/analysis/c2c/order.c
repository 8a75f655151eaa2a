/* The order of lines and of their groups, as perf has it. */
#include "analysis/c2c/describe.h"

static int compare_metrics(const struct sharing *sharing, const struct c2c_stats *a,
			   const struct c2c_stats *b)
{
	enum counter tie_breaker = sharing->plan->metric->tie_breaker;

	return COMPARE(sharing_metric(sharing, b), sharing_metric(sharing, a))
		       ?: COMPARE(b->counters.of[tie_breaker], a->counters.of[tie_breaker]);
}

static int compare_lines(const void *left, const void *right, void *context)
{
	const struct c2c_stats *a = *(struct c2c_stats *const *)left,
			       *b = *(struct c2c_stats *const *)right;
	const struct sharing *sharing = context;

	return COMPARE(sharing_metric(sharing, b), sharing_metric(sharing, a))
		       ?: accesses_compare_addresses(sharing->accesses, a->cache_line->data,
						     b->cache_line->data);
}

static int compare_objects(const struct sharing *sharing, u32 a, u32 b)
{
	const struct objects *objects = &sharing->replay->machine.objects;

	if (a == NO_OBJECT || b == NO_OBJECT)
		return COMPARE(a == NO_OBJECT, b == NO_OBJECT);
	return strcmp(objects_get(objects, a)->name, objects_get(objects, b)->name);
}

static int compare_by_key(const struct sharing *sharing, enum coalesce_key key,
			  const struct c2c_stats *a, const struct c2c_stats *b)
{
	switch (key) {
	case GROUP_PID:
		return COMPARE(c2c_stats_pid(sharing, b), c2c_stats_pid(sharing, a));
	case GROUP_TID:
		return COMPARE(a->group->key.tid, b->group->key.tid);
	case GROUP_CODE:
		return COMPARE(a->group->key.code, b->group->key.code);
	case GROUP_OBJECT:
		return compare_objects(sharing, a->group->code.object, b->group->code.object);
	default:
		return 0;
	}
}

static int compare_groups(const void *left, const void *right, void *context)
{
	const struct c2c_stats *a = *(struct c2c_stats *const *)left,
			       *b = *(struct c2c_stats *const *)right;
	const struct sharing *sharing = context;
	int order = COMPARE(a->group->key.data.position, b->group->key.data.position)
			    ?: compare_metrics(sharing, a, b);

	for (size_t i = 0; !order && i < sharing->plan->key_count; i++)
		order = compare_by_key(sharing, sharing->plan->keys[i], a, b);
	return order;
}

static void list_groups(struct sharing *sharing, struct c2c_stats *line)
{
	size_t first = sharing->listed.count;

	line->line = line;
	for (struct c2c_stats *group = line + 1; group <= line + line->group_count; group++) {
		group->line = line;
		group->index = line->index;
		if (sharing_metric(sharing, group) || group->counters.of[COUNT_STORES])
			vector_push(&sharing->listed, group);
	}
	qsort_r(sharing->listed.items + first, sharing->listed.count - first,
		sizeof(*sharing->listed.items), compare_groups, sharing);
}

static int compare_cpus(const void *left, const void *right)
{
	const struct cpu_share *a = left, *b = right;

	return COMPARE(a->node, b->node) ?: COMPARE(a->cpu, b->cpu);
}

void sharing_order(struct sharing *sharing)
{
	CLEANUP(vector_destroy) struct VECTOR(struct c2c_stats *) lines = { 0 };

	vector_each(stats, &sharing->shown) {
		vector_sort(&stats->cpus, compare_cpus);
		if (stats->section == SECTION_LINE)
			vector_push(&lines, stats);
	}
	if (lines.count)
		qsort_r(lines.items, lines.count, sizeof(*lines.items), compare_lines, sharing);
	for (size_t i = 0; i < lines.count; i++) {
		lines.items[i]->index = i;
		vector_push(&sharing->listed, lines.items[i]);
		list_groups(sharing, lines.items[i]);
	}
}
