/* Splits kallsyms and JIT maps into lines, in place. Only programs write these files. */
#pragma once

#include "base/file.h"

#define TEXT_LINES_FILE_LIMIT GIB

struct text_lines {
	char *next, *end;
};

/* The lines point into `text`. */
static inline struct error *text_lines_read(const char *path, struct buffer *text,
					    struct text_lines *lines)
{
	TRY(file_read(path, TEXT_LINES_FILE_LIMIT, text));
	lines->next = buffer_text(text);
	lines->end = lines->next + text->count;
	return NULL;
}

/* The next line, or NULL. Trailing white space is cut off, and `end` points at the new NUL. */
static inline char *text_lines_next(struct text_lines *lines, char **end)
{
	char *line = lines->next;

	if (line >= lines->end)
		return NULL;
	*end = memchr(line, '\n', lines->end - line) ?: lines->end;
	lines->next = *end + 1;
	while (*end > line && (u8)(*end)[-1] <= ' ')
		--*end;
	**end = 0;
	return line;
}

static inline char *text_lines_skip_blanks(char *text)
{
	while (*text == ' ' || *text == '\t')
		text++;
	return text;
}

/* Reads a hex number and the blanks around it. Gives what follows, or NULL. */
static inline char *text_lines_hex(char *text, u64 *number)
{
	/* One more than each digit's value. */
	static const u8 digits[UINT8_MAX + 1] = {
		['0'] = 1, 2,  3,  4,  5,  6,	       7,  8,  9,  10, ['A'] = 11,
		12,	   13, 14, 15, 16, ['a'] = 11, 12, 13, 14, 15, 16,
	};
	u64 value = 0;

	text = text_lines_skip_blanks(text);
	if (text[0] == '0' && (text[1] == 'x' || text[1] == 'X'))
		text += strlen("0x");
	for (; digits[(u8)*text]; text++)
		value = value * 16 + digits[(u8)*text] - 1;
	*number = value;

	char *rest = text_lines_skip_blanks(text);
	return rest > text ? rest : NULL;
}
