/*
 * Where a perf is known to answer otherwise than perfreplay: its defects, and what changed between
 * its versions. A divergence applies to some versions, and to questions with certain conditions. It
 * then edits the rows that differ, and whatever still differs is a fault.
 */
#pragma once

#include "oracle/conditions.h"
#include "oracle/judgement.h"
#include "oracle/line_rules.h"
#include "oracle/row_predicates.h"

enum action {
	ACTION_REFUSAL, /* perf may give no answer, with one of the phrases in `fields` */
	ACTION_CRASH,	/* the same for a crash. Only cases without stored answers are excused so */
	ACTION_LINES,	/* in a text, lines are compared after `align`, or not if they `stray` */
	ACTION_UNRANK,	/* the order of the rows is not compared. Their figures are */
	ACTION_DROP,	/* the rows are not compared */
	ACTION_ERASE,	/* these fields are not. Rows that lose a key are compared as sums */
	ACTION_REWRITE, /* these fields are compared after `rewrite` */
	ACTION_SHORTEN, /* a key is compared only as far as perf has it, if perf may have cut it */
	ACTION_SUM,	/* rows that have one of these fields are compared as sums */
};

/* Its members are in the order in which the table reads best. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding) */
struct divergence {
	const char *name;
	unsigned from, until; /* the first version that has it, and the first known not to; or 0 */
	const char *reason;   /* what perf does */
	enum condition needs[CONDITION_LIST_SIZE]; /* all must hold */
	enum action action;
	u32 parts;	    /* BIT(part), or 0 for all */
	const char *fields; /* between blanks; phrases, between bars */
	bool (*concerns)(const struct differing_row *subject); /* NULL for any row of those parts */
	void (*rewrite)(char *value);			       /* in place */
	bool (*align)(struct line_pair *pair);
	bool (*stray)(const char *line);
};

/* Then a row of zeros. Several rows may share a name: the first has the reason. */
extern const struct divergence divergences[];

bool divergence_applies(const struct divergence *divergence, const struct perf *perf,
			const struct conditions *conditions);

/* Edits the rows that are not matched. Says whether there were any to edit. */
bool divergence_edit(const struct divergence *divergence, const struct conditions *conditions,
		     struct parsed_report *report);

/* Takes rows out of the comparison of order. Says whether there were any. */
bool divergence_unrank(const struct divergence *divergence, const struct conditions *conditions,
		       struct parsed_report *report);

/*
 * Whether the divergences that apply explain all that differs between two texts. If so, cites them.
 * If not, appends what is left to its detail.
 */
bool divergence_explain_text(const struct perf *perf, const struct conditions *conditions,
			     const char *ours, const char *perfs, struct judgement *judgement);

bool divergence_explains_ending(const struct divergence *divergence, enum action action,
				const char *reason);

/* The first row with this name, or NULL. */
const struct divergence *divergence_find(const char *name);

/* The first row with its name. */
const struct divergence *divergence_head(const struct divergence *divergence);

/* Appends the table as the manual shows it. */
void divergence_append_table(struct buffer *out);
