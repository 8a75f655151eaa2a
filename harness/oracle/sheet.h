/*
 * A reader's answer, as rows of named fields. Unlike a table's, its rows need not be alike, and a
 * divergence can edit them. Rows of two sheets that account for each other are *settled*.
 */
#pragma once

#include "table/table.h"

enum part {
	PART_HEADING,	  /* the totals above one event's table */
	PART_ROW,	  /* of `report` */
	PART_FRAME,	  /* of a row's call graph; or a whole flat or folded chain */
	PART_BRANCHES,	  /* a line of the branch statistics */
	PART_WARNING,	  /* also the count of lost samples */
	PART_RECORDS,	  /* --stat: a record type */
	PART_EVENT,	  /* --stat: a count of one event */
	PART_LOCK,	  /* futex */
	PART_SUMMARY,	  /* c2c: its blocks of totals */
	PART_LINE,	  /* c2c: a cache line */
	PART_LINE_TOTALS, /* c2c: a heading in the Pareto table */
	PART_OFFSET,	  /* c2c: a row below it */
	PART_COUNT,
};

struct sheet_field {
	const char *name;
	const char *value; /* printable; NULL once erased */
	bool key;
};

struct sheet_row {
	enum part part;
	size_t first, count; /* its fields */
	size_t parent;	     /* of a frame: the number of the frame above it, from 1; else 0 */
	u64 path;	     /* a hash of the frames above it */
	u64 printed_keys;    /* a hash of its keys, before any edit */
	bool settled;
	bool loose; /* it has lost a key, so it may stand for several rows of the other sheet */
	bool split; /* and it may be one of several with the very same keys */
};

/* All zeros is an empty sheet. */
struct sheet {
	struct VECTOR(struct sheet_row) rows;
	struct VECTOR(struct sheet_field) fields;
	struct arena arena;
};

#define sheet_each_field(field, sheet, row) \
	for (struct sheet_field *field = (sheet)->fields.items + (row)->first; \
	     field < (sheet)->fields.items + (row)->first + (row)->count; field++)

struct sheet_row *sheet_add_row(struct sheet *sheet, enum part part);

/* Add to the last row. The name is borrowed. The value is copied, without blanks at its ends. */
void sheet_add_key(struct sheet *sheet, const char *name, const char *value);
void sheet_add_figure(struct sheet *sheet, const char *name, const char *value);

/* Adds the keys of an earlier row to the last one. */
void sheet_copy_keys(struct sheet *sheet, size_t from);

/* NULL if the row has no such field. */
const char *sheet_value(const struct sheet *sheet, const struct sheet_row *row, const char *name);

/* Settles the rows that both sheets have. Says whether all rows are settled. */
bool sheet_settle_equal(struct sheet *a, struct sheet *b);

/*
 * The same for loose rows that have equal keys, and figures with equal sums. Rows that perf printed
 * with the same keys are not added up unless they are `split`: that would hide the weight bug.
 */
bool sheet_settle_sums(struct sheet *ours, struct sheet *perfs);

/* For two sheets with equal rows. */
bool sheet_same_order(const struct sheet *a, const struct sheet *b);

/* The rows that are not settled, under the columns of both sheets. */
void sheet_tabulate(const struct sheet *sheet, const struct sheet *other, struct table *table);

void sheet_destroy(struct sheet *sheet);
