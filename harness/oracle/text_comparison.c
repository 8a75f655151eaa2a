#include "oracle/text_comparison.h"

#include "base/text.h"
#include "oracle/divergence.h"
#include "oracle/parse.h"
#include "oracle/run.h"
#include "oracle/transcript.h"

struct text_comparison {
	const struct perf *perf;
	struct question question;
	struct conditions conditions;
	struct run_result own;
	struct buffer own_text, perf_text;
};

static void text_comparison_destroy(struct text_comparison *comparison)
{
	conditions_destroy(&comparison->conditions);
	run_result_destroy(&comparison->own);
	buffer_destroy(&comparison->own_text);
	buffer_destroy(&comparison->perf_text);
}

bool text_comparison_suits(const struct question *question)
{
	const struct analysis *analysis = query_find_analysis(question->words);

	return analysis && analysis->comparison >= COMPARE_WORDS;
}

/* The column of dashes that perf adds if its keys hold the word `symbol`. */
static void cut_ipc(char *line)
{
	static const char *const endings[] = { ",ipc_null", (" IPC " IPC_TITLE), " - -" };

	for (size_t i = 0; i < ARRAY_SIZE(endings); i++)
		if (text_ends_with(line, endings[i]))
			line[strlen(line) - strlen(endings[i])] = '\0';
}

void text_drop_layout(struct buffer *text)
{
	struct buffer kept = { 0 };
	const bool has_ipc = strstr(buffer_text(text), IPC_TITLE);

	for (char *rest = text_fold_blanks(buffer_text(text)), *line;
	     (line = strsep(&rest, "\n"));) {
		if (has_ipc)
			cut_ipc(line);
		if (line[strspn(line, "#. ")])
			buffer_format(&kept, "%s\n", line + strspn(line, " "));
	}
	buffer_destroy(text);
	*text = kept;
}

/* Why the build cannot be held to perfreplay's text, which is the newest perf's; or NULL. */
static const char *find_obstacle(const struct text_comparison *comparison, struct arena *arena)
{
	CLEANUP(vector_destroy) struct strings captures = { 0 };
	CLEANUP(error_cleanup)
	struct error *error = transcript_check(&comparison->question, arena, &captures);

	if (error)
		return arena_copy_text(arena, error->message);
	return comparison->perf->series.oldest < SERIES_6_12 ? "its text has an older form" : NULL;
}

static void find_conditions(struct text_comparison *comparison)
{
	error_destroy(
		conditions_from_capture(&comparison->conditions, comparison->question.capture));
	conditions_from_question(&comparison->conditions, &comparison->question);
	conditions_from_symbols(&comparison->conditions, &comparison->question);
}

static void excuse_ending(struct text_comparison *comparison, struct judgement *judgement)
{
	const bool crashed = judgement->verdict == VERDICT_CRASHED;
	const char *words = buffer_text(crashed ? &judgement->reason : &judgement->answer);

	find_conditions(comparison);
	for (const struct divergence *row = divergences; row->name; row++) {
		if (divergence_applies(row, comparison->perf, &comparison->conditions) &&
		    divergence_explains_ending(row, crashed ? ACTION_CRASH : ACTION_REFUSAL,
					       words)) {
			judgement_decide(judgement, VERDICT_DIVERGES, "%s", "");
			judgement_cite(judgement, row->name, divergence_head(row)->reason);
			return;
		}
	}
}

static void judge_refusals(struct text_comparison *comparison, struct judgement *judgement)
{
	const char *own_reason = buffer_text(&comparison->own.reason);

	judgement->reference_refused = comparison->own.verdict == VERDICT_REFUSED;
	if (judgement->verdict == VERDICT_CRASHED || judgement->verdict == VERDICT_TIMED_OUT) {
		if (judgement->verdict == VERDICT_CRASHED && judgement->knows_crashes &&
		    comparison->own.verdict == VERDICT_SAME)
			excuse_ending(comparison, judgement);
		return;
	}
	if (judgement->reference_refused && judgement->tested_refused)
		judgement_decide(judgement, VERDICT_UNSUPPORTED, "both refuse: %s", own_reason);
	else if (comparison->own.verdict != VERDICT_SAME)
		judgement_decide(judgement, comparison->own.verdict, "perfreplay: %s", own_reason);
	else if (judgement->verdict == VERDICT_REFUSED)
		excuse_ending(comparison, judgement);
}

static int compare_lines(const void *a, const void *b)
{
	return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* As in a report, rows that start with the same share may come in any order. */
static void sort_ties(struct buffer *text)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct strings lines = { 0 };

	text_split(buffer_text(text), "\n", &arena, &lines);
	for (size_t first = 0, end = 1; first < lines.count; first = end++) {
		const char *row = lines.items[first];
		const size_t digits = strspn(row, "0123456789.");

		while (row[digits] == '%' && end < lines.count &&
		       !strncmp(lines.items[end], row, digits + 1))
			end++;
		qsort(lines.items + first, end - first, sizeof(*lines.items), compare_lines);
	}
	text->count = 0;
	vector_each(line, &lines)
		buffer_format(text, "%s\n", *line);
}

static void judge_texts(struct text_comparison *comparison, struct judgement *judgement)
{
	struct buffer *own = &comparison->own_text, *perf = &comparison->perf_text;

	transcript_append_output(&comparison->question,
				 &comparison->own.processes[FORM_PARSED].output, own);
	transcript_select_output(buffer_text(&judgement->answer), perf);
	if (query_find_analysis(comparison->question.words)->comparison == COMPARE_WORDS) {
		text_drop_layout(own);
		text_drop_layout(perf);
		sort_ties(own);
		sort_ties(perf);
	}
	vector_each(byte, own)
		judgement->rows += *byte == '\n';
	if (!strcmp(buffer_text(own), buffer_text(perf)))
		return;
	find_conditions(comparison);
	if (query_find_analysis(comparison->question.words) == &analysis_script &&
	    conditions_hold(&comparison->conditions, HAS_HARDWARE_TRACE) &&
	    !conditions_hold(&comparison->conditions, HAS_SPE)) {
		judgement_skip(judgement, comparison->perf->name, DECODES_TRACE);
		return;
	}
	if (conditions_find_chance(&comparison->conditions)) {
		judgement_skip(judgement, comparison->perf->name,
			       conditions_find_chance(&comparison->conditions));
		return;
	}
	if (divergence_explain_text(comparison->perf, &comparison->conditions, buffer_text(own),
				    buffer_text(perf), judgement))
		judgement->verdict = VERDICT_DIVERGES;
	else
		judgement_decide(judgement, VERDICT_DIFFERS, "perfreplay prints -, and %s +",
				 comparison->perf->name);
	/* All of the text, since the detail shows only the first lines that differ. */
	buffer_append_text(&judgement->difference, buffer_text(perf));
	if (!perf->count)
		buffer_append_text(&judgement->difference, "nothing\n");
}

struct error *text_comparison_run(const struct perf *reference, const struct perf *tested,
				  const struct question *question, struct judgement *judgement)
{
	CLEANUP(text_comparison_destroy)
	struct text_comparison comparison = { tested ?: reference, *question };
	CLEANUP(arena_destroy) struct arena arena = { 0 };

	if (reference && tested)
		return transcript_compare(reference, tested, question, judgement);
	if (!comparison.perf)
		return error_create(ERROR_USAGE, "a comparison of text needs a perf");

	const char *obstacle = find_obstacle(&comparison, &arena);
	if (obstacle) {
		judgement_skip(judgement, comparison.perf->name, obstacle);
		return NULL;
	}
	comparison.question.as_perf = true;
	TRY(run_own(&comparison.own, comparison.question));
	TRY(transcript_take(comparison.perf, &comparison.question, judgement));
	if (judgement->verdict == VERDICT_SAME && comparison.own.verdict == VERDICT_SAME) {
		judge_texts(&comparison, judgement);
	} else {
		buffer_append_text(&judgement->difference, buffer_text(&judgement->answer));
		judge_refusals(&comparison, judgement);
	}
	return NULL;
}
