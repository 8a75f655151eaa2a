#include "check/matrix.h"

#include "base/interner.h"
#include "base/text.h"

#define GAP 2

struct matrix {
	const struct strings *builds;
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
	size_t width = matrix->builds->count;
	size_t row = interner_add_text(&matrix->cases, outcome->case_name) - 1;

	while (matrix->worst.count < (row + 1) * width)
		vector_push(&matrix->worst, NULL);
	for (size_t i = 0; i < width; i++) {
		const struct outcome **worst = &matrix->worst.items[row * width + i];

		if (!strcmp(matrix->builds->items[i], outcome->subject) &&
		    (!*worst || outcome->status > (*worst)->status))
			*worst = outcome;
	}
}

/* Line 0 has the headings, and column 0 the cases. */
static void append_cell(struct buffer *out, const struct matrix *matrix, size_t line, size_t column)
{
	if (!line || !column) {
		text_append_printable(out, line	    ? interner_text(&matrix->cases, line)
					   : column ? matrix->builds->items[column - 1]
						    : "case");
		return;
	}
	const struct outcome *worst =
		matrix->worst.items[(line - 1) * matrix->builds->count + column - 1];
	if (!worst)
		buffer_append_text(out, "-");
	else if (worst->status == OUTCOME_FAILED)
		buffer_format(out, "FAIL: %s", worst->verdict);
	else if (worst->status == OUTCOME_PASSED || worst->status == OUTCOME_SKIPPED)
		buffer_append_text(out, worst->verdict);
	else
		buffer_append_text(out, outcome_status_names[worst->status]);
}

void matrix_write(const struct reporter *reporter, const struct strings *builds)
{
	CLEANUP(matrix_destroy) struct matrix matrix = { builds };
	CLEANUP(buffer_destroy) struct buffer cell = { 0 };
	AUTO_FREE size_t *widths = memory_allocate(builds->count + 1, sizeof(*widths));

	vector_each(outcome, &reporter->outcomes)
		if (outcome->evidence == EVIDENCE_PERF)
			enter(&matrix, outcome);
	for (size_t line = 0; line <= matrix.cases.entries.count; line++)
		for (size_t column = 0; column < builds->count; column++, cell.count = 0) {
			append_cell(&cell, &matrix, line, column);
			widths[column] = MAX(widths[column], cell.count + GAP);
		}
	fputs("#\n", reporter->out);
	for (size_t line = 0; line <= matrix.cases.entries.count; line++) {
		fputs("# ", reporter->out);
		for (size_t column = 0; column <= builds->count; column++, cell.count = 0) {
			append_cell(&cell, &matrix, line, column);
			fprintf(reporter->out, "%-*s", (int)widths[column], buffer_text(&cell));
		}
		fputs("\n", reporter->out);
	}
	fputs("#\n", reporter->out);
}
