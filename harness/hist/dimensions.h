/* The columns of a batch's raw rows. Each is filled by one function, in every kind of report. */
#pragma once

#include "hist/hist.h"

/* In branch mode, what the entries of a batch have beyond their samples' columns. */
struct branch_columns {
	u64 from[BATCH_SAMPLES], to[BATCH_SAMPLES], flags[BATCH_SAMPLES];
	u64 counters[BATCH_SAMPLES];
	u64 source_object[BATCH_SAMPLES], source_address[BATCH_SAMPLES];
	bool last_of_stack[BATCH_SAMPLES];
};

/* What raw rows are made from: one for each sample, or in branch mode for each entry. */
struct row_source {
	const struct hist_plan *plan;
	const struct sample_batch *batch;
	const u64 *periods;	      /* what each counts for */
	struct location_columns code; /* its address, or a branch's target */
	u8 actions[BATCH_SAMPLES];    /* enum filter_action */
	struct branch_columns branches;
};

/* One word of each of those rows, and the bits of it that are wanted. */
struct row_column {
	u64 *first;
	size_t width, count;
	u64 mask;
};

/* The sample fields that the function of a dimension or a sum reads. */
u64 dimension_fields(enum dimension dimension);
u64 sum_fields(enum sum sum);

void dimension_fill(enum dimension dimension, const struct row_source *source,
		    struct row_column column);
void sum_fill(enum sum sum, const struct row_source *source, struct row_column column);
void order_fill(const struct row_source *source, struct row_column column);
