#include "bench/compare.h"
#include "base/file.h"
#include "base/text.h"
#include "bench/publish.h"
#include "bench/subject.h"
#include "cli/command.h"
#include "cli/terminal.h"

struct settings {
	const char *format, *clock;
	double threshold, alpha;
	bool update;
};

#define AT(member) offsetof(struct settings, member)

static const struct option_spec options[] = {
	{ "threshold", 0, OPTION_REAL, AT(threshold), "PERCENT",
	  "the least change that matters (default 5)" },
	{ "alpha", 0, OPTION_REAL, AT(alpha), "CHANCE",
	  "of a false verdict on times, over all workloads (default 0.05)" },
	{ "clock", 0, OPTION_TEXT, AT(clock), "CLOCK", "cpu (default), wall, add or drain" },
	{ "update", 0, OPTION_FLAG, AT(update), NULL, "store NEW in OLD, a folder of baselines" },
	{ "format", 0, OPTION_TEXT, AT(format), "FORMAT", "text, markdown, tsv, csv or json" },
	{ 0 },
};

static bool is_result(const char *path)
{
	AUTO_FREE char *inside = memory_format("%s/" PUBLISHED_RESULT, path);

	return !file_is_folder(path) || file_exists(inside);
}

/* The path is a result, or the folder of a run. */
static struct error *load(struct result *result, const char *path)
{
	AUTO_FREE char *inside = memory_format("%s/" PUBLISHED_RESULT, path);

	return result_load(result, file_is_folder(path) ? inside : path);
}

static struct error *find_clock(const char *name, enum timing *timing)
{
	struct nearest nearest = { .typed = name };
	static const char *const names[TIMING_COUNT] = { "cpu", "wall", "add", "drain" };

	for (*timing = 0; *timing < TIMING_COUNT; ++*timing) {
		if (!strcasecmp(name, names[*timing]))
			return NULL;
		nearest_offer(&nearest, names[*timing]);
	}
	return nearest_error(&nearest, "clock");
}

static struct error *compare_subjects(struct invocation *invocation,
				      struct bench_comparison *comparison)
{
	const struct settings *settings = invocation->settings;
	const char **operands = invocation->operands.items;
	struct time_question question = { operands[1], operands[2], .percent = settings->threshold,
					  .alpha = settings->alpha };
	CLEANUP(result_destroy) struct result result = { 0 };

	TRY(find_clock(settings->clock, &question.timing));
	TRY(load(&result, operands[0]));
	TRY(subject_name_plugin(&result, &question.old));
	TRY(subject_name_plugin(&result, &question.new));
	return compare_times(&result, &question, comparison);
}

static bool built_alike(const struct result *a, const struct result *b)
{
	for (enum setting i = SETTING_COMPILER; i <= SETTING_ARCHITECTURE; i++)
		if (strcmp(a->settings[i], b->settings[i]) != 0)
			return false;
	return true;
}

/* Leaves the comparison empty if it stores a baseline. */
static struct error *compare_with_baseline(struct invocation *invocation, const struct result *new,
					   struct bench_comparison *comparison)
{
	const struct settings *settings = invocation->settings;
	CLEANUP(result_destroy) struct result old = { 0 };
	AUTO_FREE char *path = memory_format("%s/%s-%s.json", invocation->operands.items[0],
					     text_base_name(new->settings[SETTING_COMPILER]),
					     text_base_name(new->settings[SETTING_ARCHITECTURE]));

	if (settings->update) {
		TRY(result_save(new, path,
				(struct output_rules){
					"compare", OUTPUT_INPUTS(invocation->operands.items[1]),
					.make_parents = true, .notes = invocation->notes }));
		terminal_say("wrote %s", path);
		return NULL;
	}
	if (!file_exists(path))
		return error_create(
			ERROR_USAGE,
			"nothing was compared: %s has no " PUBLISHED_RESULT
			", and there is no baseline %s; 'make baseline' or --update writes it",
			invocation->operands.items[0], path);
	TRY(result_load(&old, path));
	if (!built_alike(&old, new))
		return error_create(
			ERROR_USAGE,
			"nothing was compared: %s is for the compiler flags '%s', not '%s'", path,
			old.settings[SETTING_FLAGS], new->settings[SETTING_FLAGS]);
	TRY(compare_figures(&old, new, settings->threshold, comparison));
	/* A workload that is gone would otherwise go unguarded without a word. */
	comparison->worse += comparison->missing;
	return NULL;
}

static struct error *compare_results(struct invocation *invocation,
				     struct bench_comparison *comparison)
{
	const struct settings *settings = invocation->settings;
	const char **operands = invocation->operands.items;
	CLEANUP(result_destroy) struct result old = { 0 };
	CLEANUP(result_destroy) struct result new = { 0 };

	TRY(load(&new, operands[1]));
	if (settings->update || !is_result(operands[0]))
		return compare_with_baseline(invocation, &new, comparison);
	TRY(load(&old, operands[0]));
	if (!built_alike(&old, &new))
		notes_add(invocation->notes, "the compilers, flags or architectures differ");
	vector_each(each, &new.measurements)
		if ((*each)->timings[TIMING_CPU].count)
			notes_add(invocation->notes,
				  "times are judged only within one run, where they take turns: "
				  "perfreplay compare RESULT OLD_SUBJECT NEW_SUBJECT");
	return compare_figures(&old, &new, settings->threshold, comparison);
}

static struct error *run(struct invocation *invocation)
{
	const struct settings *settings = invocation->settings;
	CLEANUP(bench_comparison_destroy) struct bench_comparison comparison = { 0 };
	bool subjects = invocation->operands.count == 3;
	table_renderer *write;

	TRY(render_find_format(settings->format, &write));
	if (!(settings->alpha > 0 && settings->alpha < 1))
		return error_create(ERROR_USAGE, "--alpha must lie between 0 and 1");
	if (subjects && settings->update)
		return error_create(ERROR_USAGE, "--update takes a folder and a result");
	TRY(subjects ? compare_subjects(invocation, &comparison)
		     : compare_results(invocation, &comparison));
	if (comparison.table.row_count)
		write(&comparison.table, stdout);
	if (comparison.worse) {
		fflush(stdout);
		terminal_say("%zu of %zu got worse", comparison.worse, comparison.table.row_count);
		invocation->status = STATUS_FAILED;
	} else if (comparison.unjudged) {
		return error_create(ERROR_USAGE,
				    "too few rounds for any verdict on %zu of %zu workloads: at "
				    "this --alpha, bench needs --rounds %zu or more",
				    comparison.unjudged, comparison.table.row_count,
				    comparison.rounds_needed);
	}
	return NULL;
}

const struct command command_compare = {
	.name = "compare",
	.operands = "OLD NEW | RESULT OLD_SUBJECT NEW_SUBJECT",
	.summary = "Judge the figures of two results, or the times of two subjects in one",
	.example = "perfreplay compare results/mine hash ./mine.so",
	.options = options,
	.defaults = &(const struct settings){ "text", "cpu", .threshold = 5, .alpha = 0.05 },
	.settings_size = sizeof(struct settings),
	.least_operands = 2,
	.most_operands = 3,
	.run = run,
};
