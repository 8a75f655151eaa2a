/*
 * An engine plugin to start from: a plain hash table with chains. Build, check and time it:
 *
 *     cc -O2 -shared -fPIC -I engines -o example.so engines/example/example.c
 *     perfreplay check --engine ./example.so
 *     perfreplay bench --engine ./example.so --engine hash
 */
#include <stdbool.h>
#include <string.h>

#include "engine.h"

#define FIRST_BITS 4

struct node {
	struct node *next;
	uint64_t row[];
};

struct table {
	const struct engine_layout *layout;
	const struct engine_allocator *allocator;
	struct node **chains; /* 2^bits of them */
	unsigned bits;
	size_t count, row_size;
};

static void *allocate(const struct table *table, size_t size)
{
	return table->allocator->allocate(table->allocator->context, size);
}

static void release(const struct table *table, void *block, size_t size)
{
	table->allocator->release(table->allocator->context, block, size);
}

static struct node **chain_of(const struct table *table, const uint64_t *key)
{
	uint64_t hash = 0;

	for (uint32_t i = 0; i < table->layout->keys; i++)
		hash = (hash ^ hash >> 32 ^ key[i]) * UINT64_C(0x9e3779b97f4a7c15);
	return &table->chains[hash >> (64 - table->bits)];
}

static void push(struct node **list, struct node *node)
{
	node->next = *list;
	*list = node;
}

static struct node *pop(struct node **list)
{
	struct node *node = *list;

	*list = node->next;
	return node;
}

/* Empties the chains into one list. */
static struct node *take_all(struct table *table)
{
	struct node *list = NULL;

	for (size_t i = 0; table->chains && i < (size_t)1 << table->bits; i++)
		while (table->chains[i])
			push(&list, pop(&table->chains[i]));
	return list;
}

static bool grow(struct table *table)
{
	unsigned bits = table->chains ? table->bits + 1 : FIRST_BITS;
	struct node **chains = allocate(table, sizeof(*chains) << bits);

	if (!chains)
		return false;

	struct node *list = take_all(table);

	if (table->chains)
		release(table, table->chains, sizeof(*chains) << table->bits);
	table->chains = memset(chains, 0, sizeof(*chains) << bits);
	table->bits = bits;
	while (list) {
		struct node *node = pop(&list);

		push(chain_of(table, node->row), node);
	}
	return true;
}

static void *example_create(const struct engine_layout *layout,
			    const struct engine_allocator *allocator)
{
	struct table *table = allocator->allocate(allocator->context, sizeof(*table));

	if (!table)
		return NULL;
	*table = (struct table){ .layout = layout, .allocator = allocator };
	table->row_size = engine_row_words(layout) * sizeof(uint64_t);
	if (grow(table))
		return table;
	release(table, table, sizeof(*table));
	return NULL;
}

static enum engine_status example_add(void *opaque, const uint64_t *row, size_t count)
{
	struct table *table = opaque;

	for (; count; count--, row += engine_row_words(table->layout)) {
		struct node **chain = chain_of(table, row), *node = *chain;

		while (node && engine_compare(node->row, row, table->layout->keys))
			node = node->next;
		if (node) {
			engine_fold(table->layout, node->row, row);
			continue;
		}
		node = allocate(table, sizeof(*node) + table->row_size);
		if (!node)
			return ENGINE_NO_MEMORY;
		memcpy(node->row, row, table->row_size);
		push(chain, node);
		if (++table->count >> table->bits && !grow(table))
			return ENGINE_NO_MEMORY;
	}
	return ENGINE_OK;
}

/* A merge sort of the first `count` nodes, which it takes off the list. */
static struct node *sort(struct node **list, size_t count, uint32_t keys)
{
	struct node *sorted = NULL, **end = &sorted;

	if (count < 2) {
		if (count)
			push(&sorted, pop(list));
		return sorted;
	}

	struct node *a = sort(list, count / 2, keys), *b = sort(list, count - count / 2, keys);

	for (; a && b; end = &(*end)->next)
		*end = pop(engine_compare(a->row, b->row, keys) < 0 ? &a : &b);
	*end = a ? a : b;
	return sorted;
}

static enum engine_status example_drain(void *opaque, engine_sink *sink, void *context)
{
	struct table *table = opaque;
	struct node *list = take_all(table);
	enum engine_status status = ENGINE_OK;

	/* The nodes stay in a chain, where destroy() finds them. */
	table->chains[0] = sort(&list, table->count, table->layout->keys);
	for (struct node *node = table->chains[0]; node && status == ENGINE_OK; node = node->next)
		status = sink(context, node->row, 1);
	return status;
}

static void example_destroy(void *opaque)
{
	struct table *table = opaque;

	for (struct node *list = take_all(table); list;)
		release(table, pop(&list), sizeof(*list) + table->row_size);
	release(table, table->chains, sizeof(*table->chains) << table->bits);
	release(table, table, sizeof(*table));
}

const struct engine *perfreplay_engine(void)
{
	static const struct engine engine = {
		.abi_version = ENGINE_ABI_VERSION,
		.size = sizeof(struct engine),
		.name = "example",
		.create = example_create,
		.add = example_add,
		.drain = example_drain,
		.destroy = example_destroy,
	};

	return &engine;
}
