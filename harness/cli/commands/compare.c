#include "bench/compare.h"
#include "base/file.h"
#include "base/text.h"
#include "bench/history.h"
#include "bench/page.h"
#include "bench/publish.h"
#include "bench/subject.h"
#include "cli/command.h"
#include "cli/terminal.h"

#define COMPARE_PAGE "compare.html"
#define HISTORY_PAGE "history.html"

struct settings {
	const char *format, *clock, *output;
	double threshold, alpha;
	bool update, history, keep_order;
};

#define AT(member) offsetof(struct settings, member)

static const struct option_spec options[] = {
	{ "threshold", 0, OPTION_REAL, AT(threshold), "PERCENT",
	  "the least change that matters (default 5)" },
	{ "alpha", 0, OPTION_REAL, AT(alpha), "CHANCE",
	  "of a false verdict on times, over all workloads (default 0.05)" },
	{ "clock", 0, OPTION_TEXT, AT(clock), "CLOCK", "cpu (default), wall, add or drain" },
	{ "update", 0, OPTION_FLAG, AT(update), NULL, "store NEW in OLD, a folder of baselines" },
	{ "history", 0, OPTION_FLAG, AT(history), NULL,
	  "follow the figures over many results, and list the commits at which one stepped" },
	{ "keep-order", 0, OPTION_FLAG, AT(keep_order), NULL,
	  "with --history: take the results as given, not by date" },
	{ "output", 'o', OPTION_TEXT, AT(output), "FOLDER", "write charts and an HTML page there" },
	{ "format", 0, OPTION_TEXT, AT(format), "FORMAT", "text, markdown, tsv, csv or json" },
	{ 0 },
};

/* The state of one run of the command. */
struct compare_run {
	struct invocation *invocation;
	const struct settings *settings;
	const char **operands;
	table_renderer *write;
	struct strings files;	/* that were read */
	struct result old, new; /* only `new` if two subjects are compared */
	struct bench_comparison comparison;
	bool gate; /* the old result is a baseline */
	struct arena arena;
};

static void compare_run_destroy(struct compare_run *state)
{
	vector_destroy(&state->files);
	result_destroy(&state->old);
	result_destroy(&state->new);
	bench_comparison_destroy(&state->comparison);
	arena_destroy(&state->arena);
}

static bool is_result(const char *path)
{
	AUTO_FREE char *inside = memory_format("%s/" PUBLISHED_RESULT, path);

	return !file_is_folder(path) || file_exists(inside);
}

/* The path is a result, or the folder of a run. */
static const char *file_of(struct compare_run *state, const char *path)
{
	const char *inside = arena_format(&state->arena, "%s/" PUBLISHED_RESULT, path);

	return *vector_push(&state->files, file_is_folder(path) ? inside : path);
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

static struct error *judge_subjects(struct compare_run *state)
{
	struct notes *notes = state->invocation->notes;
	const struct measurement *old, *new;
	enum timing timing;

	TRY(find_clock(state->settings->clock, &timing));
	TRY(result_load(&state->new, file_of(state, state->operands[0])));
	TRY(subject_find(&state->new, state->operands[1], notes, &old));
	TRY(subject_find(&state->new, state->operands[2], notes, &new));
	return compare_subjects(&state->new, old, new, timing, &state->comparison);
}

static const char *baseline_path(struct compare_run *state)
{
	const char *const *settings = state->new.settings;

	return arena_format(&state->arena, "%s/%s-%s.json", state->operands[0],
			    text_base_name(settings[SETTING_COMPILER]),
			    text_base_name(settings[SETTING_ARCHITECTURE]));
}

static struct error *store_baseline(struct compare_run *state)
{
	TRY(result_load(&state->new, file_of(state, state->operands[1])));

	const char *path = baseline_path(state);

	TRY(result_save(&state->new, path,
			(struct output_rules){ "compare", OUTPUT_INPUTS(state->operands[1]),
					       .make_parents = true,
					       .notes = state->invocation->notes }));
	terminal_say("wrote %s", path);
	return NULL;
}

static struct error *load_baseline(struct compare_run *state, const char *path)
{
	if (!file_exists(path))
		return error_create(
			ERROR_USAGE,
			"nothing was compared: %s has no " PUBLISHED_RESULT
			", and there is no baseline %s; 'make baseline' or --update writes it",
			state->operands[0], path);
	TRY(result_load(&state->old, file_of(state, path)));
	if (!result_built_alike(&state->old, &state->new))
		return error_create(
			ERROR_USAGE,
			"nothing was compared: %s is for the compiler flags '%s', not '%s'", path,
			state->old.settings[SETTING_FLAGS], state->new.settings[SETTING_FLAGS]);
	return NULL;
}

static struct error *load_old_result(struct compare_run *state, const char *path)
{
	struct notes *notes = state->invocation->notes;

	TRY(result_load(&state->old, file_of(state, path)));
	if (!result_built_alike(&state->old, &state->new))
		notes_add(notes, "the compilers, flags or architectures differ");
	vector_each(each, &state->new.measurements)
		if ((*each)->timings[TIMING_CPU].count)
			notes_add(notes,
				  "times are judged only within one run, where they take turns: "
				  "perfreplay compare RESULT OLD_SUBJECT NEW_SUBJECT");
	return NULL;
}

static struct error *judge_results(struct compare_run *state)
{
	struct bench_comparison *comparison = &state->comparison;

	if (text_ends_with(state->operands[1], ".so") && !file_is_folder(state->operands[1]))
		return error_create(ERROR_USAGE,
				    "plugins are compared within one result: run 'perfreplay bench "
				    "engines --engine OLD.so --engine NEW.so -o RESULT', and then "
				    "'perfreplay compare RESULT OLD.so NEW.so'");
	TRY(result_load(&state->new, file_of(state, state->operands[1])));
	state->gate = !is_result(state->operands[0]);

	const char *old = state->gate ? baseline_path(state) : state->operands[0];

	TRY(state->gate ? load_baseline(state, old) : load_old_result(state, old));
	comparison->old_name = result_keep(&state->old, old);
	comparison->new_name = result_keep(&state->new, state->operands[1]);
	TRY(compare_results(&state->old, &state->new, comparison));
	/* A workload that is gone would otherwise go unguarded without a word. */
	if (state->gate)
		comparison->worse += comparison->missing;
	return NULL;
}

static struct error *open_page(struct compare_run *state, const char *file, const char *title,
			       struct page *page)
{
	return page_open(page, state->settings->output, file, title,
			 (struct output_rules){ "compare", state->files.items, state->files.count,
						.make_parents = true,
						.notes = state->invocation->notes });
}

static struct error *commit_page(struct compare_run *state, const char *file, struct page *page)
{
	const struct notes *notes = state->invocation->notes;

	for (size_t i = 0; i < notes_count(notes); i++)
		page_add_text(page, notes_text(notes, i));
	TRY(page_commit(page));
	terminal_say("wrote %s/%s", state->settings->output, file);
	return NULL;
}

static struct error *publish_comparison(struct compare_run *state)
{
	const struct bench_comparison *comparison = &state->comparison;
	CLEANUP(page_destroy) struct page page = { 0 };
	CLEANUP(buffer_destroy) struct buffer script = { 0 };

	TRY(open_page(state, COMPARE_PAGE, "perfreplay comparison", &page));
	if (state->old.measurements.count)
		page_add_settings(&page, &state->old);
	page_add_settings(&page, &state->new);
	if (comparison->means.row_count) {
		render_html(&comparison->means, page.output.stream);
		compare_write_chart(comparison, &script);
		TRY(page_add_chart(&page, "compare", "New against old", &script));
	}
	render_html(&comparison->table, page.output.stream);
	return commit_page(state, COMPARE_PAGE, &page);
}

static struct error *conclude(struct compare_run *state)
{
	const struct bench_comparison *comparison = &state->comparison;
	size_t rows = comparison->table.row_count;

	if (comparison->worse) {
		terminal_say("%zu of %zu got worse", comparison->worse, rows);
		state->invocation->status = STATUS_FAILED;
	} else if (comparison->unjudged) {
		return error_create(ERROR_USAGE,
				    "too few rounds for any verdict on %zu of %zu workloads: at "
				    "this --alpha, bench needs --rounds %zu or more",
				    comparison->unjudged, rows, comparison->rounds_needed);
	} else if (comparison->incomparable && (state->gate || !comparison->means.row_count)) {
		return error_create(ERROR_USAGE,
				    "%zu of %zu figures cannot be compared, as their shapes have "
				    "changed since %s; %s",
				    comparison->incomparable, rows, comparison->old_name,
				    state->gate ? "'make baseline' or --update renews it"
						: "measure both with one version");
	}
	return NULL;
}

static struct error *run_comparison(struct compare_run *state)
{
	struct bench_comparison *comparison = &state->comparison;
	bool for_people = state->write == render_text || state->write == render_markdown;

	*comparison = (struct bench_comparison){ state->settings->threshold, state->settings->alpha,
						 !for_people, state->invocation->notes };
	TRY(state->invocation->operands.count == 3 ? judge_subjects(state) : judge_results(state));
	state->write(&comparison->table, stdout);
	if (for_people && comparison->means.row_count) {
		putchar('\n');
		state->write(&comparison->means, stdout);
	}
	fflush(stdout);
	if (state->settings->output)
		TRY(publish_comparison(state));
	return conclude(state);
}

static struct error *publish_history(struct compare_run *state, const struct history *history)
{
	CLEANUP(page_destroy) struct page page = { 0 };

	TRY(open_page(state, HISTORY_PAGE, "perfreplay history", &page));
	page_add_settings(&page, &vector_last(&history->revisions)->result);
	if (history->steps.row_count)
		render_html(&history->steps, page.output.stream);
	for (enum figure i = FIGURE_COUNT - 1; i >= FIGURE_PEAK_BYTES; i--) {
		CLEANUP(buffer_destroy) struct buffer script = { 0 };
		const char *figure = result_figure_names[i];

		if (history_write_chart(history, i, state->invocation->notes, &script))
			TRY(page_add_chart(&page, arena_format(&state->arena, "history-%s", figure),
					   figure, &script));
	}
	return commit_page(state, HISTORY_PAGE, &page);
}

/* A folder that is no run stands for the runs and the JSON files in it. */
static struct error *add_to_history(struct compare_run *state, struct history *history,
				    const char *path)
{
	CLEANUP(vector_destroy) struct strings names = { 0 };
	size_t before = history->revisions.count;

	path = text_trim_slashes(path, &state->arena);
	if (is_result(path))
		return history_add(history, path, file_of(state, path));
	TRY(file_list_folder(path, &state->arena, &names));
	vector_each(name, &names) {
		const char *inside = arena_format(&state->arena, "%s/%s", path, *name);

		if (file_is_folder(inside) ? is_result(inside) : text_ends_with(inside, ".json"))
			TRY(history_add(history, inside, file_of(state, inside)));
	}
	if (history->revisions.count == before)
		return error_create(ERROR_USAGE, "%s holds no results", path);
	return NULL;
}

static struct error *run_history(struct compare_run *state)
{
	const struct settings *settings = state->settings;
	CLEANUP(history_destroy) struct history history = { 0 };

	for (size_t i = 0; i < state->invocation->operands.count; i++)
		TRY(add_to_history(state, &history, state->operands[i]));
	if (!settings->keep_order)
		history_sort(&history);
	TRY(history_find_steps(&history, settings->threshold, state->invocation->notes));
	if (history.steps.row_count || state->write != render_text)
		state->write(&history.steps, stdout);
	fflush(stdout);
	if (!history.steps.row_count)
		notes_add(state->invocation->notes,
			  "no figure changed by more than %g%% over %zu results",
			  settings->threshold, history.revisions.count);
	return settings->output ? publish_history(state, &history) : NULL;
}

static struct error *check_usage(const struct settings *settings, size_t operands)
{
	if (!(settings->alpha > 0 && settings->alpha < 1))
		return error_create(ERROR_USAGE, "--alpha must lie between 0 and 1");
	if (settings->update && (operands != 2 || settings->history || settings->output))
		return error_create(ERROR_USAGE,
				    "--update takes a folder and a result, and no --history or -o");
	if (!settings->history && (operands < 2 || operands > 3))
		return error_create(ERROR_USAGE, "give two results, or a result and two of its "
						 "subjects, or --history and many results");
	if (!settings->history && settings->keep_order)
		return error_create(ERROR_USAGE, "--keep-order needs --history");
	if (settings->output && (!*settings->output || output_is_stream(settings->output)))
		return error_create(ERROR_USAGE, "-o needs a folder, not '%s'", settings->output);
	return NULL;
}

static struct error *run(struct invocation *invocation)
{
	const struct settings *settings = invocation->settings;
	CLEANUP(compare_run_destroy)
	struct compare_run state = { invocation, settings, invocation->operands.items };

	TRY(render_find_format(settings->format, &state.write));
	TRY(check_usage(settings, invocation->operands.count));
	if (settings->update)
		return store_baseline(&state);
	return settings->history ? run_history(&state) : run_comparison(&state);
}

const struct command command_compare = {
	.name = "compare",
	.operands = "OLD NEW | RESULT OLD_SUBJECT NEW_SUBJECT | --history RESULT...",
	.summary = "Judge two results or two subjects of one, or follow many over time",
	.example = "perfreplay compare results/mine ./old.so ./new.so -o results/mine",
	.options = options,
	.defaults = &(const struct settings){ "text", "cpu", .threshold = 5, .alpha = 0.05 },
	.settings_size = sizeof(struct settings),
	.least_operands = 1,
	.most_operands = SIZE_MAX,
	.run = run,
};
