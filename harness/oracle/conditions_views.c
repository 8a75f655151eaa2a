/* The symptoms of perf's defects in hierarchies and in the cells of tracepoints. */
#include "base/text.h"
#include "hist/keys.h"
#include "oracle/conditions.h"

/* Of a frame, or of a whole flat or folded chain. */
static bool has_named_frame(const struct parsed_report *report, const struct parsed_row *row)
{
	const char *label =
		parsed_value(report, row, "frame") ?: parsed_value(report, row, "chain");

	for (; label && *label; label = strchr(label, ';') ? strchr(label, ';') + 1 : NULL)
		if (*label != '0')
			return true;
	return false;
}

static double figure(const struct parsed_report *report, const struct parsed_row *row,
		     const char *name)
{
	return strtod(parsed_value(report, row, name) ?: "0", NULL);
}

static void scan_hierarchy(struct conditions *conditions, const struct parsed_report *ours,
			   const struct parsed_report *perfs)
{
	bool *has = conditions->has;

	has[SHOWS_NO_ROWS] = has[SHOWS_BARE_FRAMES] = true;
	has[SHOWS_NO_CHILDREN] = has[SHOWS_UNSUMMED_CHILDREN] = true;
	vector_each(row, &perfs->rows) {
		has[SHOWS_BARE_FRAMES] &= !has_named_frame(perfs, row);
		if (row->part != PART_ROW)
			continue;
		has[SHOWS_NO_ROWS] = false;
		has[SHOWS_NO_CHILDREN] &= !parsed_value(perfs, row, "children");
		/* In a group, the leader's column may hold a member's period. */
		has[SHOWS_UNSUMMED_CHILDREN] &=
			parsed_value(perfs, row, "children#2") ||
			figure(perfs, row, "children") <= figure(perfs, row, "overhead");
	}
	vector_each(row, &ours->rows)
		if (has_named_frame(ours, row))
			wordmap_set(&conditions->named_graphs,
				    parsed_frame_owner(ours, row)->printed_keys, true);
}

/* Tracepoints have fields of that name too, so `comm` may be one. */
static bool may_be_payload(const char *name)
{
	for (const struct key *key = report_keys; key->name; key++)
		if (!strcmp(name, key->column ?: key->name))
			return key_is_comm(key);
	return strcmp(name, "event") != 0;
}

/* perf widens a column when it compares two rows by it, which a first key does for all. */
static bool may_be_unmeasured(const struct parsed_report *report, const struct parsed_row *row,
			      const struct parsed_field *field)
{
	const struct parsed_row *heading = row;

	while (heading->parent)
		heading = &report->rows.items[heading->parent - 1];
	parsed_each_field(earlier, report, row)
		if (earlier < field && earlier->key && strcmp(earlier->name, "event") != 0)
			return true;
	return !strcmp(parsed_value(report, heading, "samples") ?: "", "1");
}

static bool may_be_cut(const struct parsed_report *report, const struct parsed_row *row,
		       const struct parsed_field *field)
{
	if (!strcmp(field->name, "symoff"))
		return strlen(field->value) >= strlen("Symbol Offset") - strlen("[.] ");
	return (may_be_payload(field->name) || !strcmp(field->name, "srcline")) &&
	       strlen(field->value) + 1 >= strlen(field->name) &&
	       may_be_unmeasured(report, row, field);
}

static void list_cut_cells(struct conditions *conditions, const struct parsed_report *perfs)
{
	vector_each(row, &perfs->rows) {
		if (row->matched || row->part != PART_ROW)
			continue;
		parsed_each_field(field, perfs, row)
			if (field->key && field->value && may_be_cut(perfs, row, field)) {
				AUTO_FREE char *cell = conditions_name_cell(perfs, row, field);

				interner_add_text(&conditions->cut_cells, cell);
			}
	}
}

char *conditions_name_cell(const struct parsed_report *report, const struct parsed_row *row,
			   const struct parsed_field *field)
{
	return memory_format("%s %s %s", parsed_value(report, row, "event") ?: "", field->name,
			     field->value);
}

void conditions_from_views(struct conditions *conditions, const struct parsed_report *ours,
			   const struct parsed_report *perfs)
{
	if (conditions_hold(conditions, ASKS_HIERARCHY))
		scan_hierarchy(conditions, ours, perfs);
	list_cut_cells(conditions, perfs);
}
