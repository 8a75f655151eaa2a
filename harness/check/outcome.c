#include "check/outcome.h"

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

/* On the wire: a byte each for the evidence and the status, then these, each ended by a NUL. */
#define TEXTS_OF(outcome) \
	{ \
		&(outcome)->case_name, &(outcome)->query, &(outcome)->subject, \
			&(outcome)->verdict, &(outcome)->reason, &(outcome)->details, \
			&(outcome)->answer, &(outcome)->label, &(outcome)->command \
	}
#define HEAD_SIZE 2

void outcome_send(const struct outcome *outcome, FILE *out)
{
	const char *const *texts[] = TEXTS_OF(outcome);

	fputc(outcome->evidence, out);
	fputc(outcome->status, out);
	for (size_t i = 0; i < ARRAY_SIZE(texts); i++) {
		fputs(*texts[i] ?: "", out);
		fputc(0, out);
	}
	fflush(out);
}

bool outcome_receive(struct span *bytes, struct arena *arena, struct outcome *outcome)
{
	const char **texts[] = TEXTS_OF(outcome);
	size_t used = HEAD_SIZE;

	if (bytes->size < HEAD_SIZE || bytes->bytes[0] >= ARRAY_SIZE(evidence_names) ||
	    bytes->bytes[1] >= OUTCOME_COUNT)
		return false;
	*outcome = (struct outcome){ bytes->bytes[0], bytes->bytes[1] };
	for (size_t i = 0; i < ARRAY_SIZE(texts); i++) {
		const char *text = (const char *)bytes->bytes + used;

		used += strnlen(text, bytes->size - used) + 1;
		if (used > bytes->size)
			return false;
		*texts[i] = *text ? arena_copy_text(arena, text) : NULL;
	}
	*bytes = (struct span){ bytes->bytes + used, bytes->size - used };
	return true;
}
