/* The order of lines and of their groups, as perf has it. */
#include "analysis/c2c/describe.h"

static int compare_metrics(const struct sharing *sharing, const struct tally *a,
			   const struct tally *b)
{
	enum counter tie_breaker = sharing->plan->metric->tie_breaker;

	return COMPARE(sharing_metric(sharing, b), sharing_metric(sharing, a))
		       ?: COMPARE(b->counters.of[tie_breaker], a->counters.of[tie_breaker]);
}

static int compare_lines(const void *left, const void *right, void *context)
{
	const struct tally *a = *(struct tally *const *)left, *b = *(struct tally *const *)right;
	const struct sharing *sharing = context;

	return COMPARE(sharing_metric(sharing, b), sharing_metric(sharing, a))
		       ?: accesses_compare_places(sharing->accesses, a->cache_line->place,
						  b->cache_line->place);
}

static int compare_objects(const struct sharing *sharing, u32 a, u32 b)
{
	const struct objects *objects = &sharing->replay->objects;

	if (a == NO_OBJECT || b == NO_OBJECT)
		return COMPARE(a == NO_OBJECT, b == NO_OBJECT);
	return strcmp(objects_get(objects, a)->name, objects_get(objects, b)->name);
}

static int compare_by_key(const struct sharing *sharing, enum coalesce_key key,
			  const struct tally *a, const struct tally *b)
{
	switch (key) {
	case GROUP_PID:
		return COMPARE(b->group->key.pid, a->group->key.pid);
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
	const struct tally *a = *(struct tally *const *)left, *b = *(struct tally *const *)right;
	const struct sharing *sharing = context;
	int order = COMPARE(a->group->key.place.position, b->group->key.place.position)
			    ?: compare_metrics(sharing, a, b);

	for (size_t i = 0; !order && i < sharing->plan->key_count; i++)
		order = compare_by_key(sharing, sharing->plan->keys[i], a, b);
	return order;
}

static void list_groups(struct sharing *sharing, struct tally *line)
{
	size_t first = sharing->listed.count;

	for (struct tally *group = line; (group = sharing_next(sharing, group));) {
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
	CLEANUP(vector_destroy) struct VECTOR(struct tally *) lines = { 0 };

	vector_each(tally, &sharing->tallies) {
		vector_sort(&tally->cpus, compare_cpus);
		if (tally->section == SECTION_LINE)
			vector_push(&lines, tally);
	}
	if (lines.count)
		qsort_r(lines.items, lines.count, sizeof(*lines.items), compare_lines, sharing);
	for (size_t i = 0; i < lines.count; i++) {
		lines.items[i]->index = i;
		vector_push(&sharing->listed, lines.items[i]);
		list_groups(sharing, lines.items[i]);
	}
}
