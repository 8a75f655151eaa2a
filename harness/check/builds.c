#include "check/builds.h"

#include "oracle/oracle.h"

struct error *builds_open(struct builds *builds, struct option_list paths,
			  const char *expected_failures, struct arena *arena)
{
	CLEANUP(interner_destroy) struct interner names = { 0 };

	if (expected_failures && !paths.count)
		return error_create(ERROR_USAGE, "--expected-failures is about perf builds, and "
						 "needs --perf");
	if (expected_failures)
		TRY(expectations_load(expected_failures, arena, &builds->expectations));
	for (size_t i = 0; i < paths.count; i++) {
		struct perf *perf = NULL;

		TRY(perf_open(paths.items[i], &perf));
		vector_push(&builds->perfs, perf);
		vector_push(&builds->labels,
			    interner_find_text(&names, perf->name)
				    ? arena_format(arena, "%s (%zu)", perf->name, i + 1)
				    : arena_copy_text(arena, perf->name));
		interner_add_text(&names, perf->name);
	}
	return NULL;
}

void builds_destroy(struct builds *builds)
{
	vector_each(perf, &builds->perfs)
		perf_destroy(*perf);
	vector_destroy(&builds->perfs);
	vector_destroy(&builds->labels);
}

static enum outcome_status status_of(const struct judgement *judgement)
{
	switch (judgement->verdict) {
	case VERDICT_SAME:
		return judgement->divergences.count ? OUTCOME_UNEXPECTED_PASS : OUTCOME_PASSED;
	case VERDICT_UNSUPPORTED:
		return OUTCOME_SKIPPED;
	case VERDICT_DIVERGES:
		return OUTCOME_KNOWN;
	default:
		return OUTCOME_FAILED;
	}
}

static void judge(const struct perf *perf, const struct question *question, struct outcome outcome,
		  FILE *out)
{
	CLEANUP(judgement_destroy) struct judgement judgement = { 0 };
	CLEANUP(error_cleanup)
	struct error *error = oracle_compare(NULL, perf, question, &judgement);
	CLEANUP(buffer_destroy) struct buffer details = { 0 };

	outcome.status = error ? OUTCOME_FAILED : status_of(&judgement);
	outcome.verdict = error ? "not compared" : verdict_names[judgement.verdict];
	if (error)
		buffer_append_text(&details, error->message);
	else if (outcome.status == OUTCOME_FAILED)
		buffer_format(&details, "%s\n%s\nto reproduce: %s", buffer_text(&judgement.reason),
			      buffer_text(&judgement.detail), buffer_text(&judgement.command));
	else
		outcome.reason = buffer_text(&judgement.reason);
	outcome.details = buffer_text(&details);
	outcome_send(&outcome, out);
}

void builds_judge(const struct builds *builds, const struct corpus_case *loaded,
		  const struct case_query *query, double seconds, FILE *out)
{
	struct question question = case_question(loaded, query, NULL);

	question.seconds = seconds;
	for (size_t i = 0; i < builds->perfs.count; i++) {
		const struct outcome skip = { EVIDENCE_PERF,
					      OUTCOME_SKIPPED,
					      loaded->name,
					      query->name,
					      builds->labels.items[i],
					      verdict_names[VERDICT_UNSUPPORTED],
					      "perf cannot read an extension file" };

		if (query->extension)
			outcome_send(&skip, out);
		else
			judge(builds->perfs.items[i], &question,
			      (struct outcome){ EVIDENCE_PERF, .case_name = skip.case_name,
						.query = skip.query, .subject = skip.subject },
			      out);
	}
}

static bool is_about(const struct outcome *outcome, const char *label)
{
	return outcome->evidence == EVIDENCE_PERF && !strcmp(outcome->subject, label);
}

void builds_excuse(const struct builds *builds, struct outcome *outcome)
{
	for (size_t i = 0; i < builds->perfs.count; i++)
		if (is_about(outcome, builds->labels.items[i]))
			expectations_apply(&builds->expectations, builds->perfs.items[i], outcome);
}

struct error *builds_require_evidence(const struct builds *builds, const struct reporter *reporter)
{
	vector_each(label, &builds->labels) {
		bool compared = false;

		vector_each(outcome, &reporter->outcomes)
			compared |= is_about(outcome, *label) && outcome->status != OUTCOME_SKIPPED;
		if (!compared && reporter->queries)
			return error_create(ERROR_USAGE,
					    "nothing was compared with %s: every query was skipped",
					    *label);
	}
	return NULL;
}
