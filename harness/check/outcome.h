/* One line of a check's TAP, and how it travels from the child that found it. */
#pragma once

#include <stdio.h>

#include "base/arena.h"
#include "base/buffer.h"

enum evidence {
	EVIDENCE_CASE, /* that it loads, has no orphaned snapshot, and its query runs */
	EVIDENCE_FACTS,
	EVIDENCE_SNAPSHOT,
	EVIDENCE_CONSERVATION,
	EVIDENCE_ENGINE,
	EVIDENCE_CONTRACT,
	EVIDENCE_PERF,
};

/* From best to worst. */
enum outcome_status {
	OUTCOME_SKIPPED,
	OUTCOME_PASSED,
	OUTCOME_UNEXPECTED_PASS, /* passed, though it was expected to fail */
	OUTCOME_KNOWN,		 /* failed, as it was expected to */
	OUTCOME_FAILED,
	OUTCOME_COUNT,
};

/* What TAP and JSON call them. */
extern const char *const evidence_names[], *const outcome_status_names[];

/* Any text may be NULL. */
struct outcome {
	enum evidence evidence;
	enum outcome_status status;
	const char *case_name, *query; /* for the contract, `query` names the clause */
	const char *subject;	       /* the engine or the perf */
	const char *verdict;	       /* a word or two, such as "differs" or "timed out" */
	const char *reason;	       /* for a skip, or for an expected failure */
	const char *details;	       /* lines */

	/* Of a perf, if its answers are stored or held against a baseline. */
	const char *answer, *label, *command;
};

/* The verdict if the harness itself failed. */
#define OUTCOME_NOT_COMPARED "not compared"

/* Appends "case/query: evidence subject", which is not yet printable. */
void outcome_append_name(const struct outcome *outcome, struct buffer *out);

void outcome_send(const struct outcome *outcome, FILE *out);

/* Takes the next whole outcome from the front of `bytes`, with its texts copied into the arena. */
bool outcome_receive(struct span *bytes, struct arena *arena, struct outcome *outcome);
