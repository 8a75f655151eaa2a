#include "base/tap.h"

#include "base/text.h"

#define RED "\033[31m"
#define GREEN "\033[32m"
#define YELLOW "\033[33m"
#define PLAIN "\033[m"

/* A bare # would begin a directive, and TODO would turn a failure into a pass. */
static void write_escaped(const char *text, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer printable = { 0 };

	text_append_printable(&printable, text);
	vector_each(c, &printable) {
		if (*c == '#' || *c == '\\')
			fputc('\\', out);
		fputc(*c, out);
	}
}

void tap_test(struct tap *tap, bool ok, const char *description, enum tap_directive directive,
	      const char *reason)
{
	const char *colour = directive != TAP_PLAIN ? YELLOW : ok ? GREEN : RED;

	fprintf(tap->out, "%s%s%s %zu - ", tap->colour ? colour : "", ok ? "ok" : "not ok",
		tap->colour ? PLAIN : "", ++tap->tests);
	write_escaped(description, tap->out);
	if (directive != TAP_PLAIN) {
		fputs(directive == TAP_SKIP ? " # SKIP " : " # TODO ", tap->out);
		write_escaped(reason ?: "", tap->out);
	}
	fputc('\n', tap->out);
}

void tap_diagnose(struct tap *tap, const char *lines)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	text_append_lines(&text, "#   ", lines);
	fputs(buffer_text(&text), tap->out);
}

void tap_plan(struct tap *tap, const char *why_empty)
{
	fprintf(tap->out, "1..%zu%s%s\n", tap->tests, tap->tests ? "" : " # SKIP ",
		tap->tests ? "" : why_empty);
}
