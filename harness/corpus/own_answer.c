#include "corpus/own_answer.h"

#include "base/line_diff.h"
#include "base/text.h"
#include "corpus/perf_query.h"
#include "oracle/text_comparison.h"
#include "oracle/transcript.h"

static void compare_with_stored(const struct corpus_case *loaded, const struct case_query *query,
				struct buffer *own, struct buffer *complaints)
{
	CLEANUP(buffer_destroy) struct buffer expected = { 0 };
	CLEANUP(buffer_destroy) struct buffer difference = { 0 };
	const char *newest = series_table[SERIES_COUNT - 1].name;
	const struct stored_answer *stored =
		answers_find(&loaded->answers, query->name, query->run, newest);

	if (!stored || strcmp(stored->label, ANSWER_RIGHT) != 0)
		return;
	transcript_select_output(stored->text, &expected);
	if (query_find_analysis(query->words)->comparison != COMPARE_TEXT) {
		text_drop_layout(&expected);
		text_drop_layout(own);
	}
	if (line_diff(buffer_text(&expected), buffer_text(own), &difference))
		buffer_format(complaints, "perf %s (-) and perfreplay (+):\n%s", newest,
			      buffer_text(&difference));
}

bool own_answer_judge(const struct corpus_case *loaded, const struct case_query *query,
		      const char *engine, struct buffer *complaints)
{
	struct question question = case_question(loaded, query, engine);
	CLEANUP(answer_destroy) struct answer answer = { 0 };
	CLEANUP(buffer_destroy) struct buffer transcript = { 0 };
	CLEANUP(buffer_destroy) struct buffer with_warnings = { 0 };
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	char *bytes = NULL;

	if (query->then.count || query->error)
		return false;
	question.as_perf = true;

	FILE *out = memory_require(open_memstream(&bytes, &text.count));
	CLEANUP(error_cleanup) struct error *error = question_answer(&question, out, &answer);
	fclose(out);
	text.items = (u8 *)bytes;
	text.capacity = text.count + 1;
	if (error && error->kind == ERROR_USAGE)
		return false;
	if (error) {
		text_append_printable(complaints, error->message);
		buffer_append_text(complaints, "\n");
		return true;
	}
	transcript_append_output(&question, &text, &transcript);
	buffer_format(&with_warnings, "%s%s", buffer_text(&transcript),
		      buffer_text(&answer.warnings));
	perf_query_facts_hold(query, buffer_text(&with_warnings), complaints);
	if (!query->departs)
		compare_with_stored(loaded, query, &transcript, complaints);
	return true;
}
