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

#define DIFF_NO_ROW SIZE_MAX

/* All zeros compares everything but the order of the rows. */
struct diff_options {
	bool shared_only;	    /* pass over columns and summary figures that only one has */
	bool ordered;		    /* rows in another order are a difference */
	const char *const *ignored; /* names of columns and summary figures, then NULL */
	const char *expected_name, *actual_name; /* for the text; "expected" and "actual" if NULL */
};

/* Row numbers. A missing row has DIFF_NO_ROW for `actual`, and an extra one for `expected`. */
struct diff_pair {
	size_t expected, actual;
};

struct diff {
	size_t missing, extra, changed; /* rows */
	size_t compared_columns;	/* with none, that the tables agree says little */
	bool reordered;
	struct VECTOR(struct diff_pair) pairs;
	/* Columns that differ in a changed row or that one table lacks; likewise summary figures.
	 */
	struct strings columns, figures; /* the names belong to the tables */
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
