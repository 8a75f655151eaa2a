/* A failure that can be tried on any capture: two readers that disagree, or a command that fails.
 */
#pragma once

#include "oracle/perf.h"

/* Where a command's words name the capture. */
#define DISPUTE_PLACEHOLDER "{}"

struct dispute_request {
	/* Two perfs; one perf, against perfreplay; two engines; or one, against the reference. */
	struct option_list perfs, engines;
	const char *query, *symfs, *kallsyms;
	struct option_list command; /* in place of all the above */
	double seconds;
};

/* All zeros may be destroyed. */
struct dispute {
	const struct dispute_request *request;
	struct perf *perfs[2]; /* NULL stands for perfreplay */
	const char *engines[2];
	struct option_list words;
	const char *capture; /* being tried */
	struct arena arena;
};

/* Appends the files and folders that the readers need. Some may be NULL, or no paths at all. */
void dispute_list_inputs(const struct dispute_request *request, struct strings *paths);

struct error *dispute_open(struct dispute *dispute, const struct dispute_request *request);
void dispute_destroy(struct dispute *dispute);

/* How a capture fails. Two failures are the same one if their `kind` is. */
struct symptom {
	struct buffer kind;    /* such as "differs"; empty if it does not fail */
	struct buffer details; /* lines */
};

struct error *dispute_try(struct dispute *dispute, const char *capture, struct symptom *symptom);
void symptom_destroy(struct symptom *symptom);
