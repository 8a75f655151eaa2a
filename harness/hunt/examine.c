#include "hunt/examine.h"

#include "aggregate/contract.h"
#include "base/line_diff.h"
#include "base/text.h"
#include "check/runner.h"
#include "hunt/known.h"
#include "hunt/laws.h"
#include "oracle/oracle.h"
#include "oracle/transcript.h"
#include "shrink/predicate.h"

#define PERF_USAGE_ERROR "refuses with status 129:"

void readers_limit_cpu(const struct readers *readers, unsigned seconds)
{
	if (readers->reference)
		readers->reference->cpu_seconds = seconds;
	if (readers->tested)
		readers->tested->cpu_seconds = seconds;
}

bool readers_want(const struct readers *readers, const char *defect)
{
	for (size_t i = 0; i < readers->wanted.count; i++)
		if (!strcmp(readers->wanted.items[i], defect))
			return true;
	return false;
}

static bool is_own(const struct question *question)
{
	CLEANUP(query_destroy) struct query query = { 0 };
	CLEANUP(error_cleanup) struct error *error = query_parse(&query, question->words);

	return !error;
}

static bool has_transcript(const struct question *question)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(vector_destroy) struct strings captures = { 0 };
	CLEANUP(error_cleanup) struct error *error = transcript_check(question, &arena, &captures);

	return !error;
}

static bool ended_badly(const struct judgement *judgement)
{
	return judgement->verdict == VERDICT_CRASHED || judgement->verdict == VERDICT_TIMED_OUT;
}

static void decide(struct examination *examination, enum result result, const char *symptom)
{
	examination->result = result;
	examination->symptom.count = 0;
	buffer_append_text(&examination->symptom, symptom);
}

void examination_conclude(struct examination *examination)
{
	struct judgement *judgement = &examination->judgement;

	if (verdict_fails(judgement->verdict))
		decide(examination, RESULT_FAILS, verdict_names[judgement->verdict]);
	else if (judgement->verdict == VERDICT_DIVERGES)
		decide(examination, RESULT_KNOWN, buffer_text(&judgement->defects));
	else
		decide(examination,
		       judgement->verdict == VERDICT_SAME ? RESULT_AGREES : RESULT_UNANSWERED, "");
}

struct error *examination_consult_rules(const struct perf *perf, const struct question *question,
					struct examination *examination)
{
	CLEANUP(judgement_destroy) struct judgement judgement = { .knows_crashes = true };

	if (examination->result != RESULT_FAILS || !is_own(question))
		return NULL;
	TRY(oracle_compare(NULL, perf, question, &judgement));
	if (judgement.verdict == VERDICT_DIVERGES)
		decide(examination, RESULT_KNOWN, buffer_text(&judgement.defects));
	return NULL;
}

/* Such a file has no right answer. */
static bool is_corrupt(const struct trial *trial)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	const char *traits = trial_traits(trial, &arena).capture;

	return traits_within("overwrite", traits) || traits_within("shorten", traits);
}

/* A perf may be stricter than perfreplay: it takes data_page_size only with --mem-mode, for one. */
static bool is_usage_error(struct judgement *judgement)
{
	static const char *const phrases[] = { "key: `data_page_size'",
					       " Usage: perf ",
					       "trace requires ordered events",
					       "You must only use i (instructions) --itrace period",
					       "Unknown addr2line style",
					       " event not found (" };

	if (judgement->lacks_feature)
		return false;
	for (size_t i = 0; judgement->verdict == VERDICT_REFUSED && i < ARRAY_SIZE(phrases); i++)
		if (strstr(buffer_text(&judgement->reason), phrases[i]) ||
		    strstr(buffer_text(&judgement->detail), phrases[i]) ||
		    strstr(buffer_text(&judgement->answer), phrases[i]))
			return true;
	return text_starts_with(buffer_text(&judgement->answer), PERF_USAGE_ERROR);
}

static struct error *examine_one(const struct perf *perf, const struct trial *trial,
				 const struct question *question, struct examination *examination)
{
	struct judgement *judgement = &examination->judgement;

	examination->own = is_own(question) && !is_corrupt(trial);
	if (examination->own) {
		judgement->keeps_answer = judgement->knows_crashes = true;
		TRY(oracle_compare(NULL, perf, question, judgement));
		examination->own = !judgement->reference_refused;
	} else if (has_transcript(question)) {
		TRY(transcript_take(perf, question, judgement));
	}
	if ((!examination->own || is_usage_error(judgement)) && !ended_badly(judgement))
		judgement->verdict = VERDICT_UNSUPPORTED;
	examination_conclude(examination);
	return NULL;
}

static struct error *compare_transcripts(const struct readers *readers,
					 const struct question *question,
					 struct examination *examination)
{
	CLEANUP(judgement_destroy) struct judgement first = { 0 };
	struct judgement *second = &examination->judgement;

	TRY(transcript_take(readers->reference, question, &first));
	TRY(transcript_take(readers->tested, question, second));
	buffer_append_text(&examination->expected, buffer_text(&first.answer));
	if (first.verdict == VERDICT_UNSUPPORTED || second->verdict == VERDICT_UNSUPPORTED) {
		decide(examination, RESULT_UNANSWERED, "");
	} else if (ended_badly(&first) && ended_badly(second)) {
		decide(examination, RESULT_KNOWN, KNOWN_IN_BOTH);
	} else if (!line_diff(buffer_text(&first.answer), buffer_text(&second->answer),
			      &second->detail)) {
		decide(examination, first.tested_refused ? RESULT_UNANSWERED : RESULT_AGREES, "");
	} else {
		if (!ended_badly(second))
			judgement_decide(second, VERDICT_DIFFERS,
					 "the first build prints -, and the second +");
		examination_conclude(examination);
	}
	return NULL;
}

static struct error *examine_two(const struct readers *readers, const struct question *question,
				 struct examination *examination)
{
	if (has_transcript(question)) {
		TRY(compare_transcripts(readers, question, examination));
	} else if (is_own(question)) {
		examination->own = true;
		TRY(oracle_compare(readers->reference, readers->tested, question,
				   &examination->judgement));
		examination_conclude(examination);
	} else {
		decide(examination, RESULT_UNANSWERED, "");
	}
	/* Within a series the rules excuse both builds alike, so they explain no difference. */
	if (readers->reference->series.oldest == readers->tested->series.oldest)
		return NULL;
	return examination_consult_rules(readers->reference->version < readers->tested->version
						 ? readers->reference
						 : readers->tested,
					 question, examination);
}

static struct error *examine_engine(const struct readers *readers, struct question question,
				    struct examination *examination)
{
	const struct predicate_request request = { .symfs = question.symfs,
						   .kallsyms = question.kallsyms,
						   .seconds = question.seconds };
	struct predicate predicate = { &request, .engines = { REFERENCE_ENGINE, readers->engine },
				       .words = question.words };
	CLEANUP(failure_signature_destroy) struct failure_signature signature = { 0 };
	struct judgement *judgement = &examination->judgement;

	examination->own = is_own(&question);
	if (!examination->own) {
		decide(examination, RESULT_UNANSWERED, "");
		return NULL;
	}
	TRY(predicate_try(&predicate, question.capture, &signature));
	decide(examination, signature.kind.count ? RESULT_FAILS : RESULT_AGREES,
	       buffer_text(&signature.kind));
	buffer_append_text(&judgement->reason, "held against the reference engine");
	text_append_lines(&judgement->detail, "", buffer_text(&signature.details));
	question.engine = readers->engine;
	question_append_command(&question, &judgement->command);
	return NULL;
}

struct error *examine(const struct readers *readers, const struct trial *trial, const char *folder,
		      struct examination *examination)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	struct question question;

	TRY(trial_question(trial, folder, &arena, &question));
	question.seconds = readers->seconds;
	if (readers->engine)
		return examine_engine(readers, question, examination);
	if (readers->reference)
		return examine_two(readers, &question, examination);
	if (trial->law)
		TRY(law_examine(readers->tested, trial, &question, examination));
	else
		TRY(examine_one(readers->tested, trial, &question, examination));

	const char *defect = NULL;

	TRY(known_find(readers, trial, &question, examination, &defect));
	if (defect)
		decide(examination, RESULT_KNOWN, defect);
	if (readers_want(readers, buffer_text(&examination->symptom))) {
		examination->result = RESULT_FAILS;
		if (!examination->judgement.detail.count)
			buffer_append_text(&examination->judgement.detail,
					   buffer_text(&examination->judgement.difference));
	}
	return NULL;
}

struct clause {
	const char *engine;
	size_t index;
};

/* Runs in a child. */
static int run_clause(void *context)
{
	const struct clause *clause = context;
	CLEANUP(error_cleanup) struct error *error = contract_run(clause->index, clause->engine);

	if (error)
		puts(error->message);
	return error ? CHILD_FAILED : CHILD_PASSED;
}

struct error *examine_contract(const struct readers *readers, size_t clause,
			       struct examination *examination)
{
	CLEANUP(process_result_destroy) struct process_result result = { 0 };
	struct judgement *judgement = &examination->judgement;

	/* Some clauses fold far more rows than any trial. */
	TRY(process_run(
		&(struct process_request){ .function = run_clause,
					   .context = &(struct clause){ readers->engine, clause },
					   .seconds = 10 * readers->seconds },
		&result));
	if (result.end == PROCESS_EXITED && result.code == CHILD_PASSED)
		return NULL;
	examination->own = true;
	decide(examination, RESULT_FAILS, "breaks the contract");
	buffer_append_text(&judgement->reason, contract_name(clause));
	if (!result.output.count)
		process_describe_end(&result, &result.output);
	text_append_lines(&judgement->detail, "", buffer_text(&result.output));
	buffer_append_text(&judgement->command, "perfreplay check . --engine ");
	text_append_shell_word(&judgement->command, readers->engine);
	return NULL;
}

bool examination_hangs(const struct examination *examination)
{
	const char *hang = verdict_names[VERDICT_TIMED_OUT];

	return examination->symptom.count == strlen(hang) &&
	       !memcmp(examination->symptom.items, hang, strlen(hang));
}

void examination_destroy(struct examination *examination)
{
	buffer_destroy(&examination->symptom);
	buffer_destroy(&examination->expected);
	judgement_destroy(&examination->judgement);
}
