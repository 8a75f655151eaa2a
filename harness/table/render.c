#include "table/render.h"

#include "base/text.h"
#include "table/export.h"

#define GAP "  "

/* Line 0 is the heading. The text lasts until the buffer is next used. */
static const char *line_text(const struct table *table, size_t line, size_t column,
			     struct buffer *buffer)
{
	buffer->count = 0;
	if (!line)
		return table->columns.items[column].name;
	cell_append(buffer, &table->columns.items[column], &table_row(table, line - 1)[column]);
	return buffer_text(buffer);
}

static bool is_number(const struct table *table, size_t column)
{
	return table->columns.items[column].type != COLUMN_TEXT;
}

/* A column with no values gets a width of 0, and is left out. */
static int column_width(const struct table *table, size_t column, struct buffer *buffer)
{
	size_t width = 0;

	for (size_t line = 1; line <= table->row_count; line++)
		width = MAX(width, strlen(line_text(table, line, column, buffer)));
	return width ? MAX(width, strlen(table->columns.items[column].name)) : 0;
}

void render_text(const struct table *table, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer field = { 0 };
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	AUTO_FREE int *widths = memory_allocate(table->columns.count, sizeof(*widths));

	for (size_t i = 0; i < table->columns.count; i++)
		widths[i] = column_width(table, i, &field);
	for (size_t line = 0; line <= table->row_count; line++, text.count = 0) {
		for (size_t i = 0; i < table->columns.count; i++)
			if (widths[i])
				buffer_format(&text, "%*s" GAP,
					      is_number(table, i) ? widths[i] : -widths[i],
					      line_text(table, line, i, &field));
		while (text.count && *vector_last(&text) == ' ')
			text.count--;
		fprintf(out, "%s\n", buffer_text(&text));
	}
}

void render_escaped(const char *text, FILE *out)
{
	for (; *text; text++) {
		if (strchr("<>&\"'|*`[\\", *text))
			fprintf(out, "&#%d;", *text);
		else
			fputc(*text, out);
	}
}

void render_markdown(const struct table *table, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer field = { 0 };

	for (size_t line = 0; line <= table->row_count; line++) {
		for (size_t i = 0; i < table->columns.count; i++) {
			fputs(i ? " | " : "| ", out);
			render_escaped(line_text(table, line, i, &field), out);
		}
		fputs(" |\n", out);
		for (size_t i = 0; !line && i < table->columns.count; i++)
			fprintf(out, "|%s%s", is_number(table, i) ? "--:" : "---",
				i + 1 == table->columns.count ? "|\n" : "");
	}
}

void render_html(const struct table *table, FILE *out)
{
	CLEANUP(buffer_destroy) struct buffer field = { 0 };

	fputs("<table>\n", out);
	for (size_t line = 0; line <= table->row_count; line++) {
		const char *tag = line ? "td" : "th";

		fputs("<tr>", out);
		for (size_t i = 0; i < table->columns.count; i++) {
			fprintf(out, "<%s%s>", tag, is_number(table, i) ? " class=\"number\"" : "");
			render_escaped(line_text(table, line, i, &field), out);
			fprintf(out, "</%s>", tag);
		}
		fputs("</tr>\n", out);
	}
	fputs("</table>\n", out);
}

struct error *render_find_format(const char *format, table_renderer **renderer)
{
	static const struct {
		const char *name;
		table_renderer *render;
	} formats[] = {
		{ "text", render_text }, { "markdown", render_markdown }, { "tsv", export_tsv },
		{ "csv", export_csv },	 { "json", export_json },
	};
	struct nearest nearest = { .typed = format };

	for (size_t i = 0; i < ARRAY_SIZE(formats); i++) {
		*renderer = formats[i].render;
		if (!strcasecmp(format, formats[i].name))
			return NULL;
		nearest_offer(&nearest, formats[i].name);
	}
	return nearest_error(&nearest, "format");
}
