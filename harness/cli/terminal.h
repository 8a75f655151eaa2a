/* Standard error: messages, and progress where someone is watching. */
#pragma once

#include "base/common.h"

/* One line, after the program's name. Control characters in it are escaped. */
PRINTF(1, 2) void terminal_say(const char *format, ...);

/* One line that rewrites itself, only on a terminal and only once a run has lasted a while. */
struct progress {
	const char *label;
	double next_time;
	bool shown;
};

/* `context` is a struct progress. With a total of 0, `done` is shown as bytes. */
void progress_show(void *context, u64 done, u64 total);
void progress_clear(struct progress *progress);
