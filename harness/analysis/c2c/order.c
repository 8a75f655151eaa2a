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
	int order = compare_metrics(sharing, a, b)
			    ?: accesses_compare_owners(sharing->accesses, a->key[KEY_OWNER],
						       b->key[KEY_OWNER]);

	return order ?: COMPARE(a->key[KEY_POSITION], b->key[KEY_POSITION]);
}

static const char *object_name(const struct sharing *sharing, const struct tally *tally)
{
	u32 object = tally->history->code.object;

	return object ? objects_get(&sharing->replay->objects, object)->name : "";
}

static int compare_by_key(const struct sharing *sharing, enum group_key key, const struct tally *a,
			  const struct tally *b)
{
	switch (key) {
	case GROUP_PID:
		return COMPARE(tally_pid(b), tally_pid(a));
	case GROUP_TID:
		return COMPARE(tally_tid(a), tally_tid(b));
	case GROUP_CODE:
		return COMPARE(a->key[KEY_CODE], b->key[KEY_CODE]);
	case GROUP_OBJECT:
		return strcmp(object_name(sharing, a), object_name(sharing, b));
	default:
		return 0;
	}
}

static int compare_groups(const void *left, const void *right, void *context)
{
	const struct tally *a = *(struct tally *const *)left, *b = *(struct tally *const *)right;
	const struct sharing *sharing = context;
	int order = COMPARE(a->key[KEY_POSITION], b->key[KEY_POSITION])
			    ?: compare_metrics(sharing, a, b);

	for (size_t i = 0; !order && i < sharing->plan->key_count; i++)
		order = compare_by_key(sharing, sharing->plan->keys[i], a, b);
	return order;
}

/* A line's groups follow it among the tallies. */
static void list_groups(struct sharing *sharing, struct tally *line)
{
	const struct tally *end = sharing->tallies.items + sharing->tallies.count;
	size_t first = sharing->listed.count;

	for (struct tally *group = line + 1; group < end && group->line == line->line; group++) {
		group->index = line->index;
		if (sharing_metric(sharing, group) || group->counters.of[COUNT_STORES])
			vector_push(&sharing->listed, group);
	}
	qsort_r(sharing->listed.items + first, sharing->listed.count - first,
		sizeof(*sharing->listed.items), compare_groups, sharing);
}

void sharing_order(struct sharing *sharing)
{
	CLEANUP(vector_destroy) struct VECTOR(struct tally *) lines = { 0 };

	vector_each(tally, &sharing->tallies)
		if (tally->section == SECTION_LINE)
			vector_push(&lines, tally);
	if (lines.count)
		qsort_r(lines.items, lines.count, sizeof(*lines.items), compare_lines, sharing);
	for (size_t i = 0; i < lines.count; i++) {
		lines.items[i]->index = i;
		vector_push(&sharing->listed, lines.items[i]);
		list_groups(sharing, lines.items[i]);
	}
}
