/* The columns of the two text tables, as perf heads and sizes them. */
#pragma once

#include "analysis/c2c/sharing.h"

#define COLUMN_GAP "  "
#define SYMBOL_PREFIX_WIDTH ((int)sizeof("[.] ") - 1)
#define TID_PREFIX_WIDTH ((int)sizeof("1234567:") - 1)

/* What a column shows. Those up to SHOW_ADDRESS are in the heading row of a line's Pareto too. */
enum content {
	SHOW_INDEX,
	SHOW_SHARE, /* a count; for a group, as a part of its line's */
	SHOW_ADDRESS,
	SHOW_COUNT,
	SHOW_PERCENT,
	SHOW_MEMORY_NODES,
	SHOW_CHANGES,
	SHOW_PID,
	SHOW_TID,
	SHOW_CODE,
	SHOW_LATENCY,
	SHOW_CPU_COUNT,
	SHOW_SYMBOL,
	SHOW_OBJECT,
	SHOW_SOURCE,
	SHOW_CPU_NODES,
};

enum column_condition {
	ALWAYS,
	IF_HITM,
	IF_PEER,
	IF_PID,
	IF_TID,
	IF_CODE,
	IF_OBJECT,
	IF_SOURCE,
};

/* `above` is NULL where the one before spans this column. */
struct text_column {
	const char *above, *heading;
	int width; /* 0 until measured, if it depends on the contents */
	enum content content;
	int which; /* the counter or the latency */
	enum column_condition condition;
};

/* All zeros is ready to be chosen. */
struct text_columns {
	struct VECTOR(struct text_column) list;
	int nodes_width; /* the same in each Pareto */
	struct arena arena;
};

/* Chooses the columns of a line's Pareto, or with NULL those of the table of lines. */
void text_columns_choose(struct text_columns *columns, const struct sharing *sharing,
			 const struct c2c_stats *line);
void text_columns_destroy(struct text_columns *columns);

/* Writes the two lines of headings and the line of dots. */
void text_columns_write_headings(const struct text_columns *columns, FILE *out);
