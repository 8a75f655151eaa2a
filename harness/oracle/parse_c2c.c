/* `c2c report`, which has no separator: two blanks or more lie between its columns. */
#include "base/text.h"
#include "oracle/parse.h"

#define COLUMN_GAP "  "

enum kind {
	KIND_FIGURE,
	KIND_KEY,
	KIND_IGNORED,
};

/* Any other column is a figure of one word. */
static const struct title {
	const char *name;
	enum kind kind;
	bool holds_blanks;
} titles[] = {
	{ "address", KIND_KEY },
	{ "offset", KIND_KEY },
	{ "pid", KIND_KEY },
	{ "tid", KIND_KEY, true },
	{ "code_address", KIND_KEY },
	{ "object", KIND_KEY, true },
	/* Lines are told apart by address, so that the order of ties does not matter. */
	{ "index", KIND_IGNORED },
	/* perf c2c cannot be pointed at frozen symbols. */
	{ "symbol", KIND_IGNORED, true },
	{ "source_line", KIND_IGNORED, true },
};

struct c2c_parser {
	struct sheet *sheet;
	struct VECTOR(struct title) columns;
	struct strings taken;
	const char *line_address;
	bool in_pareto, in_totals;
};

static char *cut_column(char **rest)
{
	char *text = *rest + strspn(*rest, " "), *gap = strstr(text, COLUMN_GAP);

	*rest = gap ? gap + 1 : strchr(text, '\0');
	if (gap)
		*gap = '\0';
	return text;
}

static void parse_titles(struct c2c_parser *parser, char *rest)
{
	parser->columns.count = parser->taken.count = 0;
	for (const char *text; *(text = cut_column(&rest));) {
		struct title title = { parse_name(parser->sheet, text, &parser->taken) };

		for (size_t i = 0; i < ARRAY_SIZE(titles); i++)
			if (!strcmp(titles[i].name, title.name))
				title = titles[i];
		vector_push(&parser->columns, title);
	}
}

static const char *squeeze(struct sheet *sheet, char *rest)
{
	CLEANUP(buffer_destroy) struct buffer words = { 0 };

	for (const char *word; (word = parse_word(&rest));)
		buffer_format(&words, "%s ", word);
	return arena_copy_text(&sheet->arena, buffer_text(&words));
}

/* A row of the Pareto table has no index, and its last column runs on to the end. */
static void parse_row(struct c2c_parser *parser, char *rest)
{
	struct sheet *sheet = parser->sheet;

	sheet_add_row(sheet, parser->in_pareto ? PART_OFFSET : PART_LINE);
	if (parser->in_pareto)
		sheet_add_key(sheet, "address", parser->line_address ?: "");
	for (size_t i = parser->in_pareto; i < parser->columns.count; i++) {
		const struct title *column = &parser->columns.items[i];
		const char *value = i + 1 == parser->columns.count ? squeeze(sheet, rest)
				    : column->holds_blanks   ? cut_column(&rest)
								   : parse_word(&rest) ?: "";

		if (column->kind == KIND_KEY)
			sheet_add_key(sheet, column->name, value);
		else if (column->kind == KIND_FIGURE)
			sheet_add_figure(sheet, column->name, value);
	}
}

/* The index, a count under each of the first titles, and the line's address. */
static void parse_totals(struct c2c_parser *parser, char *rest)
{
	sheet_add_row(parser->sheet, PART_LINE_TOTALS);
	parse_word(&rest);
	for (size_t i = 1; i < parser->columns.count; i++) {
		const struct title *title = &parser->columns.items[i];
		const char *word = parse_word(&rest) ?: "";

		if (title->kind == KIND_KEY) {
			sheet_add_key(parser->sheet, "address", parser->line_address = word);
			return;
		}
		sheet_add_figure(parser->sheet, title->name, word);
	}
}

static void parse_summary(struct c2c_parser *parser, char *line)
{
	char *value = strstr(line, " : ");

	if (!value || line[strspn(line, " ")] == ':' || text_starts_with(line, "  Events "))
		return;
	*value = '\0';
	sheet_add_figure(parser->sheet, parse_name(parser->sheet, line, &parser->taken),
			 value + strlen(" : "));
}

bool parse_c2c(struct lines *lines, struct sheet *sheet)
{
	struct c2c_parser parser = { sheet };
	char *line, *previous;

	while ((line = lines_next(lines)) && !strstr(line, "Trace Event Information"))
		continue;
	if (!line)
		return false;
	sheet_add_row(sheet, PART_SUMMARY);
	for (previous = line; (line = lines_next(lines)); previous = line) {
		const char *text = line + strspn(line, " ");

		if (text_starts_with(line, "# ..."))
			parse_titles(&parser, previous + (*previous == '#'));
		else if (!*text || *line == '#' || *line == '=')
			continue;
		else if (text_starts_with(text, "Shared Cache Line Distribution Pareto"))
			parser.in_pareto = true;
		else if (text_starts_with(text, "----"))
			parser.in_totals = !parser.in_totals;
		else if (!parser.columns.count)
			parse_summary(&parser, line);
		else if (parser.in_totals)
			parse_totals(&parser, line);
		else
			parse_row(&parser, line);
	}
	vector_destroy(&parser.columns);
	vector_destroy(&parser.taken);
	return true;
}
