/*
 * Call chains. A frame's level is read from its column and not from the bars before it, which perf
 * draws wrongly in deep graphs.
 *
 *     3.28% leaf;caller             folded
 *            3.28%                  flat
 *                 leaf
 *             ---trunk              graph and fractal
 *                |--14.48%--label (annotation)
 *                |          label
 */
#include "base/text.h"
#include "oracle/parse.h"

enum {
	FLAT_VALUE_INDENT = 11,
	FLAT_LABEL_INDENT = 16,
	GRAPH_MARGIN = 12,
	TRUNK_MARGIN = 15,
	LEVEL_WIDTH = 11,
};

static size_t value_length(const char *text)
{
	return strspn(text, "0123456789.%");
}

static bool is_folded(const char *line)
{
	size_t length = value_length(line);

	return length && line[length] == ' ' && !strchr(" \n" PARSE_SEPARATOR, line[length + 1]);
}

bool parse_is_chain(const char *line)
{
	return is_folded(line) || (strspn(line, " ") >= FLAT_VALUE_INDENT &&
				   line[strcspn(line, "\n" PARSE_SEPARATOR)] != *PARSE_SEPARATOR);
}

/* Without a caller, it is listed under the parser's row. */
static void add_ranked(const struct chain_parser *parser, struct parsed_report *report,
		       size_t caller, const char *value)
{
	struct parsed_row *row = parsed_add_row(report, PART_FRAME);

	row->parent = caller ?: parser->row + 1;
	row->rank = value;
}

static void add_chain(const struct chain_parser *parser, struct parsed_report *report,
		      const char *value, const char *labels)
{
	add_ranked(parser, report, 0, value);
	parsed_copy_keys(report, parser->row);
	parsed_add_key(report, "chain", labels);
	parsed_add_figure(report, "value", value);
}

static void parse_folded(const struct chain_parser *parser, char *line,
			 struct parsed_report *report)
{
	const char *value = parse_word(&line);

	for (char *next = line; (next = strchr(next, *PARSE_SEPARATOR));)
		*next = ';';
	add_chain(parser, report, value, line);
}

static void parse_flat(const struct chain_parser *parser, const char *value, struct lines *lines,
		       struct parsed_report *report)
{
	CLEANUP(buffer_destroy) struct buffer labels = { 0 };

	while (lines->rest && strspn(lines->rest, " ") >= FLAT_LABEL_INDENT)
		buffer_format(&labels, "%s%s", labels.count ? ";" : "",
			      lines_next(lines) + FLAT_LABEL_INDENT);
	add_chain(parser, report, value, buffer_text(&labels));
}

/* Cuts it off the label. A C++ name has brackets too, but no annotation starts like a type. */
static char *cut_annotation(char *label)
{
	for (char *start = label; (start = strstr(start, " (")); start++) {
		size_t word = strcspn(start + 2, ": )");

		if (text_starts_with(start, " (calltrace") ||
		    (start[2 + word] == ':' && start[3 + word] != ':') ||
		    (word && strspn(start + 2, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_12345") == word)) {
			*start = '\0';
			return start + 1;
		}
	}
	return NULL;
}

static void add_frame(struct chain_parser *parser, struct parsed_report *report, size_t parent,
		      const char *value, char *label)
{
	const char *annotation = cut_annotation(label);

	add_ranked(parser, report, parent, value);
	parsed_copy_keys(report, parser->row);
	parsed_add_key(report, "frame", label);
	parsed_add_figure(report, "value", value);
	parsed_add_figure(report, "annotation", annotation ?: "");
	parser->last = report->rows.count;
}

static void parse_segment(struct chain_parser *parser, size_t column, char *value,
			  struct parsed_report *report)
{
	size_t margin = parser->margin ?: GRAPH_MARGIN;
	size_t level = (MAX(column, margin) - margin) / LEVEL_WIDTH;
	char *label = strstr(value, "--");

	if (!parser->last)
		parser->forks.count = 0;
	while (parser->forks.count <= level)
		vector_push(&parser->forks, parser->last);
	parser->forks.count = level + 1;
	*label = '\0';
	add_frame(parser, report, parser->forks.items[level], value, label + strlen("--"));
}

void parse_chain(struct chain_parser *parser, char *line, struct lines *lines,
		 struct parsed_report *report)
{
	size_t column = strspn(line, " |");
	char *text = line + column;

	if (is_folded(line)) {
		parse_folded(parser, line, report);
	} else if (column == FLAT_VALUE_INDENT) {
		parse_flat(parser, text, lines, report);
	} else if (column == GRAPH_MARGIN && text_starts_with(text, "---")) {
		parser->margin = TRUNK_MARGIN;
		parser->forks.count = 0;
		add_frame(parser, report, 0, "", text + strlen("---"));
	} else if (text_starts_with(text, "--") && strstr(text + 2, "--")) {
		parse_segment(parser, column - 1, text + 2, report);
	} else if (*text) {
		add_frame(parser, report, parser->last, "", text);
	}
}
