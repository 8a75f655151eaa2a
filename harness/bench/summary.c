#include "bench/summary.h"

/* A column's value is `scale` times one quantity over another. */
enum quantity {
	/* The figures, as they are numbered, and then: */
	ONE = FIGURE_COUNT,
	CPU,
	WALL,
	ADD,
	DRAIN,
	BEST_ENGINE_CPU,
	BEST_PERF_CPU,
	QUANTITY_COUNT,
	SPREAD, /* of the time that is its denominator */
};

struct formula {
	const char *name;
	int numerator, denominator;
	double scale;
	u8 decimals;
};

static const struct formula tape_formulas[] = {
	{ "add_ms", ADD, ONE, 1e3, 2 },
	{ "drain_ms", DRAIN, ONE, 1e3, 2 },
	{ "total_ms", CPU, ONE, 1e3, 2 },
	{ "spread_percent", SPREAD, CPU, 1, 1 },
	{ "mrows_per_s", FIGURE_ROWS, CPU, 1e-6, 1 },
	{ "peak_bytes", FIGURE_PEAK_BYTES, ONE, 1, 0 },
	{ "bytes_per_key", FIGURE_PEAK_BYTES, FIGURE_KEYS, 1, 1 },
	{ "allocations", FIGURE_ALLOCATIONS, ONE, 1, 0 },
	{ "vs_best", CPU, BEST_ENGINE_CPU, 1, 2 },
	{ 0 },
};

static const struct formula command_formulas[] = {
	{ "cpu_ms", CPU, ONE, 1e3, 1 },
	{ "spread_percent", SPREAD, CPU, 1, 1 },
	{ "wall_ms", WALL, ONE, 1e3, 1 },
	{ "wall_spread_percent", SPREAD, WALL, 1, 1 },
	{ "samples_per_s", FIGURE_ROWS, CPU, 1, 0 },
	{ "engine_mib", FIGURE_PEAK_BYTES, ONE, 1.0 / MIB, 1 },
	{ "peak_rss_mib", FIGURE_RESIDENT_BYTES, ONE, 1.0 / MIB, 1 },
	{ "vs_best", CPU, BEST_ENGINE_CPU, 1, 2 },
	{ "speedup_over_perf", BEST_PERF_CPU, CPU, 1, 1 },
	{ 0 },
};

static const struct formula count_formulas[] = {
	{ "instructions", FIGURE_INSTRUCTIONS, ONE, 1, 0 },
	{ "per_row", FIGURE_INSTRUCTIONS, FIGURE_ROWS, 1, 1 },
	{ "peak_bytes", FIGURE_PEAK_BYTES, ONE, 1, 0 },
	{ "allocations", FIGURE_ALLOCATIONS, ONE, 1, 0 },
	{ 0 },
};

static void add_row(struct table *table, const struct formula *formula, const struct result *result,
		    const struct measurement *measurement)
{
	const struct measurement *winner = result_fastest(result, measurement, KIND_ENGINE);
	const struct measurement *perf = result_fastest(result, measurement, KIND_PERF);
	double quantities[QUANTITY_COUNT] = {
		[ONE] = 1,
		[BEST_ENGINE_CPU] = winner ? measurement_seconds(winner, TIMING_CPU) : 0,
		[BEST_PERF_CPU] = perf ? measurement_seconds(perf, TIMING_CPU) : 0,
	};
	struct cell *cell = table_add_row(table);

	for (enum figure i = 0; i < FIGURE_COUNT; i++)
		quantities[i] = (double)measurement->figures[i];
	for (enum timing i = 0; i < TIMING_COUNT; i++)
		quantities[CPU + i] = measurement_seconds(measurement, i);
	*cell++ = cell_text(table, measurement->labels[LABEL_WORKLOAD]);
	*cell++ = cell_text(table, measurement->labels[LABEL_SUBJECT]);
	if (table_find_column(table, "path") >= 0)
		*cell++ = cell_text(table, measurement->labels[LABEL_PATH]);
	for (; formula->name; formula++, cell++)
		if (formula->numerator == SPREAD)
			*cell = measurement_spread(measurement, formula->denominator - CPU);
		else if (quantities[formula->numerator] > 0 && quantities[formula->denominator] > 0)
			*cell = cell_real(formula->scale * quantities[formula->numerator] /
					  quantities[formula->denominator]);
	if (measurement == winner)
		*cell = cell_text(table, "winner");
}

static bool has_plugins(const struct result *result)
{
	vector_each(each, &result->measurements)
		if (*(*each)->labels[LABEL_PATH])
			return true;
	return false;
}

void summary_fill(const struct result *result, const char *part, struct table *table)
{
	const struct formula *formulas = !strcmp(part, PART_ENGINES)  ? tape_formulas
					 : !strcmp(part, PART_COUNTS) ? count_formulas
								      : command_formulas;

	table_add_column(table, (struct column){ "workload" });
	table_add_column(table, (struct column){ "subject" });
	if (has_plugins(result))
		table_add_column(table, (struct column){ "path", COLUMN_TEXT, COLUMN_DERIVED });
	for (const struct formula *formula = formulas; formula->name; formula++)
		table_add_column(table, (struct column){ formula->name, COLUMN_REAL, COLUMN_DERIVED,
							 formula->decimals });
	table_add_column(table, (struct column){ "verdict", COLUMN_TEXT, COLUMN_DERIVED });
	vector_each(each, &result->measurements)
		if (measurement_has(*each, LABEL_PART, part))
			add_row(table, formulas, result, *each);
}
