#include "bench/chart.h"

#include "base/interner.h"
#include "bench/generator.h"
#include "bench/plot.h"

#define PANEL_HEIGHT 300
#define PER_KEY_HEADROOM 4

/* As parts of the width. */
#define PLOT_END "0.80"
#define KEY_START "0.82"

struct points VECTOR(const struct measurement *);

/* A value on the y axis, with its error bar. */
typedef struct quartiles y_function(const struct measurement *measurement);

/* Subjects are numbered from 1 in the order of the result, so each has one colour in all charts. */
static void number_subjects(const struct result *result, struct interner *subjects)
{
	vector_each(each, &result->measurements)
		if (measurement_has(*each, LABEL_KIND, KIND_ENGINE))
			interner_add_text(subjects, (*each)->labels[LABEL_SUBJECT]);
}

static bool is_generated(const struct measurement *measurement)
{
	return measurement_has(measurement, LABEL_PART, PART_ENGINES) &&
	       *measurement->labels[LABEL_SHAPE];
}

/*
 * Selects the generated tapes that match `like` in all but the figure on the x axis, with one
 * measurement for each x and subject. Gives the number of distinct x values.
 */
static size_t select_points(const struct result *result, const struct measurement *like,
			    enum figure x, struct points *points)
{
	size_t values = 0;

	points->count = 0;
	vector_each(each, &result->measurements) {
		bool wanted = is_generated(*each) && measurement_shares(*each, like, LABEL_SHAPE) &&
			      measurement_shares(*each, like, LABEL_ARRIVAL) &&
			      (x == FIGURE_KEYS ||
			       (*each)->figures[FIGURE_KEYS] == like->figures[FIGURE_KEYS]);

		for (size_t i = 0; wanted && i < points->count; i++)
			wanted = points->items[i]->figures[x] != (*each)->figures[x] ||
				 !measurement_shares(points->items[i], *each, LABEL_SUBJECT);
		if (wanted) {
			vector_push(points, *each);
			values += measurement_shares(*each, like, LABEL_SUBJECT);
		}
	}
	return values;
}

/*
 * A measurement from the series with the most x values, among generated tapes with this arrival
 * order. NULL allows any order.
 */
static const struct measurement *best_series(const struct result *result, const char *arrival,
					     enum figure x)
{
	CLEANUP(vector_destroy) struct points points = { 0 };
	const struct measurement *best = NULL, *previous = NULL;
	size_t most = 1;

	vector_each(each, &result->measurements) {
		if (!is_generated(*each) ||
		    (arrival && !measurement_has(*each, LABEL_ARRIVAL, arrival)) ||
		    (previous && measurement_shares(*each, previous, LABEL_WORKLOAD)))
			continue;

		size_t values = select_points(result, previous = *each, x, &points);

		if (values > most) {
			best = *each;
			most = values;
		}
	}
	return best;
}

static void plot_lines(struct buffer *script, const struct result *result,
		       const struct measurement *like, enum figure x, y_function *y)
{
	CLEANUP(interner_destroy) struct interner subjects = { 0 };
	CLEANUP(vector_destroy) struct points points = { 0 };
	CLEANUP(buffer_destroy) struct buffer data = { 0 };
	CLEANUP(buffer_destroy) struct buffer plot = { 0 };

	number_subjects(result, &subjects);
	select_points(result, like, x, &points);
	for (u32 subject = 1; subject <= subjects.entries.count; subject++) {
		const char *name = interner_text(&subjects, subject);
		bool varies = false;

		data.count = 0;
		vector_each(point, &points) {
			if (!measurement_has(*point, LABEL_SUBJECT, name))
				continue;

			struct quartiles value = y(*point);

			buffer_format(&data, "%" PRIu64 " %g %g %g\n", (*point)->figures[x],
				      value.median, value.low, value.high);
			varies |= value.low < value.high;
		}
		if (!data.count)
			continue;
		buffer_format(script, "$line%u << END\n%sEND\n", subject, buffer_text(&data));
		buffer_format(&plot,
			      "%s $line%u using 1:2 smooth unique with linespoints linewidth 2 "
			      "linecolor '%s' pointtype %d pointsize 0.6 title ",
			      plot.count ? "," : "plot", subject, plot_colour(subject),
			      plot_mark(subject));
		plot_append_text(&plot, measurement_title(result_find_subject(result, name)));
		/* The style `yerrorbars` would blank the line's points. */
		if (varies)
			buffer_format(&plot,
				      ", $line%u using 1:3:(0):($4-$3) with vectors "
				      "heads size screen 0.004,90 fixed linecolor '%s' notitle",
				      subject, plot_colour(subject));
	}
	buffer_format(script, "%s\n", buffer_text(&plot));
}

static void begin_lines(struct buffer *script, size_t height, const char *x, const char *y)
{
	plot_begin(script, height);
	buffer_format(script,
		      "set logscale xy\nset format x '%%.0s%%c'\nset xtics offset 0,0.5\n"
		      "set xlabel '%s' offset 0,0.9\nset ylabel '%s' offset 1,0\n"
		      "set rmargin at screen " PLOT_END "\n"
		      "set key at screen " KEY_START
		      ", screen 0.5 left center reverse Left samplen 2\n",
		      x, y);
}

/* An amount for each second of CPU time. */
static struct quartiles rate(double amount, const struct measurement *measurement)
{
	struct quartiles seconds = measurement_quartiles(measurement, TIMING_CPU);

	return (struct quartiles){ amount / seconds.high, amount / seconds.median,
				   amount / seconds.low };
}

static struct quartiles throughput(const struct measurement *measurement)
{
	return rate((double)measurement->figures[FIGURE_ROWS] / 1e6, measurement);
}

static bool write_throughput(const struct chart *chart, const struct result *result,
			     struct buffer *script)
{
	const struct measurement *series[ARRIVAL_COUNT];
	size_t count = 0;
	double least = 1e9, most = 0;

	for (enum arrival arrival = 0; arrival < ARRIVAL_COUNT; arrival++)
		count += !!(series[count] =
				    best_series(result, generator_arrivals[arrival], FIGURE_KEYS));
	if (!count)
		return false;
	vector_each(each, &result->measurements) {
		if (is_generated(*each) && measurement_shares(*each, series[0], LABEL_SHAPE)) {
			least = MIN(least, throughput(*each).low);
			most = MAX(most, throughput(*each).high);
		}
	}

	size_t lines = (count + 1) / 2, height = lines * PANEL_HEIGHT + PLOT_MARGIN_HEIGHT;

	begin_lines(script, height, "distinct keys", "million rows per CPU second");
	buffer_format(script,
		      "set yrange [%g:%g]\nset ytics (1,2,5,10,20,50,100,200,500,1000)\n"
		      "set title offset 0,-0.6\n"
		      "set multiplot layout %zu,%d title '%s' font ',17' "
		      "margins 0.08," PLOT_END ",%g,%g spacing 0.10,%g\n",
		      least / 1.2, most * 1.2, lines, count > 1 ? 2 : 1, chart->title,
		      60.0 / (double)height, 1 - 70.0 / (double)height, 100.0 / (double)height);
	for (size_t i = 0; i < count; i++) {
		buffer_format(script, "set title '%s rows, %s arrival'\n",
			      series[i]->labels[LABEL_SHAPE], series[i]->labels[LABEL_ARRIVAL]);
		plot_lines(script, result, series[i], FIGURE_KEYS, throughput);
		buffer_append_text(script, "unset key\n");
	}
	buffer_append_text(script, "unset multiplot\n");
	return true;
}

static void set_title(struct buffer *script, const struct chart *chart, const char *detail)
{
	buffer_format(script, "set title '%s%s' font ',17'\n", chart->title, detail);
}

static struct quartiles peak_bytes(const struct measurement *measurement)
{
	return (struct quartiles){ .median = (double)measurement->figures[FIGURE_PEAK_BYTES] };
}

static struct quartiles bytes_per_key(const struct measurement *measurement)
{
	return (struct quartiles){ .median = peak_bytes(measurement).median /
					     (double)measurement->figures[FIGURE_KEYS] };
}

/* A fixed cost dwarfs all else at few keys, so the largest tables set the scale. */
static double most_bytes_per_key(const struct result *result, const struct measurement *like)
{
	CLEANUP(vector_destroy) struct points points = { 0 };
	u64 keys = 0;
	double most = 0;

	select_points(result, like, FIGURE_KEYS, &points);
	vector_each(point, &points)
		keys = MAX(keys, (*point)->figures[FIGURE_KEYS]);
	vector_each(point, &points)
		if ((*point)->figures[FIGURE_KEYS] == keys)
			most = MAX(most, bytes_per_key(*point).median);
	return PER_KEY_HEADROOM * most;
}

static bool write_memory(const struct chart *chart, const struct result *result,
			 struct buffer *script)
{
	const struct measurement *like = best_series(result, NULL, FIGURE_KEYS);
	const struct shape *shape = generator_shapes;

	if (!like)
		return false;
	while (!measurement_has(like, LABEL_SHAPE, shape->name))
		shape++;

	size_t row_bytes = engine_row_words(&shape->layout) * sizeof(u64);

	begin_lines(script, PANEL_HEIGHT + PLOT_MARGIN_HEIGHT, "distinct keys", "peak memory");
	buffer_format(script,
		      "set multiplot layout 1,2 title '%s (%s rows, of %zu bytes)' font ',17' "
		      "margins 0.10," PLOT_END
		      ",0.15,0.88 spacing 0.11\nset format y '%%.0s %%cB'\n",
		      chart->title, like->labels[LABEL_SHAPE], row_bytes);
	plot_lines(script, result, like, FIGURE_KEYS, peak_bytes);
	buffer_format(
		script,
		"unset key\nset ylabel 'peak bytes per key'\nset format y '%%g'\n"
		"set yrange [%g:%g]\nset ytics (%zu,100,200,500,1000,2000,5000,1e4,1e5,1e6)\n",
		0.8 * (double)row_bytes, most_bytes_per_key(result, like), row_bytes);
	plot_lines(script, result, like, FIGURE_KEYS, bytes_per_key);
	buffer_append_text(script, "unset multiplot\n");
	return true;
}

static struct quartiles milliseconds(const struct measurement *measurement)
{
	struct quartiles seconds = measurement_quartiles(measurement, TIMING_CPU);

	return (struct quartiles){ 1e3 * seconds.low, 1e3 * seconds.median, 1e3 * seconds.high };
}

static bool write_scaling(const struct chart *chart, const struct result *result,
			  struct buffer *script)
{
	const struct measurement *like = best_series(result, NULL, FIGURE_ROWS);

	if (!like)
		return false;

	AUTO_FREE char *detail = memory_format(" (%" PRIu64 " keys)", like->figures[FIGURE_KEYS]);

	begin_lines(script, PANEL_HEIGHT + 2 * PLOT_MARGIN_HEIGHT, "samples", "CPU time (ms)");
	set_title(script, chart, detail);
	plot_lines(script, result, like, FIGURE_ROWS, milliseconds);
	return true;
}

/* Against perf's median. Zeros if no perf ran the workload. */
static struct quartiles speedup(const struct result *result, const struct measurement *measurement)
{
	const struct measurement *perf = result_fastest(result, measurement, KIND_PERF);

	if (!perf || measurement_quartiles(measurement, TIMING_CPU).low == 0)
		return (struct quartiles){ 0 };
	return rate(measurement_seconds(perf, TIMING_CPU), measurement);
}

/* A group of bars for each workload, under its name. Each bar is labelled, so none needs a key. */
static bool write_speedup(const struct chart *chart, const struct result *result,
			  struct buffer *script)
{
	CLEANUP(interner_destroy) struct interner subjects = { 0 };
	CLEANUP(buffer_destroy) struct buffer bars = { 0 };
	const struct measurement *previous = NULL;
	size_t line = 0;
	double most = 0;

	number_subjects(result, &subjects);
	vector_each(each, &result->measurements) {
		u32 subject = interner_find_text(&subjects, (*each)->labels[LABEL_SUBJECT]);
		struct quartiles ratio = speedup(result, *each);

		if (!subject || ratio.median == 0)
			continue;
		if (!previous || !measurement_shares(*each, previous, LABEL_WORKLOAD)) {
			line += previous ? 2 : 1;
			buffer_append_text(&bars, "set label ");
			plot_append_text(&bars, (*each)->labels[LABEL_WORKLOAD]);
			buffer_format(&bars, " at 0,%zu offset 0.7,0.1 front\n", line);
		}
		line++;
		buffer_format(&bars,
			      "set object rectangle from 0,%zu-0.4 to %g,%zu+0.4 front "
			      "fillcolor '%s' fillstyle solid noborder\n"
			      "set arrow from %g,%zu to %g,%zu heads size screen 0.004,90 front\n"
			      "set label '%.1f×' at %g,%zu offset 0.5,0 front\nset ytics add (",
			      line, ratio.median, line, plot_colour(subject), ratio.low, line,
			      ratio.high, line, ratio.median, ratio.high, line);
		plot_append_text(&bars, measurement_title(*each));
		buffer_format(&bars, " %zu)\n", line);
		most = MAX(most, ratio.high);
		previous = *each;
	}
	if (!previous)
		return false;
	plot_begin(script, (line + 3) * PLOT_ROW_HEIGHT + PLOT_MARGIN_HEIGHT);
	set_title(script, chart, "");
	buffer_format(script,
		      "unset key\nset grid noytics\nset ytics scale 0 ('' 0)\n"
		      "set xlabel 'CPU time of the fastest perf / CPU time of perfreplay'\n%s"
		      "plot [0:%g] [%zu:0] -1\n",
		      buffer_text(&bars), most * 1.1, line + 1);
	return true;
}

const struct chart charts[] = {
	{ "throughput", "Throughput against distinct keys, add and drain together",
	  write_throughput },
	{ "memory", "Memory against distinct keys", write_memory },
	{ "scaling", "Time against samples", write_scaling },
	{ "speedup", "Speed-up over perf", write_speedup },
	{ 0 },
};
