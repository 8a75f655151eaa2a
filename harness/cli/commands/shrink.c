#include "shrink/shrink.h"
#include "base/output.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "corpus/case.h"

struct settings {
	struct shrink_request request;
	enum option_switch anonymize;
	bool quiet;
};

#define AT(member) offsetof(struct settings, member)
static const struct option_spec options[] = {
	{ "input", 'i', OPTION_TEXT, AT(request.capture), "FILE",
	  "the capture, or a case (default: a pipe on standard input, else perf.data)" },
	{ "output", 'o', OPTION_TEXT, AT(request.output), "FILE",
	  "the result (default: shrunk.data)" },
	{ "anonymize", 0, OPTION_SWITCH, AT(anonymize), NULL,
	  "take out what is private (default); --no-anonymize keeps everything" },
	{ "perf", 0, OPTION_LIST, AT(request.predicate.perfs), "PATH",
	  "once: against perfreplay; twice: against each other" },
	{ "engine", 0, OPTION_LIST, AT(request.predicate.engines), "NAME",
	  "once: against the reference engine; twice: against each other" },
	{ "run", 0, OPTION_TEXT, AT(request.predicate.query), "QUERY",
	  "what they disagree on (default: 'report -n')" },
	{ "symfs", 0, OPTION_TEXT, AT(request.predicate.symfs), "FOLDER",
	  "the binaries that the readers see (default: symbols, beside the capture)" },
	{ "kallsyms", 0, OPTION_TEXT, AT(request.predicate.kallsyms), "FILE",
	  "the kernel symbols that they see (default: symbols/kallsyms, beside it)" },
	{ "timeout", 0, OPTION_REAL, AT(request.predicate.seconds), "SECONDS",
	  "for each run; 0 for none (default: 60)" },
	{ "quiet", 'q', OPTION_FLAG, AT(quiet), NULL, "print nothing but errors" },
	{ 0 },
};

static void print_result(struct shrink_result *result, const char *output)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	text_append_printable(&text, output);
	buffer_format(&text,
		      ": %" PRIu64 " of %" PRIu64 " records, %" PRIu64 " of %" PRIu64
		      " samples, after %" PRIu64 " tries\nstill fails: %s\n",
		      result->after.records, result->before.records, result->after.samples,
		      result->before.samples, result->tries, buffer_text(&result->signature.kind));
	text_append_lines(&text, "  ", buffer_text(&result->signature.details));
	if (result->has_own_symbols) {
		buffer_append_text(&text, "it needs its renamed symbols, in ");
		text_append_printable(&text, output);
		buffer_append_text(&text, SHRINK_SYMBOLS_SUFFIX "\n");
	}
	fputs(buffer_text(&text), output_is_stdout(output) ? stderr : stdout);
}

/* Readers get the symbols that they would get from check or diff, and so fail in the same way. */
static void complete_paths(struct shrink_request *request, struct arena *arena)
{
	struct predicate_request *predicate = &request->predicate;
	const char *path = text_trim_slashes(request->capture, arena);

	if (file_exists(arena_format(arena, "%s/" CASE_FILE, path))) {
		request->case_folder = path;
		request->capture = path = arena_format(arena, "%s/" CASE_CAPTURE, path);
	}
	if (predicate->command.count)
		return;
	predicate->symfs = predicate->symfs ?: case_find_beside(path, CASE_SYMBOLS, arena);
	predicate->kallsyms = predicate->kallsyms ?: case_find_beside(path, CASE_KALLSYMS, arena);
}

static struct error *run(struct invocation *invocation)
{
	struct settings *settings = invocation->settings;
	struct shrink_request *request = &settings->request;
	struct progress progress = { "shrinking" };
	struct shrink_result result = { 0 };
	CLEANUP(arena_destroy) struct arena arena = { 0 };

	request->capture = request->capture ?: capture_default_path();
	request->predicate.command = invocation->operands;
	request->anonymize = settings->anonymize != SWITCH_OFF;
	request->notes = invocation->notes;
	complete_paths(request, &arena);
	request->progress = settings->quiet ? NULL : progress_show;
	request->progress_context = &progress;
	struct error *error = shrink_run(request, &result);
	progress_clear(&progress);
	if (!error && !settings->quiet)
		print_result(&result, request->output);
	failure_signature_destroy(&result.signature);
	return error;
}

const struct command command_shrink = {
	.name = "shrink",
	.operands = "[-- COMMAND... {} ...]",
	.summary = "Cut a capture down while two readers still disagree, or a command still fails",
	.example = "perfreplay shrink -i perf.data --perf old/perf --perf new/perf "
		   "--run 'report -n -s local_weight,weight'",
	.options = options,
	.defaults =
		&(const struct settings){ { .output = "shrunk.data", .predicate.seconds = 60 } },
	.settings_size = sizeof(struct settings),
	.most_operands = SIZE_MAX,
	.run = run,
};
