#include "corpus/judge.h"

#include "base/line_diff.h"
#include "base/text.h"
#include "corpus/perf_query.h"
#include "oracle/allowed.h"
#include "oracle/oracle.h"
#include "oracle/transcript.h"

static const struct stored_answer *find(const struct judge_request *request, enum series series)
{
	const struct case_query *query = request->query;

	return request->afresh ? NULL
			       : answers_find(&request->loaded->answers, query->name, query->run,
					      series_table[series].name);
}

static bool is_labelled(const struct stored_answer *stored, const char *label)
{
	return stored && !strcmp(stored->label, label);
}

static bool is_defect(const struct stored_answer *stored)
{
	return stored && !is_labelled(stored, ANSWER_RIGHT) && !is_labelled(stored, ANSWER_SKIPPED);
}

/* What is stored of an answer: a transcript, or how it departs from perfreplay's. */
static const char *text_of(const struct judge_request *request, struct judgement *judgement)
{
	return buffer_text(request->query->only_perf ? &judgement->answer : &judgement->difference);
}

static void cite(const struct judge_request *request, enum verdict verdict,
		 const struct strings *names, struct judgement *judgement)
{
	judgement_decide(judgement, verdict, "%s", "");
	judgement->detail.count = 0;
	vector_each(name, names)
		judgement_cite(judgement, *name,
			       perf_query_describe_defect(request->loaded, *name)
				       ?: "a stored answer");
}

static void cite_label(const struct judge_request *request, enum verdict verdict,
		       const struct stored_answer *stored, struct judgement *judgement)
{
	CLEANUP(vector_destroy) struct strings names = { 0 };
	CLEANUP(arena_destroy) struct arena arena = { 0 };

	if (stored && is_defect(stored))
		text_split(stored->label, ", ", &arena, &names);
	cite(request, verdict, &names, judgement);
}

static void accept_stored(const struct judge_request *request, const struct stored_answer *stored,
			  struct judgement *judgement)
{
	if (is_labelled(stored, ANSWER_SKIPPED))
		judgement_decide(judgement, VERDICT_UNSUPPORTED, "%s",
				 buffer_text(&judgement->reason));
	else
		cite_label(request, is_defect(stored) ? VERDICT_DIVERGES : VERDICT_SAME, stored,
			   judgement);
}

/* It is news if every series that the build may be has a defect here. */
static void accept_right(const struct judge_request *request, struct judgement *judgement)
{
	const struct stored_answer *newest = find(request, request->perf->series.newest);

	cite_label(request, VERDICT_SAME,
		   is_defect(find(request, request->perf->series.oldest)) ? newest : NULL,
		   judgement);
}

static void reject(const struct judge_request *request, const struct stored_answer *stored,
		   struct judgement *judgement)
{
	const char *text = text_of(request, judgement);

	if (judgement->verdict == VERDICT_CRASHED || judgement->verdict == VERDICT_TIMED_OUT)
		return;
	if (verdict_fails(judgement->verdict) && !*stored->text)
		return;
	judgement_decide(judgement, judgement->tested_refused ? VERDICT_REFUSED : VERDICT_DIFFERS,
			 "it is neither right nor the answer of perf %s (%s)", stored->build,
			 stored->label);
	if (!request->query->only_perf)
		judgement->detail.count = 0;
	if (*stored->text)
		buffer_format(&judgement->detail, "stored for %s (-) and now (+):\n",
			      stored->build);
	line_diff(stored->text, text, &judgement->detail);
}

/* Says whether the answer is one that is stored for the build's series. */
static bool match_own_series(const struct judge_request *request, struct judgement *judgement)
{
	for (enum series series = request->perf->series.oldest;
	     series <= request->perf->series.newest; series++) {
		const struct stored_answer *stored = find(request, series);

		if (stored && !strcmp(stored->text, text_of(request, judgement))) {
			accept_stored(request, stored, judgement);
			return true;
		}
	}
	return false;
}

/* A query that expects an error is right to be refused, in any words. */
static void judge_refusal(struct judgement *judgement)
{
	if (judgement->tested_refused && judgement->reference_refused)
		judgement_decide(judgement, VERDICT_SAME, "%s", "");
	else if (judgement->verdict == VERDICT_REFUSED && judgement->reference_refused)
		judgement_decide(judgement, VERDICT_UNSUPPORTED,
				 "it answers what perfreplay refuses");
}

static void judge_table(const struct judge_request *request, struct judgement *judgement)
{
	const struct stored_answer *oldest = find(request, request->perf->series.oldest);
	const struct stored_answer *newest = find(request, request->perf->series.newest);

	if (request->query->error)
		judge_refusal(judgement);
	if (judgement->verdict == VERDICT_SAME && judgement->difference.count &&
	    (request->afresh || (oldest && newest))) {
		judgement_decide(judgement, VERDICT_DIFFERS, "frames are out of order");
		buffer_append_text(&judgement->detail, buffer_text(&judgement->difference));
	}
	if (judgement->verdict == VERDICT_SAME)
		accept_right(request, judgement);
	else if (!match_own_series(request, judgement) && oldest && newest)
		reject(request, newest, judgement);
}

/* The right transcript of the first series from this one on that has one, or NULL. */
static const struct stored_answer *find_right(const struct judge_request *request, enum series from,
					      const char *text)
{
	for (enum series series = from; series < SERIES_COUNT; series++) {
		const struct stored_answer *stored = find(request, series);

		if (is_labelled(stored, ANSWER_RIGHT) && (!text || !strcmp(stored->text, text)))
			return stored;
	}
	return NULL;
}

static void judge_by_facts(const struct judge_request *request, struct judgement *judgement)
{
	const struct series_range range = request->perf->series;
	const struct stored_answer *right = find_right(request, range.oldest, NULL);
	const char *text = text_of(request, judgement);

	if (judgement->verdict == VERDICT_CRASHED || judgement->verdict == VERDICT_TIMED_OUT)
		return;
	if (perf_query_facts_hold(request->query, text, &judgement->detail)) {
		accept_right(request, judgement);
	} else if (judgement->lacks_feature && range.oldest != range.newest &&
		   is_labelled(find(request, range.oldest), ANSWER_SKIPPED)) {
		judgement->verdict = VERDICT_UNSUPPORTED;
	} else if (judgement->verdict == VERDICT_SAME) {
		judgement_decide(judgement, VERDICT_DIFFERS, "a fact does not hold");
	}
	if (judgement->verdict == VERDICT_UNSUPPORTED) {
		judgement->detail.count = 0;
	} else if (right) {
		buffer_format(&judgement->detail, "stored for %s (-) and now (+):\n", right->build);
		line_diff(right->text, text, &judgement->detail);
	}
}

static void judge_transcript(const struct judge_request *request, struct judgement *judgement)
{
	const struct series_range range = request->perf->series;
	const struct stored_answer *own = find(request, range.oldest);
	const char *text = text_of(request, judgement);

	if (match_own_series(request, judgement))
		return;
	if (find_right(request, range.oldest, text)) {
		accept_right(request, judgement);
	} else if (range.oldest == range.newest && own && find_right(request, range.oldest, NULL)) {
		perf_query_facts_hold(request->query, text, &judgement->detail);
		reject(request, own, judgement);
	} else if (range.oldest == range.newest && is_defect(own) &&
		   perf_query_facts_hold(request->query, own->text, &judgement->detail)) {
		/* The facts do not show the defect, so they cannot show that it is mended. */
		reject(request, own, judgement);
	} else {
		judgement->detail.count = 0;
		judge_by_facts(request, judgement);
	}
}

/* Why the build is not asked, or NULL. */
static const char *find_obstacle(const struct judge_request *request,
				 const struct question *question, struct arena *arena)
{
	const struct case_query *query = request->query;
	struct allowed_call call;

	if (query->extension && !query->only_perf)
		return "it cannot read an extension file";
	for (size_t i = 0; query->needs && i < query->needs->count; i++)
		if (perf_lacks_library(request->perf, query->needs->items[i].text))
			return arena_format(arena, "it is built without %s",
					    query->needs->items[i].text);
	if (!query->error || query->only_perf)
		return NULL;

	/* perfreplay has not accepted these words, so they could name anything. */
	CLEANUP(error_cleanup)
	struct error *error = allowed_call_build(
		question->words, &(struct allowed_paths){ .capture = question->capture }, arena,
		&call);
	return error ? arena_copy_text(arena, error->message) : NULL;
}

static void name_defects(const struct judge_request *request, struct judgement *judgement)
{
	CLEANUP(vector_destroy) struct strings names = { 0 };

	perf_query_list_known(request->query, request->perf->series.oldest, &names);
	if (names.count && judgement->verdict != VERDICT_TIMED_OUT &&
	    (request->query->only_perf || judgement->verdict != VERDICT_SAME))
		cite(request, VERDICT_DIVERGES, &names, judgement);
	else if (judgement->lacks_feature && judgement->verdict == VERDICT_REFUSED &&
		 request->perf->series.oldest + 1 < SERIES_COUNT)
		judgement->verdict = VERDICT_UNSUPPORTED;
}

struct error *judge_query(const struct judge_request *request, struct judgement *judgement)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	struct question question = case_question(request->loaded, request->query, request->engine);
	const char *obstacle = find_obstacle(request, &question, &arena);

	question.seconds = request->seconds;
	judgement->keeps_answer = judgement->knows_crashes = true;
	if (obstacle)
		judgement_skip(judgement, request->perf->name, obstacle);
	else if (request->query->only_perf)
		TRY(transcript_take(request->perf, &question, judgement));
	else
		TRY(oracle_compare(NULL, request->perf, &question, judgement));
	if (!judgement->command.count)
		return NULL;
	(request->query->only_perf ? judge_transcript : judge_table)(request, judgement);
	if (request->afresh)
		name_defects(request, judgement);
	return NULL;
}

struct stored_answer judge_answer_to_store(const struct judge_request *request,
					   struct judgement *judgement)
{
	bool stored = judgement->command.count && !verdict_fails(judgement->verdict);

	return (struct stored_answer){
		request->query->name,
		request->query->run,
		series_table[request->perf->series.oldest].name,
		judgement->verdict == VERDICT_DIVERGES	    ? buffer_text(&judgement->defects)
		: judgement->verdict == VERDICT_UNSUPPORTED ? ANSWER_SKIPPED
							    : ANSWER_RIGHT,
		stored ? text_of(request, judgement) : NULL,
	};
}
