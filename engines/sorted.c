/*
 * A sorted array. New rows wait unsorted until they are half as many as the array holds; then they
 * are radix-sorted and merged into it. So the work for a row is bounded, and memory follows the
 * keys.
 */
#include "outlet.h"
#include "radix.h"

enum {
	LEAST_WAITING_ROWS = 8192,
};

struct sorted {
	struct engine_layout layout;
	struct pool array, waiting;
};

/* A walk along the array, beside the sorted waiting rows. It frees what it has passed. */
struct merge {
	struct sorted *table;
	uint32_t next_chunk;
	const uint64_t *row, *end; /* the row is NULL after the last */
	struct outlet outlet;
};

static void merge_open_chunk(struct merge *merge)
{
	struct pool *array = &merge->table->array;

	if (merge->next_chunk)
		pool_release_chunk(array, merge->next_chunk - 1);
	merge->row = NULL;
	if (merge->next_chunk < array->used_chunks) {
		struct pool_run run = pool_run(array, merge->next_chunk++);

		merge->row = run.items;
		merge->end = run.items + run.count * array->width;
	}
}

ALWAYS_INLINE void merge_step(struct merge *merge)
{
	merge->row += merge->outlet.width;
	if (merge->row == merge->end)
		merge_open_chunk(merge);
}

ALWAYS_INLINE void merge_rows(struct merge *merge, const uint64_t *rows, size_t count,
			      struct engine_layout layout)
{
	for (; count; count--, rows += engine_row_words(&layout)) {
		for (; merge->row && key_below(merge->row, rows, layout.keys); merge_step(merge))
			outlet_put(&merge->outlet, merge->row);

		uint64_t *copy = outlet_put(&merge->outlet, rows);

		if (merge->row && key_equal(merge->row, rows, layout.keys)) {
			engine_fold(&layout, copy, merge->row);
			merge_step(merge);
		}
	}
}

static enum engine_status merge_sink(void *context, const uint64_t *rows, size_t count)
{
	struct merge *merge = context;

	SPECIALISED(merge->table->layout, merge_rows, merge, rows, count);
	return merge->outlet.status;
}

static enum engine_status sorted_drain(void *opaque, engine_sink *sink, void *context)
{
	struct sorted *table = opaque;
	struct merge merge;

	merge.table = table;
	merge.next_chunk = 0;
	merge_open_chunk(&merge);
	outlet_open(&merge.outlet, table->array.width, sink, context);

	enum engine_status status =
		radix_drain(&table->waiting, &table->layout, merge_sink, &merge);

	if (status != ENGINE_OK)
		return status;
	for (; merge.row; merge_step(&merge))
		outlet_put(&merge.outlet, merge.row);
	return outlet_flush(&merge.outlet);
}

static enum engine_status append_sink(void *pool, const uint64_t *rows, size_t count)
{
	return pool_append(pool, rows, count) ? ENGINE_OK : ENGINE_NO_MEMORY;
}

static enum engine_status sorted_add(void *opaque, const uint64_t *rows, size_t count)
{
	struct sorted *table = opaque;

	while (count) {
		size_t half = table->array.count / 2;
		size_t room = (half > LEAST_WAITING_ROWS ? half : LEAST_WAITING_ROWS) -
			      table->waiting.count;
		size_t taken = count < room ? count : room;

		if (!pool_append(&table->waiting, rows, taken))
			return ENGINE_NO_MEMORY;
		rows += taken * table->array.width;
		count -= taken;
		if (taken < room)
			break;

		struct pool merged = pool_create(table->array.allocator, table->array.width);
		enum engine_status status = sorted_drain(table, append_sink, &merged);

		pool_destroy(&table->array);
		pool_clear(&table->waiting);
		table->array = merged;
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
		*table = (struct sorted){ *layout, empty, empty };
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
