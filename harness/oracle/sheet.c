#include "oracle/sheet.h"

#include <math.h>
#include <xxhash.h>

#include "base/interner.h"
#include "base/text.h"

/* The most that printing a percentage with two decimals can change it. */
#define ROUNDING 0.005001

static const char *const part_names[PART_COUNT] = {
	"heading", "row",  "frame",   "branches", "warning",	 "records",
	"event",   "lock", "summary", "line",	  "line totals", "offset",
};

struct sheet_row *sheet_add_row(struct sheet *sheet, enum part part)
{
	vector_reserve(&sheet->fields, 1);
	return vector_push(&sheet->rows, { part, sheet->fields.count });
}

static u64 hash_field(const char *name, const char *value, u64 seed)
{
	return XXH3_64bits_withSeed(value, strlen(value),
				    XXH3_64bits_withSeed(name, strlen(name), seed));
}

static void push_field(struct sheet *sheet, struct sheet_field field)
{
	struct sheet_row *row = vector_last(&sheet->rows);

	vector_push(&sheet->fields, field);
	row->count++;
	if (field.key)
		row->printed_keys += hash_field(field.name, field.value, 0);
}

static void add_field(struct sheet *sheet, const char *name, const char *value, bool key)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	text_append_printable(&text, value + strspn(value, " "));
	while (text.count && *vector_last(&text) == ' ')
		text.count--;
	push_field(sheet, (struct sheet_field){
				  name, arena_copy_text(&sheet->arena, buffer_text(&text)), key });
}

void sheet_add_key(struct sheet *sheet, const char *name, const char *value)
{
	add_field(sheet, name, value, true);
}

void sheet_add_figure(struct sheet *sheet, const char *name, const char *value)
{
	add_field(sheet, name, value, false);
}

void sheet_copy_keys(struct sheet *sheet, size_t from)
{
	const struct sheet_row *row = &sheet->rows.items[from];

	for (size_t i = row->first; i < row->first + row->count; i++)
		if (sheet->fields.items[i].key)
			push_field(sheet, sheet->fields.items[i]);
}

const char *sheet_value(const struct sheet *sheet, const struct sheet_row *row, const char *name)
{
	sheet_each_field(field, sheet, row)
		if (!strcmp(field->name, name))
			return field->value;
	return NULL;
}

/* A sum, so that the order of the columns does not matter. */
static u64 identify(const struct sheet *sheet, const struct sheet_row *row, bool keys_only)
{
	u64 hash = hash_word(row->part + 1) + row->path;

	sheet_each_field(field, sheet, row)
		if (field->value && (field->key || !keys_only))
			hash += hash_field(field->name, field->value, 0);
	return hash;
}

struct entry {
	u64 identity;
	bool second; /* of the two sheets */
	struct sheet *sheet;
	struct sheet_row *row;
};

struct entries VECTOR(struct entry);

static int compare_entries(const void *first, const void *second)
{
	const struct entry *a = first, *b = second;

	return COMPARE(a->identity, b->identity) ?: COMPARE(a->second, b->second) ?:
	       COMPARE(a->row->printed_keys, b->row->printed_keys) ?: COMPARE(a->row, b->row);
}

static void list_unsettled(struct sheet *sheet, bool second, bool keys_only, struct entries *list)
{
	vector_each(row, &sheet->rows) {
		if (row->settled)
			continue;
		if (row->parent) {
			const struct sheet_row *parent = &sheet->rows.items[row->parent - 1];

			row->path = hash_field("frame", sheet_value(sheet, parent, "frame") ?: "",
					       parent->path);
		}
		vector_push(list, { identify(sheet, row, keys_only), second, sheet, row });
	}
}

/* Rows with one identity: `middle` of the first sheet, then those of the second. */
typedef void group_settler(struct entry *group, size_t middle, size_t count);

static bool settle_groups(struct sheet *a, struct sheet *b, bool keys_only, group_settler *settle)
{
	CLEANUP(vector_destroy) struct entries list = { 0 };
	bool all_settled = true;

	list_unsettled(a, false, keys_only, &list);
	list_unsettled(b, true, keys_only, &list);
	vector_sort(&list, compare_entries);
	for (size_t start = 0, end = 0; start < list.count; start = end) {
		size_t middle = 0;

		while (end < list.count && list.items[end].identity == list.items[start].identity)
			middle += !list.items[end++].second;
		settle(list.items + start, middle, end - start);
	}
	vector_each(entry, &list)
		all_settled &= entry->row->settled;
	return all_settled;
}

static void settle_pairs(struct entry *group, size_t middle, size_t count)
{
	for (size_t i = 0; i < MIN(middle, count - middle); i++)
		group[i].row->settled = group[middle + i].row->settled = true;
}

bool sheet_settle_equal(struct sheet *a, struct sheet *b)
{
	return settle_groups(a, b, false, settle_pairs);
}

/* Counts add up exactly, and shares but for rounding. Means cannot be added; text must be equal. */
static bool sums_agree(const struct entry *group, size_t count, const char *name)
{
	double share = 0;
	u64 total = 0;

	for (const struct entry *entry = group; entry < group + count; entry++) {
		const char *value = sheet_value(entry->sheet, entry->row, name);
		u64 number;

		if (!value)
			return false;
		if (text_to_u64(value, &number))
			total += entry->second ? -number : number;
		else if (text_ends_with(value, "%"))
			share += (entry->second ? -1 : 1) * strtod(value, NULL);
		else if (!text_to_real(value, &(double){ 0 }) &&
			 strcmp(value, sheet_value(group->sheet, group->row, name)) != 0)
			return false;
	}
	return !total && fabs(share) <= ROUNDING * (double)count;
}

static void settle_sums(struct entry *group, size_t middle, size_t count)
{
	bool loose = false;

	/*
	 * Two rows alone have been compared exactly. If one piece of a split row has equalled ours,
	 * the others are left alone here, and must add up to nothing.
	 */
	if (middle ? middle == count || count == 2 : !group->row->split)
		return;
	for (size_t i = 0; i < count; i++) {
		loose |= group[i].row->loose;
		if (i > middle && !group[i].row->split &&
		    group[i].row->printed_keys == group[i - 1].row->printed_keys)
			return;
	}
	sheet_each_field(field, group->sheet, group->row)
		loose &= field->key || !field->value || sums_agree(group, count, field->name);
	for (size_t i = 0; i < count; i++)
		group[i].row->settled = loose;
}

bool sheet_settle_sums(struct sheet *ours, struct sheet *perfs)
{
	return settle_groups(ours, perfs, true, settle_sums);
}

bool sheet_same_order(const struct sheet *a, const struct sheet *b)
{
	for (size_t i = 0; i < a->rows.count; i++)
		if (identify(a, &a->rows.items[i], false) != identify(b, &b->rows.items[i], false))
			return false;
	return true;
}

enum {
	PART_COLUMN,
	PATH_COLUMN,
	FIXED_COLUMNS
};

/* A column holds whole numbers if that loses nothing of how any of its fields was printed. */
static bool is_plain_number(const char *text)
{
	u64 number;

	return text_to_u64(text, &number) && !text[strspn(text, "0123456789")] &&
	       (*text != '0' || !text[1]);
}

static void add_columns(const struct sheet *sheet, struct table *table, struct interner *names)
{
	vector_each(row, &sheet->rows) {
		sheet_each_field(field, sheet, row) {
			if (row->settled || !field->value)
				continue;
			size_t index = interner_add_text(names, field->name) - 1 + FIXED_COLUMNS;

			if (index == table->columns.count)
				table_add_column(
					table,
					(struct column){ field->name, COLUMN_UNSIGNED,
							 field->key ? COLUMN_KEY : COLUMN_FOLDED });
			if (!is_plain_number(field->value))
				table->columns.items[index].type = COLUMN_TEXT;
		}
	}
}

void sheet_tabulate(const struct sheet *sheet, const struct sheet *other, struct table *table)
{
	CLEANUP(interner_destroy) struct interner names = { 0 };

	table_add_column(table, (struct column){ "part", COLUMN_TEXT, COLUMN_KEY });
	table_add_column(table, (struct column){ "path", COLUMN_ADDRESS, COLUMN_KEY });
	add_columns(sheet, table, &names);
	add_columns(other, table, &names);
	vector_each(row, &sheet->rows) {
		if (row->settled)
			continue;
		struct cell *cells = table_add_row(table);

		cells[PART_COLUMN] = cell_text(table, part_names[row->part]);
		cells[PATH_COLUMN] = (struct cell){ row->parent, .number = row->path };
		sheet_each_field(field, sheet, row) {
			if (!field->value)
				continue;
			size_t index = interner_find_text(&names, field->name) - 1 + FIXED_COLUMNS;

			cells[index] = table->columns.items[index].type == COLUMN_TEXT
					       ? cell_text(table, field->value)
					       : cell_number(strtoull(field->value, NULL, 10));
		}
	}
}

void sheet_destroy(struct sheet *sheet)
{
	vector_destroy(&sheet->rows);
	vector_destroy(&sheet->fields);
	arena_destroy(&sheet->arena);
}
