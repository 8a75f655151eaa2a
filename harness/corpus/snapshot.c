#include "corpus/snapshot.h"

#include "base/file.h"
#include "base/text.h"
#include "table/export.h"

#define FORMAT_PREFIX "# format: "
#define SUMMARY_PREFIX "# summary: "

struct error *snapshot_write(const char *path, const struct table *table)
{
	static const struct column text = { .type = COLUMN_TEXT };
	CLEANUP(atomic_file_destroy) struct atomic_file file = { 0 };
	CLEANUP(buffer_destroy) struct buffer head = { 0 };

	buffer_format(&head, FORMAT_PREFIX "%d\n", SNAPSHOT_FORMAT);
	vector_each(figure, &table->summary) {
		buffer_append_text(&head, SUMMARY_PREFIX);
		export_append_field(&head, &text,
				    &(struct cell){ true, .text = figure->column.name });
		buffer_append_text(&head, "\t");
		export_append_field(&head, &figure->column, &figure->cell);
		buffer_append_text(&head, "\n");
	}
	TRY(file_make_parents(path));
	TRY(atomic_file_create(&file, path));
	fputs(buffer_text(&head), file.stream);
	export_tsv(table, file.stream);
	return atomic_file_commit(&file);
}

/* An editor may have trimmed the tabs that end a line, so a field past the end is empty. */
static struct error *take_field(char **line, const char **text)
{
	char *field = strsep(line, "\t");

	*text = field ?: "";
	if (field && !export_unescape_field(field))
		return error_create(ERROR_INPUT, "a backslash must begin \\\\ or \\xHH");
	return NULL;
}

static struct error *take_cell(char **line, const struct column *column, struct table *table,
			       struct cell *cell)
{
	const char *text;

	TRY(take_field(line, &text));
	if (column->type == COLUMN_TEXT)
		text = arena_copy_text(&table->arena, text);
	return cell_parse(column, text, cell);
}

static struct error *refuse_another(const char *name, bool repeated, size_t count)
{
	if (repeated)
		return error_create(ERROR_INPUT, "'%s' is repeated", name);
	if (count == SNAPSHOT_COLUMN_LIMIT)
		return error_create(ERROR_LIMIT, "more than the limit of %d names",
				    SNAPSHOT_COLUMN_LIMIT);
	return NULL;
}

static struct error *read_figure(char *line, const struct table *model, struct table *table)
{
	struct column column = { 0 };
	struct cell cell;

	TRY(take_field(&line, &column.name));
	TRY(refuse_another(column.name, table_find_property(table, column.name),
			   table->summary.count));
	const struct table_property *namesake = table_find_property(model, column.name);
	if (namesake)
		column = namesake->column;
	TRY(take_cell(&line, &column, table, &cell));
	table_add_property(table, column, cell);
	return NULL;
}

static struct error *read_header(char *line, const struct table *model, struct table *table)
{
	while (line) {
		struct column column = { .role = COLUMN_DERIVED };

		TRY(take_field(&line, &column.name));
		TRY(refuse_another(column.name, table_find_column(table, column.name) >= 0,
				   table->columns.count));
		int namesake = table_find_column(model, column.name);
		table_add_column(table, namesake < 0 ? column : model->columns.items[namesake]);
	}
	return NULL;
}

static struct error *read_row(char *line, struct table *table)
{
	struct cell *row = table_add_row(table);

	if (table->cells.count > SNAPSHOT_SIZE_LIMIT / 2)
		return error_create(ERROR_LIMIT, "more than the limit of %zu cells",
				    SNAPSHOT_SIZE_LIMIT / 2);
	vector_each(column, &table->columns)
		TRY(take_cell(&line, column, table, row++));
	if (line)
		return error_create(ERROR_INPUT, "more fields than the %zu columns",
				    table->columns.count);
	return NULL;
}

static struct error *read_format(const char *line, u64 *format)
{
	if (strncasecmp(line, FORMAT_PREFIX, strlen(FORMAT_PREFIX)) != 0 ||
	    !text_to_u64(line + strlen(FORMAT_PREFIX), format) || *format != SNAPSHOT_FORMAT)
		return error_create(ERROR_INPUT, "a snapshot must start with '" FORMAT_PREFIX "%d'",
				    SNAPSHOT_FORMAT);
	return NULL;
}

static struct error *read_line(char *line, u64 *format, const struct table *model,
			       struct table *table)
{
	if (text_ends_with(line, "\r"))
		line[strlen(line) - 1] = 0;
	if (!line[strspn(line, " ")])
		return NULL;
	if (!*format)
		return read_format(line, format);
	if (text_starts_with(line, SUMMARY_PREFIX))
		return read_figure(line + strlen(SUMMARY_PREFIX), model, table);
	if (*line == '#')
		return NULL;
	return table->columns.count ? read_row(line, table) : read_header(line, model, table);
}

struct error *snapshot_read(const char *path, const struct table *model, struct table *table)
{
	CLEANUP(buffer_destroy) struct buffer contents = { 0 };
	u64 format = 0;

	TRY(file_read(path, SNAPSHOT_SIZE_LIMIT, &contents));
	char *rest = buffer_text(&contents);
	if (strlen(rest) != contents.count)
		return error_at_offset(ERROR_INPUT, path, strlen(rest), "a NUL in a text file");
	rest += text_mark_length(rest);
	for (size_t number = 1; rest; number++)
		TRY(error_prefix(read_line(strsep(&rest, "\n"), &format, model, table), "%s:%zu",
				 path, number));
	return format ? NULL : error_prefix(read_format("", &format), "%s:1", path);
}
