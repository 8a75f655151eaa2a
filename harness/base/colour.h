/* perf's colours for a percentage: red from 5%, and green above 0.5%. */
#pragma once

#include "base/buffer.h"

#define COLOUR_RED_PERCENT 5.0
#define COLOUR_GREEN_PERCENT 0.5

static inline void colour_begin(struct buffer *out, double percent)
{
	if (percent > COLOUR_GREEN_PERCENT)
		buffer_append_text(out, percent >= COLOUR_RED_PERCENT ? "\033[31m" : "\033[32m");
}

static inline void colour_end(struct buffer *out, double percent)
{
	if (percent > COLOUR_GREEN_PERCENT)
		buffer_append_text(out, "\033[m");
}
