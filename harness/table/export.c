#include "table/export.h"

#include <ctype.h>
#include <math.h>

#include "base/text.h"

#define FLUSH_SIZE (64 * KIB)

static const char *const type_names[] = {
	[COLUMN_TEXT] = "text",	      [COLUMN_UNSIGNED] = "unsigned", [COLUMN_SIGNED] = "signed",
	[COLUMN_ADDRESS] = "address", [COLUMN_REAL] = "real",
};

static const char *const role_names[] = {
	[COLUMN_KEY] = "key",
	[COLUMN_FOLDED] = "folded",
	[COLUMN_DERIVED] = "derived",
};

static void flush_beyond(struct buffer *text, size_t size, FILE *out)
{
	if (text->count <= size)
		return;
	fwrite(text->items, 1, text->count, out);
	text->count = 0;
}

/* A lone sign and a negative number are no formulas. */
static bool starts_specially(const char *text)
{
	if (*text == '-' || *text == '+')
		return text[1 + strspn(text + 1, "0123456789")];
	return *text && strchr("=@#\"", *text);
}

static void append_escaped(struct buffer *out, const char *text)
{
	if (starts_specially(text))
		buffer_format(out, "\\x%02x", *text++);
	if (!strchr(text, '\\')) {
		text_append_printable(out, text);
		return;
	}
	AUTO_FREE char *copy = memory_copy_text(text);
	for (char *rest = copy; rest;) {
		text_append_printable(out, strsep(&rest, "\\"));
		buffer_append_text(out, rest ? "\\\\" : "");
	}
}

void export_append_field(struct buffer *out, const struct column *column, const struct cell *cell)
{
	if (cell->present && column->type == COLUMN_TEXT)
		append_escaped(out, cell->text);
	else
		cell_append(out, column, cell);
}

bool export_unescape_field(char *field)
{
	for (const char *from = field; (*field = *from++); field++) {
		if (*field != '\\')
			continue;
		if (*from == '\\') {
			from++;
			continue;
		}
		if (*from != 'x' || !isxdigit((u8)from[1]) || !isxdigit((u8)from[2]))
			return false;
		*field = (char)strtoul((char[]){ from[1], from[2], 0 }, NULL, 16);
		if (!*field)
			return false;
		from += 3;
	}
	return true;
}

/* Puts the field that begins at `start` in quotes, if CSV needs that. */
static void quote_field(struct buffer *out, size_t start)
{
	if (!strpbrk(buffer_text(out) + start, ",;\""))
		return;
	AUTO_FREE char *field = memory_copy_text(buffer_text(out) + start);

	out->count = start;
	buffer_append_text(out, "\"");
	for (const char *c = field; *c; c++)
		buffer_repeat(out, *c, *c == '"' ? 2 : 1);
	buffer_append_text(out, "\"");
}

/* With no row, the headings. */
static void append_separated(struct buffer *text, const struct table *table, const struct cell *row,
			     char separator)
{
	size_t width = table->columns.count;

	for (size_t i = 0; i < width; i++) {
		const struct column *column = &table->columns.items[i];
		size_t start = text->count;

		if (row)
			export_append_field(text, column, &row[i]);
		else
			append_escaped(text, column->name);
		if (separator == ',')
			quote_field(text, start);
		buffer_repeat(text, i + 1 < width ? separator : '\n', 1);
	}
}

/* Not json-c: it passes bytes that are not UTF-8 through, and would hold every row in memory. */
static void append_json_text(struct buffer *out, const char *text)
{
	buffer_append_text(out, "\"");
	while (*text) {
		const u8 *bytes = (const u8 *)text;
		size_t plain = 0;

		while (bytes[plain] >= ' ' && bytes[plain] <= '~' && bytes[plain] != '"' &&
		       bytes[plain] != '\\')
			plain++;
		size_t length = plain ?: text_character_length(text);
		if (!length)
			buffer_format(out, "\\\\x%02x", bytes[0]);
		else if (!plain && length == 1)
			buffer_format(out, isprint(bytes[0]) ? "\\%c" : "\\u%04x", bytes[0]);
		else if (bytes[0] == 0xc2 && bytes[1] < 0xa0) /* the second set of controls */
			buffer_format(out, "\\u%04x", bytes[1]);
		else
			buffer_append(out, text, length);
		text += length ?: 1;
	}
	buffer_append_text(out, "\"");
}

static void append_json_member(struct buffer *out, bool first, const struct column *column,
			       const struct cell *cell)
{
	bool quoted = column->type == COLUMN_ADDRESS;

	buffer_append_text(out, first ? "" : ", ");
	append_json_text(out, column->name);
	buffer_append_text(out, ": ");
	if (!cell->present || (column->type == COLUMN_REAL && !isfinite(cell->real))) {
		buffer_append_text(out, "null");
	} else if (column->type == COLUMN_TEXT) {
		append_json_text(out, cell->text);
	} else {
		buffer_repeat(out, '"', quoted);
		cell_append(out, column, cell);
		buffer_repeat(out, '"', quoted);
	}
}

static void append_json_head(struct buffer *text, const struct table *table)
{
	buffer_format(text, "{\n  \"format\": %d,\n  \"columns\": [", EXPORT_JSON_FORMAT);
	vector_each(column, &table->columns) {
		buffer_format(text,
			      "%s\n    {\"name\": ", column > table->columns.items ? "," : "");
		append_json_text(text, column->name);
		buffer_format(text, ", \"type\": \"%s\", \"role\": \"%s\"}",
			      type_names[column->type], role_names[column->role]);
	}
	buffer_append_text(text, "\n  ],\n  \"rows\": [");
}

static void append_json_row(struct buffer *text, const struct table *table, const struct cell *row,
			    bool first)
{
	buffer_append_text(text, first ? "\n    {" : ",\n    {");
	for (size_t i = 0; i < table->columns.count; i++)
		append_json_member(text, !i, &table->columns.items[i], &row[i]);
	buffer_append_text(text, "}");
}

static void append_json_tail(struct buffer *text, const struct table *table)
{
	buffer_append_text(text, "\n  ],\n  \"summary\": {");
	vector_each(figure, &table->summary)
		append_json_member(text, figure == table->summary.items, &figure->column,
				   &figure->cell);
	buffer_append_text(text, "}\n}\n");
}

static void write_rows(struct export *export, const struct table *table)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	const bool json = export->format == EXPORT_JSON;
	const char separator = export->format == EXPORT_CSV ? ',' : '\t';

	if (!export->begun && json)
		append_json_head(&text, table);
	else if (!export->begun)
		append_separated(&text, table, NULL, separator);
	export->begun = true;
	for (size_t row = 0; row < table->row_count; row++, export->rows++) {
		if (json)
			append_json_row(&text, table, table_row(table, row), !export->rows);
		else
			append_separated(&text, table, table_row(table, row), separator);
		flush_beyond(&text, FLUSH_SIZE, export->out);
	}
	flush_beyond(&text, 0, export->out);
}

void export_drain(struct export *export, struct table *table)
{
	write_rows(export, table);
	table_remove_rows(table);
}

void export_finish(struct export *export, const struct table *table)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	write_rows(export, table);
	if (export->format == EXPORT_JSON)
		append_json_tail(&text, table);
	flush_beyond(&text, 0, export->out);
}

void export_tsv(const struct table *table, FILE *out)
{
	export_finish(&(struct export){ EXPORT_TSV, out }, table);
}

void export_csv(const struct table *table, FILE *out)
{
	export_finish(&(struct export){ EXPORT_CSV, out }, table);
}

void export_json(const struct table *table, FILE *out)
{
	export_finish(&(struct export){ EXPORT_JSON, out }, table);
}
