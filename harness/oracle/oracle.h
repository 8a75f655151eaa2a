/*
 * Puts one question to two readers and judges their answers. A reader is a perf, or NULL for
 * perfreplay itself. Each runs in a child, and one parser turns the text of both into tables.
 * Exit statuses of perf are not trusted. Calls block, and may be made in a forked child.
 */
#pragma once

#include "oracle/perf.h"

enum verdict {
	VERDICT_SAME,
	VERDICT_DIFFERS,
	VERDICT_REFUSED, /* one reader gave no table */
	VERDICT_CRASHED,
	VERDICT_TIMED_OUT,
	VERDICT_UNSUPPORTED, /* nothing was compared: a skip */
	VERDICT_DIVERGES,    /* known divergences explain all that differs */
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
	enum verdict verdict;
	/*
	 * The names of divergences (docs/divergences.md), which are static. With VERDICT_DIVERGES,
	 * those that it takes to explain the answers. With VERDICT_SAME, those that were expected
	 * and did not show: they have started to pass.
	 */
	struct strings divergences;
	struct buffer reason;  /* one line, without a newline. Empty for a plain VERDICT_SAME */
	struct buffer detail;  /* lines: the rows that differ, or what the reader said */
	struct buffer command; /* for a shell: prints the answer of the reader under test */
	bool cosmetic;	       /* VERDICT_DIFFERS in names or in the set of columns, in no number */
	bool reordered;	       /* VERDICT_SAME, with the rows in another order */
	size_t rows;	       /* of the reference's table */
};

/*
 * `reference` is trusted, and `tested` is judged. Divergences excuse only what differs between a
 * perf and perfreplay, whichever is the reference. A question that both refuse is
 * VERDICT_UNSUPPORTED. An error means that the comparison itself could not be made.
 */
struct error *oracle_compare(const struct perf *reference, const struct perf *tested,
			     const struct question *question, struct judgement *judgement);

void judgement_destroy(struct judgement *judgement);

/* "perf 6.1.140", or "perfreplay" for NULL. */
const char *oracle_reader_name(const struct perf *perf);
