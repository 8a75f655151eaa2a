#include "oracle/judgement.h"

#include "base/text.h"

const char *const verdict_names[VERDICT_COUNT] = {
	"same", "differs", "refused", "crashed", "timed out", "unsupported", "known divergence",
};

void judgement_decide(struct judgement *judgement, enum verdict verdict, const char *format, ...)
{
	CLEANUP(buffer_destroy) struct buffer reason = { 0 };

	BUFFER_FORMAT_REST(&reason, format);
	judgement->verdict = verdict;
	judgement->reason.count = judgement->defects.count = 0;
	text_append_printable(&judgement->reason, buffer_text(&reason));
}

void judgement_skip(struct judgement *judgement, const char *reader, const char *reason)
{
	judgement_decide(judgement, VERDICT_UNSUPPORTED, "%s: %s", reader, reason);
	buffer_append_text(&judgement->answer, "not asked: ");
	text_append_printable(&judgement->answer, reason);
	buffer_append_text(&judgement->answer, "\n");
}

void judgement_cite(struct judgement *judgement, const char *name, const char *description)
{
	AUTO_FREE char *text =
		memory_format("%s%s: %s", judgement->reason.count ? "; " : "", name, description);

	buffer_format(&judgement->defects, "%s%s", judgement->defects.count ? ", " : "", name);
	text_append_printable(&judgement->reason, text);
}

void judgement_destroy(struct judgement *judgement)
{
	buffer_destroy(&judgement->defects);
	buffer_destroy(&judgement->reason);
	buffer_destroy(&judgement->detail);
	buffer_destroy(&judgement->command);
	buffer_destroy(&judgement->answer);
	buffer_destroy(&judgement->difference);
	*judgement = (struct judgement){ 0 };
}
