#include "validate/census.h"

#include "base/buffer.h"

static void write_key(struct buffer *key, const struct census_item *item)
{
	key->count = 0;
	buffer_append(key, item->kind, strlen(item->kind) + 1);
	if (item->value)
		buffer_append_text(key, item->value);
	else
		buffer_append_decimal(key, item->number);
}

void census_add(struct census *census, struct census_item item)
{
	CLEANUP(buffer_destroy) struct buffer key = { 0 };

	if (!item.count)
		return;
	write_key(&key, &item);
	u32 id = interner_find(&census->keys, key.items, key.count);
	if (!id) {
		u32 kind = interner_add_text(&census->kinds, item.kind);
		u64 values = wordmap_get(&census->values_by_kind, kind) + 1;

		wordmap_set(&census->values_by_kind, kind, values);
		if (values > CENSUS_VALUE_LIMIT) {
			item.value = "others";
			item.number = UINT64_MAX;
			write_key(&key, &item);
		}
		id = interner_add(&census->keys, key.items, key.count);
	}
	if (id > census->items.count) {
		const char *kind = interner_text(&census->keys, id);

		vector_push(&census->items,
			    { item.part, kind, kind + strlen(kind) + 1, item.number });
	}
	census->items.items[id - 1].count += item.count;
}

void census_cover(struct census *census, const struct census *other)
{
	vector_each(item, &census->items)
		item->covered |= !!interner_find(&other->keys, item->kind,
						 strlen(item->kind) + 1 + strlen(item->value));
}

static int compare_items(const void *first, const void *second)
{
	const struct census_item *a = first, *b = second;

	return COMPARE(a->part, b->part)
		       ?: strcmp(a->kind, b->kind)
		       ?: COMPARE(a->number, b->number)
		       ?: strcmp(a->value, b->value);
}

void census_sort(struct census *census)
{
	vector_sort(&census->items, compare_items);
}

void census_destroy(struct census *census)
{
	vector_destroy(&census->items);
	interner_destroy(&census->keys);
	interner_destroy(&census->kinds);
	wordmap_destroy(&census->values_by_kind);
}
