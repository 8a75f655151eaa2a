/* Times whole commands. In each round every subject runs once, and a different one goes first. */
#include <xxhash.h>

#include "base/file.h"
#include "base/json.h"
#include "bench/subject.h"
#include "bench/target.h"
#include "oracle/command.h"
#include "oracle/oracle.h"

enum {
	REPLAY_SAMPLES = 2000000,
	COMMAND_SAMPLES = 500000,
	LONG_COMMAND_SAMPLES = 5000000,
};

struct timed_command {
	struct process_request request;
	struct measurement *measurement;
};

struct command_suite {
	struct bench *bench;
	const char *part;
	struct error *(*time_round)(struct command_suite *suite, size_t first);
	struct bench_subjects subjects;
	struct VECTOR(struct perf *) perfs;
	struct targets targets;

	/* Of the target being measured. */
	const struct target *target;
	u64 samples;
	struct VECTOR(struct timed_command) commands;
	struct strings names;
};

static void command_suite_destroy(struct command_suite *suite)
{
	file_temporary_folder_destroy(&suite->bench->folder);
	subjects_destroy(&suite->subjects);
	vector_each(perf, &suite->perfs)
		perf_destroy(*perf);
	vector_destroy(&suite->perfs);
	vector_destroy(&suite->targets);
	vector_destroy(&suite->commands);
	vector_destroy(&suite->names);
}

static struct process_request keep_request(struct command_suite *suite, const char *const *words,
					   size_t count)
{
	const char **arguments =
		arena_allocate(&suite->bench->arena, count + 1, sizeof(*arguments));

	return (struct process_request){ memcpy(arguments, words, count * sizeof(*words)) };
}

static struct process_request own_request(struct command_suite *suite, const char *program,
					  const char *engine)
{
	CLEANUP(vector_destroy) struct strings words = { 0 };

	vector_push(&words, program);
	target_append_arguments(suite->target, engine, &words);
	return keep_request(suite, words.items, words.count);
}

/* The first run of a command warms the page cache, and is not timed. */
struct warmup {
	u64 output_hash, resident_bytes;
};

static struct error *warm_up(struct command_suite *suite, struct process_request request,
			     struct warmup *warmup)
{
	CLEANUP(process_result_destroy) struct process_result result = { 0 };

	TRY(bench_run_child(suite->bench, request, &result));
	*warmup = (struct warmup){ XXH3_64bits(result.output.items, result.output.count),
				   result.peak_bytes };
	return NULL;
}

static struct error *add_command(struct command_suite *suite, const char *kind, const char *name,
				 struct process_request request, u64 *output_hash)
{
	struct warmup warmup = { 0 };

	TRY(error_prefix(warm_up(suite, request, &warmup), "%s", name));
	TRY(bench_check_size(suite->bench, 1));

	const char *labels[LABEL_COUNT] = { suite->part, suite->target->name,
					    bench_unique_name(suite->bench, &suite->names, name),
					    kind };
	struct measurement *measurement = result_add(&suite->bench->result, labels);

	measurement->figures[FIGURE_ROWS] = suite->samples;
	measurement->figures[FIGURE_RESIDENT_BYTES] = warmup.resident_bytes;
	vector_push(&suite->commands, (struct timed_command){ request, measurement });
	if (output_hash)
		*output_hash = warmup.output_hash;
	return NULL;
}

static struct error *add_engine(struct command_suite *suite, const struct bench_subject *subject,
				u64 right_hash)
{
	struct bench *bench = suite->bench;
	u64 hash;

	bench->wrong = true;
	TRY(add_command(suite, KIND_ENGINE, subject->name,
			own_request(suite, bench->program, subject->argument), &hash));
	if (hash != right_hash)
		return error_create(ERROR_SYSTEM, "%s: its output is not the reference engine's",
				    subject->name);
	bench->wrong = false;

	struct measurement *measurement = vector_last(&suite->commands)->measurement;

	measurement->labels[LABEL_PATH] = result_keep(&bench->result, subject->path);
	TRY(target_weigh(bench, suite->target, subject->aggregator, measurement));
	for (size_t i = 0; i < bench->settings.builds.count; i++) {
		const char *build = bench->settings.builds.items[i];
		const char *name = arena_format(&bench->arena, "%s@%s", subject->name, build);

		TRY(add_command(suite, KIND_ENGINE, name,
				own_request(suite, build, subject->argument), &hash));
		if (hash != right_hash)
			notes_add(bench->notes, "%s: the output of %s differs", suite->target->name,
				  build);
	}
	return NULL;
}

struct perf_check {
	enum verdict verdict; /* first, to be copied back */
	const struct perf *perf;
	const struct question *question;
};

static struct error *check_perf(void *context)
{
	struct perf_check *check = context;
	CLEANUP(judgement_destroy) struct judgement judgement = { 0 };

	TRY(oracle_compare(NULL, check->perf, check->question, &judgement));
	check->verdict = judgement.verdict;
	return NULL;
}

/* A perf that gives up is quick, so only one that gave rows is timed. */
static struct error *add_perf(struct command_suite *suite, const struct perf *perf)
{
	struct perf_check check = { .perf = perf, .question = &suite->target->question };
	struct process_request request;

	TRY(bench_call_apart(suite->bench, check_perf, &check, sizeof(check.verdict)));

	bool agrees = check.verdict == VERDICT_SAME || check.verdict == VERDICT_DIVERGES;
	bool timed = agrees || check.verdict == VERDICT_DIFFERS;

	if (!agrees)
		notes_add(suite->bench->notes, "%s: %s: %s%s", suite->target->name, perf->name,
			  verdict_names[check.verdict],
			  timed ? " from perfreplay; see 'perfreplay diff'" : ", and not timed");
	if (!timed)
		return NULL;
	TRY(perf_request(perf, check.question, &suite->bench->arena, &request));

	CLEANUP(error_cleanup)
	struct error *error = add_command(suite, KIND_PERF, perf->name, request, NULL);

	if (error)
		notes_add(suite->bench->notes, "%s: %s, and was not timed", suite->target->name,
			  error->message);
	return NULL;
}

static struct error *add_commands(struct command_suite *suite)
{
	const char *program = suite->bench->program, *capture = suite->target->question.capture;
	const char *floor[] = { program, "bench", "floor", "-i", capture };
	struct warmup reference;
	u64 records;

	suite->commands.count = suite->names.count = 0;
	TRY(bench_floor(capture, &records, &suite->samples));
	TRY(warm_up(suite, own_request(suite, program, "reference"), &reference));
	vector_each(subject, &suite->subjects)
		TRY(add_engine(suite, subject, reference.output_hash));
	vector_each(perf, &suite->perfs)
		TRY(add_perf(suite, *perf));
	return add_command(suite, KIND_FLOOR, "floor",
			   keep_request(suite, floor, ARRAY_SIZE(floor)), NULL);
}

static struct timed_command *command_at(const struct command_suite *suite, size_t place)
{
	return &suite->commands.items[place % suite->commands.count];
}

static struct error *time_directly(struct command_suite *suite, size_t first)
{
	for (size_t i = 0; i < suite->commands.count; i++) {
		CLEANUP(process_result_destroy) struct process_result result = { 0 };
		struct timed_command *command = command_at(suite, first + i);
		struct warmup warmup;

		if (suite->bench->settings.warm)
			TRY(warm_up(suite, command->request, &warmup));
		TRY(bench_run_child(suite->bench, command->request, &result));
		vector_push(&command->measurement->timings[TIMING_CPU], result.cpu_seconds);
	}
	return NULL;
}

/* hyperfine splits a command by the POSIX shell's rules, which have no escapes for odd bytes. */
static void append_quoted(struct buffer *line, const char *const *words)
{
	for (; *words; words++) {
		buffer_append_text(line, "'");
		for (const char *letter = *words; *letter; letter++) {
			if (*letter == '\'')
				buffer_append_text(line, "'\\'");
			buffer_append(line, letter, 1);
		}
		buffer_append_text(line, "' ");
	}
}

static const char *command_line(struct arena *arena, const struct process_request *request)
{
	CLEANUP(buffer_destroy) struct buffer line = { 0 };

	if (request->environment) {
		buffer_append_text(&line, "env -i ");
		append_quoted(&line, request->environment);
	}
	append_quoted(&line, request->arguments);
	return arena_copy_text(arena, buffer_text(&line));
}

static double real_of(const json_object *object, const char *name)
{
	return json_object_get_double(json_object_object_get(object, name));
}

/* Some perfs crash now and then. Such a round is left out, and the run goes on. */
static struct error *keep_times(const struct command_suite *suite, struct measurement *measurement,
				const json_object *run)
{
	json_object *codes = json_object_object_get(run, "exit_codes");
	json_object *code = json_length(codes) ? json_object_array_get_idx(codes, 0) : NULL;
	const char *subject = measurement->labels[LABEL_SUBJECT];

	if (code && !json_object_get_int(code)) {
		vector_push(&measurement->timings[TIMING_CPU],
			    real_of(run, "user") + real_of(run, "system"));
		vector_push(&measurement->timings[TIMING_WALL], real_of(run, "mean"));
	} else if (measurement_has(measurement, LABEL_KIND, KIND_PERF)) {
		notes_add(suite->bench->notes, "%s: %s failed in some rounds, which are left out",
			  suite->target->name, subject);
	} else {
		return error_create(ERROR_SYSTEM, "%s failed while it was being timed", subject);
	}
	return NULL;
}

/* One run of each, as hyperfine neither interleaves commands nor keeps the CPU time of each run. */
static struct error *time_with_hyperfine(struct command_suite *suite, size_t first)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(process_result_destroy) struct process_result result = { 0 };
	CLEANUP(json_cleanup) json_object *root = NULL;
	const char *path = arena_format(&arena, "%s/hyperfine.json", suite->bench->folder);
	const char *fixed[] = { "hyperfine",
				"--shell=none",
				"--runs=1",
				"--style=none",
				"--ignore-failure",
				"--export-json",
				path,
				suite->bench->settings.warm ? "--warmup=1" : "--warmup=0" };
	const char **words = arena_allocate(&arena, ARRAY_SIZE(fixed) + suite->commands.count + 1,
					    sizeof(*words));

	memcpy(words, fixed, sizeof(fixed));
	for (size_t i = 0; i < suite->commands.count; i++)
		words[ARRAY_SIZE(fixed) + i] =
			command_line(&arena, &command_at(suite, first + i)->request);
	TRY(error_prefix(bench_run_child(suite->bench, (struct process_request){ words }, &result),
			 "hyperfine"));
	TRY(json_load(path, &root));

	json_object *list = json_object_object_get(root, "results");

	if (json_length(list) != suite->commands.count)
		return error_create(ERROR_SYSTEM, "hyperfine did not time every command");
	for (size_t i = 0; i < suite->commands.count; i++)
		TRY(keep_times(suite, command_at(suite, first + i)->measurement,
			       json_object_array_get_idx(list, i)));
	return NULL;
}

static struct error *measure_target(struct command_suite *suite)
{
	size_t rounds = bench_rounds(suite->bench, suite->bench->settings.builds.count);

	TRY(add_commands(suite));
	for (size_t round = 0; round < rounds; round++)
		TRY(suite->time_round(suite, round));
	return NULL;
}

static struct error *run_suite(struct command_suite *suite, u64 samples, bool all_shapes)
{
	struct bench *bench = suite->bench;

	TRY(subjects_create(bench, false, &suite->subjects));
	/* Plugins get one worker, so all do. A build that has no workers ignores the variable. */
	if (suite->subjects.count > 1 || bench->settings.builds.count)
		setenv(WORKERS_VARIABLE, "1", false);
	for (size_t i = 0; i < bench->settings.perfs.count; i++)
		TRY(perf_open(bench->settings.perfs.items[i], vector_push(&suite->perfs, NULL)));
	TRY(file_temporary_folder_create(&bench->folder));
	TRY(targets_create(bench, samples, all_shapes, &suite->targets));
	for (size_t i = 0; i < suite->targets.count; i++) {
		suite->target = &suite->targets.items[i];
		bench_show_progress(bench, i, suite->targets.count, suite->target->name);
		TRY(error_prefix(measure_target(suite), "%s", suite->target->name));
	}
	return NULL;
}

struct error *bench_commands(struct bench *bench)
{
	CLEANUP(command_suite_destroy)
	struct command_suite suite = { bench, PART_COMMANDS, time_with_hyperfine };

	if (!bench_has_tool(bench->notes, "hyperfine", "hyperfine",
			    "whole commands were not timed"))
		return NULL;
	return run_suite(&suite,
			 bench->settings.long_sweep ? LONG_COMMAND_SAMPLES : COMMAND_SAMPLES, true);
}

struct error *bench_replay(struct bench *bench)
{
	CLEANUP(command_suite_destroy)
	struct command_suite suite = { bench, PART_REPLAY, time_directly };

	return run_suite(&suite, REPLAY_SAMPLES, false);
}
