/*
 * Times engines alone. Each round of each engine is a benchmark of its own, so that the engines
 * take turns on one tape, and only one tape is in memory.
 */
#include "base/text.h"
#include "bench/workload.h"

#define FEW_WORKLOADS 4

/* One engine on one tape. */
struct timed_pair {
	struct workload *workload;
	const struct bench_subject *subject;
	bool verified;
	struct measurement *measurement; /* NULL until it has run */
};

struct engine_suite {
	struct bench *bench;
	struct bench_subjects subjects;
	struct workloads workloads;
	struct VECTOR(struct timed_pair *) order;
	struct strings names; /* beside the order */
	struct workload *loaded;
	struct error *error;
};

static void engine_suite_destroy(struct engine_suite *suite)
{
	subjects_destroy(&suite->subjects);
	workloads_destroy(&suite->workloads);
	vector_destroy(&suite->order);
	vector_destroy(&suite->names);
}

static struct error *load_and_verify(struct engine_suite *suite, struct timed_pair *pair)
{
	if (suite->loaded != pair->workload) {
		bench_show_progress(suite->bench, pair->workload - suite->workloads.items,
				    suite->workloads.count, pair->workload->name);
		if (suite->loaded)
			workload_unload(suite->loaded);
		suite->loaded = pair->workload;
		TRY(workload_load(pair->workload));
	}
	if (!pair->verified)
		TRY(workload_verify(suite->bench, pair->workload, pair->subject));
	pair->verified = true;
	return NULL;
}

static const char *run(void *context, size_t index, struct google_iteration *iteration)
{
	struct engine_suite *suite = context;
	const struct timed_pair *pair = suite->order.items[index];
	const char *problem =
		workload_play(pair->workload, pair->subject->aggregator->engine, iteration);

	if (problem) {
		suite->bench->wrong = true;
		suite->error =
			error_create(ERROR_SYSTEM, "%s: %s", suite->names.items[index], problem);
	}
	return problem;
}

static const char *prepare(void *context, size_t index)
{
	struct engine_suite *suite = context;
	struct google_iteration untimed;

	if (!suite->error)
		suite->error = load_and_verify(suite, suite->order.items[index]);
	if (suite->error)
		return "the run has failed";
	return suite->bench->settings.warm ? run(suite, index, &untimed) : NULL;
}

static void report(void *context, size_t index, const struct google_iteration *mean)
{
	struct engine_suite *suite = context;
	struct timed_pair *pair = suite->order.items[index];
	const double seconds[TIMING_COUNT] = { mean->cpu_seconds, mean->wall_seconds,
					       mean->add_seconds, mean->drain_seconds };

	if (!pair->measurement)
		pair->measurement = workload_record(suite->bench, PART_ENGINES, pair->workload,
						    pair->subject, mean);
	for (enum timing i = 0; i < TIMING_COUNT; i++)
		if (pair->measurement->timings[i].count < RESULT_TIME_LIMIT)
			vector_push(&pair->measurement->timings[i], seconds[i]);
}

static void schedule(struct engine_suite *suite, struct workload *workload)
{
	struct arena *arena = &suite->bench->arena;
	size_t count = suite->subjects.count;
	size_t rounds = bench_rounds(suite->bench, suite->workloads.count <= FEW_WORKLOADS);
	struct timed_pair *pairs = arena_allocate(arena, count, sizeof(*pairs));

	for (size_t i = 0; i < count; i++)
		pairs[i] = (struct timed_pair){ workload, &suite->subjects.items[i] };
	for (size_t turn = 0; turn < rounds * count; turn++) {
		/* Each round starts with the next engine. */
		struct timed_pair *pair = &pairs[(turn + turn / count) % count];

		vector_push(&suite->order, pair);
		vector_push(&suite->names,
			    arena_format(arena, "%s/%s", workload->name, pair->subject->name));
	}
}

static bool asks_for_display(struct option_list flags)
{
	for (size_t i = 0; i < flags.count; i++)
		if (text_starts_with(flags.items[i], "--benchmark_format") ||
		    text_starts_with(flags.items[i], "--benchmark_list_tests"))
			return true;
	return false;
}

struct error *bench_engines(struct bench *bench)
{
	CLEANUP(engine_suite_destroy) struct engine_suite suite = { bench };
	struct option_list flags = bench->settings.google_flags;

	if (!google_run) {
		notes_add(bench->notes,
			  "engines were not timed alone: that needs " BENCH_HELPER "; install the "
			  "package libbenchmark-dev, and run 'make bench-tools'");
		return NULL;
	}
	TRY(subjects_create(bench, true, &suite.subjects));
	TRY(workloads_create(bench, PLAN_SWEEP, &suite.workloads));
	TRY(bench_check_size(bench, suite.workloads.count * suite.subjects.count));
	vector_each(workload, &suite.workloads)
		schedule(&suite, workload);
	if (!suite.order.count)
		return NULL;
	bench->display = asks_for_display(flags);

	const char *unknown = google_run(
		&(struct google_suite){ flags.items, flags.count, bench->display, suite.names.items,
					suite.names.count, &suite, prepare, run, report });

	if (unknown)
		return error_create(ERROR_USAGE, "Google Benchmark has no flag '%s'", unknown);
	return suite.error;
}
