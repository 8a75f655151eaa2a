#include "replay/rounds.h"

static const struct held *end_of_run(const struct held *item, const struct held *end)
{
	if (item < end)
		for (item++; item < end && item[-1].time <= item->time;)
			item++;
	return item;
}

/* Merges neighbouring runs in pairs, keeping the order of ties. Gives how many runs it made. */
static size_t merge_runs(const struct held *from, size_t count, struct held *to)
{
	size_t runs = 0;

	for (const struct held *end = from + count; from < end; runs++) {
		const struct held *middle = end_of_run(from, end), *stop = end_of_run(middle, end);
		const struct held *second = middle;

		while (from < middle && second < stop)
			*to++ = second->time < from->time ? *second++ : *from++;
		to = mempcpy(to, from, (middle - from) * sizeof(*to));
		to = mempcpy(to, second, (stop - second) * sizeof(*to));
		from = stop;
	}
	return runs;
}

/* Each CPU's records are in order already, so there are few runs to merge. */
void rounds_sort(struct rounds *rounds, struct held_list *list)
{
	if (list->count < 2 || end_of_run(list->items, vector_last(list) + 1) > vector_last(list))
		return;
	vector_reserve(&rounds->scratch, list->count);
	for (size_t runs = SIZE_MAX; runs > 1;) {
		struct held_list merged = rounds->scratch;

		runs = merge_runs(list->items, list->count, merged.items);
		merged.count = list->count;
		rounds->scratch = *list;
		rounds->scratch.count = 0;
		*list = merged;
	}
}

void rounds_advance(struct rounds *rounds)
{
	struct epoch used = rounds->now;

	rounds->limit = MAX(used.newest, rounds->next.newest) ?: rounds->limit;
	rounds->released = used.newest ?: rounds->released;
	used.bytes.count = used.changes.count = used.samples.count = used.newest = 0;
	rounds->now = rounds->next;
	rounds->next = used;
	rounds->number++;
}

static void epoch_destroy(struct epoch *epoch)
{
	buffer_destroy(&epoch->bytes);
	vector_destroy(&epoch->changes);
	vector_destroy(&epoch->samples);
}

void rounds_destroy(struct rounds *rounds)
{
	epoch_destroy(&rounds->now);
	epoch_destroy(&rounds->next);
	vector_destroy(&rounds->scratch);
	*rounds = (struct rounds){ 0 };
}
