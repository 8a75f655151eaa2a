#include "oracle/ending.h"

#include <signal.h>

#include "base/text.h"

#define REASON_LENGTH 200
#define SHELL_SIGNAL_BASE 128

/* What perf says on standard error when it gives up. The first that fits counts. */
static const struct complaint {
	const char *words;
	enum verdict verdict;
} complaints[] = {
	{ "unknown option `", VERDICT_UNSUPPORTED },
	{ "unknown switch `", VERDICT_UNSUPPORTED },
	{ "Unknown --sort key", VERDICT_UNSUPPORTED },
	{ "Unknown --fields key", VERDICT_UNSUPPORTED },
	{ "unknown display type", VERDICT_UNSUPPORTED },
	{ "Invalid field requested", VERDICT_UNSUPPORTED },
	{ "is not a perf-command", VERDICT_UNSUPPORTED },
	{ "perf: Segmentation fault", VERDICT_CRASHED },
	{ "Unknown sample type", VERDICT_REFUSED },
	{ "data size field is 0", VERDICT_REFUSED },
	{ "incompatible file format", VERDICT_REFUSED },
	{ "failed to process", VERDICT_REFUSED },
	{ "failed to set cpu bitmap", VERDICT_REFUSED },
	{ "Traceback (most recent call last)", VERDICT_REFUSED },
};

/* Appends the line of `text` that holds `place`. */
static void quote(const char *text, const char *place, struct buffer *reason)
{
	while (place > text && place[-1] != '\n')
		place--;
	place += strspn(place, " \n");
	if (text_starts_with(place, "Error:"))
		place += strlen("Error:") + strspn(place + strlen("Error:"), " \n");

	AUTO_FREE char *line =
		memory_format("%.*s", (int)MIN(strcspn(place, "\n"), REASON_LENGTH), place);
	text_append_printable(reason, *line ? line : "it printed no table");
}

/* A launcher script passes a signal on as a status. That for SIGHUP is perf's usage error. */
static bool is_signal_status(int status)
{
	return status > SHELL_SIGNAL_BASE + SIGHUP && status <= SHELL_SIGNAL_BASE + SIGSYS;
}

enum verdict ending_classify(struct process_result *result, struct buffer *reason)
{
	const char *errors = buffer_text(&result->errors), *place;

	if (result->end == PROCESS_EXITED && is_signal_status(result->code)) {
		result->end = PROCESS_SIGNALLED;
		result->code -= SHELL_SIGNAL_BASE;
	}
	if (result->end != PROCESS_EXITED) {
		process_describe_end(result, reason);
		return result->end == PROCESS_TIMED_OUT ? VERDICT_TIMED_OUT : VERDICT_CRASHED;
	}
	for (size_t i = 0; i < ARRAY_SIZE(complaints); i++) {
		if ((place = strstr(errors, complaints[i].words))) {
			quote(errors, place, reason);
			return complaints[i].verdict;
		}
	}
	return VERDICT_SAME;
}

void ending_quote_refusal(struct process_result *result, struct buffer *reason)
{
	const char *errors = buffer_text(&result->errors);

	while (text_starts_with(errors, "WARNING: ") && strchr(errors, '\n'))
		errors = strchr(errors, '\n') + 1;
	quote(errors, strstr(errors, "Error:") ?: errors, reason);
}

bool ending_is_too_old(const struct perf *perf, const char *reason)
{
	/* The word is in `quotes', or else it ends the line. */
	const char *mark = strchr(reason, '`') ?: strrchr(reason, ' ');

	if (!mark)
		return false;
	AUTO_FREE char *word = memory_format("%.*s", (int)strcspn(mark + 1, "'="), mark + 1);
	return series_predates(perf->series.oldest,
			       word + (text_starts_with(word, "no-") ? strlen("no-") : 0));
}
