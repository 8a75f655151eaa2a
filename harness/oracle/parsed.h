/*
 * A reader's answer, as rows of named fields. Unlike a table's, its rows need not be alike, and a
 * divergence can edit them. Rows of two reports that account for each other are *matched*.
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
	PART_TASK,	  /* --tasks: a thread; --mmaps: one of its maps too */
	PART_LOCK,	  /* futex */
	PART_SUMMARY,	  /* c2c: its blocks of totals */
	PART_LINE,	  /* c2c: a cache line */
	PART_LINE_TOTALS, /* c2c: a heading in the Pareto table */
	PART_OFFSET,	  /* c2c: a row below it */
	PART_STATUS,	  /* an exit status other than 0 */
	PART_LAYOUT,	  /* a line of a report in the ordinary layout */
	PART_COUNT,
};

struct parsed_field {
	const char *name;
	const char *value; /* printable; NULL once erased */
	bool key;
};

struct parsed_row {
	enum part part;
	size_t first, count; /* its fields */
	size_t parent;	     /* the number of the row that it is listed under, from 1; or 0 */
	size_t partner;	     /* the number of its equal in the other report; or 0 */
	const char
		*rank; /* what orders it under its parent; rows that tie have the same. Or NULL */
	u64 path;      /* a hash of the frames above it */
	u64 printed_keys; /* a hash of its keys, before any edit */
	bool matched;
	bool loose; /* it has lost a key, so it may stand for several rows of the other report */
	bool split; /* and it may be one of several with the very same keys */
};

/* All zeros is an empty report. */
struct parsed_report {
	struct VECTOR(struct parsed_row) rows;
	struct VECTOR(struct parsed_field) fields;
	bool lists_empty_events; /* the parser left out a table or a member without samples */
	struct arena arena;
};

extern const char *const part_names[PART_COUNT];

#define parsed_each_field(field, report, row) \
	for (struct parsed_field *field = (report)->fields.items + (row)->first; \
	     field < (report)->fields.items + (row)->first + (row)->count; field++)

struct parsed_row *parsed_add_row(struct parsed_report *report, enum part part);

/* Add to the last row. The name is borrowed. The value is copied, without blanks at its ends. */
void parsed_add_key(struct parsed_report *report, const char *name, const char *value);
void parsed_add_figure(struct parsed_report *report, const char *name, const char *value);

/* Adds the keys of an earlier row to the last one. */
void parsed_copy_keys(struct parsed_report *report, size_t from);

/* NULL if the row has no such field. */
const char *parsed_value(const struct parsed_report *report, const struct parsed_row *row,
			 const char *name);

/* Matches the rows that both reports have. Says whether all rows are matched. */
bool parsed_match_equal(struct parsed_report *a, struct parsed_report *b);

/*
 * The same for loose rows that have equal keys, and figures with equal sums. Rows that perf printed
 * with the same keys are not added up unless they are `split`: that would hide the weight bug.
 */
bool parsed_match_sums(struct parsed_report *ours, struct parsed_report *perfs);

/* The frame that a frame hangs from, or NULL. */
const struct parsed_row *parsed_caller(const struct parsed_report *report,
				       const struct parsed_row *row);

/* The row whose call graph a frame is in. */
static inline const struct parsed_row *parsed_frame_owner(const struct parsed_report *report,
							  const struct parsed_row *row)
{
	while (row->part == PART_FRAME && row->parent)
		row = &report->rows.items[row->parent - 1];
	return row;
}

/* Takes a field out of every row of a part. */
void parsed_erase(struct parsed_report *report, enum part part, const char *name);

/* The rows that are not matched, under the columns of both reports. */
void parsed_tabulate(const struct parsed_report *report, const struct parsed_report *other,
		     struct table *table);

void parsed_destroy(struct parsed_report *report);
