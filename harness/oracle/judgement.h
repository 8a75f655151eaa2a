/* What came of holding one reader's answer against another's. */
#pragma once

#include "base/buffer.h"

enum verdict {
	VERDICT_SAME,
	VERDICT_DIFFERS,
	VERDICT_REFUSED, /* one reader gave no table */
	VERDICT_CRASHED,
	VERDICT_TIMED_OUT,
	VERDICT_UNSUPPORTED, /* nothing was compared: a skip */
	VERDICT_DIVERGES,    /* known defects explain all that differs */
	VERDICT_COUNT,
};

/* "same", "differs", "refused", "crashed", "timed out", "unsupported", "known divergence" */
extern const char *const verdict_names[VERDICT_COUNT];

static inline bool verdict_fails(enum verdict verdict)
{
	return verdict != VERDICT_SAME && verdict < VERDICT_UNSUPPORTED;
}

/* All zeros is ready to be filled. Its text is printable. */
struct judgement {
	/* For the caller to set. */
	bool keeps_answer;  /* fill in `answer` and `difference` */
	bool knows_crashes; /* a rule may name a crash as the very crash that it lists */

	enum verdict verdict;
	/*
	 * The names of defects, between ", ". With VERDICT_DIVERGES, those that explain the answer.
	 * With VERDICT_SAME, those that were expected and did not show.
	 */
	struct buffer defects;
	struct buffer reason;  /* one line, without a newline. Empty for a plain VERDICT_SAME */
	struct buffer detail;  /* lines: the rows that differ, or what the reader said */
	struct buffer command; /* for a shell: what the reader under test ran; empty if nothing */
	bool cosmetic;	       /* VERDICT_DIFFERS only in how names are spelt, or by a new column */
	bool lacks_feature;    /* the reader under test knows no such command, option or key */
	bool tested_refused, reference_refused;
	size_t rows; /* of the reference's table */

	/* Lines that are the same whenever the reader under test gives the same answer. */
	struct buffer answer;
	struct buffer difference; /* how that departs from the reference's, before any excuse */
};

/* Replaces the verdict and the reason, and drops the defects. */
PRINTF(3, 4)
void judgement_decide(struct judgement *judgement, enum verdict verdict, const char *format, ...);

/* For a reader that cannot be asked at all. */
void judgement_skip(struct judgement *judgement, const char *reader, const char *reason);

/* Adds a defect's name, and to the reason what it does. */
void judgement_cite(struct judgement *judgement, const char *name, const char *description);

void judgement_destroy(struct judgement *judgement);
