#include "aggregate/reference.h"

#include "base/common.h"

struct reference {
	struct engine_layout layout;
	const struct engine_allocator *allocator;
	u64 *words;
	size_t count, capacity, row_size;
};

static void *reference_create(const struct engine_layout *layout,
			      const struct engine_allocator *allocator)
{
	struct reference *table = allocator->allocate(allocator->context, sizeof(*table));

	if (table)
		*table = (struct reference){ *layout, allocator,
					     .row_size = engine_row_words(layout) * sizeof(u64) };
	return table;
}

static void release_rows(struct reference *table)
{
	if (table->words)
		table->allocator->release(table->allocator->context, table->words,
					  table->capacity * table->row_size);
}

static void reference_destroy(void *opaque)
{
	struct reference *table = opaque;

	release_rows(table);
	table->allocator->release(table->allocator->context, table, sizeof(*table));
}

static u64 *row_at(const struct reference *table, size_t index)
{
	return table->words + index * engine_row_words(&table->layout);
}

static enum engine_status reference_add(void *opaque, const u64 *rows, size_t count)
{
	struct reference *table = opaque;

	if (!count)
		return ENGINE_OK;
	if (table->count + count > table->capacity) {
		size_t capacity = 2 * (table->count + count);
		u64 *words = table->allocator->allocate(table->allocator->context,
							capacity * table->row_size);

		if (!words)
			return ENGINE_NO_MEMORY;
		if (table->words)
			memcpy(words, table->words, table->count * table->row_size);
		release_rows(table);
		table->words = words;
		table->capacity = capacity;
	}
	memcpy(row_at(table, table->count), rows, count * table->row_size);
	table->count += count;
	return ENGINE_OK;
}

static int compare_keys(const void *left, const void *right, void *context)
{
	const struct engine_layout *layout = context;
	const u64 *a = left, *b = right;
	int order = 0;

	for (u32 i = 0; !order && i < layout->keys; i++)
		order = COMPARE(a[i], b[i]);
	return order;
}

static void fold_into(const struct engine_layout *layout, u64 *into, const u64 *row)
{
	for (u32 i = layout->keys; i < engine_row_words(layout); i++) {
		if (i < layout->keys + layout->sums)
			into[i] = add_saturating(into[i], row[i]);
		else if (i < layout->keys + layout->sums + layout->minimums)
			into[i] = MIN(into[i], row[i]);
		else
			into[i] = MAX(into[i], row[i]);
	}
}

static enum engine_status reference_drain(void *opaque, engine_sink *sink, void *context)
{
	struct reference *table = opaque;
	size_t last = 0;

	if (!table->count)
		return ENGINE_OK;
	qsort_r(table->words, table->count, table->row_size, compare_keys, &table->layout);
	for (size_t i = 1; i < table->count; i++) {
		if (compare_keys(row_at(table, last), row_at(table, i), &table->layout))
			memmove(row_at(table, ++last), row_at(table, i), table->row_size);
		else
			fold_into(&table->layout, row_at(table, last), row_at(table, i));
	}
	return sink(context, table->words, last + 1);
}

const struct engine engine_reference = {
	.abi_version = ENGINE_ABI_VERSION,
	.size = sizeof(struct engine),
	.name = "reference",
	.create = reference_create,
	.add = reference_add,
	.drain = reference_drain,
	.destroy = reference_destroy,
};
