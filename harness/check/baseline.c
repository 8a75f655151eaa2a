#include "check/baseline.h"

#include "base/line_diff.h"
#include "oracle/judgement.h"

/* A baseline outlives the version that it was taken from. */
#define ANY_BUILD "any"
#define LABEL "accepted"

struct error *baseline_open(struct baseline *baseline, const char *path, bool update)
{
	*baseline = (struct baseline){ path, update };
	if (file_exists(path))
		TRY(answers_load(&baseline->answers, path));
	else if (!update)
		return error_create(ERROR_USAGE, "%s: no such baseline; --update makes one", path);
	if (!update)
		return NULL;
	/* Any file that is there has just been read as a baseline. */
	return output_open(&baseline->output, path,
			   &(struct output_rules){ "check", .foreign = FOREIGN_REPLACE,
						   .make_parents = true });
}

static void accept_unchanged(struct outcome *outcome)
{
	if (outcome->status == OUTCOME_FAILED) {
		outcome->status = OUTCOME_KNOWN;
		outcome->reason = "accepted in the baseline";
	} else if (outcome->status == OUTCOME_UNEXPECTED_PASS) {
		outcome->status = OUTCOME_PASSED;
	}
	outcome->details = NULL;
}

void baseline_apply(struct baseline *baseline, const struct case_query *query,
		    struct outcome *outcome, struct arena *arena)
{
	CLEANUP(buffer_destroy) struct buffer details = { 0 };
	const struct stored_answer now = {
		arena_format(arena, "%s/%s", outcome->case_name, query->name),
		query->run,
		ANY_BUILD,
		LABEL,
		outcome->answer ?: "",
	};
	const struct stored_answer *accepted =
		answers_find(&baseline->answers, now.query, now.command, ANY_BUILD);

	/* Neither is an answer that could be accepted. */
	if (!strcmp(outcome->verdict, verdict_names[VERDICT_TIMED_OUT]) ||
	    !strcmp(outcome->verdict, OUTCOME_NOT_COMPARED)) {
		outcome->status = OUTCOME_FAILED;
		return;
	}
	buffer_append_text(&details, accepted ? "the baseline (-) and now (+):\n" : "");
	if (accepted && !line_diff(accepted->text, now.text, &details)) {
		accept_unchanged(outcome);
		return;
	}
	if (baseline->update) {
		answers_set(&baseline->answers, &now);
		accept_unchanged(outcome);
	} else {
		buffer_format(&details, "the verdict without a baseline: %s\n", outcome->verdict);
		buffer_append_text(&details, "to accept it: add --update\n");
		if (outcome->command)
			buffer_format(&details, "to reproduce: %s\n", outcome->command);
		outcome->status = OUTCOME_FAILED;
		outcome->verdict = accepted ? "changed" : "not in the baseline";
	}
	outcome->details = details.count ? arena_copy_text(arena, buffer_text(&details)) : NULL;
}

struct error *baseline_finish(struct baseline *baseline)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	if (!baseline->update)
		return NULL;
	answers_print(&baseline->answers, &text);
	fputs(buffer_text(&text), baseline->output.stream);
	return output_commit(&baseline->output);
}

void baseline_destroy(struct baseline *baseline)
{
	answers_destroy(&baseline->answers);
	output_destroy(&baseline->output);
}
