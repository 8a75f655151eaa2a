#include "oracle/cosmetic.h"

#include <ctype.h>

#include "base/interner.h"

struct outline {
	struct interner columns;
	bool has_event_counts;
};

static void outline_create(struct outline *outline, const struct parsed_report *report)
{
	vector_each(field, &report->fields)
		if (field->value)
			interner_add_text(&outline->columns, field->name);
	vector_each(row, &report->rows)
		outline->has_event_counts |= row->part == PART_EVENT;
}

static void outline_destroy(struct outline *outline)
{
	interner_destroy(&outline->columns);
}

/* Weights, CPUs, addresses and the like are keys too, but they are numbers. */
static bool is_name(const struct parsed_row *row, const struct parsed_field *field)
{
	const char *text = field->value;

	if (!field->key || row->part == PART_RECORDS || row->part == PART_EVENT)
		return false;
	return !strcmp(field->name, "chain") || !isdigit((u8)text[*text == '-']);
}

static void erase_wording(struct parsed_report *report, const struct outline *other)
{
	vector_each(row, &report->rows) {
		row->matched |= row->part == PART_EVENT && !other->has_event_counts;
		parsed_each_field(field, report,
				  row) if (!row->matched && field->value &&
					   (is_name(row, field) ||
					    !interner_find_text(&other->columns, field->name)))
			field->value = NULL;
	}
}

bool cosmetic_only(struct parsed_report *a, struct parsed_report *b)
{
	CLEANUP(outline_destroy) struct outline of_a = { 0 };
	CLEANUP(outline_destroy) struct outline of_b = { 0 };

	outline_create(&of_a, a);
	outline_create(&of_b, b);
	erase_wording(a, &of_b);
	erase_wording(b, &of_a);
	return parsed_match_equal(a, b);
}
