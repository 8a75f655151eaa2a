#include "check/builds.h"

#include "corpus/judge.h"

static struct error *check_request(const struct builds_request *request)
{
	const char *option = request->expected_failures ? "--expected-failures"
			     : request->series.count	? "--series"
			     : request->store_answers	? "--store-answers"
							: NULL;

	if (option && !request->paths.count)
		return error_create(ERROR_USAGE, "%s is about perf builds, and needs --perf",
				    option);
	if (request->baseline && request->paths.count != 1)
		return error_create(ERROR_USAGE, "a baseline is of one build: give --perf once");
	if (request->baseline && request->store_answers)
		return error_create(ERROR_USAGE, "give --baseline or --store-answers, not both");
	return NULL;
}

static struct error *check_storable(const struct perf *perf)
{
	if (perf->version == series_table[perf->series.oldest].version)
		return NULL;
	return error_create(ERROR_USAGE,
			    "%s is of no known series, so its answers cannot be stored",
			    perf->name);
}

struct error *builds_open(struct builds *builds, const struct builds_request *request, bool update,
			  struct arena *arena)
{
	CLEANUP(interner_destroy) struct interner names = { 0 };

	TRY(check_request(request));
	builds->store_answers = request->store_answers;
	if (request->expected_failures)
		TRY(expectations_load(request->expected_failures, arena, &builds->expectations));
	if (request->baseline)
		TRY(baseline_open(&builds->baseline, request->baseline, update));
	for (size_t i = 0; i < request->paths.count; i++) {
		struct perf **perf = vector_push(&builds->perfs, NULL);

		TRY(perf_open_nth(request->paths, request->series, i, perf));
		if (request->store_answers)
			TRY(check_storable(*perf));

		const char *name = (*perf)->name;
		vector_push(&builds->labels, interner_find_text(&names, name)
						     ? arena_format(arena, "%s (%zu)", name, i + 1)
						     : arena_copy_text(arena, name));
		interner_add_text(&names, name);
	}
	return NULL;
}

void builds_destroy(struct builds *builds)
{
	vector_each(perf, &builds->perfs)
		perf_destroy(*perf);
	vector_destroy(&builds->perfs);
	vector_destroy(&builds->labels);
	baseline_destroy(&builds->baseline);
}

static enum outcome_status status_of(const struct judgement *judgement)
{
	switch (judgement->verdict) {
	case VERDICT_SAME:
		return judgement->defects.count ? OUTCOME_UNEXPECTED_PASS : OUTCOME_PASSED;
	case VERDICT_UNSUPPORTED:
		return OUTCOME_SKIPPED;
	case VERDICT_DIVERGES:
		return OUTCOME_KNOWN;
	default:
		return OUTCOME_FAILED;
	}
}

static void judge(const struct builds *builds, const struct judge_request *request,
		  const char *label, FILE *out)
{
	CLEANUP(judgement_destroy) struct judgement judgement = { 0 };
	CLEANUP(error_cleanup) struct error *error = judge_query(request, &judgement);
	CLEANUP(buffer_destroy) struct buffer details = { 0 };
	struct outcome outcome = {
		EVIDENCE_PERF,
		error ? OUTCOME_FAILED : status_of(&judgement),
		request->loaded->name,
		request->query->name,
		label,
		error ? OUTCOME_NOT_COMPARED : verdict_names[judgement.verdict],
	};

	if (error) {
		buffer_append_text(&details, error->message);
	} else if (outcome.status == OUTCOME_FAILED) {
		buffer_format(&details, "%s\n%s\nto reproduce: %s", buffer_text(&judgement.reason),
			      buffer_text(&judgement.detail), buffer_text(&judgement.command));
	} else {
		outcome.reason = buffer_text(&judgement.reason);
		buffer_append_text(&details, buffer_text(&judgement.detail));
	}
	if (builds->baseline.path) {
		outcome.answer = buffer_text(&judgement.answer);
		outcome.command = buffer_text(&judgement.command);
	} else if (builds->store_answers && !error) {
		const struct stored_answer stored = judge_answer_to_store(request, &judgement);

		outcome.answer = stored.text;
		outcome.label = stored.text ? stored.label : NULL;
	}
	outcome.details = buffer_text(&details);
	outcome_send(&outcome, out);
}

void builds_judge(const struct builds *builds, const struct corpus_case *loaded,
		  const struct case_query *query, double seconds, FILE *out)
{
	for (size_t i = 0; i < builds->perfs.count; i++)
		judge(builds,
		      &(struct judge_request){ loaded, query, builds->perfs.items[i], seconds,
					       .afresh = builds->store_answers },
		      builds->labels.items[i], out);
}

void builds_receive(struct builds *builds, struct corpus_case *loaded,
		    const struct case_query *query, struct outcome *outcome, struct arena *arena)
{
	for (size_t i = 0; outcome->evidence == EVIDENCE_PERF && i < builds->perfs.count; i++) {
		const struct perf *perf = builds->perfs.items[i];

		if (strcmp(outcome->subject, builds->labels.items[i]) != 0)
			continue;
		expectations_apply(&builds->expectations, perf, outcome);
		if (builds->baseline.path)
			baseline_apply(&builds->baseline, query, outcome, arena);
		if (builds->store_answers)
			answers_set(&loaded->answers,
				    &(struct stored_answer){ query->name, query->run,
							     series_table[perf->series.oldest].name,
							     outcome->label ?: "",
							     outcome->label ? outcome->answer ?: ""
									    : NULL });
	}
}

struct error *builds_store_answers(const struct corpus_case *loaded)
{
	CLEANUP(answers_destroy) struct answers current = { 0 };
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	AUTO_FREE char *path = memory_format("%s/" CASE_ANSWERS, loaded->folder);

	vector_each(query, &loaded->queries) {
		for (enum series series = 0; series < SERIES_COUNT; series++) {
			const struct stored_answer *stored =
				answers_find(&loaded->answers, query->name, query->run,
					     series_table[series].name);

			if (stored)
				answers_set(&current, stored);
		}
	}
	if (!current.all.count && !file_exists(path))
		return NULL;
	answers_print(&current, &text);
	TRY(file_make_parents(path));
	return file_replace(path, text.items, text.count);
}

struct error *builds_require_evidence(const struct reporter *reporter)
{
	vector_each(build, &reporter->builds)
		if (!build_totals_compared(build) && reporter->queries)
			return error_create(ERROR_USAGE,
					    "nothing was compared with %s: every query was skipped",
					    build->label);
	return NULL;
}
