#include "check/matrix.h"

#include "base/interner.h"
#include "base/text.h"
#include "table/render.h"

struct matrix {
	const struct reporter *reporter;
	struct interner cases;
	struct VECTOR(const struct outcome *) worst; /* a row for each case; NULL if none */
};

static void matrix_destroy(struct matrix *matrix)
{
	interner_destroy(&matrix->cases);
	vector_destroy(&matrix->worst);
}

static void enter(struct matrix *matrix, const struct outcome *outcome)
{
	size_t width = matrix->reporter->builds.count;
	size_t row = interner_add_text(&matrix->cases, outcome->case_name) - 1;

	while (matrix->worst.count < (row + 1) * width)
		vector_push(&matrix->worst, NULL);
	for (size_t i = 0; i < width; i++) {
		const struct outcome **worst = &matrix->worst.items[row * width + i];

		if (!strcmp(matrix->reporter->builds.items[i].label, outcome->subject) &&
		    (!*worst || outcome->status > (*worst)->status))
			*worst = outcome;
	}
}

static const char *describe(const struct outcome *worst, struct arena *arena)
{
	if (!worst)
		return "-";
	if (worst->status == OUTCOME_FAILED)
		return arena_format(arena, "FAIL: %s", worst->verdict);
	return worst->status <= OUTCOME_PASSED ? worst->verdict
					       : outcome_status_names[worst->status];
}

static void tabulate(const struct matrix *matrix, struct table *table)
{
	CLEANUP(buffer_destroy) struct buffer name = { 0 };
	size_t width = matrix->reporter->builds.count;

	table_add_column(table, (struct column){ "case", COLUMN_TEXT, COLUMN_KEY });
	vector_each(build, &matrix->reporter->builds)
		table_add_column(table,
				 (struct column){ build->label, COLUMN_TEXT, COLUMN_DERIVED });
	for (size_t row = 0; row < matrix->cases.entries.count; row++, name.count = 0) {
		struct cell *cells = table_add_row(table);

		text_append_printable(&name, interner_text(&matrix->cases, row + 1));
		cells[0] = cell_text(table, buffer_text(&name));
		for (size_t i = 0; i < width; i++)
			cells[i + 1] =
				cell_text(table, describe(matrix->worst.items[row * width + i],
							  &table->arena));
	}
}

void matrix_write(const struct reporter *reporter)
{
	CLEANUP(matrix_destroy) struct matrix matrix = { reporter };
	CLEANUP(table_destroy) struct table table = { 0 };
	CLEANUP(buffer_destroy) struct buffer comments = { 0 };
	AUTO_FREE char *text = NULL;
	size_t size;

	vector_each(outcome, &reporter->outcomes)
		if (outcome->evidence == EVIDENCE_PERF)
			enter(&matrix, outcome);
	tabulate(&matrix, &table);

	FILE *stream = memory_require(open_memstream(&text, &size));
	render_text(&table, stream);
	fclose(stream);
	text_append_lines(&comments, "# ", text);
	fprintf(reporter->tap.out, "#\n%s#\n", buffer_text(&comments));
}
