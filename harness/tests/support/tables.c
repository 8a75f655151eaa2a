#include "tests/support/tables.h"

#include <ctype.h>

#include "tests/support/test.h"

static struct column column_from(const char *field)
{
	static const char letters[] = "tusar";

	return (struct column){ field + 1, strchr(letters, tolower(*field)) - letters,
				isupper(*field) ? COLUMN_KEY : COLUMN_FOLDED, .decimals = 2 };
}

struct table test_table(const char *text)
{
	struct table table = { 0 };
	char *rest = arena_copy_text(&table.arena, text);

	for (char *header = strsep(&rest, ";"); header;)
		table_add_column(&table, column_from(strsep(&header, "|")));
	for (char *line; (line = strsep(&rest, ";"));) {
		if (*line == '=') {
			struct column column = column_from(strsep(&line, "|") + 1);
			struct cell cell;

			assert_ok(cell_parse(&column, line, &cell));
			table_add_property(&table, column, cell);
			continue;
		}
		struct cell *row = table_add_row(&table);
		vector_each(column, &table.columns)
			assert_ok(cell_parse(column, strsep(&line, "|"), row++));
	}
	return table;
}
