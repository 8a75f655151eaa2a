/* Reading what people type, and showing what files hold. */
#pragma once

#include "base/arena.h"
#include "base/buffer.h"
#include "base/error.h"

/* Decimal, or hex after 0x, in either case; `_` may stand between digits. No octal, no sign. */
bool text_to_u64(const char *text, u64 *number);
bool text_to_s64(const char *text, s64 *number);
bool text_to_real(const char *text, double *number);

static inline bool text_starts_with(const char *text, const char *prefix)
{
	return !strncmp(text, prefix, strlen(prefix));
}

bool text_ends_with(const char *text, const char *suffix);

/* In place: makes each run of blanks and tabs one blank, and drops those at the ends of lines. */
char *text_fold_blanks(char *text);

/* Appends the text with `replacement` for each `old`, which is not empty. */
void text_append_replaced(struct buffer *out, const char *text, const char *old,
			  const char *replacement);

/* What follows the last slash. */
const char *text_base_name(const char *path);

/* A copy of a path without the slashes that end it. The root keeps one. */
const char *text_trim_slashes(const char *path, struct arena *arena);

/* Appends the non-empty pieces between any of the separators, copied into the arena. */
void text_split(const char *text, const char *separators, struct arena *arena,
		struct strings *pieces);

/* How many bytes a UTF-8 byte order mark takes at the start of a string: 3 or 0. */
static inline size_t text_mark_length(const char *text)
{
	static const char mark[] = "\xef\xbb\xbf";

	return text_starts_with(text, mark) ? strlen(mark) : 0;
}

/* The length of the valid UTF-8 character at the start of a string, or 0. */
size_t text_character_length(const char *text);

/*
 * Appends text so that it is safe on one line of a terminal or of TAP. Control characters and
 * bytes that are not UTF-8 become \xHH.
 */
void text_append_printable(struct buffer *out, const char *text);
void text_append_printable_with_tabs(struct buffer *out, const char *text);

/* Whether all the bytes are printable ASCII, which the above leaves as it is. */
bool text_is_plain(const u8 *bytes, size_t size);

/* The same for each line that is not empty, between a prefix and a newline. */
void text_append_lines(struct buffer *out, const char *prefix, const char *text);

/* Appends one word of a shell command, quoted if it needs to be, and printable. */
void text_append_shell_word(struct buffer *out, const char *word);

/* Finds the valid name nearest to a mistyped one: set `typed`, and offer each valid name. */
struct nearest {
	const char *typed, *name;
	size_t distance;
};

void nearest_offer(struct nearest *nearest, const char *name);

/* "unknown WHAT 'typed'; the nearest is 'name'" */
NEW_ERROR struct error *nearest_error(const struct nearest *nearest, const char *what);
