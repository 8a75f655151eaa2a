/* The tables of `report -t`. */
#include "base/text.h"
#include "oracle/parse.h"

#define LEVEL_INDENT 3
#define NO_SHARE_MARGIN 5

enum kind {
	KIND_KEY,
	KIND_SYMBOL, /* a key, after a letter in brackets */
	KIND_FIGURE, /* one for each member of a group */
	KIND_IGNORED,
};

/* Any other title is a key, named after it. */
static const struct title {
	const char *text, *name;
	enum kind kind;
} titles[] = {
	{ "Overhead", "overhead", KIND_FIGURE },
	{ "Self", "overhead", KIND_FIGURE },
	{ "Children", "children", KIND_FIGURE },
	{ "Latency", "latency", KIND_FIGURE },
	{ "Samples", "samples", KIND_FIGURE },
	{ "Period", "period", KIND_FIGURE },
	{ "sys", "overhead_sys", KIND_FIGURE },
	{ "usr", "overhead_us", KIND_FIGURE },
	{ "guest sys", "overhead_guest_sys", KIND_FIGURE },
	{ "guest usr", "overhead_guest_us", KIND_FIGURE },
	{ "Weight1", "weight1", KIND_FIGURE },
	{ "Weight2", "weight2", KIND_FIGURE },
	{ "Weight3", "weight3", KIND_FIGURE },
	{ "Weight", "weight", KIND_FIGURE },
	{ "INSTR Latency", "ins_lat", KIND_FIGURE },
	{ "Pipeline Stage Cycle", "p_stage_cyc", KIND_FIGURE },
	{ "Retire Latency", "p_stage_cyc", KIND_FIGURE },
	{ "Predicted", "predicted", KIND_FIGURE },
	{ "Abort", "aborts", KIND_FIGURE },
	{ "Cycles", "mean_cycles", KIND_FIGURE },
	{ "Symbol", "sym", KIND_SYMBOL },
	{ "Source Symbol", "symbol_from", KIND_SYMBOL },
	{ "Target Symbol", "symbol_to", KIND_SYMBOL },
	{ "Data Symbol", "symbol_daddr", KIND_SYMBOL },
	{ "Symbol Offset", "symoff", KIND_SYMBOL },
	{ "Source Address", "addr_from", KIND_SYMBOL },
	{ "Target Address", "addr_to", KIND_SYMBOL },
	{ "Data Cacheline", "dcacheline", KIND_SYMBOL },
	{ "Code Symbol", "symbol_iaddr", KIND_SYMBOL },
	{ "Data Physical Address", "phys_daddr", KIND_SYMBOL },
	{ "Address", "addr" },
	{ "Command", "comm" },
	{ "Pid:Command", "pid" },
	{ "Tgid:Command", "tgid" },
	{ "Shared Object", "dso" },
	{ "Source Shared Object", "dso_from" },
	{ "Target Shared Object", "dso_to" },
	{ "Data Object", "dso_daddr" },
	{ "Local INSTR Latency", "local_ins_lat" },
	{ "Local Pipeline Stage Cycle", "local_p_stage_cyc" },
	{ "Local Retire Latency", "local_p_stage_cyc" },
	{ "Memory access", "mem" },
	{ "TLB access", "tlb" },
	{ "Branch Mispredicted", "mispredict" },
	{ "Branch in transaction", "in_tx" },
	{ "Transaction abort", "abort" },
	{ "Basic Block Cycles", "cycles" },
	{ "Source:Line", "srcline" },
	/* Dashes, unless the binary is there to be disassembled. */
	{ "IPC   [IPC Coverage]", "ipc", KIND_IGNORED },
};

struct report_column {
	const char *name, *mode_name;
	enum kind kind;
	size_t level; /* in a hierarchy, from 1. 0 for a column that every row has */
};

/* The figure of one member of a group, in one row. */
struct member_figure {
	size_t field, member;
};

struct report_parser {
	struct parsed_report *report;
	struct lines *lines;
	struct VECTOR(struct report_column) columns;
	struct VECTOR(struct member_figure) figures; /* of this table */
	struct chain_parser chains;
	struct words ancestors; /* in a hierarchy, the latest row of each level, counted from 1 */
	size_t events, heading; /* the latest heading is a row, counted from 1 */
	const char *event;	/* its number; NULL outside a table */
	bool has_row, in_statistics, answered;
};

static void add_column(struct report_parser *parser, char *text, size_t level,
		       struct strings *taken)
{
	struct parsed_report *report = parser->report;

	text += strspn(text, " ");
	for (size_t end = strlen(text); end && text[end - 1] == ' ';)
		text[--end] = '\0';

	struct title title = { .name = text };
	for (size_t i = 0; i < ARRAY_SIZE(titles); i++)
		if (!strcmp(titles[i].text, text))
			title = titles[i];
	const char *name = parse_name(report, title.name, taken);
	vector_push(&parser->columns,
		    { name, arena_format(&report->arena, "%s_mode", name), title.kind, level });
}

/* Such as "Command+Shared Object / Symbol". */
static void parse_level_titles(struct report_parser *parser, char *rest, struct strings *taken)
{
	for (size_t level = 1; rest; level++) {
		char *keys = rest, *joint = strstr(rest, PARSE_LEVEL_JOINT);

		rest = joint ? joint + strlen(PARSE_LEVEL_JOINT) : NULL;
		if (joint)
			*joint = '\0';
		for (char *text; (text = strsep(&keys, "+"));)
			add_column(parser, text, level, taken);
	}
}

static void parse_titles(struct report_parser *parser, char *line)
{
	CLEANUP(vector_destroy) struct strings taken = { 0 };

	for (char *text; (text = strsep(&line, PARSE_SEPARATOR));)
		if (!line && (strstr(text, PARSE_LEVEL_JOINT) || strchr(text, '+')))
			parse_level_titles(parser, text, &taken);
		else
			add_column(parser, text, 0, &taken);
}

/* Above the titles there may be a line that names the breakdowns among them. */
static bool titles_follow(const struct report_parser *parser)
{
	const char *next = parser->lines->rest ?: "";

	return *next == '#' && !strchr("\n", next[strspn(next, "#. " PARSE_SEPARATOR)]);
}

static bool in_hierarchy(const struct report_parser *parser)
{
	return parser->columns.count && vector_last(&parser->columns)->level;
}

/* Old builds have a column of zeros for a member without samples, so only the others are numbered.
 */
static void number_members(struct report_parser *parser)
{
	CLEANUP(vector_destroy) struct words numbers = { 0 };
	struct parsed_field *fields = parser->report->fields.items;
	size_t count = 0;

	vector_each(figure, &parser->figures) {
		const char *value = fields[figure->field].value;

		if (figure->member == numbers.count)
			vector_push(&numbers, 0);
		numbers.items[figure->member] |= value[strspn(value, "0.%")] != '\0';
	}
	vector_each(number, &numbers)
		*number = *number || number == numbers.items ? ++count : 0;
	vector_each(figure, &parser->figures) {
		struct parsed_field *field = &fields[figure->field];
		u64 number = numbers.items[figure->member];

		parser->report->lists_empty_events |= !number;
		if (!number)
			field->value = NULL;
		else if (number > 1)
			field->name = arena_format(&parser->report->arena, "%s#%" PRIu64,
						   field->name, number);
	}
	parser->figures.count = 0;
}

static bool is_column(const struct parsed_field *field, const char *name)
{
	size_t length = strcspn(field->name, "#");

	return field->value && !strncmp(field->name, name, length) && !name[length];
}

/*
 * The first column orders a table. Under an Overhead that is rounded lies the exact period. Of a
 * group's Children, only the leader's count.
 */
static bool orders(const struct parsed_field *field, const char *first)
{
	if (!strcmp(first, "children"))
		return field->value && !strcmp(field->name, first);
	return is_column(field, first) ||
	       (!strcmp(first, "overhead") && is_column(field, "period"));
}

static void rank_rows(struct report_parser *parser)
{
	CLEANUP(buffer_destroy) struct buffer rank = { 0 };
	struct parsed_report *report = parser->report;

	for (size_t i = parser->heading; parser->columns.count && i < report->rows.count; i++) {
		struct parsed_row *row = &report->rows.items[i];
		const char *first = parser->columns.items->name;

		/* No series has the right Children in a hierarchy, so none has their order. */
		if (row->part != PART_ROW || (in_hierarchy(parser) && !strcmp(first, "children")))
			continue;
		rank.count = 0;
		parsed_each_field(field, report, row)
			if (orders(field, first))
				buffer_format(&rank, "%s%s", rank.count ? "/" : "", field->value);
		row->rank = arena_copy_text(&report->arena, buffer_text(&rank));
	}
}

static void finish_table(struct report_parser *parser)
{
	number_members(parser);
	rank_rows(parser);
}

/* What lies between the outer quotes of "of event 'cycles'". */
static const char *cut_event_name(char *rest)
{
	char *start = strchr(rest, '\''), *end = strrchr(rest, '\'');

	if (start == end)
		return "";
	*end = '\0';
	return start + 1;
}

static void parse_heading(struct report_parser *parser, char *rest)
{
	const char *samples = parse_word(&rest) ?: "";

	finish_table(parser);
	parser->columns.count = parser->ancestors.count = 0;
	parser->has_row = false;
	parser->event = NULL;
	/* Old builds print an empty table where new ones print none. */
	if (!strcmp(samples, "0")) {
		parser->report->lists_empty_events = true;
		return;
	}
	parser->event = arena_format(&parser->report->arena, "%zu", ++parser->events);
	parsed_add_row(parser->report, PART_HEADING);
	parsed_add_key(parser->report, "event", parser->event);
	parsed_add_figure(parser->report, "name", cut_event_name(rest));
	parsed_add_figure(parser->report, "samples", samples);
	parser->heading = parser->report->rows.count;
}

static void parse_comment(struct report_parser *parser, char *line)
{
	struct parsed_report *report = parser->report;
	char *rest;

	if ((rest = parse_after(line, "# Total Lost Samples: "))) {
		parser->answered = true;
		if (!strcmp(rest, "0"))
			return;
		parsed_add_row(report, PART_WARNING);
		parsed_add_key(report, "warning", "lost samples");
		parsed_add_figure(report, "count", rest);
	} else if ((rest = parse_after(line, "# Samples: "))) {
		parse_heading(parser, rest);
	} else if (parse_after(line, "# Branch Statistics:")) {
		parser->in_statistics = true;
	} else if (!parser->event || parser->columns.count || parse_after(line, "# Sort order") ||
		   parse_after(line, "# Processor Socket")) {
		return;
	} else if ((rest = parse_after(line, "# Event count (approx.): ")
				   ?: parse_after(line, "# Total weight : "))) {
		parsed_add_figure(report, "period", rest);
	} else if (line[1] && !titles_follow(parser)) {
		parse_titles(parser, line + 1);
	}
}

static void parse_cell(struct report_parser *parser, const struct report_column *column, char *text)
{
	struct parsed_report *report = parser->report;

	if (column->kind == KIND_FIGURE) {
		size_t member = 0;

		for (const char *word; (word = parse_word(&text));) {
			vector_push(&parser->figures, { report->fields.count, member++ });
			parsed_add_figure(report, column->name, word);
		}
	} else if (column->kind == KIND_SYMBOL && text[0] == '[' && text[1] && text[2] == ']') {
		parsed_add_key(report, column->mode_name, (char[]){ text[1], '\0' });
		parsed_add_key(report, column->name, text + strlen("[k]"));
	} else if (column->kind != KIND_IGNORED) {
		parsed_add_key(report, column->name, text);
	}
}

static size_t count_separators(const char *line)
{
	size_t count = 0;

	for (; *line && *line != '\n'; line++)
		count += *line == *PARSE_SEPARATOR;
	return count;
}

/* perf prints a newline in a name as it is, so a row can take several lines. */
static void rejoin_row(struct report_parser *parser, const char *line)
{
	size_t wanted = parser->columns.count - 1, seen = count_separators(line);

	for (char *next; wanted && (next = parser->lines->rest) && *next;) {
		size_t more = count_separators(next);

		if (seen >= wanted && (more || strchr("#\n", *next) || parse_is_chain(next)))
			return;
		seen += more;
		next[-1] = '\n';
		lines_next(parser->lines);
	}
}

static void parse_row(struct report_parser *parser, char *line)
{
	struct parsed_report *report = parser->report;

	rejoin_row(parser, line);
	parser->has_row = true;
	parser->chains = (struct chain_parser){ report->rows.count, .forks = parser->chains.forks };
	parsed_add_row(report, PART_ROW)->parent = parser->heading;
	parsed_add_key(report, "event", parser->event ?: "none");
	for (size_t i = 0; line && i < parser->columns.count; i++)
		parse_cell(parser, &parser->columns.items[i], strsep(&line, PARSE_SEPARATOR));
	if (line)
		parsed_add_key(report, "unparsed", line);
}

/* Adds a row of a hierarchy, with the keys of those above it. */
static void add_nested_row(struct report_parser *parser, size_t level)
{
	struct parsed_report *report = parser->report;
	struct words *ancestors = &parser->ancestors;

	ancestors->count = MIN(ancestors->count, level - 1);
	parser->has_row = true;
	parser->chains = (struct chain_parser){ report->rows.count, .forks = parser->chains.forks };
	parsed_add_row(report, PART_ROW)->parent =
		ancestors->count ? *vector_last(ancestors) : parser->heading;
	if (ancestors->count)
		parsed_copy_keys(report, *vector_last(ancestors) - 1);
	else
		parsed_add_key(report, "event", parser->event ?: "none");
	vector_push(ancestors, report->rows.count);
}

/* A share starts less than a step into its cell, but "N/A" stands at the cell's right end. */
static size_t indent_of(const char *line)
{
	const size_t blanks = strspn(line, " ");

	return text_starts_with(line + blanks, "N/A") ? blanks - MIN(blanks, NO_SHARE_MARGIN)
						      : blanks;
}

static void parse_nested_row(struct report_parser *parser, char *line)
{
	const size_t level = indent_of(line) / LEVEL_INDENT + 1;
	const struct report_column *last = vector_last(&parser->columns);

	if (level == last->level && last->kind == KIND_IGNORED)
		return;
	add_nested_row(parser, level);
	vector_each(column, &parser->columns)
		if (line && (!column->level || column->level == level))
			parse_cell(parser, column, strsep(&line, PARSE_SEPARATOR));
	if (line)
		parsed_add_key(parser->report, "unparsed", line);
}

/* It stands under the latest row. */
static void parse_no_entry(struct report_parser *parser, const char *line)
{
	add_nested_row(parser, parser->ancestors.count + 1);
	parsed_add_key(parser->report, "hidden", line);
}

static void parse_statistic(struct parsed_report *report, char *line)
{
	parsed_add_row(report, PART_BRANCHES);
	parsed_add_key(report, "class", strsep(&line, ":"));
	parsed_add_figure(report, "share", line ?: "");
}

bool parse_report(struct lines *lines, struct parsed_report *report)
{
	struct report_parser parser = { report, lines };

	for (char *line; (line = lines_next(lines));) {
		if (!line[strspn(line, " ")])
			continue;
		if (*line == '#' && (!parser.has_row || !count_separators(line)))
			parse_comment(&parser, line);
		else if (parser.in_statistics)
			parse_statistic(report, line);
		else if (in_hierarchy(&parser) &&
			 parse_after(line + strspn(line, " "), "no entry >= "))
			parse_no_entry(&parser, line);
		else if (parser.has_row && parse_is_chain(line))
			parse_chain(&parser.chains, line, lines, report);
		else if (in_hierarchy(&parser))
			parse_nested_row(&parser, line);
		else if (parser.columns.count)
			parse_row(&parser, line);
	}
	finish_table(&parser);
	vector_destroy(&parser.figures);
	vector_destroy(&parser.columns);
	vector_destroy(&parser.ancestors);
	vector_destroy(&parser.chains.forks);
	return parser.answered;
}
