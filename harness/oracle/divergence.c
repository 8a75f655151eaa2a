#include "oracle/divergence.h"

bool divergence_applies(const struct divergence *divergence, const struct perf *perf,
			const struct survey *survey)
{
	const struct divergence *head = divergence_head(divergence);

	return perf->version >= head->from && (!head->until || perf->version < head->until) &&
	       survey_has_all(survey, divergence->traits);
}

const struct divergence *divergence_head(const struct divergence *divergence)
{
	while (!divergence->reason)
		divergence--;
	return divergence;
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
static bool has_weight(const struct sheet *sheet, const struct sheet_row *row)
{
	sheet_each_field(field, sheet, row)
		if (names_field("weight local_weight ins_lat local_ins_lat "
				"p_stage_cyc local_p_stage_cyc",
				field->name))
			return true;
	return false;
}

static bool edit_field(const struct divergence *divergence, struct sheet *sheet,
		       struct sheet_row *row, struct sheet_field *field)
{
	const char *value = field->value;

	if (divergence->remedy == REMEDY_REWRITE) {
		char *rewritten = arena_copy_text(&sheet->arena, value);

		divergence->rewrite(rewritten);
		field->value = rewritten;
		if (!strcmp(rewritten, value))
			return false;
	} else if (divergence->remedy == REMEDY_ERASE) {
		field->value = NULL;
	} else if (has_weight(sheet, row)) {
		return false;
	} else {
		row->split = true;
	}
	row->loose |= field->key;
	return true;
}

bool divergence_edit(const struct divergence *divergence, const struct survey *survey,
		     struct sheet *sheet)
{
	bool edited = false;

	vector_each(row, &sheet->rows) {
		if (divergence->remedy == REMEDY_REFUSAL || row->settled ||
		    (divergence->parts && !(divergence->parts & BIT(row->part))) ||
		    (divergence->concerns &&
		     !divergence->concerns(&(struct suspect){ survey, sheet, row })))
			continue;
		if (divergence->remedy == REMEDY_DROP) {
			edited = row->settled = true;
			continue;
		}
		sheet_each_field(field, sheet, row)
			if (field->value && names_field(divergence->fields, field->name))
				edited |= edit_field(divergence, sheet, row, field);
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
