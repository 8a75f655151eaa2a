/* What shrink tests each capture for: that two readers disagree, or that a command fails. */
#pragma once

#include "oracle/perf.h"

/* Where a command's words name the capture. */
#define PREDICATE_PLACEHOLDER "{}"

struct predicate_request {
	/* Two perfs; one perf, against perfreplay; two engines; or one, against the reference. */
	struct option_list perfs, engines;
	const char *query, *symfs, *kallsyms;
	struct option_list command; /* in place of all the above */
	double seconds;
};

/* All zeros may be destroyed. */
struct predicate {
	const struct predicate_request *request;
	struct perf *perfs[2]; /* NULL stands for perfreplay */
	const char *engines[2];
	struct option_list words;
	const char *capture; /* being tried */
	struct arena arena;
};

/* Appends the files and folders that the readers need. Some may be NULL, or no paths at all. */
void predicate_list_inputs(const struct predicate_request *request, struct strings *paths);

struct error *predicate_open(struct predicate *predicate, const struct predicate_request *request);
void predicate_destroy(struct predicate *predicate);

/* How a capture fails. Two failures are the same one if their `kind` is. */
struct failure_signature {
	struct buffer kind;    /* such as "differs"; empty if it does not fail */
	struct buffer details; /* lines */
};

struct error *predicate_try(struct predicate *predicate, const char *capture,
			    struct failure_signature *signature);
void failure_signature_destroy(struct failure_signature *signature);
