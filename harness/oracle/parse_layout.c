/* A report without -t. Its columns cannot be told apart, so its lines are compared whole. */
#include "base/interner.h"
#include "base/text.h"
#include "oracle/parse.h"

#define USUAL_SEPARATORS ",;:"
#define GAPS " " USUAL_SEPARATORS

/* Drops the indentation with a graph's bars in it, and the padding of cells but for one blank. */
static char *fold(char *line)
{
	char *out = line = text_fold_blanks(line + strspn(line, " |"));

	for (const char *next = line; *next; next++)
		if (*next != ' ' || !next[1] || !strchr(USUAL_SEPARATORS, next[1]))
			*out++ = *next;
	*out = '\0';
	return line;
}

/* Headings are compared under -t. The rest of these is spacing and advice. */
static bool is_ignored(const char *line)
{
	static const char *const starts[] = { "# Samples: ", "# (Tip: ", "# (Cannot load tips",
					      "# To display" };

	for (size_t i = 0; i < ARRAY_SIZE(starts); i++)
		if (text_starts_with(line, starts[i]))
			return true;
	return !line[strspn(line, "#. ")];
}

/* A row that starts with a percentage has two blanks after it, and a folded chain has one. */
static const char *copy_rank(const char *line, struct arena *arena)
{
	const char *start = line + strspn(line, " ");
	size_t length = strspn(start, "0123456789.");

	return length && text_starts_with(start + length, "%  ")
		       ? arena_copy(arena, start, length + 1)
		       : NULL;
}

/* The last column, which needs a disassembler: its title, dashes, or "0.00 [ 0.0%]". */
static void cut_ipc(char *line)
{
	static const char *const inner[] = { " IPC " IPC_TITLE " ", " - - " };

	/* `--parent` adds its column after it. */
	for (size_t i = 0; i < ARRAY_SIZE(inner); i++) {
		char *found = strstr(line, inner[i]);

		if (found)
			memmove(found + 1, found + strlen(inner[i]),
				strlen(found + strlen(inner[i])) + 1);
	}

	char *end = strchr(line, '\0'), *start = strrchr(line, '[');

	if (start && start > line &&
	    (text_ends_with(line, "%]") || text_ends_with(line, IPC_TITLE))) {
		for (end = start - 1; end > line && !strchr(GAPS, *--end);)
			continue;
	}
	while (end - line >= 2 && end[-1] == '-' && strchr(GAPS, end[-2]))
		end -= 2;
	while (end > line && end[-1] == ' ')
		end--;
	*end = '\0';
}

static struct parsed_row *add_line(struct parsed_report *report, const char *name, const char *text)
{
	parsed_add_row(report, PART_LAYOUT);
	parsed_add_key(report, name, text);
	return vector_last(&report->rows);
}

void parse_layout(struct lines *lines, struct lines *separated, struct parsed_report *report)
{
	CLEANUP(interner_destroy) struct interner common = { 0 };
	CLEANUP(vector_destroy) struct words copies = { 0 }; /* of each line in `common` */
	size_t titles = 0;
	bool nested = false, has_ipc_level = false;

	for (char *line; (line = lines_next(separated));) {
		if (strchr(line, *PARSE_SEPARATOR) || is_ignored(line = fold(line)))
			continue;
		u32 id = interner_add_text(&common, line);
		if (!copies.items || id > copies.count)
			vector_push(&copies, 0);
		copies.items[id - 1]++;
	}
	for (char *line; (line = lines_next(lines));) {
		const char *rank = copy_rank(line, &report->arena);

		if (is_ignored(line = fold(line)))
			continue;
		u32 id = interner_find_text(&common, line);
		if (id && id <= copies.count && copies.items[id - 1]) {
			copies.items[id - 1]--;
			continue;
		}
		size_t length = strlen(line);
		cut_ipc(line);
		if (*line == '#') {
			nested = strstr(line, PARSE_LEVEL_JOINT);
			has_ipc_level = text_ends_with(line, " /");
			line[strlen(line) - (has_ipc_level ? strlen(" /") : 0)] = '\0';
		} else if (has_ipc_level && strlen(line) < length) {
			continue;
		}
		struct parsed_row *row = add_line(report, "text", line);
		if (*line == '#')
			titles = report->rows.count;
		else
			row->parent = titles;
		/* A quiet report does not show where a table ends, nor these lines their level. */
		row->rank = titles && !nested ? rank : NULL;
	}
	for (u32 id = 1; id <= copies.count; id++)
		if (copies.items[id - 1] && *interner_text(&common, id) != '#')
			add_line(report, "lacks", interner_text(&common, id));
}
