/* What an analysis is: a command's options, and a function from a replay to a result. */
#pragma once

#include <stdio.h>

#include "aggregate/fold.h"
#include "base/options.h"
#include "replay/replay.h"
#include "table/export.h"

struct job {
	struct replay *replay;
	struct aggregator *aggregator;
	const void *settings; /* the analysis's own */
	bool quiet;

	/* Exactly one of these three is set. */
	FILE *text;   /* for perf's text */
	FILE *folded; /* for collapsed stacks */
	struct table *table;
	struct export
		*export; /* if the table is only to be written: it may then be drained early */

	struct notes *notes;
	struct buffer *warnings; /* perf's own, word for word */
	struct control_totals totals;
};

/* How perf is asked for an analysis, and how the texts are compared: see oracle/. */
enum comparison_kind {
	COMPARE_REPORT,
	COMPARE_C2C,
	COMPARE_FUTEX,
	COMPARE_WORDS, /* line by line, whatever the spacing */
	COMPARE_TEXT,  /* character for character */
	COMPARISON_KINDS,
};

struct analysis {
	const char *name; /* the command: one word, or two */
	const char *summary, *example;
	const struct option_spec *options;
	size_t settings_size; /* they start as zeros */
	bool folds_stacks;    /* it can write job->folded */
	enum comparison_kind comparison;
	struct error *(*run)(struct job *job);
	void (*write_help)(FILE *out); /* what help adds after the options, or NULL */
};

extern const struct analysis analysis_report, analysis_script, analysis_c2c, analysis_futex,
	analysis_mem, analysis_evlist, analysis_build_ids;
