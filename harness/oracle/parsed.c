#include "oracle/parsed.h"

#include <math.h>
#include <xxhash.h>

#include "base/interner.h"
#include "base/text.h"

#define ESCAPED_NEWLINE "\\x0a"

/* The most that printing a percentage with two decimals can change it. */
#define ROUNDING 0.005001

const char *const part_names[PART_COUNT] = {
	"heading", "row",     "frame", "branches",    "warning", "records", "event",  "task",
	"lock",	   "summary", "line",  "line totals", "offset",	 "exit",    "layout",
};

struct parsed_row *parsed_add_row(struct parsed_report *report, enum part part)
{
	vector_reserve(&report->fields, 1);
	return vector_push(&report->rows, { part, report->fields.count });
}

static u64 hash_field(const char *name, const char *value, u64 seed)
{
	return XXH3_64bits_withSeed(value, strlen(value),
				    XXH3_64bits_withSeed(name, strlen(name), seed));
}

static void push_field(struct parsed_report *report, struct parsed_field field)
{
	struct parsed_row *row = vector_last(&report->rows);

	vector_push(&report->fields, field);
	row->count++;
	if (field.key)
		row->printed_keys += hash_field(field.name, field.value, 0);
}

static void add_field(struct parsed_report *report, const char *name, const char *value, bool key)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	text_append_printable(&text, value + strspn(value, " "));
	/* A newline that ends one of perf's cells cannot be told from the end of its row. */
	while (text.count &&
	       (*vector_last(&text) == ' ' || text_ends_with(buffer_text(&text), ESCAPED_NEWLINE)))
		text.count -= *vector_last(&text) == ' ' ? 1 : strlen(ESCAPED_NEWLINE);
	push_field(report,
		   (struct parsed_field){ name, arena_copy_text(&report->arena, buffer_text(&text)),
					  key });
}

void parsed_add_key(struct parsed_report *report, const char *name, const char *value)
{
	add_field(report, name, value, true);
}

void parsed_add_figure(struct parsed_report *report, const char *name, const char *value)
{
	add_field(report, name, value, false);
}

void parsed_copy_keys(struct parsed_report *report, size_t from)
{
	const struct parsed_row *row = &report->rows.items[from];

	for (size_t i = row->first; i < row->first + row->count; i++)
		if (report->fields.items[i].key)
			push_field(report, report->fields.items[i]);
}

const char *parsed_value(const struct parsed_report *report, const struct parsed_row *row,
			 const char *name)
{
	parsed_each_field(field, report, row)
		if (!strcmp(field->name, name))
			return field->value;
	return NULL;
}

const struct parsed_row *parsed_caller(const struct parsed_report *report,
				       const struct parsed_row *row)
{
	const struct parsed_row *parent = row->parent ? &report->rows.items[row->parent - 1] : NULL;

	return parent && parent->part == PART_FRAME ? parent : NULL;
}

void parsed_erase(struct parsed_report *report, enum part part, const char *name)
{
	vector_each(row, &report->rows)
		parsed_each_field(field, report, row)
			if (row->part == part && !strcmp(field->name, name))
				field->value = NULL;
}

/* A sum, so that the order of the columns does not matter. */
static u64 identify(const struct parsed_report *report, const struct parsed_row *row,
		    bool keys_only)
{
	u64 hash = hash_word(row->part + 1) + row->path;

	parsed_each_field(field, report, row)
		if (field->value && (field->key || !keys_only))
			hash += hash_field(field->name, field->value, 0);
	return hash;
}

struct entry {
	u64 identity;
	bool second; /* of the two reports */
	struct parsed_report *report;
	struct parsed_row *row;
};

struct entries VECTOR(struct entry);

static int compare_entries(const void *first, const void *second)
{
	const struct entry *a = first, *b = second;

	return COMPARE(a->identity, b->identity) ?: COMPARE(a->second, b->second) ?:
	       COMPARE(a->row->printed_keys, b->row->printed_keys) ?: COMPARE(a->row, b->row);
}

static void list_unmatched(struct parsed_report *report, bool second, bool keys_only,
			   struct entries *list)
{
	vector_each(row, &report->rows) {
		if (row->matched)
			continue;
		const struct parsed_row *caller = parsed_caller(report, row);

		if (caller)
			row->path = hash_field("frame", parsed_value(report, caller, "frame") ?: "",
					       caller->path);
		vector_push(list, { identify(report, row, keys_only), second, report, row });
	}
}

/* Rows with one identity: `middle` of the first report, then those of the second. */
typedef void group_matcher(struct entry *group, size_t middle, size_t count);

static bool match_groups(struct parsed_report *a, struct parsed_report *b, bool keys_only,
			 group_matcher *match)
{
	CLEANUP(vector_destroy) struct entries list = { 0 };
	bool all_matched = true;

	list_unmatched(a, false, keys_only, &list);
	list_unmatched(b, true, keys_only, &list);
	vector_sort(&list, compare_entries);
	for (size_t start = 0, end = 0; start < list.count; start = end) {
		size_t middle = 0;

		while (end < list.count && list.items[end].identity == list.items[start].identity)
			middle += !list.items[end++].second;
		match(list.items + start, middle, end - start);
	}
	vector_each(entry, &list)
		all_matched &= entry->row->matched;
	return all_matched;
}

/* Whether a row has a count or a share. With -F it may have neither. */
static bool has_addends(const struct entry *entry)
{
	parsed_each_field(field, entry->report, entry->row)
		if (!field->key && field->value &&
		    (text_to_u64(field->value, &(u64){ 0 }) || text_ends_with(field->value, "%")))
			return true;
	return false;
}

/* Rows that lost a key and have nothing to add up are one row, unless they were printed alike. */
static void match_merged(struct entry *side, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		struct parsed_row *row = side[i].row;
		const bool repeated =
			i && !row->split && row->printed_keys == side[i - 1].row->printed_keys;

		row->matched = row->loose && !repeated && !has_addends(&side[i]);
	}
}

static void match_pairs(struct entry *group, size_t middle, size_t count)
{
	if (!middle || middle == count)
		return;
	match_merged(group, middle);
	match_merged(group + middle, count - middle);
	for (size_t i = 0; i < MIN(middle, count - middle); i++) {
		const struct entry *a = &group[i], *b = &group[middle + i];

		a->row->matched = b->row->matched = true;
		a->row->partner = b->row - b->report->rows.items + 1;
		b->row->partner = a->row - a->report->rows.items + 1;
	}
}

bool parsed_match_equal(struct parsed_report *a, struct parsed_report *b)
{
	return match_groups(a, b, false, match_pairs);
}

/* Counts add up exactly, and shares but for rounding. Means cannot be added; text must be equal. */
static bool sums_agree(const struct entry *group, size_t count, const char *name)
{
	double share = 0;
	u64 total = 0;

	for (const struct entry *entry = group; entry < group + count; entry++) {
		const char *value = parsed_value(entry->report, entry->row, name);
		u64 number;

		if (!value)
			return false;
		if (text_to_u64(value, &number))
			total += entry->second ? -number : number;
		else if (text_ends_with(value, "%"))
			share += (entry->second ? -1 : 1) * strtod(value, NULL);
		else if (!text_to_real(value, &(double){ 0 }) &&
			 strcmp(value, parsed_value(group->report, group->row, name)) != 0)
			return false;
	}
	return !total && fabs(share) <= ROUNDING * (double)count;
}

static void match_sums(struct entry *group, size_t middle, size_t count)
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
	parsed_each_field(field, group->report, group->row)
		loose &= field->key || !field->value || sums_agree(group, count, field->name);
	for (size_t i = 0; i < count; i++)
		group[i].row->matched = loose;
}

bool parsed_match_sums(struct parsed_report *ours, struct parsed_report *perfs)
{
	return match_groups(ours, perfs, true, match_sums);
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

static void add_columns(const struct parsed_report *report, struct table *table,
			struct interner *names)
{
	vector_each(row, &report->rows) {
		parsed_each_field(field, report, row) {
			if (row->matched || !field->value)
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

void parsed_tabulate(const struct parsed_report *report, const struct parsed_report *other,
		     struct table *table)
{
	CLEANUP(interner_destroy) struct interner names = { 0 };

	table_add_column(table, (struct column){ "part", COLUMN_TEXT, COLUMN_KEY });
	table_add_column(table, (struct column){ "path", COLUMN_ADDRESS, COLUMN_KEY });
	add_columns(report, table, &names);
	add_columns(other, table, &names);
	vector_each(row, &report->rows) {
		if (row->matched)
			continue;
		struct cell *cells = table_add_row(table);

		cells[PART_COLUMN] = cell_text(table, part_names[row->part]);
		cells[PATH_COLUMN] =
			(struct cell){ parsed_caller(report, row), .number = row->path };
		parsed_each_field(field, report, row) {
			if (!field->value)
				continue;
			size_t index = interner_find_text(&names, field->name) - 1 + FIXED_COLUMNS;

			cells[index] = table->columns.items[index].type == COLUMN_TEXT
					       ? cell_text(table, field->value)
					       : cell_number(strtoull(field->value, NULL, 10));
		}
	}
}

void parsed_destroy(struct parsed_report *report)
{
	vector_destroy(&report->rows);
	vector_destroy(&report->fields);
	arena_destroy(&report->arena);
}
