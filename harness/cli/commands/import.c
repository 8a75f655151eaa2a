#include "corpus/import.h"
#include "cli/command.h"

struct settings {
	struct import_request request;
	enum option_switch anonymize;
	bool quiet;
};

#define AT(member) offsetof(struct settings, member)
static const struct option_spec options[] = {
	{ "anonymize", 0, OPTION_SWITCH, AT(anonymize), NULL,
	  "take out what is private (default); --no-anonymize keeps everything" },
	{ "symfs", 0, OPTION_TEXT, AT(request.symbols.symfs), "FOLDER",
	  "look for the recorded binaries under this folder" },
	{ "kallsyms", 0, OPTION_TEXT, AT(request.symbols.kallsyms), "FILE",
	  "the recorded kernel's symbols" },
	{ "extend", 0, OPTION_TEXT, AT(request.extension), "FILE",
	  "an extension file that the capture needs" },
	{ "quiet", 'q', OPTION_FLAG, AT(quiet), NULL, "do not show what the capture holds" },
	{ 0 },
};

static struct error *run(struct invocation *invocation)
{
	struct settings *settings = invocation->settings;

	settings->request.capture = invocation->operands.items[0];
	settings->request.folder = invocation->operands.items[1];
	settings->request.anonymize = settings->anonymize != SWITCH_OFF;
	settings->request.symbols.notes = invocation->notes;
	return import_run(&settings->request, settings->quiet ? NULL : stdout);
}

const struct command command_import = {
	.name = "import",
	.operands = "CAPTURE CASE_FOLDER",
	.summary = "Turn a recording into a case, with its symbols frozen beside it",
	.example = "perfreplay import perf.data corpus/my-server",
	.options = options,
	.settings_size = sizeof(struct settings),
	.least_operands = 2,
	.most_operands = 2,
	.run = run,
};
