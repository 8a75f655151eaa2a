#include "bench/target.h"

#include <sys/utsname.h>

#include "base/file.h"
#include "base/text.h"
#include "bench/captures.h"
#include "corpus/case.h"
#include "format/capture.h"

struct builder {
	struct bench *bench;
	struct targets *targets;
	struct strings names;
};

static const char *keep(struct builder *builder, const char *text)
{
	return text ? arena_copy_text(&builder->bench->arena, text) : NULL;
}

static struct error *add(struct builder *builder, const char *name, const char *line,
			 struct target target)
{
	CLEANUP(query_destroy) struct query parsed = { 0 };

	TRY(options_split(line, &builder->bench->arena, &target.question.words));
	TRY(error_prefix(query_parse(&parsed, target.question.words), "query '%s'", line));
	TRY(bench_check_size(builder->bench, builder->targets->count));
	target.name = bench_unique_name(builder->bench, &builder->names, name);
	target.question.seconds = builder->bench->settings.timeout;
	vector_push(builder->targets, target);
	return NULL;
}

/* With each query of the settings, or else with the usual one. */
static struct error *add_capture(struct builder *builder, const char *name, const char *usual,
				 struct question question)
{
	const struct option_list *queries = &builder->bench->settings.queries;

	for (size_t i = 0; i < MAX(queries->count, 1); i++) {
		const char *line = queries->count ? queries->items[i] : usual;
		AUTO_FREE char *label = memory_format("%s: %s", name, line);

		TRY(add(builder, label, line, (struct target){ .question = question }));
	}
	return NULL;
}

static struct error *add_case(struct builder *builder, const char *folder)
{
	CLEANUP(case_destroy) struct corpus_case loaded = { 0 };

	TRY(case_load(folder, &loaded));

	struct target target = { .question = { .capture = keep(builder, loaded.capture),
					       .symfs = keep(builder, loaded.symfs),
					       .kallsyms = keep(builder, loaded.kallsyms) } };

	if (builder->bench->settings.queries.count)
		return add_capture(builder, loaded.name, NULL, target.question);
	vector_each(query, &loaded.queries) {
		AUTO_FREE char *name = memory_format("%s: %s", loaded.name, query->name);

		target.question.extension = keep(builder, query->extension);
		if (!query->error && !query->damage && !query->only_perf)
			TRY(add(builder, name, query->run, target));
	}
	return NULL;
}

/*
 * perf runs with an empty environment, so this host's symbols are passed explicitly, and every
 * subject gets the same ones.
 */
static struct error *add_file(struct builder *builder, const char *path)
{
	const struct bench_settings *settings = &builder->bench->settings;
	struct question question = { .capture = path,
				     .symfs = settings->symfs ?: "/",
				     .kallsyms = settings->kallsyms };
	CLEANUP(capture_cleanup) struct capture *capture = NULL;
	struct utsname host;

	if (!strcmp(path, "-"))
		return error_create(ERROR_USAGE, "a benchmark reads its input many times, so that "
						 "cannot be standard input");
	if (!file_is_folder(path)) {
		CLEANUP(file_close) int descriptor = -1;

		TRY(file_open_regular(path, &descriptor));
	}
	TRY(capture_open(path, &(struct capture_options){ 0 }, &capture));
	uname(&host);
	if (!settings->symfs && !question.kallsyms && capture->release &&
	    !strcmp(capture->release, host.release))
		question.kallsyms = "/proc/kallsyms";
	return add_capture(builder, *text_base_name(path) ? text_base_name(path) : path,
			   generated_captures[0].query, question);
}

static struct error *add_generated(struct builder *builder, const struct generated_capture *kind,
				   u64 samples)
{
	struct question question = { 0 };
	const char *name;

	TRY(generated_capture_write(builder->bench, kind, samples, &name, &question));
	return add_capture(builder, name, kind->query, question);
}

static struct error *add_all(struct builder *builder, u64 samples, bool all_shapes)
{
	const struct bench_settings *settings = &builder->bench->settings;
	const struct generated_capture *kind = generated_captures;

	for (size_t i = 0; i < settings->inputs.count; i++) {
		const char *path = settings->inputs.items[i];
		AUTO_FREE char *case_file = memory_format("%s/" CASE_FILE, path);

		TRY(file_exists(case_file) ? add_case(builder, path) : add_file(builder, path));
	}
	if (settings->inputs.count)
		return NULL;
	for (size_t i = 0; i < settings->shapes.count; i++) {
		TRY(generated_capture_find(settings->shapes.items[i], &kind));
		TRY(add_generated(builder, kind, samples));
	}
	if (settings->shapes.count)
		return NULL;
	do
		TRY(add_generated(builder, kind, samples));
	while (all_shapes && !settings->queries.count && (++kind)->name);
	return NULL;
}

struct error *targets_create(struct bench *bench, u64 samples, bool all_shapes,
			     struct targets *targets)
{
	struct builder builder = { bench, targets };
	struct error *error = add_all(&builder, bench->settings.samples ?: samples, all_shapes);

	vector_destroy(&builder.names);
	return error;
}

void target_append_arguments(const struct target *target, const char *engine,
			     struct strings *arguments)
{
	struct question question = target->question;

	question.engine = engine;
	question_append_arguments(&question, arguments);
}

struct error *target_run(const struct target *target, struct aggregator *aggregator)
{
	CLEANUP(vector_destroy) struct strings words = { 0 };
	CLEANUP(query_destroy) struct query query = { 0 };
	CLEANUP(answer_destroy) struct answer answer = { 0 };

	target_append_arguments(target, NULL, &words);
	TRY(query_parse(&query, (struct option_list){ words.items, words.count }));

	FILE *nowhere = memory_require(fopencookie(NULL, "w", (cookie_io_functions_t){ 0 }));
	struct error *error = query_run(&query, aggregator, nowhere, &answer);

	fclose(nowhere);
	return error ?: TAKE(answer.damage);
}

struct weighing {
	struct aggregator_usage usage; /* first, to be copied back */
	const struct target *target;
	struct aggregator *aggregator;
};

static struct error *weigh(void *context)
{
	struct weighing *weighing = context;

	TRY(target_run(weighing->target, weighing->aggregator));
	weighing->usage = aggregator_usage(weighing->aggregator);
	return NULL;
}

struct error *target_weigh(const struct bench *bench, const struct target *target,
			   struct aggregator *aggregator, struct measurement *measurement)
{
	struct weighing weighing = { .target = target, .aggregator = aggregator };

	TRY(bench_call_apart(bench, weigh, &weighing, sizeof(weighing.usage)));
	measurement->figures[FIGURE_PEAK_BYTES] = weighing.usage.peak_bytes;
	measurement->figures[FIGURE_ALLOCATIONS] = weighing.usage.allocations;
	return NULL;
}

struct error *bench_floor(const char *path, u64 *records, u64 *samples)
{
	CLEANUP(capture_cleanup) struct capture *capture = NULL;
	u64 all = 0, sampled = 0;

	TRY(capture_open(path, &(struct capture_options){ 0 }, &capture));
	for (struct record record; capture_next(capture, &record); all++)
		sampled += record.type == RECORD_SAMPLE;
	*records = all;
	*samples = sampled;
	return TAKE(capture->failure) ?: TAKE(capture->damage);
}
