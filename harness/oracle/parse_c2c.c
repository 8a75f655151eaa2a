/* `c2c report`, which has no separator: two blanks or more lie between its columns. */
#include <math.h>

#include "base/interner.h"
#include "base/text.h"
#include "oracle/parse.h"

#define COLUMN_GAP "  "
#define CHAIN_INDENT 12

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
	{ "symbol", KIND_KEY, true },
	{ "source_line", KIND_IGNORED, true },
};

struct c2c_parser {
	struct parsed_report *report;
	struct VECTOR(struct title) columns;
	struct strings taken;
	const char *line_address;
	struct interner addresses; /* of the cache lines */
	struct strings ranks;	   /* for each of those */
	size_t totals;		   /* the latest heading of the Pareto table, as a row from 1 */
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
		struct title title = { parse_name(parser->report, text, &parser->taken) };

		for (size_t i = 0; i < ARRAY_SIZE(titles); i++)
			if (!strcmp(titles[i].name, title.name))
				title = titles[i];
		vector_push(&parser->columns, title);
	}
}

static const char *squeeze(struct parsed_report *report, char *rest)
{
	CLEANUP(buffer_destroy) struct buffer words = { 0 };

	for (const char *word; (word = parse_word(&rest));)
		buffer_format(&words, "%s ", word);
	return arena_copy_text(&report->arena, buffer_text(&words));
}

/* A cache line is ordered by its share of the contended loads, the first percentage of its row. */
static void rank_line(struct c2c_parser *parser, struct parsed_row *row)
{
	parsed_each_field(field, parser->report, row)
		if (!row->rank && text_ends_with(field->value, "%"))
			row->rank = field->value;
	if (interner_add_text(&parser->addresses, parsed_value(parser->report, row, "address")
							  ?: "") > parser->ranks.count)
		vector_push(&parser->ranks, row->rank);
}

/* By offset, and then by its remote and local loads, which it shows as shares of the line's. */
static void rank_offset(struct c2c_parser *parser, struct parsed_row *row)
{
	struct parsed_report *report = parser->report;
	double loads = 0;

	if (!parser->totals)
		return;
	const struct parsed_row *totals = &report->rows.items[parser->totals - 1];
	for (size_t i = 0; i < 2 && i < totals->count && i + 1 < row->count; i++)
		loads += round(strtod(report->fields.items[totals->first + i].value, NULL) *
			       strtod(report->fields.items[row->first + i + 1].value, NULL) / 100);
	row->parent = parser->totals;
	row->rank = arena_format(&report->arena, "%s/%.0f",
				 parsed_value(report, row, "offset") ?: "", loads);
}

/* A row of the Pareto table has no index, and its last column runs on to the end. */
static void parse_row(struct c2c_parser *parser, char *rest)
{
	struct parsed_report *report = parser->report;

	parsed_add_row(report, parser->in_pareto ? PART_OFFSET : PART_LINE);
	if (parser->in_pareto)
		parsed_add_key(report, "address", parser->line_address ?: "");
	for (size_t i = parser->in_pareto; i < parser->columns.count; i++) {
		const struct title *column = &parser->columns.items[i];
		const char *value = i + 1 == parser->columns.count ? squeeze(report, rest)
				    : column->holds_blanks   ? cut_column(&rest)
								   : parse_word(&rest) ?: "";

		if (column->kind == KIND_KEY)
			parsed_add_key(report, column->name, value);
		else if (column->kind == KIND_FIGURE)
			parsed_add_figure(report, column->name, value);
	}
	(parser->in_pareto ? rank_offset : rank_line)(parser, vector_last(&report->rows));
}

/* The index, a count under each of the first titles, and the line's address. */
static void parse_totals(struct c2c_parser *parser, char *rest)
{
	parsed_add_row(parser->report, PART_LINE_TOTALS);
	parser->totals = parser->report->rows.count;
	parse_word(&rest);
	for (size_t i = 1; i < parser->columns.count; i++) {
		const struct title *title = &parser->columns.items[i];
		const char *word = parse_word(&rest) ?: "";

		if (title->kind == KIND_KEY) {
			u32 line = interner_find_text(&parser->addresses, word);

			parsed_add_key(parser->report, "address", parser->line_address = word);
			if (line)
				vector_last(&parser->report->rows)->rank =
					parser->ranks.items[line - 1];
			return;
		}
		parsed_add_figure(parser->report, title->name, word);
	}
}

static void parse_summary(struct c2c_parser *parser, char *line)
{
	char *value = strstr(line, " : ");

	if (!value || line[strspn(line, " ")] == ':' || text_starts_with(line, "  Events "))
		return;
	*value = '\0';
	parsed_add_figure(parser->report, parse_name(parser->report, line, &parser->taken),
			  value + strlen(" : "));
}

/* perf prints call graphs below the rows of the Pareto table, each of which starts with a share. */
static bool is_chain(const struct c2c_parser *parser, const char *line)
{
	const size_t indent = strspn(line, " ");

	return parser->in_pareto && !parser->in_totals && indent >= CHAIN_INDENT &&
	       line[indent + strspn(line + indent, "0123456789.")] != '%';
}

bool parse_c2c(struct lines *lines, struct parsed_report *report)
{
	struct c2c_parser parser = { report };
	char *line, *previous;

	while ((line = lines_next(lines)) && !strstr(line, "Trace Event Information"))
		continue;
	if (!line)
		return false;
	parsed_add_row(report, PART_SUMMARY);
	for (previous = line; (line = lines_next(lines)); previous = line) {
		const char *text = line + strspn(line, " ");

		if (text_starts_with(line, "# ..."))
			parse_titles(&parser, previous + (*previous == '#'));
		else if (!*text || *line == '#' || *line == '=' || is_chain(&parser, line))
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
	vector_destroy(&parser.ranks);
	interner_destroy(&parser.addresses);
	return true;
}
