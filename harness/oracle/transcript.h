/* The answer to a query that only perf answers: all that it prints, but for what the host decides.
 */
#pragma once

#include "oracle/judgement.h"
#include "oracle/perf.h"
#include "oracle/question.h"

/* Fails unless the question's words are on the list of allowed.h. Appends the captures they name.
 */
struct error *transcript_check(const struct question *question, struct arena *arena,
			       struct strings *captures);

/*
 * Fills in the judgement's answer and command. The verdict is VERDICT_SAME for any answer with
 * status 0, and VERDICT_UNSUPPORTED for a library that is left out, or a feature that came after
 * the build's series.
 */
struct error *transcript_take(const struct perf *perf, const struct question *question,
			      struct judgement *judgement);

/* Appends perfreplay's own text as a transcript has perf's standard output. It changes `text`. */
void transcript_append_output(const struct question *question, struct buffer *text,
			      struct buffer *out);

/* Appends the lines of a transcript that came from standard output. */
void transcript_select_output(const char *transcript, struct buffer *out);

/* Whether it is the transcript of a run that failed, whatever the exit status was. */
bool transcript_shows_failure(const char *transcript);

/* As oracle_compare(), for two builds. Transcripts that differ only in spacing are cosmetic. */
struct error *transcript_compare(const struct perf *reference, const struct perf *tested,
				 const struct question *question, struct judgement *judgement);
