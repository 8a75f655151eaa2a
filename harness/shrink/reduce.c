#include "shrink/reduce.h"

/* Tries to do without each run of `length` items. From the end, since records refer backwards. */
static struct error *sweep(struct words *items, size_t length, reduce_test *test, void *context)
{
	CLEANUP(vector_destroy) struct words rest = { memory_allocate(items->count, sizeof(u64)) };

	for (size_t end = items->count, start; end; end = start) {
		bool fails = false;

		start = end - MIN(end, length);
		rest.count = items->count - (end - start);
		memcpy(rest.items, items->items, start * sizeof(u64));
		memcpy(rest.items + start, items->items + end, (items->count - end) * sizeof(u64));
		TRY(test(context, &rest, &fails));
		if (fails) {
			memcpy(items->items, rest.items, rest.count * sizeof(u64));
			items->count = rest.count;
		}
	}
	return NULL;
}

struct error *reduce(struct words *items, reduce_test *test, void *context)
{
	for (size_t length = items->count; items->count;) {
		size_t before = items->count;

		length = howmany(MIN(length, before), 2);
		TRY(sweep(items, length, test, context));
		if (length == 1 && items->count == before)
			break;
	}
	return NULL;
}
