/* The state of one oracle_compare(), for the files that share the work. */
#pragma once

#include "oracle/run.h"

enum side {
	REFERENCE,
	TESTED,
	SIDES
};

struct comparison {
	const struct question *question;
	struct conditions conditions;
	struct run_result runs[SIDES];
	enum side own; /* perfreplay's side, if the other is a perf; else SIDES */
	struct judgement *judgement;
};

struct reports {
	struct parsed_report of[SIDES];
};

/* Parses both answers and matches their equal rows. Says whether that is all of them. */
bool comparison_parse(const struct comparison *comparison, struct reports *reports);
void reports_destroy(struct reports *reports);

/*
 * These say whether the divergence rules explain what a perf did, and cite those that it takes.
 * The second leaves the reports with the rows that no rule explains.
 */
bool comparison_excuse_ending(struct comparison *comparison);
bool comparison_excuse_rows(struct comparison *comparison, struct reports *reports);

/* Leaves a rank only to the rows whose order no rule excuses, and cites the rules. */
void comparison_excuse_order(struct comparison *comparison, struct reports *reports);
