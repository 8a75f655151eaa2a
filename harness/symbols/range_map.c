#include "symbols/range_map.h"

/* A binary heap, with the greatest number on top. */
static void heap_push(struct range_map *heap, struct numbered_range range)
{
	size_t at = heap->count;

	vector_push(heap, range);
	for (; at && heap->items[(at - 1) / 2].number < range.number; at = (at - 1) / 2)
		heap->items[at] = heap->items[(at - 1) / 2];
	heap->items[at] = range;
}

static void heap_pop(struct range_map *heap)
{
	const struct numbered_range last = heap->items[--heap->count];
	size_t at = 0;

	for (size_t child; (child = 2 * at + 1) < heap->count; at = child) {
		child += child + 1 < heap->count &&
			 heap->items[child + 1].number > heap->items[child].number;
		if (heap->items[child].number <= last.number)
			break;
		heap->items[at] = heap->items[child];
	}
	heap->items[at] = last;
}

static int compare_starts(const void *a, const void *b)
{
	const struct numbered_range *x = a, *y = b;

	return COMPARE(x->start, y->start);
}

/* Sweeps over the addresses, and replaces the ranges with disjoint ones. */
void range_map_finish(struct range_map *map)
{
	CLEANUP(vector_destroy) struct range_map ranges = *map;
	CLEANUP(vector_destroy) struct range_map open = { 0 };
	u64 address = 0;

	*map = (struct range_map){ 0 };
	vector_sort(&ranges, compare_starts);
	for (size_t next = 0; next < ranges.count || open.count;) {
		if (!open.count)
			address = ranges.items[next].start;
		while (next < ranges.count && ranges.items[next].start <= address)
			heap_push(&open, ranges.items[next++]);
		while (open.count && open.items[0].end <= address)
			heap_pop(&open);
		if (!open.count)
			continue;
		u64 end = MIN(open.items[0].end,
			      next < ranges.count ? ranges.items[next].start : UINT64_MAX);
		range_map_add(map, address, end, open.items[0].number);
		address = end;
	}
}

u32 range_map_find(const struct range_map *map, u64 address)
{
	size_t low = 0, high = map->count;

	while (low < high) {
		size_t middle = low + (high - low) / 2;

		if (map->items[middle].end <= address)
			low = middle + 1;
		else
			high = middle;
	}
	return low < map->count && map->items[low].start <= address ? map->items[low].number : 0;
}
