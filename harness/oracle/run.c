#include "oracle/run.h"

#include <signal.h>

#include "base/text.h"
#include "oracle/parse.h"

#define REASON_LENGTH 200
#define SHELL_SIGNAL_BASE 128

/* The exit statuses of the child that runs perfreplay's own analysis. */
enum {
	OWN_ANSWERED,
	OWN_REFUSED = 2,
	OWN_DAMAGED
};

/* What perf says on standard error when it gives up, often with status 0. The first that fits. */
static const struct complaint {
	const char *words;
	enum verdict verdict;
} complaints[] = {
	{ "unknown option `", VERDICT_UNSUPPORTED },
	{ "unknown switch `", VERDICT_UNSUPPORTED },
	{ "Unknown --sort key", VERDICT_UNSUPPORTED },
	{ "Unknown --fields key", VERDICT_UNSUPPORTED },
	{ "unknown display type", VERDICT_UNSUPPORTED },
	{ "is not a perf-command", VERDICT_UNSUPPORTED },
	{ "perf: Segmentation fault", VERDICT_CRASHED },
	{ "Unknown sample type", VERDICT_REFUSED },
	{ "data size field is 0", VERDICT_REFUSED },
	{ "incompatible file format", VERDICT_REFUSED },
	{ "failed to process", VERDICT_REFUSED },
	{ "Traceback (most recent call last)", VERDICT_REFUSED },
};

/* Runs in a child, whose streams the parent holds. */
static int answer_in_child(void *question)
{
	CLEANUP(answer_destroy) struct answer answer = { 0 };
	CLEANUP(error_cleanup) struct error *error = question_answer(question, stdout, &answer);
	const struct error *trouble = error ?: answer.damage;

	if (trouble)
		fprintf(stderr, "%s\n", trouble->message);
	fputs(buffer_text(&answer.warnings), stderr);
	return error ? OWN_REFUSED : answer.damage ? OWN_DAMAGED : OWN_ANSWERED;
}

static void make_parseable(struct option_list asked, struct strings *words)
{
	/* A quiet report has no titles. */
	for (size_t i = 0; i < asked.count; i++)
		if (strcmp(asked.items[i], "-q") != 0 && strcmp(asked.items[i], "--quiet") != 0)
			vector_push(words, asked.items[i]);
	if (words->count && !strcmp(words->items[0], "report")) {
		vector_push(words, "-n");
		vector_push(words, "--show-total-period");
		vector_push(words, "-t");
		vector_push(words, PARSE_SEPARATOR);
	} else if (words->count && !strcmp(words->items[0], "c2c")) {
		vector_push(words, "--no-source");
	}
}

/* The question as it was asked. The perf's own empty folder will be gone when this is run. */
static struct error *describe_command(const struct perf *perf, struct question question,
				      struct buffer *out)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	struct process_request request;

	if (!perf) {
		question.kallsyms = question.kallsyms ?: "/dev/null";
		question_append_command(&question, out);
		return NULL;
	}
	question.symfs = question.symfs ?: "/nonexistent";
	TRY(perf_request(perf, &question, &arena, &request));
	for (const char *const *word = request.arguments; *word; word++) {
		buffer_append_text(out, out->count ? " " : "");
		text_append_shell_word(out, *word);
	}
	return NULL;
}

/* The reason is the line of standard error that holds `place`. */
static void give_up(struct run_result *run, enum verdict verdict, const char *place)
{
	const char *text = buffer_text(&run->process.errors);

	while (place > text && place[-1] != '\n')
		place--;
	place += strspn(place, " \n");
	if (text_starts_with(place, "Error:"))
		place += strlen("Error:") + strspn(place + strlen("Error:"), " \n");

	AUTO_FREE char *line =
		memory_format("%.*s", (int)MIN(strcspn(place, "\n"), REASON_LENGTH), place);
	text_append_printable(&run->reason, *line ? line : "it printed no table");
	run->verdict = verdict;
}

static bool ended_in_order(const struct run_result *run)
{
	int status = run->process.code;

	if (run->process.end != PROCESS_EXITED)
		return false;
	if (!run->perf)
		return status == OWN_ANSWERED || status == OWN_REFUSED || status == OWN_DAMAGED;
	/* A launcher script passes a signal on as a status. That for SIGHUP is perf's usage error.
	 */
	return status <= SHELL_SIGNAL_BASE + SIGHUP || status > SHELL_SIGNAL_BASE + SIGSYS;
}

static void classify(struct run_result *run)
{
	CLEANUP(parsed_destroy) struct parsed_report report = { 0 };
	struct process_result *result = &run->process;
	const char *errors = buffer_text(&result->errors), *place;

	buffer_text(&result->output);
	if (!ended_in_order(run)) {
		run->verdict =
			result->end == PROCESS_TIMED_OUT ? VERDICT_TIMED_OUT : VERDICT_CRASHED;
		process_describe_end(result, &run->reason);
		return;
	}
	if (!run->perf) {
		if (result->code == OWN_REFUSED)
			give_up(run, VERDICT_REFUSED, errors);
		return;
	}
	for (size_t i = 0; i < ARRAY_SIZE(complaints); i++) {
		if ((place = strstr(errors, complaints[i].words))) {
			give_up(run, complaints[i].verdict, place);
			return;
		}
	}
	/* The futex script has no table to miss, and an empty report is an answer. */
	bool answered = !strcmp(run->analysis, "futex")
				? result->output.count && !result->code
				: strstr(errors, "has no samples") || run_parse(run, &report);
	if (!answered)
		give_up(run, VERDICT_REFUSED, strstr(errors, "Error:") ?: errors);
}

struct error *run_reader(const struct perf *perf, const struct question *question,
			 struct run_result *run)
{
	CLEANUP(vector_destroy) struct strings words = { 0 };
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	struct question asked = *question;
	struct process_request request = { .function = answer_in_child,
					   .context = &asked,
					   .seconds = question->seconds };

	run->perf = perf;
	run->analysis = question->words.count ? question->words.items[0] : "";
	make_parseable(question->words, &words);
	asked.words = (struct option_list){ words.items, words.count };

	CLEANUP(error_cleanup)
	struct error *lack = describe_command(perf, *question, &run->command);
	if (lack) {
		run->verdict = VERDICT_UNSUPPORTED;
		text_append_printable(&run->reason, lack->message);
		return NULL;
	}
	if (perf)
		TRY(perf_request(perf, &asked, &arena, &request));
	TRY(process_run(&request, &run->process));
	classify(run);
	return NULL;
}

static struct lines copy_lines(struct parsed_report *report, const struct buffer *text)
{
	return (struct lines){ arena_copy(&report->arena, text->items, text->count) };
}

bool run_parse(const struct run_result *run, struct parsed_report *report)
{
	struct lines output = copy_lines(report, &run->process.output);
	struct lines errors = copy_lines(report, &run->process.errors);

	if (!strcmp(run->analysis, "futex"))
		return parse_futex(&output, report);
	if (!strcmp(run->analysis, "c2c"))
		return parse_c2c(&output, report);
	if (strstr(output.rest, "\nAggregated stats:"))
		return parse_stat(&output, report);
	parse_warnings(&errors, report);
	return parse_report(&output, report);
}

void run_result_destroy(struct run_result *run)
{
	buffer_destroy(&run->reason);
	buffer_destroy(&run->command);
	process_result_destroy(&run->process);
}
