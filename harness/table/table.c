#include "table/table.h"

#include "base/text.h"

size_t table_add_column(struct table *table, struct column column)
{
	column.name = arena_copy_text(&table->names, column.name);
	vector_push(&table->columns, column);
	return table->columns.count - 1;
}

int table_find_column(const struct table *table, const char *name)
{
	for (size_t i = 0; i < table->columns.count; i++)
		if (!strcmp(table->columns.items[i].name, name))
			return (int)i;
	return -1;
}

struct cell *table_add_row(struct table *table)
{
	size_t width = table->columns.count;

	vector_reserve(&table->cells, width + 1);
	table->cells.count += width;
	return memset(table->cells.items + table->row_count++ * width, 0,
		      width * sizeof(struct cell));
}

void table_remove_rows(struct table *table)
{
	table->cells.count = table->row_count = 0;
	arena_destroy(&table->arena);
}

void table_add_property(struct table *table, struct column column, struct cell cell)
{
	column.name = arena_copy_text(&table->names, column.name);
	vector_push(&table->summary, { column, cell });
}

const struct table_property *table_find_property(const struct table *table, const char *name)
{
	vector_each(figure, &table->summary)
		if (!strcmp(figure->column.name, name))
			return figure;
	return NULL;
}

void cell_append(struct buffer *out, const struct column *column, const struct cell *cell)
{
	if (!cell->present)
		return;
	switch (column->type) {
	case COLUMN_TEXT:
		buffer_append_text(out, cell->text);
		break;
	case COLUMN_UNSIGNED:
		buffer_append_decimal(out, cell->number);
		break;
	case COLUMN_SIGNED:
		buffer_format(out, "%" PRId64, cell->integer);
		break;
	case COLUMN_ADDRESS:
		buffer_append_text(out, "0x");
		buffer_append_hex(out, cell->number, 1);
		break;
	case COLUMN_REAL:
		buffer_format(out, "%.*f", column->decimals, cell->real);
		break;
	}
}

static bool parse_real(const char *text, double *real)
{
	char *end;

	*real = strtod(text, &end);
	return end > text && !end[*end == '%'];
}

struct error *cell_parse(const struct column *column, const char *text, struct cell *cell)
{
	*cell = (struct cell){ *text, .text = text };
	if (!*text || column->type == COLUMN_TEXT)
		return NULL;
	if (column->type == COLUMN_REAL	    ? parse_real(text, &cell->real)
	    : column->type == COLUMN_SIGNED ? text_to_s64(text, &cell->integer)
					    : text_to_u64(text, &cell->number))
		return NULL;
	return error_create(ERROR_INPUT, "%s holds %snumbers, not '%.80s'", column->name,
			    column->type == COLUMN_REAL ? "" : "whole ", text);
}

void table_destroy(struct table *table)
{
	vector_destroy(&table->columns);
	vector_destroy(&table->cells);
	vector_destroy(&table->summary);
	arena_destroy(&table->arena);
	arena_destroy(&table->names);
	table->row_count = 0;
}
