#include "base/text.h"
#include "check/summary.h"

/* Of XML's characters, printable text can lack only U+FFFE and U+FFFF. */
static bool is_noncharacter(const char *text)
{
	return text_starts_with(text, "\xef\xbf\xbe") || text_starts_with(text, "\xef\xbf\xbf");
}

static void write_text(const char *lines, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer printable = { 0 };

	text_append_lines(&printable, "", lines ?: "");
	printable.count -= printable.count > 0;
	for (const char *c = buffer_text(&printable); *c; c++) {
		if (is_noncharacter(c)) {
			fputs("&#xfffd;", out);
			c += 2;
		} else if (strchr("<>&\"", *c)) {
			fprintf(out, "&#%d;", *c);
		} else {
			fputc(*c, out);
		}
	}
}

static void write_element(const char *name, const char *message, const char *text, FILE *out)
{
	fprintf(out, "<%s message=\"", name);
	write_text(message, out);
	fputs("\">", out);
	write_text(text, out);
	fprintf(out, "</%s>", name);
}

static void write_case(const struct outcome *outcome, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer name = { 0 };
	AUTO_FREE char *known = memory_format("known to fail: %s", outcome->reason ?: "");

	outcome_append_name(outcome, &name);
	fputs("    <testcase classname=\"", out);
	write_text(outcome->case_name ?: evidence_names[outcome->evidence], out);
	fputs("\" name=\"", out);
	write_text(buffer_text(&name), out);
	fputs("\">", out);
	if (outcome->status == OUTCOME_FAILED)
		write_element("failure", outcome->verdict ?: "failed", outcome->details, out);
	else if (outcome->status == OUTCOME_SKIPPED)
		write_element("skipped", outcome->reason, NULL, out);
	else if (outcome->status == OUTCOME_KNOWN)
		write_element("skipped", known, NULL, out);
	else if (outcome->status == OUTCOME_UNEXPECTED_PASS)
		fputs("<system-out>this was expected to fail, and now passes</system-out>", out);
	fputs("</testcase>\n", out);
}

void summary_write_junit(const struct summary *summary, FILE *out)
{
	const struct reporter *reporter = summary->reporter;
	const size_t *counts = reporter->counts, errors = summary->error != NULL;

	fprintf(out,
		"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
		"  <testsuite name=\"perfreplay check\" tests=\"%zu\" failures=\"%zu\" "
		"errors=\"%zu\" "
		"skipped=\"%zu\">\n",
		reporter->outcomes.count + errors, counts[OUTCOME_FAILED], errors,
		counts[OUTCOME_SKIPPED] + counts[OUTCOME_KNOWN]);
	vector_each(outcome, &reporter->outcomes)
		write_case(outcome, out);
	if (errors) {
		fputs("    <testcase classname=\"perfreplay\" name=\"check\">", out);
		write_element("error", summary->error, NULL, out);
		fputs("</testcase>\n", out);
	}
	fputs("  </testsuite>\n</testsuites>\n", out);
}
