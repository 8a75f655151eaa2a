#include "oracle/run.h"

#include "base/text.h"
#include "oracle/command.h"
#include "oracle/ending.h"
#include "oracle/parse.h"

/* The exit statuses of the child that runs perfreplay's own analysis. */
enum {
	OWN_ANSWERED,
	OWN_REFUSED = 2,
	OWN_DAMAGED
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

static bool is_quiet(const char *word)
{
	return !strcmp(word, "-q") ||
	       (text_starts_with(word, "--q") && text_starts_with("--quiet", word));
}

static void make_parseable(const struct run_result *run, struct option_list asked,
			   struct strings *words)
{
	/* A quiet report has no titles, and -w may cut them. */
	for (size_t i = 0; i < asked.count; i++) {
		const char *word = asked.items[i];

		if (run->kind == COMPARE_REPORT &&
		    (!strcmp(word, "-w") || text_starts_with(word, "--column-widths")))
			i += !strchr(word, '=');
		else if (!is_quiet(word))
			vector_push(words, word);
	}
	if (run->kind == COMPARE_REPORT) {
		vector_push(words, "-n");
		vector_push(words, "--show-total-period");
		vector_push(words, "-t");
		vector_push(words, PARSE_SEPARATOR);
	} else if (run->kind == COMPARE_C2C) {
		vector_push(words, "--no-source");
	}
}

static struct lines copy_lines(struct parsed_report *report, const struct buffer *text)
{
	return (struct lines){ arena_copy(&report->arena, text->items, text->count) };
}

/* Says whether the text holds an answer. */
static bool parse_tables(const struct run_result *run, struct parsed_report *report)
{
	struct lines output = copy_lines(report, &run->processes[FORM_PARSED].output);
	struct lines errors = copy_lines(report, &run->processes[FORM_PARSED].errors);

	if (run->kind == COMPARE_FUTEX)
		return parse_futex(&output, report);
	if (run->kind == COMPARE_C2C)
		return parse_c2c(&output, report);
	if (strstr(output.rest, "\nAggregated stats:"))
		return parse_stat(&output, report);
	if (strstr(output.rest, "     ppid  comm\n"))
		return parse_tasks(&output, report);
	parse_warnings(&errors, report);
	return parse_report(&output, report);
}

static bool holds_answer(struct run_result *run)
{
	CLEANUP(parsed_destroy) struct parsed_report report = { 0 };
	struct process_result *result = &run->processes[FORM_PARSED];

	/* The futex script has no table to miss, and an empty report is an answer. */
	if (run->kind == COMPARE_FUTEX)
		return result->output.count && !result->code;
	return strstr(buffer_text(&result->errors), "has no samples") || parse_tables(run, &report);
}

struct error *run_own(struct run_result *run, struct question question)
{
	struct process_result *result = &run->processes[run->last];

	TRY(process_run(&(struct process_request){ .function = answer_in_child,
						   .context = &question,
						   .seconds = question.seconds },
			result));
	if (result->end == PROCESS_EXITED && result->code == OWN_REFUSED) {
		run->verdict = VERDICT_REFUSED;
		ending_quote_refusal(result, &run->reason);
	} else if (result->end != PROCESS_EXITED ||
		   (result->code != OWN_ANSWERED && result->code != OWN_DAMAGED)) {
		run->verdict =
			result->end == PROCESS_TIMED_OUT ? VERDICT_TIMED_OUT : VERDICT_CRASHED;
		process_describe_end(result, &run->reason);
	}
	question.kallsyms = question.kallsyms ?: "/dev/null";
	question_append_command(&question, &run->commands[run->last]);
	return NULL;
}

static struct error *run_perf(struct run_result *run, const struct question *question,
			      const struct conditions *conditions)
{
	CLEANUP(perf_command_destroy) struct perf_command command = { run->perf };
	CLEANUP(error_cleanup) struct error *lack = perf_command_ask(&command, question);
	struct process_result *result = &run->processes[run->last];

	if (lack) {
		run->verdict = VERDICT_UNSUPPORTED;
		run->not_asked = true;
		text_append_printable(&run->reason, lack->message);
		return NULL;
	}
	if (run->kind == COMPARE_C2C)
		TRY(conditions_cache_binaries(conditions, question->symfs, &command));
	perf_command_describe(&command, &run->commands[run->last]);
	TRY(perf_command_run(&command, question->seconds, result));
	run->verdict = ending_classify(result, &run->reason);
	if (run->verdict == VERDICT_SAME && run->last == FORM_PARSED && !holds_answer(run)) {
		run->verdict = VERDICT_REFUSED;
		ending_quote_refusal(result, &run->reason);
	}
	return NULL;
}

struct error *run_reader(struct run_result *run, const struct question *question,
			 const struct conditions *conditions)
{
	CLEANUP(vector_destroy) struct strings words = { 0 };
	const struct analysis *analysis = query_find_analysis(question->words);
	struct question parsed = *question;

	run->kind = analysis ? analysis->comparison : COMPARE_REPORT;
	make_parseable(run, question->words, &words);
	parsed.words = (struct option_list){ words.items, words.count };
	TRY(run->perf ? run_perf(run, &parsed, conditions) : run_own(run, parsed));
	if (run->verdict != VERDICT_SAME || run->kind != COMPARE_REPORT ||
	    conditions_hold(conditions, ASKS_STAT) || conditions_hold(conditions, ASKS_TASKS))
		return NULL;
	run->last = FORM_LAYOUT;
	return run->perf ? run_perf(run, question, conditions) : run_own(run, *question);
}

void run_parse(const struct run_result *run, struct parsed_report *report)
{
	int status = run->processes[FORM_PARSED].code ?: run->processes[FORM_LAYOUT].code;

	parse_tables(run, report);
	if (run->last == FORM_LAYOUT) {
		struct lines layout = copy_lines(report, &run->processes[FORM_LAYOUT].output);
		struct lines separated = copy_lines(report, &run->processes[FORM_PARSED].output);

		parse_layout(&layout, &separated, report);
	}
	if (run->perf && status) {
		parsed_add_row(report, PART_STATUS);
		parsed_add_figure(report, "status", arena_format(&report->arena, "%d", status));
	}
}

void run_result_destroy(struct run_result *run)
{
	buffer_destroy(&run->reason);
	for (enum form form = 0; form < FORM_COUNT; form++) {
		buffer_destroy(&run->commands[form]);
		process_result_destroy(&run->processes[form]);
	}
}
