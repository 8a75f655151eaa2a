#include "bench/publish.h"

#include "bench/chart.h"
#include "bench/page.h"
#include "bench/summary.h"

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

static struct output_rules rules_of(const struct bench *bench)
{
	return (struct output_rules){ "bench", bench->settings.inputs.items,
				      bench->settings.inputs.count, .make_parents = true,
				      .notes = bench->notes };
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
	CLEANUP(page_destroy) struct page page = { 0 };
	const struct output_rules rules = rules_of(bench);
	AUTO_FREE char *result_path = memory_format("%s/" PUBLISHED_RESULT, folder);

	if (output_is_stream(folder))
		return result_save(&bench->result, folder, rules);
	TRY(result_save(&bench->result, result_path, rules));
	TRY(page_open(&page, folder, PUBLISHED_PAGE, "perfreplay benchmarks", rules));
	page_add_settings(&page, &bench->result);
	page_add_text(&page,
		      "Times are medians. Error bars span the middle half of the rounds, and "
		      "the spread is half their length.");
	for (const struct chart *chart = charts; chart->name; chart++) {
		CLEANUP(buffer_destroy) struct buffer script = { 0 };

		if (chart->write(chart, &bench->result, &script))
			TRY(page_add_chart(&page, chart->name, chart->title, &script));
	}
	publish_tables(&bench->result, render_html, page.output.stream);
	return page_commit(&page);
}
