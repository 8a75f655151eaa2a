#include "bench/workload.h"

#include <time.h>

#include "aggregate/contract.h"
#include "base/text.h"
#include "bench/target.h"

enum {
	FEWEST_KEYS = 10,
	MOST_KEYS = 1000000,
	MOST_LONG_KEYS = 10000000,
	FEW_KEYS = 1000,
	MANY_KEYS = 100000,
	SCALING_KEYS = 10000,
	SMALL_PLAN_KEYS = 30000,
	SMALL_PLAN_ROWS = 100000,
	LEAST_TAPE_PERCENT = 1, /* of a query's rows: smaller tables are not worth timing */
};

struct planner {
	struct bench *bench;
	struct workloads *workloads;
	struct strings names;
};

static struct error *add(struct planner *planner, const struct shape *shape, enum arrival arrival,
			 u64 keys, u64 rows)
{
	struct generator generator = { shape, arrival, keys, rows ?: generator_usual_rows(keys),
				       planner->bench->settings.seed };
	AUTO_FREE char *name = generator_name(&generator);

	TRY(generator_check(&generator));
	TRY(bench_check_size(planner->bench, planner->workloads->count));
	vector_push(planner->workloads,
		    (struct workload){ bench_unique_name(planner->bench, &planner->names, name),
				       generator });
	return NULL;
}

static u64 most_keys(const struct planner *planner)
{
	return planner->bench->settings.long_sweep ? MOST_LONG_KEYS : MOST_KEYS;
}

static struct error *add_sweep(struct planner *planner)
{
	const struct shape *first = generator_shapes;
	u64 usual_rows = generator_usual_rows(SCALING_KEYS);

	for (enum arrival arrival = 0; arrival < ARRIVAL_COUNT; arrival++)
		for (u64 keys = FEWEST_KEYS; keys <= most_keys(planner); keys *= 10)
			TRY(add(planner, first, arrival, keys, 0));
	TRY(add(planner, first, ARRIVAL_UNIFORM, SCALING_KEYS, usual_rows / 10));
	TRY(add(planner, first, ARRIVAL_UNIFORM, SCALING_KEYS, usual_rows * 10));
	for (const struct shape *shape = first + 1; shape->name; shape++) {
		TRY(add(planner, shape, ARRIVAL_ZIPF, FEW_KEYS, 0));
		TRY(add(planner, shape, ARRIVAL_ZIPF, MANY_KEYS, 0));
	}
	return NULL;
}

static struct error *add_small(struct planner *planner)
{
	TRY(add(planner, generator_shapes, ARRIVAL_UNIFORM, FEW_KEYS, SMALL_PLAN_ROWS));
	TRY(add(planner, generator_shapes, ARRIVAL_ASCENDING, SMALL_PLAN_KEYS, SMALL_PLAN_ROWS));
	for (const struct shape *shape = generator_shapes; shape->name; shape++)
		TRY(add(planner, shape, ARRIVAL_ZIPF, SMALL_PLAN_KEYS, SMALL_PLAN_ROWS));
	return NULL;
}

static struct error *parse_numbers(const char *option, struct option_list list,
				   struct words *numbers)
{
	for (size_t i = 0; i < list.count; i++) {
		u64 *number = vector_push(numbers, 0);

		if (!text_to_u64(list.items[i], number) || !*number)
			return error_create(ERROR_USAGE, "%s: '%s' is not a number above 0", option,
					    list.items[i]);
	}
	return NULL;
}

static struct error *add_sizes(struct planner *planner, const struct shape *shape,
			       enum arrival arrival)
{
	const struct bench_settings *settings = &planner->bench->settings;
	CLEANUP(vector_destroy) struct words keys = { 0 };
	CLEANUP(vector_destroy) struct words rows = { 0 };

	TRY(parse_numbers("--keys", settings->keys, &keys));
	TRY(parse_numbers("--rows", settings->rows, &rows));
	if (!rows.count)
		vector_push(&rows, 0);
	vector_each(row_count, &rows) {
		vector_each(key_count, &keys)
			TRY(add(planner, shape, arrival, *key_count, *row_count));
		for (u64 count = FEWEST_KEYS;
		     !keys.count && count <= MIN(most_keys(planner), *row_count ?: UINT64_MAX);
		     count *= 10)
			TRY(add(planner, shape, arrival, count, *row_count));
	}
	return NULL;
}

static struct error *add_described(struct planner *planner)
{
	const struct bench_settings *settings = &planner->bench->settings;
	const struct shape *shape = generator_shapes;
	enum arrival arrival = ARRIVAL_UNIFORM;

	for (size_t s = 0; s < MAX(settings->shapes.count, 1); s++) {
		if (settings->shapes.count)
			TRY(generator_find_shape(settings->shapes.items[s], &shape));
		for (size_t a = 0; a < MAX(settings->arrivals.count, 1); a++) {
			if (settings->arrivals.count)
				TRY(generator_find_arrival(settings->arrivals.items[a], &arrival));
			TRY(add_sizes(planner, shape, arrival));
		}
	}
	return NULL;
}

static struct error *add_tapes_of(struct planner *planner, const struct target *target)
{
	CLEANUP(tapes_destroy) struct tapes tapes = { 0 };
	CLEANUP(aggregator_cleanup) struct aggregator *aggregator = NULL;

	TRY(aggregator_create(DEFAULT_ENGINE, &aggregator));
	aggregator_record(aggregator, &tapes);
	TRY(target_run(target, aggregator));
	vector_each(tape, &tapes) {
		AUTO_FREE char *name = memory_format("%s: %s", target->name, tape->name);

		if (percent_of(tape_rows(tape), aggregator_usage(aggregator).rows) <
		    LEAST_TAPE_PERCENT)
			continue;
		vector_push(
			planner->workloads,
			(struct workload){ bench_unique_name(planner->bench, &planner->names, name),
					   .tape = *tape });
		*tape = (struct tape){ 0 };
	}
	return NULL;
}

static struct error *add_all(struct planner *planner, enum workload_plan plan)
{
	const struct bench_settings *settings = &planner->bench->settings;
	CLEANUP(vector_destroy) struct targets targets = { 0 };

	if (settings->inputs.count) {
		TRY(targets_create(planner->bench, 0, false, &targets));
		vector_each(target, &targets)
			TRY(add_tapes_of(planner, target));
		return NULL;
	}
	if (settings->shapes.count || bench_sizes_tapes(settings))
		return add_described(planner);
	return plan == PLAN_SWEEP ? add_sweep(planner) : add_small(planner);
}

struct error *workloads_create(struct bench *bench, enum workload_plan plan,
			       struct workloads *workloads)
{
	struct planner planner = { bench, workloads };
	struct error *error = add_all(&planner, plan);

	vector_destroy(&planner.names);
	return error;
}

void workloads_destroy(struct workloads *workloads)
{
	vector_each(workload, workloads) {
		rows_destroy(&workload->expected);
		tape_destroy(&workload->tape);
	}
	vector_destroy(workloads);
}

struct error *workload_load(struct workload *workload)
{
	CLEANUP(aggregator_cleanup) struct aggregator *reference = NULL;

	if (workload->generator.shape) {
		generator_run(&workload->generator, &workload->tape, &workload->expected);
		return NULL;
	}
	TRY(aggregator_create("reference", &reference));
	return tape_fold(&workload->tape, reference, &workload->expected);
}

void workload_unload(struct workload *workload)
{
	rows_destroy(&workload->expected);
	if (workload->generator.shape)
		tape_destroy(&workload->tape);
}

struct verification {
	const struct workload *workload;
	struct aggregator *aggregator;
};

static struct error *verify(void *context)
{
	const struct verification *verification = context;
	CLEANUP(rows_destroy) struct rows rows = { 0 };

	TRY(tape_fold(&verification->workload->tape, verification->aggregator, &rows));
	return contract_compare(&verification->workload->expected, &rows);
}

struct error *workload_verify(struct bench *bench, const struct workload *workload,
			      const struct bench_subject *subject)
{
	struct verification verification = { workload, subject->aggregator };
	struct error *error = bench_call_apart(bench, verify, &verification, 0);

	bench->wrong = error;
	return error_prefix(error, "%s: %s", workload->name, subject->name);
}

static double cpu_seconds(void)
{
	struct timespec now;

	clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
	return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static enum engine_status count_rows(void *total, const u64 *rows UNUSED, size_t count)
{
	*(size_t *)total += count;
	return ENGINE_OK;
}

__attribute__((noinline)) const char *workload_play(const struct workload *workload,
						    const struct engine *engine,
						    struct google_iteration *iteration)
{
	const struct tape *tape = &workload->tape;
	struct allocator allocator;
	size_t keys = 0;

	allocator_create(&allocator);

	double start = cpu_seconds();
	void *table = engine->create(&tape->layout, &allocator.interface);
	enum engine_status status =
		table ? tape_play(tape, engine, table, FOLD_BATCH_ROWS) : ENGINE_NO_MEMORY;
	double added = cpu_seconds();

	if (status == ENGINE_OK)
		status = engine->drain(table, count_rows, &keys);
	if (table)
		engine->destroy(table);
	*iteration = (struct google_iteration){
		.add_seconds = added - start,
		.drain_seconds = cpu_seconds() - added,
		.rows = (double)tape_rows(tape),
		.keys = (double)keys,
		.peak_bytes = (double)allocator.peak_bytes,
		.allocations = (double)allocator.allocations,
	};
	return status == ENGINE_OK && keys == workload->expected.count
		       ? NULL
		       : "the engine failed on a tape that it had folded before";
}

struct measurement *workload_record(struct bench *bench, const char *part,
				    const struct workload *workload,
				    const struct bench_subject *subject,
				    const struct google_iteration *iteration)
{
	const struct generator *generator = &workload->generator;
	const char *labels[LABEL_COUNT] = { part, workload->name, subject->name, KIND_ENGINE,
					    subject->path };

	if (generator->shape) {
		const struct engine_layout *layout = &generator->shape->layout;

		labels[LABEL_LAYOUT] =
			arena_format(&bench->arena, "%u,%u,%u,%u", layout->keys, layout->sums,
				     layout->minimums, layout->maximums);
		labels[LABEL_SHAPE] = generator->shape->name;
		labels[LABEL_ARRIVAL] = generator_arrivals[generator->arrival];
	}

	struct measurement *measurement = result_add(&bench->result, labels);

	measurement->figures[FIGURE_ROWS] = (u64)iteration->rows;
	measurement->figures[FIGURE_KEYS] = (u64)iteration->keys;
	measurement->figures[FIGURE_PEAK_BYTES] = (u64)iteration->peak_bytes;
	measurement->figures[FIGURE_ALLOCATIONS] = (u64)iteration->allocations;
	return measurement;
}
