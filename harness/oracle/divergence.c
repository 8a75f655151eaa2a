#include "oracle/divergence.h"

bool divergence_applies(const struct divergence *divergence, const struct perf *perf,
			const struct conditions *conditions)
{
	const struct divergence *head = divergence_head(divergence);

	return perf->version >= head->from && (!head->until || perf->version < head->until) &&
	       conditions_all_hold(conditions, divergence->needs);
}

const struct divergence *divergence_head(const struct divergence *divergence)
{
	while (!divergence->reason)
		divergence--;
	return divergence;
}

const struct divergence *divergence_find(const char *name)
{
	for (const struct divergence *row = divergences; row->name; row++)
		if (!strcmp(row->name, name))
			return row;
	return NULL;
}

bool divergence_explains_ending(const struct divergence *divergence, enum action action,
				const char *reason)
{
	if (divergence->action != action)
		return false;
	AUTO_FREE char *phrases = memory_copy_text(divergence->fields ?: "");
	for (char *rest = phrases; rest;)
		if (strstr(reason, strsep(&rest, "|")))
			return true;
	return false;
}

/* A name stands for the same column of a group's other members too. */
static bool names_field(const char *list, const char *name)
{
	size_t length = strcspn(name, "#");

	while (*(list += strspn(list, " "))) {
		size_t listed = strcspn(list, " ");

		if (listed == length && !memcmp(list, name, length))
			return true;
		list += listed;
	}
	return false;
}

/* Equal rows with a weight are the very bug that is guarded, whatever else could split them. */
static bool has_weight(const struct parsed_report *report, const struct parsed_row *row)
{
	parsed_each_field(field, report, row)
		if (names_field("weight local_weight ins_lat local_ins_lat "
				"p_stage_cyc local_p_stage_cyc",
				field->name))
			return true;
	return false;
}

static bool edit_field(const struct divergence *divergence, struct parsed_report *report,
		       struct parsed_row *row, struct parsed_field *field)
{
	const char *value = field->value;

	if (divergence->action == ACTION_REWRITE) {
		char *rewritten = arena_copy_text(&report->arena, value);

		divergence->rewrite(rewritten);
		field->value = rewritten;
		if (!strcmp(rewritten, value))
			return false;
	} else if (divergence->action == ACTION_ERASE) {
		field->value = NULL;
	} else if (has_weight(report, row)) {
		return false;
	} else {
		row->split = true;
	}
	row->loose |= field->key;
	return true;
}

static bool shorten_keys(const struct conditions *conditions, struct parsed_report *report,
			 struct parsed_row *row)
{
	bool edited = false;

	parsed_each_field(field, report, row) {
		if (!field->key || !field->value)
			continue;

		AUTO_FREE char *cell = conditions_name_cell(report, row, field);
		const size_t whole = strlen(field->value), start = strlen(cell) - whole;
		size_t length = whole;

		while (length && !interner_find(&conditions->cut_cells, cell, start + length))
			length--;
		if (length && length < whole) {
			field->value = arena_copy(&report->arena, field->value, length);
			edited = true;
		}
	}
	return edited;
}

static bool concerns(const struct divergence *divergence, const struct differing_row *subject)
{
	return (!divergence->parts || divergence->parts & BIT(subject->row->part)) &&
	       (!divergence->concerns || divergence->concerns(subject));
}

bool divergence_unrank(const struct divergence *divergence, const struct conditions *conditions,
		       struct parsed_report *report)
{
	bool edited = false;

	vector_each(row, &report->rows) {
		if (divergence->action == ACTION_UNRANK && row->rank &&
		    concerns(divergence, &(struct differing_row){ conditions, report, row })) {
			row->rank = NULL;
			edited = true;
		}
	}
	return edited;
}

bool divergence_edit(const struct divergence *divergence, const struct conditions *conditions,
		     struct parsed_report *report)
{
	bool edited = false;

	vector_each(row, &report->rows) {
		if (divergence->action < ACTION_DROP || row->matched || row->part == PART_STATUS ||
		    !concerns(divergence, &(struct differing_row){ conditions, report, row }))
			continue;
		if (divergence->action == ACTION_DROP) {
			edited = row->matched = true;
			continue;
		}
		if (divergence->action == ACTION_SHORTEN) {
			edited |= shorten_keys(conditions, report, row);
			continue;
		}
		parsed_each_field(field, report, row)
			if (field->value && names_field(divergence->fields, field->name))
				edited |= edit_field(divergence, report, row, field);
	}
	return edited;
}

static void append_version(struct buffer *out, const char *word, unsigned version)
{
	buffer_format(out, "%s %u.%u", word, version / PERF_VERSION(1, 0),
		      version % PERF_VERSION(1, 0));
}

void divergence_append_table(struct buffer *out)
{
	for (const struct divergence *row = divergences; row->name; row++) {
		if (!row->reason)
			continue;
		buffer_format(out, "| `%s` | ", row->name);
		if (row->from)
			append_version(out, "from", row->from);
		if (row->until)
			append_version(out, row->from ? ", before" : "before", row->until);
		buffer_format(out, "%s | %s |\n", row->from || row->until ? "" : "all",
			      row->reason);
	}
}
