#include "hunt/hunt.h"

#include <unistd.h>

#include "base/clock.h"
#include "base/parallel.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/terminal.h"

#define DEFAULT_SECONDS 60
#define SECONDS_BETWEEN_LOG_LINES 60

struct settings {
	struct hunt_request request;
	bool quiet;
};

#define AT(member) offsetof(struct settings, member)
static const struct option_spec options[] = {
	{ "perf", 0, OPTION_LIST, AT(request.perfs), "PATH",
	  "once: against perfreplay and the laws; twice: the second against the first" },
	{ "series", 0, OPTION_LIST, AT(request.series), "VERSION",
	  "what to judge each --perf as (default: auto)" },
	{ "engine", 0, OPTION_TEXT, AT(request.engine), "PATH.so",
	  "hunt in this engine, in place of a perf" },
	{ "seconds", 0, OPTION_REAL, AT(request.seconds), "N",
	  "stop after this time (default: 60, or no limit with --captures)" },
	{ "captures", 0, OPTION_NUMBER, AT(request.captures), "N", "stop after so many captures" },
	{ "findings", 0, OPTION_NUMBER, AT(request.findings), "N", "stop after so many findings" },
	{ "seed", 0, OPTION_NUMBER, AT(request.seed), "S", "of the captures (default: 1)" },
	{ "family", 0, OPTION_TEXT, AT(request.family), "NAME",
	  "generate only this kind of capture" },
	{ "known", 0, OPTION_LIST, AT(request.known), "NAME",
	  "with one --perf, make a finding of this listed defect too" },
	{ "jobs", 'j', OPTION_NUMBER, AT(request.jobs), "N",
	  "captures at a time (default: the CPUs)" },
	{ "output", 'o', OPTION_TEXT, AT(request.output), "FOLDER",
	  "gets a folder for each finding (default: findings)" },
	{ "timeout", 0, OPTION_REAL, AT(request.timeout), "SECONDS",
	  "a run that takes longer is a hang; 0 for no limit (default: 5)" },
	{ "quiet", 'q', OPTION_FLAG, AT(quiet), NULL, "print nothing but findings and errors" },
	{ 0 },
};

struct watch {
	struct progress progress;
	double logged; /* seconds into the hunt */
};

static void show_progress(void *context, const struct hunt *hunt)
{
	struct watch *watch = context;
	const struct hunt_request *request = hunt->request;
	double seconds = clock_seconds() - hunt->start;
	AUTO_FREE char *label = memory_format("captures: %" PRIu64 ", findings: %zu",
					      hunt->captures, hunt->findings.count);

	watch->progress.label = label;
	if (request->captures)
		progress_show(&watch->progress, hunt->captures, request->captures);
	else
		progress_show(&watch->progress, (u64)seconds, (u64)request->seconds + 1);
	if (!isatty(STDERR_FILENO) && seconds >= watch->logged + SECONDS_BETWEEN_LOG_LINES) {
		terminal_say("after %.0f s, %s", seconds, label);
		watch->logged = seconds;
	}
}

static void show_finding(void *context, const struct finding *finding)
{
	CLEANUP(buffer_destroy) struct buffer folder = { 0 };
	const struct trial *trial = &finding->trial;

	progress_clear(&((struct watch *)context)->progress);
	text_append_printable(&folder, finding->folder);
	printf("%s: %s%s%s: %s; samples: %" PRIu64 "\n", buffer_text(&folder), trial->query,
	       trial->then ? ", then " : "", trial->then ?: "", finding->symptom,
	       trial_count_samples(trial));
	fflush(stdout);
}

static void print_summary(const struct hunt *hunt)
{
	const u64 *results = hunt->results;

	if (hunt->defects.count)
		fputs("counted, not reported:", stdout);
	vector_each(defect, &hunt->defects)
		printf(" %s (%" PRIu64 ")%s", defect->name, defect->times,
		       defect == vector_last(&hunt->defects) ? "\n" : ",");
	printf("seed %" PRIu64 ", captures: %" PRIu64 "; queries: %" PRIu64 " agree, %" PRIu64
	       " not judged, %" PRIu64 " known, %" PRIu64 " did not repeat, %" PRIu64
	       " fail; findings: %zu\n",
	       hunt->request->seed, hunt->captures, results[RESULT_AGREES],
	       results[RESULT_UNANSWERED], results[RESULT_KNOWN], hunt->unrepeated,
	       results[RESULT_FAILS] - hunt->unrepeated, hunt->findings.count);
}

static struct error *run(struct invocation *invocation)
{
	struct settings *settings = invocation->settings;
	struct hunt_request *request = &settings->request;
	CLEANUP(hunt_destroy) struct hunt hunt = { request };
	struct watch watch = { 0 };

	if (request->seconds == 0 && !request->captures)
		request->seconds = DEFAULT_SECONDS;
	request->jobs = request->jobs ?: parallel_cpu_count();
	request->progress = settings->quiet ? NULL : show_progress;
	request->found = show_finding;
	request->context = &watch;

	struct error *error = hunt_run(&hunt);

	request->context = NULL;
	progress_clear(&watch.progress);
	if (!error && !settings->quiet)
		print_summary(&hunt);
	invocation->status = hunt.findings.count ? STATUS_FAILED : STATUS_SUCCESS;
	return error;
}

const struct command command_hunt = {
	.name = "hunt",
	.summary = "Find bugs in a perf or an engine with random captures and queries",
	.example = "perfreplay hunt --perf old/perf --perf new/perf --seconds 600",
	.options = options,
	.defaults = &(const struct settings){ { .output = "findings", .seed = 1, .timeout = 5 } },
	.settings_size = sizeof(struct settings),
	.run = run,
};
