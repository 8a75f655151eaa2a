/* Fast reading of kallsyms and JIT maps, in place. */
#pragma once

#include "base/file.h"
#include "base/text.h"

#define LINES_FILE_LIMIT GIB

struct lines {
	char *next, *end;
	char separator;
};

/* The lines point into `text`. A byte order mark is passed over. */
static inline struct error *lines_read(const char *path, struct buffer *text, struct lines *lines)
{
	TRY(file_read(path, LINES_FILE_LIMIT, text));
	lines->next = buffer_text(text);
	lines->end = lines->next + text->count;
	lines->next += text_mark_length(lines->next);
	lines->separator = strchr(lines->next, '\n') ? '\n' : '\r';
	return NULL;
}

/* The next line and its end, where a NUL now stands in place of trailing space. Or NULL. */
static inline char *lines_next(struct lines *lines, char **end)
{
	char *line = lines->next;

	if (line >= lines->end)
		return NULL;
	*end = memchr(line, lines->separator, lines->end - line) ?: lines->end;
	lines->next = *end + 1;
	while (*end > line && (u8)(*end)[-1] <= ' ')
		--*end;
	**end = 0;
	return line;
}

static inline char *lines_skip_blanks(char *text)
{
	while (*text == ' ' || *text == '\t')
		text++;
	return text;
}

/* Reads a hex number and the blanks around it. Gives what follows, or NULL. */
static inline char *lines_hex(char *text, u64 *number)
{
	/* One more than each digit's value. */
	static const u8 digits[UINT8_MAX + 1] = {
		['0'] = 1, 2,  3,  4,  5,  6,	       7,  8,  9,  10, ['A'] = 11,
		12,	   13, 14, 15, 16, ['a'] = 11, 12, 13, 14, 15, 16,
	};
	u64 value = 0;

	text = lines_skip_blanks(text);
	if (text[0] == '0' && (text[1] == 'x' || text[1] == 'X'))
		text += strlen("0x");
	for (; digits[(u8)*text]; text++)
		value = value * 16 + digits[(u8)*text] - 1;
	*number = value;

	char *rest = lines_skip_blanks(text);
	return rest > text ? rest : NULL;
}
