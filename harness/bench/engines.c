/*
 * Times engines alone. Each round of each engine is a benchmark of its own, so that the engines
 * take turns on one tape, and only one tape is in memory.
 */
#include "base/text.h"
#include "bench/workload.h"

#define FEW_WORKLOADS 4

/* One engine on one tape. */
struct heat {
	struct workload *workload;
	const struct contender *contender;
	bool verified;
	struct measurement *measurement; /* NULL until it has run */
};

struct meeting {
	struct bench *bench;
	struct contenders contenders;
	struct workloads workloads;
	struct VECTOR(struct heat *) order;
	struct strings names; /* beside the order */
	struct workload *loaded;
	struct error *error;
};

static void meeting_destroy(struct meeting *meeting)
{
	contenders_destroy(&meeting->contenders);
	workloads_destroy(&meeting->workloads);
	vector_destroy(&meeting->order);
	vector_destroy(&meeting->names);
}

static struct error *get_ready(struct meeting *meeting, struct heat *heat)
{
	if (meeting->loaded != heat->workload) {
		bench_show_progress(meeting->bench, heat->workload - meeting->workloads.items,
				    meeting->workloads.count, heat->workload->name);
		if (meeting->loaded)
			workload_unload(meeting->loaded);
		meeting->loaded = heat->workload;
		TRY(workload_load(heat->workload));
	}
	if (!heat->verified)
		TRY(workload_verify(meeting->bench, heat->workload, heat->contender));
	heat->verified = true;
	return NULL;
}

static const char *run(void *context, size_t index, struct google_lap *lap)
{
	struct meeting *meeting = context;
	const struct heat *heat = meeting->order.items[index];
	const char *problem =
		workload_play(heat->workload, heat->contender->aggregator->engine, lap);

	if (problem) {
		meeting->bench->wrong = true;
		meeting->error =
			error_create(ERROR_SYSTEM, "%s: %s", meeting->names.items[index], problem);
	}
	return problem;
}

static const char *prepare(void *context, size_t index)
{
	struct meeting *meeting = context;
	struct google_lap untimed;

	if (!meeting->error)
		meeting->error = get_ready(meeting, meeting->order.items[index]);
	if (meeting->error)
		return "the run has failed";
	return meeting->bench->settings.warm ? run(meeting, index, &untimed) : NULL;
}

static void report(void *context, size_t index, const struct google_lap *mean)
{
	struct meeting *meeting = context;
	struct heat *heat = meeting->order.items[index];
	const double seconds[TIMING_COUNT] = { mean->cpu_seconds, mean->wall_seconds,
					       mean->add_seconds, mean->drain_seconds };

	if (!heat->measurement)
		heat->measurement = workload_record(meeting->bench, PART_ENGINES, heat->workload,
						    heat->contender, mean);
	for (enum timing i = 0; i < TIMING_COUNT; i++)
		if (heat->measurement->timings[i].count < RESULT_TIME_LIMIT)
			vector_push(&heat->measurement->timings[i], seconds[i]);
}

static void schedule(struct meeting *meeting, struct workload *workload)
{
	struct arena *arena = &meeting->bench->arena;
	size_t count = meeting->contenders.count;
	size_t rounds = bench_rounds(meeting->bench, meeting->workloads.count <= FEW_WORKLOADS);
	struct heat *heats = arena_allocate(arena, count, sizeof(*heats));

	for (size_t i = 0; i < count; i++)
		heats[i] = (struct heat){ workload, &meeting->contenders.items[i] };
	for (size_t turn = 0; turn < rounds * count; turn++) {
		/* Each round starts with the next engine. */
		struct heat *heat = &heats[(turn + turn / count) % count];

		vector_push(&meeting->order, heat);
		vector_push(&meeting->names,
			    arena_format(arena, "%s/%s", workload->name, heat->contender->name));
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
	CLEANUP(meeting_destroy) struct meeting meeting = { bench };
	struct option_list flags = bench->settings.google_flags;

	if (!google_run) {
		notes_add(bench->notes,
			  "engines were not timed alone: that needs " BENCH_HELPER "; install the "
			  "package libbenchmark-dev, and run 'make bench-tools'");
		return NULL;
	}
	TRY(contenders_create(bench, true, &meeting.contenders));
	TRY(workloads_create(bench, PLAN_SWEEP, &meeting.workloads));
	TRY(bench_check_size(bench, meeting.workloads.count * meeting.contenders.count));
	vector_each(workload, &meeting.workloads)
		schedule(&meeting, workload);
	if (!meeting.order.count)
		return NULL;
	bench->display = asks_for_display(flags);

	const char *unknown = google_run(&(struct google_suite){
		flags.items, flags.count, bench->display, meeting.names.items, meeting.names.count,
		&meeting, prepare, run, report });

	if (unknown)
		return error_create(ERROR_USAGE, "Google Benchmark has no flag '%s'", unknown);
	return meeting.error;
}
