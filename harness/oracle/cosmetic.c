#include "oracle/cosmetic.h"

#include <ctype.h>

#include "base/interner.h"

struct outline {
	struct interner columns;
	bool has_event_counts;
};

static void outline_create(struct outline *outline, const struct sheet *sheet)
{
	vector_each(field, &sheet->fields)
		if (field->value)
			interner_add_text(&outline->columns, field->name);
	vector_each(row, &sheet->rows)
		outline->has_event_counts |= row->part == PART_EVENT;
}

static void outline_destroy(struct outline *outline)
{
	interner_destroy(&outline->columns);
}

/* Weights, CPUs, addresses and the like are keys too, but they are numbers. */
static bool is_name(const struct sheet_row *row, const struct sheet_field *field)
{
	const char *text = field->value;

	if (!field->key || row->part == PART_RECORDS || row->part == PART_EVENT)
		return false;
	return !strcmp(field->name, "chain") || !isdigit((u8)text[*text == '-']);
}

static void erase_wording(struct sheet *sheet, const struct outline *other)
{
	vector_each(row, &sheet->rows) {
		row->settled |= row->part == PART_EVENT && !other->has_event_counts;
		sheet_each_field(field, sheet, row)
			if (!row->settled && field->value &&
			    (is_name(row, field) ||
			     !interner_find_text(&other->columns, field->name)))
				field->value = NULL;
	}
}

bool cosmetic_only(struct sheet *a, struct sheet *b)
{
	CLEANUP(outline_destroy) struct outline of_a = { 0 };
	CLEANUP(outline_destroy) struct outline of_b = { 0 };

	outline_create(&of_a, a);
	outline_create(&of_b, b);
	erase_wording(a, &of_b);
	erase_wording(b, &of_a);
	return sheet_settle_equal(a, b);
}
