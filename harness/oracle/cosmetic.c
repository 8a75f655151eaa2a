#include "oracle/cosmetic.h"

#include "base/interner.h"
#include "base/text.h"
#include "oracle/order.h"
#include "oracle/reword.h"

struct outline {
	struct interner columns;
	bool has_event_counts, has_signatures;
};

static bool is_symbol(const struct parsed_field *field)
{
	return field->value && !text_ends_with(field->name, "_mode") &&
	       (text_starts_with(field->name, "sym") || !strcmp(field->name, "frame") ||
		!strcmp(field->name, "chain"));
}

static bool has_signature(const char *name)
{
	AUTO_FREE char *bare = memory_copy_text(name);

	reword_signature(bare);
	return strcmp(bare, name) != 0;
}

static void outline_create(struct outline *outline, const struct parsed_report *report)
{
	vector_each(row, &report->rows) {
		outline->has_event_counts |= row->part == PART_EVENT;
		parsed_each_field(field, report, row) {
			if (field->value)
				interner_add_text(&outline->columns, field->name);
			if (!row->matched && is_symbol(field))
				outline->has_signatures |= has_signature(field->value);
		}
	}
}

static void outline_destroy(struct outline *outline)
{
	interner_destroy(&outline->columns);
}

/* If both readers print parameters, `f(int)` and `f(long)` are two functions. */
static void respell(struct parsed_field *field, const struct outline *other, struct arena *arena)
{
	char *text = arena_copy_text(arena, field->value);

	if (is_symbol(field)) {
		if (!other->has_signatures)
			reword_signature(text);
		reword_symbol_version(text);
		reword_address(text);
	} else if (!strcmp(field->name, "mem")) {
		reword_level(text);
	}
	field->value = text;
}

static void erase_wording(struct parsed_report *report, const struct outline *other,
			  bool drop_columns)
{
	vector_each(row, &report->rows) {
		row->matched |= drop_columns && row->part == PART_EVENT && !other->has_event_counts;
		parsed_each_field(field, report, row) {
			if (row->matched || !field->value || row->part >= PART_STATUS)
				continue;
			if (drop_columns && !interner_find_text(&other->columns, field->name))
				field->value = NULL;
			else
				respell(field, other, &report->arena);
		}
	}
}

bool cosmetic_only(struct parsed_report *reference, struct parsed_report *tested, bool may_lack)
{
	CLEANUP(outline_destroy) struct outline of_reference = { 0 };
	CLEANUP(outline_destroy) struct outline of_tested = { 0 };
	CLEANUP(vector_destroy) struct strings inversions = { 0 };

	outline_create(&of_reference, reference);
	outline_create(&of_tested, tested);
	erase_wording(reference, &of_tested, may_lack);
	erase_wording(tested, &of_reference, true);
	if (!parsed_match_equal(reference, tested))
		return false;
	order_list_inversions(reference, tested, &tested->arena, &inversions);
	return !inversions.count;
}
