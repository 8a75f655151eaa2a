#include "bench/plot.h"

void plot_begin(struct buffer *script, size_t height)
{
	buffer_format(script,
		      "set terminal svg size %d,%zu font 'Helvetica,Arial,sans-serif,14' "
		      "noenhanced background 'white'\n"
		      "set encoding utf8\nset border 3 linecolor '#555555'\nset tics nomirror out\n"
		      "set grid linetype 1 linecolor '#e2e2e2'\n",
		      PLOT_WIDTH, height);
}

/* In single quotes, gnuplot runs and expands nothing. */
void plot_append_text(struct buffer *script, const char *text)
{
	size_t length = strlen(text);
	bool cutting = false;

	buffer_append_text(script, "'");
	for (size_t i = 0; i < length; i++) {
		bool starts_character = (text[i] & 0xc0) != 0x80;
		bool in_middle = i >= PLOT_LONGEST_TEXT / 2 && length - i > PLOT_LONGEST_TEXT / 2;

		if (starts_character && in_middle && !cutting)
			buffer_append_text(script, "...");
		if (starts_character)
			cutting = in_middle;
		if (!cutting)
			buffer_repeat(script, text[i], text[i] == '\'' ? 2 : 1);
	}
	buffer_append_text(script, "'");
}

/* Okabe and Ito's colours, which stay apart with any colour vision. */
const char *plot_colour(u32 series)
{
	static const char *const colours[] = { "#0072b2", "#d55e00", "#009e73", "#cc79a7",
					       "#e69f00", "#56b4e9", "#000000", "#999999" };

	return colours[(series - 1) % ARRAY_SIZE(colours)];
}

int plot_mark(u32 series)
{
	static const int marks[] = { 7, 5, 9, 6, 4, 8, 13 };

	return marks[(series - 1) % ARRAY_SIZE(marks)];
}
