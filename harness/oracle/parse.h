/*
 * From the text that perf prints to a report. Spacing and tips are left out.
 * A line that fits no rule becomes a row of its own, so it is compared and not lost.
 */
#pragma once

#include "oracle/parsed.h"

/* What `report -t` is given. perf turns it into a dot inside a name, so it is a rare byte. */
#define PARSE_SEPARATOR "\x1f"

#define IPC_TITLE "[IPC Coverage]"

/* Between the titles of a hierarchy's levels. */
#define PARSE_LEVEL_JOINT " / "

/* Text that is cut up as it is read. */
struct lines {
	char *rest;
};

/* The next line without its newline, or NULL. */
static inline char *lines_next(struct lines *lines)
{
	return lines->rest && *lines->rest ? strsep(&lines->rest, "\n") : NULL;
}

/* What follows the prefix, or NULL if the text does not start with it. */
char *parse_after(char *text, const char *prefix);

/* The next run of characters that are not blanks, or NULL. */
char *parse_word(char **rest);

/* "Load L1D hit" as "load_l1d_hit", with "_2" and so on after it if it is among `taken`. */
const char *parse_name(struct parsed_report *report, const char *title, struct strings *taken);

/* These say whether the text held an answer, however empty. */
bool parse_report(struct lines *lines, struct parsed_report *report);
bool parse_stat(struct lines *lines, struct parsed_report *report);
bool parse_tasks(struct lines *lines, struct parsed_report *report);
bool parse_futex(struct lines *lines, struct parsed_report *report);
bool parse_c2c(struct lines *lines, struct parsed_report *report);

/*
 * The ordinary layout of a report, as lines. `separated` is the same reader's answer under -t, and
 * what that has too is not added again.
 */
void parse_layout(struct lines *lines, struct lines *separated, struct parsed_report *report);

/* From standard error. */
void parse_warnings(struct lines *lines, struct parsed_report *report);

/* The call chains below one row of a report, in any form. All zeros but `row` is the start. */
struct chain_parser {
	size_t row;
	size_t last;	    /* the latest frame, counted from 1 */
	struct words forks; /* for each level, the frame that its segments hang from */
	size_t margin;
};

/* Says whether a line that starts here belongs to a call chain. */
bool parse_is_chain(const char *line);
void parse_chain(struct chain_parser *parser, char *line, struct lines *lines,
		 struct parsed_report *report);
