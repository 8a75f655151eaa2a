#include "check/reporter.h"

static void count_for_build(struct reporter *reporter, const struct outcome *outcome)
{
	vector_each(build, &reporter->builds)
		if (outcome->evidence == EVIDENCE_PERF && !strcmp(build->label, outcome->subject))
			build->counts[outcome->status]++;
}

void reporter_add(struct reporter *reporter, const struct outcome *outcome)
{
	static const enum tap_directive directives[OUTCOME_COUNT] = {
		[OUTCOME_SKIPPED] = TAP_SKIP,
		[OUTCOME_UNEXPECTED_PASS] = TAP_TODO,
		[OUTCOME_KNOWN] = TAP_TODO,
	};
	CLEANUP(buffer_destroy) struct buffer description = { 0 };
	enum outcome_status status = outcome->status;

	vector_push(&reporter->outcomes, *outcome);
	reporter->counts[status]++;
	count_for_build(reporter, outcome);
	if (reporter->quiet && status != OUTCOME_FAILED && status != OUTCOME_UNEXPECTED_PASS) {
		reporter->tap.tests++;
		return;
	}
	outcome_append_name(outcome, &description);
	if (outcome->verdict)
		buffer_format(&description, ": %s", outcome->verdict);
	tap_test(&reporter->tap, status < OUTCOME_KNOWN, buffer_text(&description),
		 directives[status], outcome->reason);
	if (status == OUTCOME_UNEXPECTED_PASS)
		tap_diagnose(&reporter->tap, "this was expected to fail, and now passes");
	tap_diagnose(&reporter->tap, outcome->details ?: "");
}

void reporter_append_totals(const struct reporter *reporter, struct buffer *out)
{
	static const char *const phrases[] = { [OUTCOME_SKIPPED] = "skipped",
					       [OUTCOME_UNEXPECTED_PASS] = "no longer failing",
					       [OUTCOME_KNOWN] = "known to fail" };

	buffer_format(out, "%zu case%s, %zu quer%s: %zu passed, %zu failed", reporter->cases,
		      reporter->cases == 1 ? "" : "s", reporter->queries,
		      reporter->queries == 1 ? "y" : "ies", reporter->counts[OUTCOME_PASSED],
		      reporter->counts[OUTCOME_FAILED]);
	for (size_t i = 0; i < ARRAY_SIZE(phrases); i++)
		if (phrases[i] && reporter->counts[i])
			buffer_format(out, ", %zu %s", reporter->counts[i], phrases[i]);
}

void reporter_finish(struct reporter *reporter)
{
	CLEANUP(buffer_destroy) struct buffer totals = { 0 };

	vector_each(build, &reporter->builds)
		fprintf(reporter->tap.out,
			"# %s, judged as %s: %zu answers compared, %zu equal, %zu known, %zu "
			"failed; "
			"%zu skipped\n",
			build->label, build->series, build_totals_compared(build),
			build_totals_equal(build), build->counts[OUTCOME_KNOWN],
			build->counts[OUTCOME_FAILED], build->counts[OUTCOME_SKIPPED]);
	reporter_append_totals(reporter, &totals);
	fprintf(reporter->tap.out, "# %s\n", buffer_text(&totals));
	if (!reporter->quiet)
		tap_plan(&reporter->tap, "this shard has no case");
}

void reporter_destroy(struct reporter *reporter)
{
	vector_destroy(&reporter->outcomes);
	vector_destroy(&reporter->builds);
	arena_destroy(&reporter->arena);
}
