/* One reader's answer to a question, and how it ended. */
#pragma once

#include "oracle/oracle.h"
#include "oracle/parsed.h"

/* All zeros is ready to be filled. */
struct run_result {
	const struct perf *perf; /* NULL for perfreplay */
	enum verdict verdict;	 /* VERDICT_SAME if it gave an answer */
	struct buffer reason;	 /* why there is no answer: one printable line */
	struct buffer command;
	struct process_result process;
	const char *analysis; /* the first word of the question */
};

/*
 * The question gains options that make the answer easier to parse and add figures to it, but do
 * not change its rows.
 */
struct error *run_reader(const struct perf *perf, const struct question *question,
			 struct run_result *run);

/* Says whether the text holds an answer. */
bool run_parse(const struct run_result *run, struct parsed_report *report);

void run_result_destroy(struct run_result *run);
