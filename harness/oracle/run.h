/* One reader's answer to a question for an analysis, and how it ended. */
#pragma once

#include "base/process.h"
#include "oracle/conditions.h"
#include "oracle/judgement.h"

/* The ways in which a report is asked for. Other analyses have only the first. */
enum form {
	FORM_PARSED, /* with options that ease parsing and add figures, but change no row */
	FORM_LAYOUT, /* word for word */
	FORM_COUNT,
};

/* Set `perf`, which is NULL for perfreplay, and leave the rest zeros. */
struct run_result {
	const struct perf *perf;
	enum comparison_kind kind;
	enum verdict verdict; /* VERDICT_SAME if it gave an answer */
	struct buffer reason; /* why there is no answer: one printable line */
	bool not_asked;	      /* the build has no means to answer, so nothing ran */
	enum form last;	      /* the latest that ran */
	struct buffer commands[FORM_COUNT];
	struct process_result processes[FORM_COUNT];
};

/* Runs the reader in each form, until one fails. */
struct error *run_reader(struct run_result *run, const struct question *question,
			 const struct conditions *conditions);

/* Runs perfreplay's own analysis in a child, word for word. */
struct error *run_own(struct run_result *run, struct question question);

void run_parse(const struct run_result *run, struct parsed_report *report);

void run_result_destroy(struct run_result *run);
