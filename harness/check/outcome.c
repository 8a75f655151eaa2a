#include "check/outcome.h"

#include "base/message.h"

const char *const evidence_names[] = {
	[EVIDENCE_CASE] = "case",	  [EVIDENCE_FACTS] = "facts",
	[EVIDENCE_SNAPSHOT] = "snapshot", [EVIDENCE_CONSERVATION] = "conservation",
	[EVIDENCE_ENGINE] = "engine",	  [EVIDENCE_CONTRACT] = "contract",
	[EVIDENCE_PERF] = "perf",
};

const char *const outcome_status_names[] = {
	[OUTCOME_SKIPPED] = "skipped",	      [OUTCOME_PASSED] = "passed",
	[OUTCOME_UNEXPECTED_PASS] = "mended", [OUTCOME_KNOWN] = "known",
	[OUTCOME_FAILED] = "failed",
};

void outcome_append_name(const struct outcome *outcome, struct buffer *out)
{
	buffer_format(out, "%s%s%s:", outcome->case_name ?: "",
		      outcome->case_name && outcome->query ? "/" : "", outcome->query ?: "");
	/* The name of a perf says that it is one. */
	if (outcome->evidence != EVIDENCE_PERF)
		buffer_format(out, " %s", evidence_names[outcome->evidence]);
	if (outcome->subject)
		buffer_format(out, " %s", outcome->subject);
}

#define AT(member) offsetof(struct outcome, member)
static const struct message_layout layout =
	MESSAGE_LAYOUT(struct outcome, AT(case_name), AT(query), AT(subject), AT(verdict),
		       AT(reason), AT(details), AT(answer), AT(label), AT(command));

void outcome_send(const struct outcome *outcome, FILE *out)
{
	message_send(&layout, outcome, out);
}

bool outcome_receive(struct span *bytes, struct arena *arena, struct outcome *outcome)
{
	return message_receive(&layout, bytes, arena, outcome);
}
