#include <unistd.h>

#include "base/text.h"
#include "cli/command.h"
#include "scenario/extension.h"
#include "scenario/scenario.h"

struct settings {
	const char *output, *symbols, *seed, *extend;
	const char *byte_order, *compression, *level, *shards;
	enum option_switch pipe;
};

#define AT(member) offsetof(struct settings, member)

static const struct option_spec options[] = {
	{ "output", 'o', OPTION_TEXT, AT(output), "FILE",
	  "the capture (default: perf.data); - is standard output, in pipe mode" },
	{ "symfs", 0, OPTION_TEXT, AT(symbols), "FOLDER",
	  "where symbol files go (default: symbols, beside the capture)" },
	{ "extend", 0, OPTION_TEXT, AT(extend), "FILE", "declare new fields, values and records" },
	{ "seed", 0, OPTION_TEXT, AT(seed), "N", "in place of the scenario's seed" },
	{ "byte-order", 0, OPTION_TEXT, AT(byte_order), "ORDER", "little or big" },
	{ "pipe", 0, OPTION_SWITCH, AT(pipe), NULL, "write pipe mode" },
	{ "compression", 0, OPTION_TEXT, AT(compression), "TYPE",
	  "none, compressed or compressed2" },
	{ "level", 0, OPTION_TEXT, AT(level), "N", "zstd's level, up to 15; 0 only stores" },
	{ "shards", 0, OPTION_TEXT, AT(shards), "N",
	  "write a directory of N data files, as perf record --threads does" },
	{ 0 },
};

static void add_override(struct strings *pairs, const char *key, const char *value)
{
	if (!value)
		return;
	vector_push(pairs, key);
	vector_push(pairs, value);
}

static struct error *run(struct invocation *invocation)
{
	const struct settings *settings = invocation->settings;
	CLEANUP(vector_destroy) struct strings overrides = { 0 };
	const char *scenario = invocation->operands.items[0];
	bool to_stdout = output_is_stdout(settings->output);
	struct output_rules rules = { "synth", OUTPUT_INPUTS(scenario, settings->extend),
				      .recognise = scenario_wrote,
				      .mode = output_mode_like(scenario),
				      .notes = invocation->notes };
	struct scenario_options compile = { .symbols = settings->symbols, .rules = &rules };
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	u64 seed;

	TRY(extension_load(settings->extend, &arena, &compile.schema));
	if (to_stdout && isatty(STDOUT_FILENO))
		return error_create(ERROR_USAGE, "a capture is not written to a terminal");
	if (settings->seed && !text_to_u64(settings->seed, &seed))
		return error_create(ERROR_USAGE, "--seed: '%s' is not a number", settings->seed);
	compile.seed = settings->seed ? &seed : NULL;
	if (settings->pipe || !strcmp(settings->output, "-"))
		add_override(&overrides, "pipe", settings->pipe == SWITCH_OFF ? "false" : "true");
	add_override(&overrides, "byte_order", settings->byte_order);
	add_override(&overrides, "compression", settings->compression);
	add_override(&overrides, "level", settings->level);
	add_override(&overrides, "shards", settings->shards);
	vector_push(&overrides, NULL);
	compile.overrides = overrides.items;
	return scenario_compile_file(scenario, settings->output, &compile);
}

const struct command command_synth = {
	.name = "synth",
	.operands = "SCENARIO",
	.summary = "Compile a YAML scenario to a perf.data, with its symbols beside it",
	.example = "perfreplay synth scenario.yaml -o perf.data",
	.options = options,
	.defaults = &(const struct settings){ .output = "perf.data" },
	.settings_size = sizeof(struct settings),
	.least_operands = 1,
	.most_operands = 1,
	.run = run,
};
