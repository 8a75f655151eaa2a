#include "diff/diff.h"

#include <unistd.h>

#include "aggregate/aggregator.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "symbols/load.h"
#include "table/export.h"

struct settings {
	struct option_list perfs, series, queries;
	struct question question;
	const char *format;
	u64 jobs;
	bool quiet;
};

#define AT(member) offsetof(struct settings, member)

static const struct option_spec options[] = {
	{ "perf", 0, OPTION_LIST, AT(perfs), "PATH",
	  "twice: the second perf is held against the first; once: against perfreplay" },
	{ "series", 0, OPTION_LIST, AT(series), "VERSION",
	  "judge the perf as this version, such as 6.12; once for each --perf (default: auto)" },
	{ "run", 0, OPTION_LIST, AT(queries), "QUERY",
	  "such as 'report -s sym'; repeatable (default: all that a capture supports)" },
	{ "engine", 0, OPTION_TEXT, AT(question.engine), "NAME", "perfreplay's engine" },
	{ "symfs", 0, OPTION_TEXT, AT(question.symfs), "FOLDER",
	  "where binaries are (default: symbols, beside a capture; / for this host's)" },
	{ "kallsyms", 0, OPTION_TEXT, AT(question.kallsyms), "FILE",
	  "kernel symbols (default: symbols/kallsyms, beside a capture)" },
	{ "format", 0, OPTION_TEXT, AT(format), "FORMAT", "text, tsv, csv or json" },
	{ "jobs", 'j', OPTION_NUMBER, AT(jobs), "N",
	  "comparisons at a time (default: one per CPU)" },
	{ "timeout", 0, OPTION_REAL, AT(question.seconds), "SECONDS",
	  "for each reader and query (default 300; 0 for none)" },
	{ "quiet", 'q', OPTION_FLAG, AT(quiet), NULL, "list only failures" },
	{ 0 },
};

static const struct format {
	const char *name;
	void (*export)(const struct table *table, FILE *out);
} formats[] = { { "text" }, { "tsv", export_tsv }, { "csv", export_csv }, { "json", export_json } };

static struct error *check_settings(const struct settings *settings, const struct format **format)
{
	CLEANUP(aggregator_cleanup) struct aggregator *aggregator = NULL;
	const struct question *question = &settings->question;

	if (settings->perfs.count < 1 || settings->perfs.count > 2)
		return error_create(ERROR_USAGE, "diff takes --perf PATH once, to compare it with "
						 "perfreplay, or twice");
	TRY(aggregator_create(question->engine ?: DEFAULT_ENGINE, &aggregator));
	TRY(symbols_check_sources(&(struct symbol_sources){ question->symfs, question->kallsyms }));
	for (*format = formats; *format < formats + ARRAY_SIZE(formats); ++*format)
		if (!strcasecmp((*format)->name, settings->format))
			return NULL;
	return error_create(ERROR_USAGE, "unknown format '%s': use text, tsv, csv or json",
			    settings->format);
}

static struct error *run(struct invocation *invocation)
{
	const struct settings *settings = invocation->settings;
	CLEANUP(perf_cleanup) struct perf *reference = NULL;
	CLEANUP(perf_cleanup) struct perf *tested = NULL;
	CLEANUP(progress_clear) struct progress progress = { "comparing" };
	CLEANUP(table_destroy) struct table table = { 0 };
	const struct format *format = formats;

	TRY(check_settings(settings, &format));
	if (settings->perfs.count == 2)
		TRY(perf_open_nth(settings->perfs, settings->series, 0, &reference));
	TRY(perf_open_nth(settings->perfs, settings->series, settings->perfs.count - 1, &tested));

	CLEANUP(diff_job_destroy)
	struct diff_job job = {
		reference,
		tested,
		settings->question,
		settings->queries,
		settings->jobs ?: (u64)sysconf(_SC_NPROCESSORS_ONLN),
		progress_show,
		&progress,
	};
	for (size_t i = 0; i < invocation->operands.count; i++)
		TRY(diff_job_add(&job, invocation->operands.items[i]));
	TRY(diff_job_run(&job));
	progress_clear(&progress);
	if (format->export) {
		diff_job_tabulate(&job, &table);
		format->export(&table, stdout);
	} else {
		diff_job_write(&job, settings->quiet, stdout);
	}
	if (job.counts[DIFFERENCE_SKIPPED] == job.items.count)
		return error_create(ERROR_USAGE, "nothing could be compared: %s",
				    job.items.items->result.reason);
	invocation->status = diff_job_failed(&job) ? STATUS_FAILED : STATUS_SUCCESS;
	return NULL;
}

const struct command command_diff = {
	.name = "diff",
	.operands = "CAPTURE|FOLDER|CORPUS...",
	.summary = "Compare two builds of perf, or one and perfreplay, on any captures",
	.example = "perfreplay diff --perf /usr/bin/perf --perf tools/perf/perf perf.data",
	.options = options,
	.defaults = &(const struct settings){ .question.seconds = 300, .format = "text" },
	.settings_size = sizeof(struct settings),
	.least_operands = 1,
	.most_operands = SIZE_MAX,
	.run = run,
};
