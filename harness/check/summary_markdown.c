#include "base/text.h"
#include "check/summary.h"
#include "table/render.h"

/* A job's page has a limit of size. */
#define SHOWN_OUTCOMES 50

static void write_builds(const struct reporter *reporter, FILE *out)
{
	static const char *const counted[] = { "compared", "equal", "known", "skipped", "failed" };
	CLEANUP(table_destroy) struct table table = { 0 };

	table_add_column(&table, (struct column){ "perf", COLUMN_TEXT, COLUMN_KEY });
	table_add_column(&table, (struct column){ "judged as", COLUMN_TEXT, COLUMN_DERIVED });
	for (size_t i = 0; i < ARRAY_SIZE(counted); i++)
		table_add_column(&table,
				 (struct column){ counted[i], COLUMN_UNSIGNED, COLUMN_FOLDED });
	vector_each(build, &reporter->builds) {
		const struct cell cells[] = {
			cell_text(&table, build->label),
			cell_text(&table, build->series),
			cell_number(build_totals_compared(build)),
			cell_number(build_totals_equal(build)),
			cell_number(build->counts[OUTCOME_KNOWN]),
			cell_number(build->counts[OUTCOME_SKIPPED]),
			cell_number(build->counts[OUTCOME_FAILED]),
		};

		memcpy(table_add_row(&table), cells, sizeof(cells));
	}
	render_markdown(&table, out);
	fputc('\n', out);
}

static void write_paragraph(const char *text, const char *emphasis, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer printable = { 0 };

	text_append_printable(&printable, text);
	fputs(emphasis, out);
	render_escaped(buffer_text(&printable), out);
	fprintf(out, "%s\n\n", emphasis);
}

/* Details are indented, which nothing in them can end, unlike a fence. */
static void write_outcome(const struct outcome *outcome, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer name = { 0 };
	CLEANUP(buffer_destroy) struct buffer details = { 0 };

	outcome_append_name(outcome, &name);
	if (outcome->verdict)
		buffer_format(&name, ": %s", outcome->verdict);
	write_paragraph(buffer_text(&name), "**", out);
	text_append_lines(&details, "    ", outcome->details ?: outcome->reason ?: "");
	fprintf(out, "%s\n", buffer_text(&details));
}

static void write_section(const struct reporter *reporter, enum outcome_status status,
			  const char *title, FILE *out)
{
	size_t shown = 0;

	if (!reporter->counts[status])
		return;
	fprintf(out, "### %s\n\n", title);
	vector_each(outcome, &reporter->outcomes)
		if (outcome->status == status && shown++ < SHOWN_OUTCOMES)
			write_outcome(outcome, out);
	if (shown > SHOWN_OUTCOMES)
		fprintf(out, "And %zu more.\n\n", shown - SHOWN_OUTCOMES);
}

void summary_write_markdown(const struct summary *summary, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer totals = { 0 };
	const struct reporter *reporter = summary->reporter;

	fprintf(out, "## perfreplay check: %s\n\n",
		summary->error || reporter->counts[OUTCOME_FAILED] ? "failed" : "passed");
	if (reporter->builds.count)
		write_builds(reporter, out);
	if (summary->error)
		write_paragraph(summary->error, "", out);
	reporter_append_totals(reporter, &totals);
	fprintf(out, "All lines, of %s.\n\n", buffer_text(&totals));
	write_section(reporter, OUTCOME_FAILED, "Failed", out);
	write_section(reporter, OUTCOME_UNEXPECTED_PASS, "No longer failing", out);
}
