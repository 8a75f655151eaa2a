/* `mem report`: `report --mem-mode -n`, with the keys that its own options choose. */
#include "analysis/analysis.h"
#include "base/text.h"
#include "hist/fields.h"

#define LOAD_KEYS "local_weight,mem,sym,dso,symbol_daddr,dso_daddr,snoop,tlb,locked,blocked"
#define STORE_KEYS "mem,sym,dso,symbol_daddr,dso_daddr,tlb,locked"

struct mem_settings {
	struct report_settings report;
	const char *operations;
	bool physical, page_sizes;
};

#define AT(member) offsetof(struct mem_settings, member)

static const struct option_spec options[] = {
	{ "type", 't', OPTION_TEXT, AT(operations), "OPERATION,...",
	  "load, store or both (default); stores alone have fewer keys" },
	{ "phys-data", 'p', OPTION_FLAG, AT(physical), NULL, "add the key phys_daddr" },
	{ "data-page-size", 0, OPTION_FLAG, AT(page_sizes), NULL, "add the key data_page_size" },
	{ "sort", 's', OPTION_TEXT, AT(report.sort), "KEY,...", "what splits rows" },
	{ "fields", 'F', OPTION_TEXT, AT(report.fields), "FIELD,...", "the columns, in order" },
	{ "field-separator", 'x', OPTION_NONEMPTY, AT(report.separator), "TEXT",
	  "put this between columns" },
	{ "show-nr-samples", 'n', OPTION_ACCEPTED, 0, NULL, "accepted: samples are always shown" },
	{ "percent-limit", 0, OPTION_TEXT, AT(report.percent_limit), "PERCENT",
	  "hide rows below this" },
	{ "comms", 'c', OPTION_TEXT, AT(report.comms), "NAME,...", "only these commands" },
	{ "dsos", 'd', OPTION_TEXT, AT(report.dsos), "NAME,...", "only these objects" },
	{ "symbols", 'S', OPTION_TEXT, AT(report.symbols), "NAME,...", "only these symbols" },
	{ "cpu", 'C', OPTION_TEXT, AT(report.cpus), "LIST", "only these CPUs, such as 0,2-3" },
	{ "hide-unresolved", 'U', OPTION_FLAG, AT(report.hide_unresolved), NULL,
	  "only what has a symbol" },
	{ "itrace", 0, OPTION_OPTIONAL, AT(report.itrace), "LETTERS",
	  "the events to make from Arm SPE trace, as for report", AT(report.no_itrace), false },
	{ "no-itrace", 0, OPTION_FLAG, AT(report.no_itrace), NULL, "leave hardware trace out" },
	{ 0 },
};

static struct error *read_operations(const char *list, struct arena *arena, bool *loads)
{
	CLEANUP(vector_destroy) struct strings names = { 0 };

	text_split(list ?: "load", ", ", arena, &names);
	vector_each(name, &names) {
		if (!strcasecmp(*name, "load") || !strcasecmp(*name, "ldst"))
			*loads = true;
		else if (strcasecmp(*name, "store") != 0)
			return error_create(ERROR_USAGE, "--type is load or store, not '%s'",
					    *name);
	}
	return NULL;
}

static struct error *run(struct job *job)
{
	const struct mem_settings *settings = job->settings;
	struct report_settings report = settings->report;
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	bool loads = false;

	TRY(read_operations(settings->operations, &arena, &loads));
	report.mem_mode = report.show_samples = true;
	if (!loads || settings->physical || settings->page_sizes)
		report.sort = arena_format(&arena, "%s%s%s",
					   report.sort ?: (loads ? LOAD_KEYS : STORE_KEYS),
					   settings->physical ? ",phys_daddr" : "",
					   settings->page_sizes ? ",data_page_size" : "");
	job->settings = &report;

	struct error *error = analysis_report.run(job);
	job->settings = settings;
	return error;
}

const struct analysis analysis_mem = {
	.name = "mem report",
	.summary = "Aggregate a capture's memory accesses",
	.example = "perfreplay mem report -i perf.data -s mem,snoop",
	.options = options,
	.settings_size = sizeof(struct mem_settings),
	.comparison = COMPARE_WORDS,
	.run = run,
	.write_help = fields_write_help,
};
