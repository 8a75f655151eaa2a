/*
 * Two tables compared as multisets of rows, in linear time.
 *
 * Columns are matched by name, and cells by what cell_append() gives, so an empty cell equals empty
 * text. Two real columns are compared at the fewer decimals. Equal rows cancel. Of the rest, those
 * with the same keys are paired as changed, and the others are missing or extra. A column is a key
 * if either table says so.
 */
#pragma once

#include "table/table.h"

/* All zeros compares everything but the order of the rows. */
struct diff_options {
	bool ordered;				 /* rows in another order are a difference */
	const char *expected_name, *actual_name; /* for the text; "expected" and "actual" if NULL */
};

struct diff {
	size_t missing, extra, changed; /* rows */
	/* Printable lines, each with its newline: a few kilobytes at most. Empty if all agrees. */
	struct buffer text;
};

/* True if the tables agree. `options` may be NULL. Either way, the diff is to be destroyed. */
bool diff_tables(const struct table *expected, const struct table *actual,
		 const struct diff_options *options, struct diff *diff);

void diff_destroy(struct diff *diff);

/* Append a value, or a row as `name=value` pairs, printable and cut to a readable length. */
void diff_append_value(struct buffer *out, const struct column *column, const struct cell *cell);
void diff_append_row(struct buffer *out, const struct table *table, size_t row);
