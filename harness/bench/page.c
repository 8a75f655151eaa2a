#include "bench/page.h"

#include <ctype.h>

#include "bench/bench.h"
#include "table/render.h"

#define HEAD \
	"<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n" \
	"<meta name=\"viewport\" content=\"width=device-width\">\n"
#define STYLE \
	"<style>\n" \
	"body { font: 15px sans-serif; max-width: 72em; margin: 2em auto; padding: 0 1em }\n" \
	"img { display: block; max-width: 100%; margin: 2em 0 }\n" \
	"table { border-collapse: collapse; margin: 2em 0 }\n" \
	"th, td { padding: 0.2em 0.6em; border-bottom: 1px solid #ddd; text-align: left }\n" \
	"th { position: sticky; top: 0; background: #eee }\n" \
	".number { text-align: right; font-variant-numeric: tabular-nums }\n" \
	"</style>\n"

struct error *page_open(struct page *page, const char *folder, const char *file, const char *title,
			struct output_rules rules)
{
	*page = (struct page){ .rules = rules, .folder = folder };
	rules.signature = arena_format(&page->arena, "<title>%s</title>", title);
	TRY(output_open(&page->output, arena_format(&page->arena, "%s/%s", folder, file), &rules));
	fprintf(page->output.stream, HEAD "%s\n%s<h1>%s</h1>\n", rules.signature, STYLE, title);
	return NULL;
}

void page_add_settings(struct page *page, const struct result *result)
{
	FILE *out = page->output.stream;
	const char *separator = "";

	fputs("<p>", out);
	for (enum setting i = 0; i < SETTING_COUNT; i++) {
		if (!*result->settings[i])
			continue;
		fprintf(out, "%s<b>%s</b> ", separator, result_setting_names[i]);
		render_escaped(result->settings[i], out);
		separator = " &middot;\n";
	}
	fputs("</p>\n", out);
}

void page_add_text(struct page *page, const char *text)
{
	fputs("<p>", page->output.stream);
	render_escaped(text, page->output.stream);
	fputs("</p>\n", page->output.stream);
}

/* As an image, so that nothing in the drawing can act on the page. */
static void write_image(const char *title, struct span svg, FILE *out)
{
	fprintf(out, "<img alt=\"%s\" src=\"data:image/svg+xml,", title);
	for (size_t i = 0; i < svg.size; i++) {
		if (isalnum(svg.bytes[i]) || (svg.bytes[i] && strchr(" ,./:=-", svg.bytes[i])))
			fputc(svg.bytes[i], out);
		else
			fprintf(out, "%%%02x", svg.bytes[i]);
	}
	fputs("\">\n", out);
}

struct error *page_add_chart(struct page *page, const char *name, const char *title,
			     const struct buffer *script)
{
	CLEANUP(process_result_destroy) struct process_result drawn = { 0 };
	const char *script_name = arena_format(&page->arena, "%s.gp", name);
	const char *arguments[] = { "gnuplot", "--default-settings", script_name, NULL };
	struct process_request request = { arguments, .folder = page->folder,
					   .seconds = BENCH_USUAL_TIMEOUT };

	TRY(output_write(arena_format(&page->arena, "%s/%s", page->folder, script_name),
			 &page->rules, buffer_span(script)));
	if (!bench_has_tool(page->rules.notes, "gnuplot", "gnuplot-nox", "charts were not drawn"))
		return NULL;
	TRY(error_prefix(process_run(&request, &drawn) ?: bench_check_child(&drawn), "gnuplot"));
	write_image(title, buffer_span(&drawn.output), page->output.stream);
	return output_write(arena_format(&page->arena, "%s/%s.svg", page->folder, name),
			    &page->rules, buffer_span(&drawn.output));
}

struct error *page_commit(struct page *page)
{
	fputs("</html>\n", page->output.stream);
	return output_commit(&page->output);
}

void page_destroy(struct page *page)
{
	output_destroy(&page->output);
	arena_destroy(&page->arena);
}
