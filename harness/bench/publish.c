#include "bench/publish.h"

#include <ctype.h>

#include "base/output.h"
#include "bench/chart.h"
#include "bench/summary.h"

#define PAGE_TITLE "<title>perfreplay benchmarks</title>"
#define PAGE_START \
	"<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n" \
	"<meta name=\"viewport\" content=\"width=device-width\">\n" PAGE_TITLE "\n<style>\n" \
	"body { font: 15px sans-serif; max-width: 72em; margin: 2em auto; padding: 0 1em }\n" \
	"img { display: block; max-width: 100%; margin: 2em 0 }\n" \
	"table { border-collapse: collapse; margin: 2em 0 }\n" \
	"th, td { padding: 0.2em 0.6em; border-bottom: 1px solid #ddd; text-align: left }\n" \
	"th { position: sticky; top: 0; background: #eee }\n" \
	".number { text-align: right; font-variant-numeric: tabular-nums }\n" \
	"</style>\n<h1>perfreplay benchmarks</h1>\n"

void publish_tables(const struct result *result, table_renderer *write, FILE *out)
{
	const struct measurement *previous = NULL;

	vector_each(each, &result->measurements) {
		CLEANUP(table_destroy) struct table table = { 0 };

		if (previous && measurement_shares(*each, previous, LABEL_PART))
			continue;
		if (previous)
			fputc('\n', out);
		previous = *each;
		summary_fill(result, previous->labels[LABEL_PART], &table);
		write(&table, out);
	}
}

static void write_settings(const struct result *result, FILE *page)
{
	fputs("<p>", page);
	for (enum setting i = 0; i < SETTING_COUNT; i++) {
		fprintf(page, "<b>%s</b> ", result_setting_names[i]);
		render_escaped(result->settings[i], page);
		fputs(i + 1 < SETTING_COUNT ? " &middot;\n" : "</p>\n", page);
	}
}

/* As an image, so that nothing in the drawing can act on the page. */
static void write_image(const struct chart *chart, struct span svg, FILE *page)
{
	fprintf(page, "<img alt=\"%s\" src=\"data:image/svg+xml,", chart->title);
	for (size_t i = 0; i < svg.size; i++) {
		if (isalnum(svg.bytes[i]) || (svg.bytes[i] && strchr(" ,./:=-", svg.bytes[i])))
			fputc(svg.bytes[i], page);
		else
			fprintf(page, "%%%02x", svg.bytes[i]);
	}
	fputs("\">\n", page);
}

static struct output_rules rules_of(const struct bench *bench)
{
	return (struct output_rules){ "bench", bench->settings.inputs.items,
				      bench->settings.inputs.count, .make_parents = true,
				      .notes = bench->notes };
}

static struct error *draw(struct bench *bench, const char *folder, const struct chart *chart,
			  FILE *page)
{
	CLEANUP(buffer_destroy) struct buffer script = { 0 };
	CLEANUP(process_result_destroy) struct process_result drawn = { 0 };
	AUTO_FREE char *script_name = memory_format("%s.gp", chart->name);
	AUTO_FREE char *script_path = memory_format("%s/%s", folder, script_name);
	AUTO_FREE char *image_path = memory_format("%s/%s.svg", folder, chart->name);
	const struct output_rules rules = rules_of(bench);
	const char *arguments[] = { "gnuplot", "--default-settings", script_name, NULL };

	if (!chart->write(chart, &bench->result, &script))
		return NULL;
	TRY(output_write(script_path, &rules, buffer_span(&script)));
	if (!bench_has_tool(bench, "gnuplot", "gnuplot-nox", "charts were not drawn"))
		return NULL;
	TRY(error_prefix(bench_run_child(bench,
					 (struct process_request){ arguments, .folder = folder },
					 &drawn),
			 "gnuplot"));
	write_image(chart, buffer_span(&drawn.output), page);
	return output_write(image_path, &rules, buffer_span(&drawn.output));
}

struct error *publish_check(const struct bench *bench, const char *folder)
{
	const struct output_rules rules = rules_of(bench);
	AUTO_FREE char *result_path = memory_format("%s/" PUBLISHED_RESULT, folder);
	AUTO_FREE char *page_path = memory_format("%s/" PUBLISHED_PAGE, folder);

	if (!*folder || output_is_stream(folder))
		return output_check(folder, &rules);
	TRY(output_check(result_path, &rules));
	return output_check(page_path, &rules);
}

struct error *publish_folder(struct bench *bench, const char *folder)
{
	CLEANUP(output_destroy) struct output page = { 0 };
	struct output_rules rules = rules_of(bench);
	AUTO_FREE char *result_path = memory_format("%s/" PUBLISHED_RESULT, folder);
	AUTO_FREE char *page_path = memory_format("%s/" PUBLISHED_PAGE, folder);

	if (output_is_stream(folder))
		return result_save(&bench->result, folder, rules);
	TRY(result_save(&bench->result, result_path, rules));
	rules.signature = PAGE_TITLE;
	TRY(output_open(&page, page_path, &rules));
	fputs(PAGE_START, page.stream);
	write_settings(&bench->result, page.stream);
	for (const struct chart *chart = charts; chart->name; chart++)
		TRY(draw(bench, folder, chart, page.stream));
	publish_tables(&bench->result, render_html, page.stream);
	fputs("</html>\n", page.stream);
	return output_commit(&page);
}
