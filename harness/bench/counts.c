/* The figures that are the same in every run: peak bytes, allocations and instructions. */
#include <unistd.h>

#include "base/file.h"
#include "bench/target.h"
#include "bench/workload.h"

#define COUNTED_SAMPLES 100000
#define TOTAL_LABEL "Collected : "

/*
 * Callgrind counts each byte of a `rep movsb` as an instruction, and glibc chooses that by the
 * processor's cache sizes. Nothing else of the environment reaches the program.
 */
static const char *const environment[] = {
	("GLIBC_TUNABLES=glibc.cpu.x86_rep_movsb_threshold=0x7fffffff"
	 ":glibc.cpu.x86_rep_stosb_threshold=0x7fffffff"
	 ":glibc.cpu.x86_non_temporal_threshold=0x7fffffff"),
	"LC_ALL=C",
	(WORKERS_VARIABLE "=1"),
	NULL,
};

struct count_suite {
	struct bench *bench;
	struct bench_subjects subjects;
	struct workloads workloads;
	struct targets targets;
	struct VECTOR(struct process_request) requests;
	struct VECTOR(struct measurement *) measurements; /* beside the requests */
};

static void count_suite_destroy(struct count_suite *suite)
{
	file_temporary_folder_destroy(&suite->bench->folder);
	subjects_destroy(&suite->subjects);
	workloads_destroy(&suite->workloads);
	vector_destroy(&suite->targets);
	vector_destroy(&suite->requests);
	vector_destroy(&suite->measurements);
}

/*
 * Counts only instructions inside the named function, so the loader and most handling of paths are
 * left out.
 */
static void add_request(struct count_suite *suite, struct measurement *measurement,
			const char *function, const char *const *words, size_t count)
{
	struct bench *bench = suite->bench;
	const char *fixed[] = { "valgrind",
				"--tool=callgrind",
				"--vgdb=no",
				"--child-silent-after-fork=yes",
				"--callgrind-out-file=/dev/null",
				arena_format(&bench->arena, "--toggle-collect=%s", function),
				bench->program };
	const char **arguments =
		arena_allocate(&bench->arena, ARRAY_SIZE(fixed) + count + 1, sizeof(*arguments));

	memcpy(arguments, fixed, sizeof(fixed));
	memcpy(arguments + ARRAY_SIZE(fixed), words, count * sizeof(*words));
	vector_push(&suite->measurements, measurement);
	vector_push(&suite->requests,
		    (struct process_request){ arguments, .environment = environment,
					      .seconds = bench->settings.timeout });
}

static struct error *add_workload(struct count_suite *suite, const struct workload *workload,
				  const struct bench_subject *subject)
{
	struct arena *arena = &suite->bench->arena;
	const struct generator *generator = &workload->generator;
	const char *words[] = {
		"bench",
		"play",
		arena_format(arena, "--engine=%s", subject->argument),
		arena_format(arena, "--shape=%s", generator->shape->name),
		arena_format(arena, "--arrival=%s", generator_arrivals[generator->arrival]),
		arena_format(arena, "--keys=%" PRIu64, generator->keys),
		arena_format(arena, "--rows=%" PRIu64, generator->rows),
		arena_format(arena, "--seed=%" PRIu64, generator->seed),
	};
	struct google_iteration iteration;

	TRY(workload_verify(suite->bench, workload, subject));
	workload_play(workload, subject->aggregator->engine, &iteration);
	add_request(suite,
		    workload_record(suite->bench, PART_COUNTS, workload, subject, &iteration),
		    "workload_play", words, ARRAY_SIZE(words));
	return NULL;
}

static struct error *add_target(struct count_suite *suite, const struct target *target,
				const struct bench_subject *subject)
{
	CLEANUP(vector_destroy) struct strings words = { 0 };
	const char *labels[LABEL_COUNT] = { PART_COUNTS, target->name, subject->name, KIND_ENGINE,
					    subject->path };
	struct measurement *measurement = result_add(&suite->bench->result, labels);
	u64 records;

	TRY(bench_floor(target->question.capture, &records, &measurement->figures[FIGURE_ROWS]));
	TRY(target_weigh(suite->bench, target, subject->aggregator, measurement));
	target_append_arguments(target, subject->argument, &words);
	add_request(suite, measurement, "query_run", words.items, words.count);
	return NULL;
}

static struct error *read_count(struct process_result *result, u64 *instructions)
{
	TRY(bench_check_child(result));

	const char *total = strstr(buffer_text(&result->errors), TOTAL_LABEL);

	*instructions = total ? strtoull(total + strlen(TOTAL_LABEL), NULL, 10) : 0;
	if (!*instructions)
		return error_create(ERROR_SYSTEM, "nothing was counted; is the program stripped?");
	return NULL;
}

static struct error *finish(void *context, size_t index, struct process_result *result)
{
	struct count_suite *suite = context;
	struct measurement *measurement = suite->measurements.items[index];
	const char *workload = measurement->labels[LABEL_WORKLOAD];

	bench_show_progress(suite->bench, index, suite->requests.count, workload);
	return error_prefix(read_count(result, &measurement->figures[FIGURE_INSTRUCTIONS]),
			    "%s: callgrind", workload);
}

struct error *bench_counts(struct bench *bench)
{
	CLEANUP(count_suite_destroy) struct count_suite suite = { bench };
	const struct bench_settings *settings = &bench->settings;

	if (!bench_has_tool(bench->notes, "valgrind", "valgrind", "no counts were taken"))
		return NULL;
	TRY(subjects_create(bench, false, &suite.subjects));
	TRY(file_temporary_folder_create(&bench->folder));
	if (!settings->inputs.count)
		TRY(workloads_create(bench, PLAN_SMALL, &suite.workloads));
	if (settings->inputs.count || !bench_sizes_tapes(settings))
		TRY(targets_create(bench, COUNTED_SAMPLES, true, &suite.targets));
	TRY(bench_check_size(bench,
			     suite.workloads.count * suite.subjects.count + suite.targets.count));
	vector_each(workload, &suite.workloads) {
		TRY(workload_load(workload));
		vector_each(subject, &suite.subjects)
			TRY(add_workload(&suite, workload, subject));
		workload_unload(workload);
	}
	/* The tapes cover the engines, so one engine is enough to cover the code before them. */
	vector_each(target, &suite.targets)
		TRY(add_target(&suite, target, suite.subjects.items));
	return process_run_all(suite.requests.items, suite.requests.count,
			       sysconf(_SC_NPROCESSORS_ONLN), finish, &suite);
}

struct error *bench_play(struct bench *bench)
{
	CLEANUP(count_suite_destroy) struct count_suite suite = { bench };
	struct google_iteration iteration;

	TRY(subjects_create(bench, false, &suite.subjects));
	TRY(workloads_create(bench, PLAN_SMALL, &suite.workloads));
	vector_each(workload, &suite.workloads) {
		TRY(workload_load(workload));
		for (size_t i = 0; i < MAX(bench->settings.engines.count, 1); i++) {
			const char *problem = workload_play(
				workload, suite.subjects.items[i].aggregator->engine, &iteration);

			if (problem)
				return error_create(ERROR_SYSTEM, "%s: %s", workload->name,
						    problem);
		}
		workload_unload(workload);
	}
	return NULL;
}
