/* What all gnuplot scripts share. Each draws SVG on standard output, and holds its own data. */
#pragma once

#include "base/buffer.h"

enum {
	PLOT_WIDTH = 1000,
	PLOT_MARGIN_HEIGHT = 110, /* of the title and the x axis together */
	PLOT_ROW_HEIGHT = 20,
	PLOT_LONGEST_TEXT = 72,
};

void plot_begin(struct buffer *script, size_t height);

/* Appends a string that gnuplot takes as text, whatever it holds. A long one loses its middle. */
void plot_append_text(struct buffer *script, const char *text);

/* Series are numbered from 1. They differ in both. */
const char *plot_colour(u32 series);
int plot_mark(u32 series);
