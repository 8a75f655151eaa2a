#include "check/check.h"

#include <unistd.h>

#include "base/output.h"
#include "base/text.h"
#include "check/summary.h"
#include "cli/command.h"

#define RESULTS_FOLDER "results"

enum summary_kind {
	JSON,
	JUNIT,
	MARKDOWN,
	SUMMARY_KINDS
};

static const struct summary_format {
	void (*write)(const struct summary *summary, FILE *out);
	const char *signature;
} formats[SUMMARY_KINDS] = {
	{ summary_write_json, "\"shard\":" },
	{ summary_write_junit, "<testsuite name=\"perfreplay check\"" },
	{ summary_write_markdown, "## perfreplay check: " },
};

struct settings {
	struct check_request request;
	const char *paths[SUMMARY_KINDS];
	bool quiet;
};

#define AT(member) offsetof(struct settings, member)
static const struct option_spec options[] = {
	{ "case", 0, OPTION_LIST, AT(request.cases), "PATTERN", "only the cases with such names" },
	{ "query", 0, OPTION_LIST, AT(request.queries), "PATTERN",
	  "only the queries with such names" },
	{ "engine", 0, OPTION_LIST, AT(request.engines), "NAME,...",
	  "hash, rbtree, sorted or PATH.so (default: the first three)" },
	{ "perf", 0, OPTION_LIST, AT(request.builds.paths), "PATH",
	  "hold this perf against the cases too; may be repeated" },
	{ "series", 0, OPTION_LIST, AT(request.builds.series), "VERSION",
	  "judge the perf as this version, such as 6.12; once for each --perf (default: auto)" },
	{ "baseline", 0, OPTION_TEXT, AT(request.builds.baseline), "FILE",
	  "fail on any change from the perf's answers in this file" },
	{ "expected-failures", 0, OPTION_TEXT, AT(request.builds.expected_failures), "FILE",
	  "failures of perf builds that are known, and do not count" },
	{ "update", 0, OPTION_FLAG, AT(request.update), NULL,
	  "accept what differs: in the baseline, or without one in the snapshots" },
	{ "store-answers", 0, OPTION_FLAG, AT(request.builds.store_answers), NULL,
	  "keep each perf's answers in the cases, as those of its series" },
	{ "shard", 0, OPTION_TEXT, AT(request.shard), "K/N", "only every Nth case, from the Kth" },
	{ "jobs", 'j', OPTION_NUMBER, AT(request.jobs), "N",
	  "queries to run at a time (default: one for each CPU)" },
	{ "timeout", 0, OPTION_REAL, AT(request.seconds), "SECONDS",
	  "for each run of an engine or a perf; 0 for none (default: 60)" },
	{ "output", 'o', OPTION_TEXT, AT(paths[JSON]), "FILE",
	  "the JSON summary (default: results/check.json, if ./results exists)" },
	{ "junit", 0, OPTION_TEXT, AT(paths[JUNIT]), "FILE", "write the results as JUnit XML" },
	{ "markdown", 0, OPTION_TEXT, AT(paths[MARKDOWN]), "FILE",
	  "write a summary for a CI job's page" },
	{ "quiet", 'q', OPTION_FLAG, AT(quiet), NULL, "print only failures and totals, not TAP" },
	{ 0 },
};

struct outputs {
	struct output of[SUMMARY_KINDS];
	const char *paths[SUMMARY_KINDS];
	bool on_stdout;
	struct strings inputs;
	struct arena arena;
};

static void outputs_destroy(struct outputs *outputs)
{
	for (enum summary_kind kind = 0; kind < SUMMARY_KINDS; kind++)
		output_destroy(&outputs->of[kind]);
	vector_destroy(&outputs->inputs);
	arena_destroy(&outputs->arena);
}

/* Shards that run side by side each get a file. */
static const char *default_json_path(const char *shard, struct arena *arena)
{
	const char *slash = shard ? strchr(shard, '/') : NULL;

	if (!file_is_folder(RESULTS_FOLDER))
		return NULL;
	return slash ? arena_format(arena, RESULTS_FOLDER "/check-%.*s-of-%s.json",
				    (int)(slash - shard), shard, text_base_name(shard))
		     : RESULTS_FOLDER "/check.json";
}

static struct error *open_outputs(const struct settings *settings, struct notes *notes,
				  struct outputs *outputs)
{
	const struct check_request *request = &settings->request;
	const struct option_list lists[] = { request->paths, request->engines,
					     request->builds.paths };

	for (size_t i = 0; i < ARRAY_SIZE(lists); i++)
		for (size_t k = 0; k < lists[i].count; k++)
			vector_push(&outputs->inputs, lists[i].items[k]);
	vector_push(&outputs->inputs, request->builds.expected_failures);
	vector_push(&outputs->inputs, request->builds.baseline);
	for (enum summary_kind kind = 0; kind < SUMMARY_KINDS; kind++) {
		const char *path = settings->paths[kind];
		const struct output_rules rules = { "check",
						    outputs->inputs.items,
						    outputs->inputs.count,
						    formats[kind].signature,
						    .make_parents = true,
						    .notes = notes };

		if (!path && kind == JSON)
			path = default_json_path(request->shard, &outputs->arena);
		if (!path)
			continue;
		outputs->paths[kind] = path;
		outputs->on_stdout |= output_is_stdout(path);
		TRY(output_open(&outputs->of[kind], path, &rules));
	}
	return NULL;
}

static struct error *keep_outputs_out(void *context, const struct strings *folders)
{
	const struct outputs *outputs = context;

	for (enum summary_kind kind = 0; kind < SUMMARY_KINDS; kind++) {
		const struct output_rules rules = { "check", folders->items, folders->count,
						    formats[kind].signature };

		if (outputs->of[kind].stream)
			TRY(output_refuse_inputs(outputs->paths[kind], &rules));
	}
	return NULL;
}

static struct error *write_outputs(struct outputs *outputs, const struct summary *summary)
{
	for (enum summary_kind kind = 0; kind < SUMMARY_KINDS; kind++) {
		if (!outputs->of[kind].stream)
			continue;
		formats[kind].write(summary, outputs->of[kind].stream);
		TRY(output_commit(&outputs->of[kind]));
	}
	return NULL;
}

static bool wants_colour(void)
{
	return isatty(STDOUT_FILENO) && !*(getenv("NO_COLOR") ?: "") &&
	       strcmp(getenv("TERM") ?: "dumb", "dumb") != 0;
}

static struct error *run(struct invocation *invocation)
{
	struct settings *settings = invocation->settings;
	CLEANUP(outputs_destroy) struct outputs outputs = { 0 };

	settings->request.paths = invocation->operands;
	settings->request.admit = keep_outputs_out;
	settings->request.admit_context = &outputs;
	TRY(open_outputs(settings, invocation->notes, &outputs));

	CLEANUP(reporter_destroy)
	struct reporter reporter = { { stdout, wants_colour() }, settings->quiet };
	if (outputs.on_stdout)
		reporter.tap = (struct tap){ stderr };

	CLEANUP(error_cleanup) struct error *error = check_run(&settings->request, &reporter);
	if (!error || reporter.outcomes.count)
		TRY(write_outputs(&outputs, &(struct summary){ &reporter, settings->request.shard,
							       error ? error->message : NULL }));
	invocation->status = reporter.counts[OUTCOME_FAILED] ? STATUS_FAILED : STATUS_SUCCESS;
	return TAKE(error);
}

const struct command command_check = {
	.name = "check",
	.operands = "[CORPUS or CASE...]",
	.summary = "Replay golden cases through the engines, check every number, and print TAP",
	.example = "perfreplay check weight-313x32 --engine hash",
	.options = options,
	.defaults = &(const struct settings){ .request.seconds = 60 },
	.settings_size = sizeof(struct settings),
	.most_operands = SIZE_MAX,
	.run = run,
};
