/* What the parsers share, and the answers that are one fact to a line. */
#include "oracle/parse.h"

#include <ctype.h>

#include "base/text.h"

char *parse_after(char *text, const char *prefix)
{
	return text_starts_with(text, prefix) ? text + strlen(prefix) : NULL;
}

char *parse_word(char **rest)
{
	char *word = *rest + strspn(*rest, " ");

	*rest = word + strcspn(word, " ");
	if (**rest)
		*(*rest)++ = '\0';
	return *word ? word : NULL;
}

const char *parse_name(struct parsed_report *report, const char *title, struct strings *taken)
{
	char *name = arena_copy_text(&report->arena, title);
	size_t length = 0, uses = 1;

	for (const char *next = title; *next; next++) {
		if (isalnum((u8)*next))
			name[length++] = (char)tolower((u8)*next);
		else if (length && name[length - 1] != '_')
			name[length++] = '_';
	}
	name[length - (length && name[length - 1] == '_')] = '\0';
	vector_each(other, taken)
		uses += !strcmp(*other, name);
	vector_push(taken, name);
	return uses > 1 ? arena_format(&report->arena, "%s_%zu", name, uses) : name;
}

/* Builds differ in the types that they know, so counts of zero are left out. */
bool parse_stat(struct lines *lines, struct parsed_report *report)
{
	static const char marker[] = " events: ";
	const char *event = "";
	size_t headings = 0;

	for (char *line; (line = lines_next(lines));) {
		char *rest = strstr(line, marker);

		if (text_starts_with(line, "Aggregated stats:")) {
			headings++;
		} else if (text_ends_with(line, " stats:")) {
			headings++;
			line[strlen(line) - strlen(" stats:")] = '\0';
			event = line;
		}
		if (!rest || !headings)
			continue;
		*rest = '\0';
		rest += strlen(marker);
		const char *count = parse_word(&rest) ?: "";
		if (!strcmp(count, "0"))
			continue;
		parsed_add_row(report, headings > 1 ? PART_EVENT : PART_RECORDS);
		if (headings > 1) {
			parsed_add_key(report, "event",
				       arena_format(&report->arena, "%zu", headings - 1));
			parsed_add_figure(report, "name", event);
		}
		parsed_add_key(report, "type", line);
		parsed_add_figure(report, "count", count);
		rest += strspn(rest, " (");
		if (*rest)
			parsed_add_figure(report, "share", strsep(&rest, ")"));
	}
	return headings;
}

static char *find_last(char *text, const char *needle)
{
	char *last = NULL;

	for (char *found = text; (found = strstr(found, needle)); found++)
		last = found;
	return last;
}

/* COMM[TID] lock HEX contended N times, N avg ns [max: N ns, min N ns]. COMM may hold anything. */
bool parse_futex(struct lines *lines, struct parsed_report *report)
{
	static const char *const names[] = { NULL, NULL, "lock", NULL,	"count", NULL, "avg",
					     NULL, NULL, NULL,	 "max", NULL,	 NULL, "min" };

	for (char *line; (line = lines_next(lines));) {
		char *rest = find_last(line, "] lock ");
		char *tid = rest ? memrchr(line, '[', rest - line) : NULL;

		if (!tid)
			continue;
		char *thread = arena_copy(&report->arena, tid + 1, rest - tid - 1);
		*tid = '\0';
		parsed_add_row(report, PART_LOCK);
		parsed_add_key(report, "comm", line);
		parsed_add_key(report, "tid", thread);
		for (size_t i = 0; i < ARRAY_SIZE(names); i++) {
			const char *word = parse_word(&rest) ?: "";

			if (names[i])
				(strcmp(names[i], "lock") ? parsed_add_figure
							  : parsed_add_key)(report, names[i], word);
		}
	}
	return true;
}

void parse_warnings(struct lines *lines, struct parsed_report *report)
{
	static const struct {
		const char *name, *words;
	} warnings[] = {
		{ "lost chunks", " events and lost " },
		{ "lost share", " samples and lost " },
		{ "truncated AUX", "AUX data lost " },
		{ "partial AUX", "AUX data had gaps " },
		{ "colliding AUX", "AUX data detected collision " },
		{ "out of order", " out of order events recorded" },
	};

	for (char *line; (line = lines_next(lines));) {
		for (size_t i = 0; i < ARRAY_SIZE(warnings); i++) {
			if (!strstr(line, warnings[i].words))
				continue;
			parsed_add_row(report, PART_WARNING);
			parsed_add_key(report, "warning", warnings[i].name);
			parsed_add_figure(report, "text", line);
		}
	}
}
