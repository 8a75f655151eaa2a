/*
 * A sorted array. New rows wait unsorted until they are half as many as the array holds, or as many
 * while it grows quickly; then they are radix-sorted and merged into it. So the work for a row is
 * bounded, and memory follows the keys.
 */
#include "radix.h"

enum {
	LEAST_WAITING_ROWS = 8192,
	QUICK_GROWTH = 4, /* more than one in this many waiting rows had a new key */
};

struct sorted {
	struct engine_layout layout;
	struct pool array, waiting;
	size_t most_waiting;
};

/* A walk along the array, beside the sorted waiting rows. It frees what it has passed. */
struct merge {
	struct sorted *table;
	uint32_t next_chunk;
	const uint64_t *row, *end; /* NULL after the last */
	struct pool merged;
	engine_sink *sink; /* if set, merged rows go on to it */
	void *context;
	uint64_t neutral[ENGINE_MAX_WORDS]; /* folding this row in changes nothing */
};

static void merge_open_chunk(struct merge *merge)
{
	struct pool *array = &merge->table->array;

	if (merge->next_chunk)
		pool_release_chunk(array, merge->next_chunk - 1);
	merge->row = merge->end = NULL;
	if (merge->next_chunk < array->used_chunks) {
		struct pool_run run = pool_run(array, merge->next_chunk++);

		merge->row = run.items;
		merge->end = run.items + run.count * array->width;
	}
}

/*
 * Merges until the fresh rows, the array's chunk or the room runs out, and gives the first fresh
 * row that is left. Which row comes next cannot be predicted, so no branch depends on it.
 */
ALWAYS_INLINE const uint64_t *merge_rows(struct merge *merge, const uint64_t *fresh,
					 const uint64_t *fresh_end, struct engine_layout layout)
{
	const size_t width = engine_row_words(&layout);
	const struct pool_run room = pool_room(&merge->merged);
	const uint64_t *old = merge->row, *old_end = merge->end;
	uint64_t *out = room.items;
	size_t count = 0;

	for (; old < old_end && fresh < fresh_end && count < room.count; count++, out += width) {
		const uint64_t *const firsts[] = { fresh, old };
		const uint64_t *const seconds[] = { old, merge->neutral };
		size_t old_first = key_below(old, fresh, layout.keys);
		size_t fresh_first = key_below(fresh, old, layout.keys);

		row_copy(out, firsts[old_first], width);
		engine_fold(&layout, out, seconds[old_first | fresh_first]);
		old += width & (fresh_first - 1);
		fresh += width & (old_first - 1);
	}
	merge->row = old;
	pool_commit(&merge->merged, count);
	return fresh;
}

/* Adds rows that come after all those merged so far. */
static enum engine_status merge_append(struct merge *merge, const uint64_t *rows,
				       const uint64_t *end)
{
	struct pool *merged = &merge->merged;
	size_t count = (end - rows) / merged->width;
	enum engine_status status = ENGINE_OK;

	if (!merge->sink)
		return pool_append(merged, rows, count) ? ENGINE_OK : ENGINE_NO_MEMORY;
	for (uint32_t chunk = 0; chunk < merged->used_chunks && status == ENGINE_OK; chunk++) {
		struct pool_run run = pool_run(merged, chunk);

		status = merge->sink(merge->context, run.items, run.count);
	}
	pool_clear(merged);
	return count && status == ENGINE_OK ? merge->sink(merge->context, rows, count) : status;
}

static enum engine_status merge_sink(void *context, const uint64_t *rows, size_t count)
{
	struct merge *merge = context;
	const uint64_t *end = rows + count * merge->merged.width;

	while (rows < end && merge->row) {
		if (!pool_make_room(&merge->merged))
			return ENGINE_NO_MEMORY;
		rows = SPECIALISED(merge->table->layout, merge_rows, merge, rows, end);
		if (merge->row == merge->end)
			merge_open_chunk(merge);
	}
	return merge_append(merge, rows, end);
}

/* Without a sink, the merged rows become the array. */
static enum engine_status merge_waiting(struct sorted *table, engine_sink *sink, void *context)
{
	const struct engine_layout *layout = &table->layout;
	struct merge merge = { table,
			       .merged = pool_create(table->array.allocator, table->array.width),
			       sink, context };

	for (uint32_t i = 0; i < layout->minimums; i++)
		merge.neutral[layout->keys + layout->sums + i] = UINT64_MAX;
	merge_open_chunk(&merge);

	enum engine_status status = radix_drain(&table->waiting, layout, merge_sink, &merge);

	for (; merge.row && status == ENGINE_OK; merge_open_chunk(&merge))
		status = merge_append(&merge, merge.row, merge.end);
	pool_destroy(&table->array);
	pool_clear(&table->waiting);
	table->array = merge.merged;
	return status;
}

static enum engine_status sorted_drain(void *opaque, engine_sink *sink, void *context)
{
	struct sorted *table = opaque;

	if (!table->array.count)
		return radix_drain(&table->waiting, &table->layout, sink, context);
	return merge_waiting(table, sink, context);
}

/*
 * Merges the waiting rows. If the array grew quickly, more rows may wait next time: it would soon
 * need that memory anyway.
 */
static enum engine_status make_room(struct sorted *table)
{
	size_t before = table->array.count;
	enum engine_status status = merge_waiting(table, NULL, NULL);
	size_t after = table->array.count;
	size_t most = after > before + table->most_waiting / QUICK_GROWTH ? after : after / 2;

	table->most_waiting = most > LEAST_WAITING_ROWS ? most : LEAST_WAITING_ROWS;
	return status;
}

static enum engine_status sorted_add(void *opaque, const uint64_t *rows, size_t count)
{
	struct sorted *table = opaque;

	while (count) {
		size_t room = table->most_waiting - table->waiting.count;
		size_t taken = count < room ? count : room;

		if (!pool_append(&table->waiting, rows, taken))
			return ENGINE_NO_MEMORY;
		rows += taken * table->array.width;
		count -= taken;
		if (taken < room)
			break;

		enum engine_status status = make_room(table);

		if (status != ENGINE_OK)
			return status;
	}
	return ENGINE_OK;
}

static void *sorted_create(const struct engine_layout *layout,
			   const struct engine_allocator *allocator)
{
	struct sorted *table = engine_allocate(allocator, sizeof(*table));
	struct pool empty = pool_create(allocator, engine_row_words(layout));

	if (table)
		*table = (struct sorted){ *layout, empty, empty, LEAST_WAITING_ROWS };
	return table;
}

static void sorted_destroy(void *opaque)
{
	struct sorted *table = opaque;

	pool_destroy(&table->array);
	pool_destroy(&table->waiting);
	engine_release(table->array.allocator, table, sizeof(*table));
}

const struct engine engine_sorted = {
	.abi_version = ENGINE_ABI_VERSION,
	.size = sizeof(struct engine),
	.name = "sorted",
	.create = sorted_create,
	.add = sorted_add,
	.drain = sorted_drain,
	.destroy = sorted_destroy,
};
