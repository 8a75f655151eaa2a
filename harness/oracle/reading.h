/* One reader's answer to a question, and how it ended. */
#pragma once

#include "oracle/oracle.h"
#include "oracle/sheet.h"

/* All zeros is ready to be filled. */
struct reading {
	const struct perf *perf; /* NULL for perfreplay */
	enum verdict verdict;	 /* VERDICT_SAME if it gave an answer */
	struct buffer reason;	 /* why there is no answer: one printable line */
	struct buffer command;
	struct process_result result;
	const char *analysis; /* the first word of the question */
};

/*
 * The question gains options that make the answer easier to parse and add figures to it, but do
 * not change its rows.
 */
struct error *reading_take(const struct perf *perf, const struct question *question,
			   struct reading *reading);

/* Says whether the text holds an answer. */
bool reading_parse(const struct reading *reading, struct sheet *sheet);

void reading_destroy(struct reading *reading);
