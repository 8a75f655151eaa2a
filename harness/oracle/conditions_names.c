/* Finds the names that some perf merges or cuts where perfreplay does not. */
#include "base/text.h"
#include "oracle/conditions.h"

#define LONGEST_COMMAND 256

static bool cuts_command(const struct parsed_report *ours, const struct parsed_report *perfs)
{
	CLEANUP(interner_destroy) struct interner starts = { 0 };

	vector_each(row, &ours->rows) {
		const char *comm = row->matched ? "" : parsed_value(ours, row, "comm") ?: "";

		for (size_t length = 1; length < strnlen(comm, LONGEST_COMMAND); length++)
			interner_add(&starts, comm, length);
	}
	vector_each(row, &perfs->rows)
		if (!row->matched &&
		    interner_find_text(&starts, parsed_value(perfs, row, "comm") ?: ""))
			return true;
	return false;
}

static void scan_perfs_rows(struct conditions *conditions, const struct parsed_report *perfs)
{
	CLEANUP(wordmap_destroy) struct wordmap seen = { 0 };

	vector_each(row, &perfs->rows) {
		if (row->part == PART_LOCK && *parsed_value(perfs, row, "min") == '-')
			interner_add_text(&conditions->backward, parsed_value(perfs, row, "tid"));
		if (row->part != PART_ROW)
			continue;
		if (wordmap_get(&seen, row->printed_keys))
			interner_add_text(&conditions->repeated,
					  parsed_value(perfs, row, "sym") ?: "");
		wordmap_set(&seen, row->printed_keys, true);
	}
}

static size_t count_members(const struct parsed_report *report)
{
	size_t count = 0;

	vector_each(row, &report->rows)
		for (const char *name =
			     row->part == PART_HEADING ? parsed_value(report, row, "name") : NULL;
		     name && (name = strstr(name, ", ")); name++)
			count++;
	return count;
}

static void list_scattered(struct conditions *conditions, const struct parsed_report *report)
{
	CLEANUP(interner_destroy) struct interner symbols = { 0 };

	vector_each(row, &report->rows) {
		const char *sym = parsed_value(report, row, "sym") ?: "";

		if (row->part != PART_ROW || !parsed_value(report, row, "srcline"))
			continue;
		if (interner_find_text(&symbols, sym))
			interner_add_text(&conditions->scattered, sym);
		interner_add_text(&symbols, sym);
	}
}

bool conditions_cell_names(const char *cell, const struct interner *symbols)
{
	for (const char *start = cell, *end = cell; symbols->entries.count; end++) {
		if (strchr("+ ;", *end) && interner_find(symbols, start, end - start))
			return true;
		if (!*end)
			break;
		start = *end == ';' ? end + 1 : start;
	}
	return false;
}

static bool shows_nested_symbol(const struct conditions *conditions,
				const struct parsed_report *ours)
{
	vector_each(row, &ours->rows)
		parsed_each_field(field, ours, row)
			if (!row->matched && field->key &&
			    conditions_cell_names(field->value ?: "", &conditions->nested))
				return true;
	return false;
}

void conditions_from_answers(struct conditions *conditions, const struct parsed_report *ours,
			     const struct parsed_report *perfs)
{
	scan_perfs_rows(conditions, perfs);
	conditions_from_views(conditions, ours, perfs);
	list_scattered(conditions, ours);
	list_scattered(conditions, perfs);
	conditions->has[SHOWS_EMPTY_EVENT] =
		perfs->lists_empty_events || count_members(perfs) > count_members(ours);
	conditions->has[SHOWS_NESTED_SYMBOL] = shows_nested_symbol(conditions, ours);
	conditions->has[SHOWS_CUT_COMMAND] = cuts_command(ours, perfs);
	vector_each(field, &perfs->fields)
		conditions->has[SHOWS_OWNERLESS_JIT] |=
			field->value && !strcmp(field->value, "[JIT] tid -1");
	vector_each(field, &ours->fields) {
		conditions->has[SHOWS_ESCAPED_NAME] |= field->value && strstr(field->value, "\\x");
		conditions->has[SHOWS_PLT_HEADER] |= field->value && !strcmp(field->value, ".plt");
	}
}
