#include "check/check.h"

#include <unistd.h>

#include "base/file.h"
#include "cli/command.h"

#define RESULTS_FOLDER "results"

struct settings {
	struct check_request request;
	const char *output;
	bool quiet;
};

#define AT(member) offsetof(struct settings, member)
static const struct option_spec options[] = {
	{ "case", 0, OPTION_LIST, AT(request.cases), "PATTERN", "only the cases with such names" },
	{ "query", 0, OPTION_LIST, AT(request.queries), "PATTERN",
	  "only the queries with such names" },
	{ "engine", 0, OPTION_LIST, AT(request.engines), "NAME,...",
	  "hash, rbtree, sorted or PATH.so (default: the first three)" },
	{ "perf", 0, OPTION_LIST, AT(request.perfs), "PATH",
	  "hold this perf against the cases too; may be repeated" },
	{ "expected-failures", 0, OPTION_TEXT, AT(request.expected_failures), "FILE",
	  "failures of perf builds that are known, and do not count" },
	{ "update", 0, OPTION_FLAG, AT(request.update), NULL, "rewrite the snapshots that differ" },
	{ "shard", 0, OPTION_TEXT, AT(request.shard), "K/N", "only every Nth case, from the Kth" },
	{ "jobs", 'j', OPTION_NUMBER, AT(request.jobs), "N",
	  "queries to run at a time (default: one for each CPU)" },
	{ "timeout", 0, OPTION_REAL, AT(request.seconds), "SECONDS",
	  "for each run of an engine or a perf; 0 for none (default: 60)" },
	{ "output", 'o', OPTION_TEXT, AT(output), "FILE",
	  "the JSON summary (default: results/check.json, if ./results exists)" },
	{ "quiet", 'q', OPTION_FLAG, AT(quiet), NULL, "print only failures and totals, not TAP" },
	{ 0 },
};

/* Shards that run side by side each get a file. */
static struct error *write_summary(const struct settings *settings, const struct reporter *reporter)
{
	const char *shard = settings->request.shard;

	if (!settings->output && !file_is_folder(RESULTS_FOLDER))
		return NULL;
	AUTO_FREE char *standard =
		shard ? memory_format(RESULTS_FOLDER "/check-%.*s-of-%s.json",
				      (int)strcspn(shard, "/"), shard, strchr(shard, '/') + 1)
		      : memory_copy_text(RESULTS_FOLDER "/check.json");
	return reporter_write_json(reporter, shard, settings->output ?: standard);
}

static bool wants_colour(void)
{
	return isatty(STDOUT_FILENO) && !*(getenv("NO_COLOR") ?: "") &&
	       strcmp(getenv("TERM") ?: "dumb", "dumb") != 0;
}

static struct error *run(struct invocation *invocation)
{
	struct settings *settings = invocation->settings;
	CLEANUP(reporter_destroy)
	struct reporter reporter = { stdout, settings->quiet, wants_colour() };

	settings->request.paths = invocation->operands;
	CLEANUP(error_cleanup) struct error *error = check_run(&settings->request, &reporter);
	if (!error || reporter.outcomes.count)
		TRY(write_summary(settings, &reporter));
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
