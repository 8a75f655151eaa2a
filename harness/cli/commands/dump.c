#include "scenario/dump.h"
#include "base/output.h"
#include "cli/command.h"
#include "scenario/extension.h"

struct settings {
	const char *input, *output, *records, *extend;
	struct option_list types;
};

#define AT(member) offsetof(struct settings, member)

static const struct option_spec options[] = {
	{ "input", 'i', OPTION_TEXT, AT(input), "FILE",
	  "the capture; - is standard input (default: a pipe there, else perf.data)" },
	{ "output", 'o', OPTION_TEXT, AT(output), "FILE",
	  "the scenario (default: standard output)" },
	{ "records", 0, OPTION_TEXT, AT(records), "RANGE",
	  "only these records, counted from 0: 7, 10-20 or 100-" },
	{ "type", 0, OPTION_LIST, AT(types), "TYPES",
	  "only records of these types, by name or number: sample,mmap2" },
	{ "extend", 0, OPTION_TEXT, AT(extend), "FILE", "declare new fields, values and records" },
	{ 0 },
};

static struct error *run(struct invocation *invocation)
{
	const struct settings *settings = invocation->settings;
	const char *input = invocation->operands.count ? invocation->operands.items[0] : NULL;
	struct capture_options reading = { .keep_payloads = true, .notes = invocation->notes };
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct record_types types = { 0 };
	CLEANUP(capture_cleanup) struct capture *capture = NULL;

	if (input && settings->input)
		return error_create(ERROR_USAGE, "name the capture once: with -i, or by itself");
	TRY(extension_load(settings->extend, &arena, &reading.schema));
	for (size_t i = 0; i < settings->types.count; i++)
		TRY(error_prefix(dump_parse_types(settings->types.items[i], reading.schema, &types),
				 "--type"));

	struct dump_selection selection = { .types = types.items, .type_count = types.count };

	if (settings->records)
		TRY(error_prefix(dump_parse_range(settings->records, &selection), "--records"));
	input = input ?: settings->input ?: capture_default_path();

	const struct output_rules rules = {
		"dump",
		OUTPUT_INPUTS(input, settings->extend),
		.mode = output_mode_like(input),
		.notes = invocation->notes,
	};
	CLEANUP(output_destroy) struct output output = { 0 };

	TRY(output_open(&output, settings->output ?: "-", &rules));
	TRY(capture_open(input, &reading, &capture));

	CLEANUP(error_cleanup)
	struct error *error = dump_capture(capture, &selection, output.stream);

	if (!error || error->kind == ERROR_DAMAGE)
		TRY(output_commit(&output));
	return TAKE(error);
}

const struct command command_dump = {
	.name = "dump",
	.operands = "[CAPTURE]",
	.summary = "Print a capture as a scenario, which synth compiles back to the same records",
	.example = "perfreplay dump -i perf.data --type sample --records 0-99",
	.options = options,
	.settings_size = sizeof(struct settings),
	.most_operands = 1,
	.run = run,
};
