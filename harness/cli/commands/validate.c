#include <strings.h>

#include "base/text.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "scenario/extension.h"
#include "validate/output.h"

struct settings {
	const char *format, *extension, *corpus;
	struct option_list inputs;
	bool strict, quiet;
};

#define SETTING(name) offsetof(struct settings, name)

static const struct option_spec options[] = {
	{ "input", 'i', OPTION_LIST, SETTING(inputs), "FILE",
	  "a capture, as the other commands name it" },
	{ "strict", 0, OPTION_FLAG, SETTING(strict), NULL, "fail on notes too" },
	{ "format", 0, OPTION_TEXT, SETTING(format), "FORMAT", "text (the default), tap or json" },
	{ "extend", 0, OPTION_TEXT, SETTING(extension), "FILE",
	  "accept and check what this extension declares" },
	{ "corpus", 0, OPTION_TEXT, SETTING(corpus), "FOLDER",
	  "measure coverage against this corpus, not the default one" },
	{ "quiet", 'q', OPTION_FLAG, SETTING(quiet), NULL,
	  "print only the findings and a line for each file" },
	{ 0 },
};

static const struct format {
	const char *name;
	void (*write)(const struct validation_output *output, FILE *out);
} formats[] = {
	{ "text", validation_write_text },
	{ "tap", validation_write_tap },
	{ "json", validation_write_json },
};

static struct error *find_format(const char *name, const struct format **format)
{
	struct nearest nearest = { name };

	for (*format = formats; *format < formats + ARRAY_SIZE(formats); ++*format) {
		if (!strcasecmp((*format)->name, name))
			return NULL;
		nearest_offer(&nearest, (*format)->name);
	}
	return nearest_error(&nearest, "format");
}

/* A capture can be validated without a corpus, unless one was asked for. */
static struct error *load_coverage(const struct invocation *invocation, struct coverage *coverage)
{
	const struct settings *settings = invocation->settings;

	if (settings->quiet && !settings->corpus)
		return NULL;
	CLEANUP(error_cleanup)
	struct error *error = coverage_load(coverage, settings->corpus, invocation->notes);
	if (!error || settings->corpus)
		return TAKE(error);
	notes_add(invocation->notes, "coverage is not shown: %s with --corpus", error->message);
	return NULL;
}

static struct error *run(struct invocation *invocation)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(coverage_destroy) struct coverage coverage = { 0 };
	const struct settings *settings = invocation->settings;
	struct option_list inputs = settings->inputs;
	size_t count = inputs.count + invocation->operands.count;
	const struct format *format;
	const struct schema *schema;

	const char *unnamed = capture_default_path();
	if (!count && !strcmp(unnamed, "-"))
		inputs = (struct option_list){ &unnamed, ++count };
	if (!count)
		return error_create(ERROR_USAGE, "usage: perfreplay validate [OPTION...] FILE...");
	TRY(find_format(settings->format, &format));
	TRY(extension_load(settings->extension, &arena, &schema));
	TRY(load_coverage(invocation, &coverage));
	AUTO_FREE struct validation *files = memory_allocate(count, sizeof(*files));
	for (struct validation *file = files; file < files + count; file++) {
		size_t i = file - files;

		validate_capture(i < inputs.count ? inputs.items[i]
						  : invocation->operands.items[i - inputs.count],
				 schema, file);
		census_cover(&file->census, &coverage.census);
		if (file->failure) {
			terminal_say("%s", file->failure->message);
			invocation->status = STATUS_CANNOT_RUN;
		} else if (!validation_passes(file, settings->strict) && !invocation->status) {
			invocation->status = STATUS_FAILED;
		}
	}
	format->write(&(struct validation_output){ files, count, coverage.corpus ? &coverage : NULL,
						   settings->strict, settings->quiet },
		      stdout);
	for (size_t i = 0; i < count; i++)
		validation_destroy(&files[i]);
	return NULL;
}

const struct command command_validate = {
	.name = "validate",
	.operands = "FILE...",
	.summary = "Check that captures are well formed, byte for byte",
	.example = "perfreplay validate --strict perf.data",
	.options = options,
	.defaults = &(const struct settings){ .format = "text" },
	.settings_size = sizeof(struct settings),
	.most_operands = SIZE_MAX,
	.run = run,
};
