#include "cli/terminal.h"

#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"

#define PROGRESS_DELAY 0.5
#define PROGRESS_INTERVAL 0.1
#define ERASE_LINE "\r\033[K"

void terminal_say(const char *format, ...)
{
	CLEANUP(buffer_destroy) struct buffer message = { 0 }, shown = { 0 };

	BUFFER_FORMAT_REST(&message, format);
	text_append_printable(&shown, buffer_text(&message));
	fprintf(stderr, "perfreplay: %s\n", buffer_text(&shown));
}

void progress_show(void *context, u64 done, u64 total)
{
	struct progress *progress = context;
	double now = clock_seconds();

	if (progress->next_time == 0)
		progress->next_time = now + PROGRESS_DELAY;
	if (now < progress->next_time)
		return;
	progress->next_time = now + PROGRESS_INTERVAL;
	if (!isatty(STDERR_FILENO))
		return;
	if (total)
		fprintf(stderr, ERASE_LINE "%s: %.0f%%\r", progress->label,
			percent_of(done, total));
	else
		fprintf(stderr, ERASE_LINE "%s: %" PRIu64 " MiB\r", progress->label, done / MIB);
	progress->shown = true;
	if (total && done >= total)
		progress_clear(progress);
}

void progress_clear(struct progress *progress)
{
	if (progress->shown)
		fputs(ERASE_LINE, stderr);
	progress->shown = false;
}
