/* A forest plot: each change as a point with its interval, on a scale of ratios. */
#include <math.h>

#include "bench/compare.h"
#include "bench/plot.h"

#define LEAST_TICS 4
#define LETTER_WIDTH 7

static const struct {
	const char *colour;
	int mark;
} styles[] = {
	[CHANGE_NONE] = { "#777777", 6 },
	[CHANGE_BETTER] = { "#0072b2", 7 },
	[CHANGE_WORSE] = { "#d55e00", 5 },
	[CHANGE_MEAN] = { "#000000", 13 },
};

static void write_change(struct buffer *script, const struct change *change, size_t line)
{
	const struct contrast *contrast = &change->contrast;
	const char *colour = styles[change->kind].colour;

	buffer_append_text(script, "set ytics add (");
	plot_append_text(script, change->label);
	buffer_format(script,
		      " %zu)\nset label '' at %g,%zu point pointtype %d pointsize 0.8 "
		      "linecolor '%s' front\n"
		      "set label '%+.1f%%' at graph 1, first %zu offset 8,0 right textcolor '%s'\n",
		      line, contrast->ratio, line, styles[change->kind].mark, colour,
		      change_percent(contrast->ratio), line, colour);
	if (contrast->bounded)
		buffer_format(script,
			      "set arrow from %g,%zu to %g,%zu heads size screen 0.004,90 "
			      "linewidth 1.5 linecolor '%s' front\n",
			      contrast->low, line, contrast->high, line, colour);
}

/* Evenly spaced on the logarithmic axis, and rounded so that they read well. */
static void write_tics(struct buffer *script, double least, double most)
{
	double step = log(most / least) / (LEAST_TICS + 1);

	buffer_append_text(script, "set xtics ('1×' 1");
	for (int i = (int)ceil(log(least) / step); i <= (int)floor(log(most) / step); i++) {
		double ratio = exp(i * step),
		       unit = pow(10, floor(log10(ratio * MIN(step, 1) / 2)));

		ratio = round(ratio / unit) * unit;
		if (i)
			buffer_format(script, ", '%g×' %g", ratio, ratio);
	}
	buffer_append_text(script, ")\n");
}

static void write_heading(struct buffer *script, const char *role, const char *name, int line)
{
	buffer_format(script, "set label '%s: ' . ", role);
	plot_append_text(script, name);
	buffer_format(script, " at screen 0.5,1 center offset 0,%g\n", -1.2 * line);
}

void compare_write_chart(const struct bench_comparison *comparison, struct buffer *script)
{
	double threshold = 1 + comparison->percent / 100, least = 1 / threshold, most = threshold;
	size_t line = 0, longest = 0;

	plot_begin(script, (comparison->changes.count + 2) * PLOT_ROW_HEIGHT + PLOT_MARGIN_HEIGHT);
	buffer_append_text(script, "set ytics scale 0 font ',12' ('' 0)\n");
	write_heading(script, "old", comparison->old_name, 1);
	write_heading(script, "new", comparison->new_name, 2);
	vector_each(change, &comparison->changes) {
		const struct contrast *contrast = &change->contrast;

		write_change(script, change, ++line);
		longest = MAX(longest, MIN(strlen(change->label), PLOT_LONGEST_TEXT));
		least = MIN(least, contrast->bounded ? contrast->low : contrast->ratio);
		most = MAX(most, contrast->bounded ? contrast->high : contrast->ratio);
	}

	double margin = pow(most / least, 0.05) * 1.01;

	write_tics(script, least / margin, most * margin);
	buffer_format(script,
		      "unset key\nset logscale x\nset rmargin 10\nset tmargin 3.5\nset lmargin at "
		      "screen %g\n"
		      "set xlabel 'new / old; shaded: within the threshold'\n"
		      "set object rectangle from %g, graph 0 to %g, graph 1 behind "
		      "fillcolor '#eeeeee' fillstyle solid noborder\n"
		      "set arrow from 1, graph 0 to 1, graph 1 nohead linecolor '#555555'\n"
		      "plot [%g:%g] [%zu:0] -1\n",
		      (double)((longest + 4) * LETTER_WIDTH) / PLOT_WIDTH, 1 / threshold, threshold,
		      least / margin, most * margin, line + 1);
}
