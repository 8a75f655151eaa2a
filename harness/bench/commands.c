/* Times whole commands. In each round every subject runs once, and a different one goes first. */
#include <xxhash.h>

#include "base/file.h"
#include "base/json.h"
#include "bench/contender.h"
#include "bench/target.h"
#include "oracle/oracle.h"

enum {
	REPLAY_SAMPLES = 2000000,
	COMMAND_SAMPLES = 500000,
	LONG_COMMAND_SAMPLES = 5000000,
};

struct runner {
	struct process_request request;
	struct measurement *measurement;
};

struct race {
	struct bench *bench;
	const char *part;
	struct error *(*time_round)(struct race *race, size_t first);
	struct contenders contenders;
	struct VECTOR(struct perf *) perfs;
	struct targets targets;

	/* Of the target being measured. */
	const struct target *target;
	u64 samples;
	struct VECTOR(struct runner) runners;
	struct strings names;
};

static void race_destroy(struct race *race)
{
	file_temporary_folder_destroy(&race->bench->folder);
	contenders_destroy(&race->contenders);
	vector_each(perf, &race->perfs)
		perf_destroy(*perf);
	vector_destroy(&race->perfs);
	vector_destroy(&race->targets);
	vector_destroy(&race->runners);
	vector_destroy(&race->names);
}

static struct process_request keep_request(struct race *race, const char *const *words,
					   size_t count)
{
	const char **arguments = arena_allocate(&race->bench->arena, count + 1, sizeof(*arguments));

	return (struct process_request){ memcpy(arguments, words, count * sizeof(*words)) };
}

static struct process_request own_request(struct race *race, const char *program,
					  const char *engine)
{
	CLEANUP(vector_destroy) struct strings words = { 0 };

	vector_push(&words, program);
	target_append_arguments(race->target, engine, &words);
	return keep_request(race, words.items, words.count);
}

/* The first run of a command warms the page cache, and is not timed. */
struct rehearsal {
	u64 output_hash, resident_bytes;
};

static struct error *rehearse(struct race *race, struct process_request request,
			      struct rehearsal *rehearsal)
{
	CLEANUP(process_result_destroy) struct process_result result = { 0 };

	TRY(bench_run_child(race->bench, request, &result));
	*rehearsal = (struct rehearsal){ XXH3_64bits(result.output.items, result.output.count),
					 result.peak_bytes };
	return NULL;
}

static struct error *enter(struct race *race, const char *kind, const char *name,
			   struct process_request request, u64 *output_hash)
{
	struct rehearsal rehearsal = { 0 };

	TRY(error_prefix(rehearse(race, request, &rehearsal), "%s", name));
	TRY(bench_check_size(race->bench, 1));

	const char *labels[LABEL_COUNT] = { race->part, race->target->name,
					    bench_unique_name(race->bench, &race->names, name),
					    kind };
	struct measurement *measurement = result_add(&race->bench->result, labels);

	measurement->figures[FIGURE_ROWS] = race->samples;
	measurement->figures[FIGURE_RESIDENT_BYTES] = rehearsal.resident_bytes;
	vector_push(&race->runners, (struct runner){ request, measurement });
	if (output_hash)
		*output_hash = rehearsal.output_hash;
	return NULL;
}

static struct error *enter_engine(struct race *race, const struct contender *contender,
				  u64 right_hash)
{
	struct bench *bench = race->bench;
	u64 hash;

	bench->wrong = true;
	TRY(enter(race, KIND_ENGINE, contender->name,
		  own_request(race, bench->program, contender->argument), &hash));
	if (hash != right_hash)
		return error_create(ERROR_SYSTEM, "%s: its output is not the reference engine's",
				    contender->name);
	bench->wrong = false;
	TRY(target_weigh(bench, race->target, contender->aggregator,
			 vector_last(&race->runners)->measurement));
	for (size_t i = 0; i < bench->settings.builds.count; i++) {
		const char *build = bench->settings.builds.items[i];
		const char *name = arena_format(&bench->arena, "%s@%s", contender->name, build);

		TRY(enter(race, KIND_ENGINE, name, own_request(race, build, contender->argument),
			  &hash));
		if (hash != right_hash)
			notes_add(bench->notes, "%s: the output of %s differs", race->target->name,
				  build);
	}
	return NULL;
}

struct inquiry {
	enum verdict verdict; /* first, to be copied back */
	const struct perf *perf;
	const struct question *question;
};

static struct error *inquire(void *context)
{
	struct inquiry *inquiry = context;
	CLEANUP(judgement_destroy) struct judgement judgement = { 0 };

	TRY(oracle_compare(NULL, inquiry->perf, inquiry->question, &judgement));
	inquiry->verdict = judgement.verdict;
	return NULL;
}

/* A perf that gives up is quick, so only one that gave rows is timed. */
static struct error *enter_perf(struct race *race, const struct perf *perf)
{
	struct inquiry inquiry = { .perf = perf, .question = &race->target->question };
	struct process_request request;

	TRY(bench_call_apart(race->bench, inquire, &inquiry, sizeof(inquiry.verdict)));

	bool agrees = inquiry.verdict == VERDICT_SAME || inquiry.verdict == VERDICT_DIVERGES;
	bool timed = agrees || inquiry.verdict == VERDICT_DIFFERS;

	if (!agrees)
		notes_add(race->bench->notes, "%s: %s: %s%s", race->target->name, perf->name,
			  verdict_names[inquiry.verdict],
			  timed ? " from perfreplay; see 'perfreplay diff'" : ", and not timed");
	if (!timed)
		return NULL;
	TRY(perf_request(perf, inquiry.question, &race->bench->arena, &request));

	CLEANUP(error_cleanup)
	struct error *error = enter(race, KIND_PERF, perf->name, request, NULL);

	if (error)
		notes_add(race->bench->notes, "%s: %s, and was not timed", race->target->name,
			  error->message);
	return NULL;
}

static struct error *enter_all(struct race *race)
{
	const char *program = race->bench->program, *capture = race->target->question.capture;
	const char *floor[] = { program, "bench", "floor", "-i", capture };
	struct rehearsal reference;
	u64 records;

	race->runners.count = race->names.count = 0;
	TRY(bench_floor(capture, &records, &race->samples));
	TRY(rehearse(race, own_request(race, program, "reference"), &reference));
	vector_each(contender, &race->contenders)
		TRY(enter_engine(race, contender, reference.output_hash));
	vector_each(perf, &race->perfs)
		TRY(enter_perf(race, *perf));
	return enter(race, KIND_FLOOR, "floor", keep_request(race, floor, ARRAY_SIZE(floor)), NULL);
}

static struct runner *runner_at(const struct race *race, size_t place)
{
	return &race->runners.items[place % race->runners.count];
}

static struct error *time_directly(struct race *race, size_t first)
{
	for (size_t i = 0; i < race->runners.count; i++) {
		CLEANUP(process_result_destroy) struct process_result result = { 0 };
		struct runner *runner = runner_at(race, first + i);
		struct rehearsal rehearsal;

		if (race->bench->settings.warm)
			TRY(rehearse(race, runner->request, &rehearsal));
		TRY(bench_run_child(race->bench, runner->request, &result));
		vector_push(&runner->measurement->timings[TIMING_CPU], result.cpu_seconds);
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

/* Some perfs crash now and then. That loses one time, and not the run. */
static struct error *keep_times(const struct race *race, struct measurement *measurement,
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
		notes_add(race->bench->notes, "%s: %s failed in some rounds, which are left out",
			  race->target->name, subject);
	} else {
		return error_create(ERROR_SYSTEM, "%s failed while it was being timed", subject);
	}
	return NULL;
}

/* One run of each, as hyperfine neither interleaves commands nor keeps the CPU time of each run. */
static struct error *time_with_hyperfine(struct race *race, size_t first)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(process_result_destroy) struct process_result result = { 0 };
	CLEANUP(json_cleanup) json_object *root = NULL;
	const char *path = arena_format(&arena, "%s/hyperfine.json", race->bench->folder);
	const char *fixed[] = { "hyperfine",
				"--shell=none",
				"--runs=1",
				"--style=none",
				"--ignore-failure",
				"--export-json",
				path,
				race->bench->settings.warm ? "--warmup=1" : "--warmup=0" };
	const char **words =
		arena_allocate(&arena, ARRAY_SIZE(fixed) + race->runners.count + 1, sizeof(*words));

	memcpy(words, fixed, sizeof(fixed));
	for (size_t i = 0; i < race->runners.count; i++)
		words[ARRAY_SIZE(fixed) + i] =
			command_line(&arena, &runner_at(race, first + i)->request);
	TRY(error_prefix(bench_run_child(race->bench, (struct process_request){ words }, &result),
			 "hyperfine"));
	TRY(json_load(path, &root));

	json_object *list = json_object_object_get(root, "results");

	if (json_length(list) != race->runners.count)
		return error_create(ERROR_SYSTEM, "hyperfine did not time every command");
	for (size_t i = 0; i < race->runners.count; i++)
		TRY(keep_times(race, runner_at(race, first + i)->measurement,
			       json_object_array_get_idx(list, i)));
	return NULL;
}

static struct error *measure_target(struct race *race)
{
	size_t rounds = bench_rounds(race->bench, race->bench->settings.builds.count);

	TRY(enter_all(race));
	for (size_t round = 0; round < rounds; round++)
		TRY(race->time_round(race, round));
	return NULL;
}

static struct error *run_race(struct race *race, u64 samples, bool all_shapes)
{
	struct bench *bench = race->bench;

	TRY(contenders_create(bench, false, &race->contenders));
	for (size_t i = 0; i < bench->settings.perfs.count; i++)
		TRY(perf_open(bench->settings.perfs.items[i], vector_push(&race->perfs, NULL)));
	TRY(file_temporary_folder_create(&bench->folder));
	TRY(targets_create(bench, samples, all_shapes, &race->targets));
	for (size_t i = 0; i < race->targets.count; i++) {
		race->target = &race->targets.items[i];
		bench_show_progress(bench, i, race->targets.count, race->target->name);
		TRY(error_prefix(measure_target(race), "%s", race->target->name));
	}
	return NULL;
}

struct error *bench_commands(struct bench *bench)
{
	CLEANUP(race_destroy) struct race race = { bench, PART_COMMANDS, time_with_hyperfine };

	if (!bench_has_tool(bench, "hyperfine", "hyperfine", "whole commands were not timed"))
		return NULL;
	return run_race(&race, bench->settings.long_sweep ? LONG_COMMAND_SAMPLES : COMMAND_SAMPLES,
			true);
}

struct error *bench_replay(struct bench *bench)
{
	CLEANUP(race_destroy) struct race race = { bench, PART_REPLAY, time_directly };

	return run_race(&race, REPLAY_SAMPLES, false);
}
