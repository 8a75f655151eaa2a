/*
 * The typed result of an analysis. Goldens, diffs and the comparison with perf work on this, so
 * they never depend on spacing.
 */
#pragma once

#include "base/arena.h"
#include "base/buffer.h"
#include "base/error.h"

enum column_type {
	COLUMN_TEXT,
	COLUMN_UNSIGNED,
	COLUMN_SIGNED,
	COLUMN_ADDRESS, /* written as 0x and hex digits, in JSON too */
	COLUMN_REAL,	/* written, and compared, with `decimals` digits after the point */
};

/* A column is one of these, never two. The keys of a row tell it from the others. */
enum column_role {
	COLUMN_KEY,
	COLUMN_FOLDED,
	COLUMN_DERIVED,
};

struct column {
	const char *name; /* lower case, with underscores */
	enum column_type type;
	enum column_role role;
	u8 decimals;
};

/* All zeros is an empty cell: the column does not apply to the row. */
struct cell {
	bool present;
	union {
		const char *text; /* owned by the table */
		u64 number;	  /* unsigned, or an address */
		s64 integer;
		double real;
	};
};

/* A figure about the whole result, such as a count of lost samples. */
struct table_property {
	struct column column;
	struct cell cell;
};

/* All zeros is an empty table. */
struct table {
	struct VECTOR(struct column) columns;
	struct VECTOR(struct cell) cells; /* row after row */
	size_t row_count;
	struct VECTOR(struct table_property) summary;
	struct arena arena; /* the texts of cells */
	struct arena names;
};

/* Columns come before any row. The name is copied. Gives the column's index. */
size_t table_add_column(struct table *table, struct column column);

/* The column's index, or -1. */
int table_find_column(const struct table *table, const char *name);

/* Gives a row of empty cells, valid until the next row is added. */
struct cell *table_add_row(struct table *table);

/* Frees their texts too, so it comes before any figure of the summary. */
void table_remove_rows(struct table *table);

void table_add_property(struct table *table, struct column column, struct cell cell);

/* The summary figure with this name, or NULL. */
const struct table_property *table_find_property(const struct table *table, const char *name);

static inline const struct cell *table_row(const struct table *table, size_t index)
{
	return table->cells.items + index * table->columns.count;
}

/* Copies the text into the table. */
static inline struct cell cell_text(struct table *table, const char *text)
{
	return (struct cell){ true, .text = arena_copy_text(&table->arena, text) };
}

static inline struct cell cell_number(u64 number)
{
	return (struct cell){ true, .number = number };
}

static inline struct cell cell_integer(s64 integer)
{
	return (struct cell){ true, .integer = integer };
}

static inline struct cell cell_real(double real)
{
	return (struct cell){ true, .real = real };
}

/* Appends the cell's value, with no escaping. An empty cell appends nothing. */
void cell_append(struct buffer *out, const struct column *column, const struct cell *cell);

/*
 * The opposite: no text is an empty cell. Numbers may be decimal or hex, and a real may end in %.
 * A text cell borrows the text.
 */
struct error *cell_parse(const struct column *column, const char *text, struct cell *cell);

void table_destroy(struct table *table);
