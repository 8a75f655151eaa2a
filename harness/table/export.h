/*
 * A table as TSV, CSV or JSON. Whatever its text holds, the output is well formed.
 *
 * In TSV and CSV, a backslash is doubled, and these are written as \xHH: control characters, bytes
 * that are not UTF-8, and a first character that would make a spreadsheet or a reader take the
 * text for a formula, a quotation or a comment. JSON has its own escapes, and uses the four
 * characters \xHH only for bytes that are not UTF-8.
 */
#pragma once

#include <stdio.h>

#include "table/table.h"

#define EXPORT_JSON_FORMAT 1

enum export_format {
	EXPORT_TSV = 1,
	EXPORT_CSV,
	EXPORT_JSON,
};

/* An export of a table whose rows come bit by bit. It starts with the first two members set. */
struct export
{
	enum export_format format;
	FILE *out;
	bool begun;
	size_t rows; /* written */
};

/* Writes the rows that the table has, and takes them out of it. */
void export_drain(struct export *export, struct table *table);

/* Writes the rest, and the summary if the format has one. */
void export_finish(struct export *export, const struct table *table);

/* These write a whole table. The caller looks for write errors on the stream. */
void export_tsv(const struct table *table, FILE *out);
void export_csv(const struct table *table, FILE *out);
void export_json(const struct table *table, FILE *out);

/* Appends one field of TSV. */
void export_append_field(struct buffer *out, const struct column *column, const struct cell *cell);

/* Turns a field of TSV back into its text, in place. False if an escape is malformed. */
bool export_unescape_field(char *field);
