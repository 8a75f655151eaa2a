/* One figure over the commits: a panel for each workload, and in it a line for each subject. */
#include "base/interner.h"
#include "base/text.h"
#include "bench/compare.h"
#include "bench/history.h"
#include "bench/plot.h"

enum {
	PANEL_HEIGHT = 290,
	TOP_HEIGHT = 80, /* of the title, and of that of a panel */
	AXIS_HEIGHT = 80,
	KEY_HEIGHT = 24,
	KEY_COLUMNS = 4,
	MOST_PANELS = 48,
	MOST_TICS = 10,
	LEAST_RANGE_PERCENT = 6, /* so that a line that hardly moves looks flat */
};

struct history_chart {
	const struct history *history;
	enum figure figure;
	struct interner workloads, subjects;
	struct buffer *script;
};

static void history_chart_destroy(struct history_chart *chart)
{
	interner_destroy(&chart->workloads);
	interner_destroy(&chart->subjects);
}

static bool is_drawn(const struct history_chart *chart, const struct series *series)
{
	return series->figure == chart->figure && series->points.count > 1;
}

/* Workloads with a step come first. */
static void number_series(struct history_chart *chart)
{
	vector_each(series, &chart->history->series)
		if (is_drawn(chart, series) && series->stepped)
			interner_add_text(&chart->workloads, series->first->labels[LABEL_WORKLOAD]);
	vector_each(series, &chart->history->series) {
		if (!is_drawn(chart, series))
			continue;
		interner_add_text(&chart->workloads, series->first->labels[LABEL_WORKLOAD]);
		interner_add_text(&chart->subjects, series->first->labels[LABEL_SUBJECT]);
	}
}

/* Of a path, only the end has room. */
static void append_revision(const struct history_chart *chart, size_t index)
{
	const char *name = chart->history->revisions.items[index].name;

	plot_append_text(chart->script, *text_base_name(name) ? text_base_name(name) : name);
}

static void write_tics(const struct history_chart *chart)
{
	size_t count = chart->history->revisions.count, stride = howmany(count, MOST_TICS);

	buffer_format(chart->script,
		      "set xrange [-0.5:%zu-0.5]\nset xtics font ',11' rotate by 35 right (",
		      count);
	for (size_t i = 0; i < count; i += stride) {
		append_revision(chart, i);
		buffer_format(chart->script, " %zu%s", i, i + stride < count ? ", " : ")\n");
	}
}

/* It is drawn apart from the panels, since a panel may lack some subjects. */
static void write_key(const struct history_chart *chart, double height)
{
	for (u32 subject = 1; subject <= chart->subjects.entries.count; subject++) {
		u32 line = (subject - 1) / KEY_COLUMNS, column = (subject - 1) % KEY_COLUMNS;

		buffer_append_text(chart->script, "set label ");
		plot_append_text(chart->script, interner_text(&chart->subjects, subject));
		buffer_format(chart->script,
			      " at screen %g,%g point pointtype %d linecolor '%s' offset 1,0\n",
			      0.1 + 0.85 * column / KEY_COLUMNS,
			      1 - (line + 2.2) * KEY_HEIGHT / height, plot_mark(subject),
			      plot_colour(subject));
	}
}

static void write_step(const struct history_chart *chart, size_t revision)
{
	buffer_format(chart->script,
		      "set arrow from %zu, graph 0 to %zu, graph 1 nohead "
		      "linecolor '#999999'\nset label ",
		      revision, revision);
	append_revision(chart, revision);
	buffer_format(chart->script,
		      " at %zu, graph 0.98 right rotate by 90 offset 0.9,0 font ',11' front\n",
		      revision);
}

static void write_panel(const struct history_chart *chart, const char *workload)
{
	const struct history *history = chart->history;
	CLEANUP(buffer_destroy) struct buffer plot = { 0 };
	CLEANUP(buffer_destroy) struct buffer rings = { 0 };
	AUTO_FREE bool *stepped = memory_allocate(history->revisions.count, sizeof(*stepped));
	struct buffer *script = chart->script;
	double least = -LEAST_RANGE_PERCENT, most = LEAST_RANGE_PERCENT;
	size_t line = 0;

	vector_each(series, &history->series) {
		if (!is_drawn(chart, series) ||
		    !measurement_has(series->first, LABEL_WORKLOAD, workload))
			continue;

		u32 subject =
			interner_find_text(&chart->subjects, series->first->labels[LABEL_SUBJECT]);

		buffer_format(script, "$line%zu << END\n", ++line);
		vector_each(point, &series->points) {
			double percent = change_percent((double)point->value /
							(double)series->points.items[0].value);

			buffer_format(script, "%zu %g\n", point->revision, percent);
			least = MIN(least, percent);
			most = MAX(most, percent);
			stepped[point->revision] |= point->stepped;
			if (point->stepped)
				buffer_format(
					&rings,
					"set label '' at %zu,%g point pointtype 6 pointsize 1.4 "
					"linecolor '%s' front\n",
					point->revision, percent, plot_colour(subject));
		}
		buffer_append_text(script, "END\n");
		buffer_format(
			&plot,
			"%s $line%zu with linespoints linewidth 2 linecolor '%s' pointtype %d "
			"pointsize 0.5",
			line > 1 ? "," : "", line, plot_colour(subject), plot_mark(subject));
	}
	for (size_t i = 0; i < history->revisions.count; i++)
		if (stepped[i])
			write_step(chart, i);
	buffer_append_text(script, buffer_text(&rings));
	buffer_append_text(script, "set title offset 0,-0.6 font ',12' ");
	plot_append_text(script, workload);
	buffer_format(script, "\nplot [] [%g:%g]%s\nunset label\nunset arrow\n", 1.1 * least,
		      1.1 * most, buffer_text(&plot));
}

bool history_write_chart(const struct history *history, enum figure figure, struct notes *notes,
			 struct buffer *script)
{
	CLEANUP(history_chart_destroy)
	struct history_chart chart = { history, figure, .script = script };

	number_series(&chart);

	size_t panels = MIN(chart.workloads.entries.count, MOST_PANELS), lines = howmany(panels, 2);
	size_t key_height = howmany(chart.subjects.entries.count, KEY_COLUMNS) * KEY_HEIGHT;
	double top = (double)(TOP_HEIGHT + key_height);
	double height = (double)(lines * PANEL_HEIGHT) + top;

	if (!panels)
		return false;
	if (panels < chart.workloads.entries.count)
		notes_add(notes, "a chart shows %d workloads, first those with a step",
			  MOST_PANELS);
	plot_begin(script, (size_t)height);
	write_tics(&chart);
	buffer_format(script,
		      "unset key\nset grid noxtics\nset format y '%%+g%%%%'\n"
		      "set multiplot layout %zu,%d title '%s: change since the first result' "
		      "font ',17' margins 0.08,0.97,%g,%g spacing 0.09,%g\n",
		      lines, panels > 1 ? 2 : 1, result_figure_names[figure], AXIS_HEIGHT / height,
		      1 - top / height, (AXIS_HEIGHT + KEY_HEIGHT) / height);
	write_key(&chart, height);
	for (u32 workload = 1; workload <= panels; workload++)
		write_panel(&chart, interner_text(&chart.workloads, workload));
	buffer_append_text(script, "unset multiplot\n");
	return true;
}
