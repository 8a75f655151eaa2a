#include "base/text.h"

#include <ctype.h>
#include <math.h>

/* Edit distance looks at no more of a name than this. */
#define NEAREST_LENGTH 64

bool text_to_u64(const char *text, u64 *number)
{
	bool hex = !strncasecmp(text, "0x", 2);
	const u8 *first = (const u8 *)text + (hex ? 2 : 0);
	u64 value = 0;

	for (const u8 *c = first; *c; c++) {
		if (*c == '_' && c > first && isxdigit(c[1]))
			continue;
		if (!(hex ? isxdigit(*c) : isdigit(*c)))
			return false;
		unsigned digit = isdigit(*c) ? *c - '0' : tolower(*c) - 'a' + 10;
		if (__builtin_mul_overflow(value, hex ? 16 : 10, &value) ||
		    __builtin_add_overflow(value, digit, &value))
			return false;
	}
	*number = value;
	return *first;
}

bool text_to_s64(const char *text, s64 *number)
{
	bool negative = *text == '-';
	u64 size;

	if (!text_to_u64(text + (negative || *text == '+'), &size) ||
	    size > (u64)INT64_MAX + negative)
		return false;
	*number = (s64)(negative ? -size : size);
	return true;
}

bool text_to_real(const char *text, double *number)
{
	char *end;

	*number = strtod(text, &end);
	return end > text && !*end && isfinite(*number);
}

bool text_ends_with(const char *text, const char *suffix)
{
	size_t length = strlen(text), tail = strlen(suffix);

	return length >= tail && !strcmp(text + length - tail, suffix);
}

char *text_fold_blanks(char *text)
{
	char *end = text;

	for (const char *next = text; *next;) {
		size_t blanks = strspn(next, " \t");

		next += blanks;
		if (!blanks)
			*end++ = *next++;
		else if (end > text && end[-1] != '\n' && *next && *next != '\n')
			*end++ = ' ';
	}
	*end = '\0';
	return text;
}

void text_append_replaced(struct buffer *out, const char *text, const char *old,
			  const char *replacement)
{
	for (const char *found; (found = strstr(text, old)); text = found + strlen(old)) {
		buffer_append(out, text, found - text);
		buffer_append_text(out, replacement);
	}
	buffer_append_text(out, text);
}

const char *text_base_name(const char *path)
{
	const char *slash = strrchr(path, '/');

	return slash ? slash + 1 : path;
}

const char *text_trim_slashes(const char *path, struct arena *arena)
{
	size_t length = strlen(path);

	while (length > 1 && path[length - 1] == '/')
		length--;
	return arena_copy(arena, path, length);
}

void text_split(const char *text, const char *separators, struct arena *arena,
		struct strings *pieces)
{
	char *rest = arena_copy_text(arena, text), *piece;

	while ((piece = strsep(&rest, separators)))
		if (*piece)
			vector_push(pieces, piece);
}

size_t text_character_length(const char *text)
{
	static const u32 least[] = { [2] = 0x80, [3] = 0x800, [4] = 0x10000 };
	const u8 *bytes = (const u8 *)text;

	if (bytes[0] < 0x80)
		return 1;
	if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
		return 0;
	size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
	u32 point = bytes[0] & 0x7f >> length;
	for (size_t i = 1; i < length; i++) {
		if ((bytes[i] & 0xc0) != 0x80)
			return 0;
		point = point << 6 | (bytes[i] & 0x3f);
	}
	bool surrogate = point >= 0xd800 && point < 0xe000;
	return point < least[length] || point > 0x10ffff || surrogate ? 0 : length;
}

void text_append_printable(struct buffer *out, const char *text)
{
	while (*text) {
		const u8 *bytes = (const u8 *)text;
		size_t length = 0;

		while (bytes[length] >= ' ' && bytes[length] <= '~')
			length++;
		/* U+0080 to U+009F are control characters too. */
		if (!length && bytes[0] >= 0x80 && !(bytes[0] == 0xc2 && bytes[1] < 0xa0))
			length = text_character_length(text);
		if (length)
			buffer_append(out, text, length);
		else
			buffer_format(out, "\\x%02x", bytes[0]);
		text += length ?: 1;
	}
}

bool text_is_plain(const u8 *bytes, size_t size)
{
	typedef u8 lanes __attribute__((vector_size(sizeof(u64))));
	lanes odd = { 0 }, part;

	if (size < sizeof(part)) {
		while (size && bytes[size - 1] >= ' ' && bytes[size - 1] <= '~')
			size--;
		return !size;
	}
	/* The last part may overlap the one before it. */
	for (size_t at = 0; at < size; at += sizeof(part)) {
		memcpy(&part, bytes + MIN(at, size - sizeof(part)), sizeof(part));
		odd |= (lanes)(part - ' ' > '~' - ' ');
	}
	return !(u64)odd;
}

void text_append_printable_with_tabs(struct buffer *out, const char *text)
{
	AUTO_FREE char *copy = memory_copy_text(text);

	for (char *rest = copy; rest;) {
		text_append_printable(out, strsep(&rest, "\t"));
		buffer_append_text(out, rest ? "\t" : "");
	}
}

void text_append_lines(struct buffer *out, const char *prefix, const char *text)
{
	AUTO_FREE char *copy = memory_copy_text(text);

	for (char *rest = copy, *line; (line = strsep(&rest, "\n"));) {
		if (!*line)
			continue;
		buffer_append_text(out, prefix);
		text_append_printable(out, line);
		buffer_append_text(out, "\n");
	}
}

void text_append_shell_word(struct buffer *out, const char *word)
{
	CLEANUP(buffer_destroy) struct buffer shown = { 0 }, escaped = { 0 };
	bool plain = *word;

	for (const char *c = word; *c; c++) {
		plain &= isalnum((u8)*c) || strchr("%+,-./:=@_", *c);
		if (*c == '\'' || *c == '\\')
			buffer_append_text(&escaped, "\\");
		buffer_append(&escaped, c, 1);
	}
	text_append_printable(&shown, buffer_text(&escaped));
	/* Between $' and ', the shell turns escapes back into bytes. */
	const char *open = plain ? "" : shown.count == strlen(word) ? "'" : "$'";
	buffer_format(out, "%s%s%s", open, buffer_text(&shown), plain ? "" : "'");
}

static size_t edit_distance(const char *a, const char *b)
{
	size_t row[NEAREST_LENGTH + 1], width = strnlen(b, NEAREST_LENGTH);

	for (size_t j = 0; j <= width; j++)
		row[j] = j;
	for (size_t i = 0; i < NEAREST_LENGTH && a[i]; i++) {
		size_t diagonal = row[0]++;

		for (size_t j = 0; j < width; j++) {
			size_t change = diagonal + (tolower((u8)a[i]) != tolower((u8)b[j]));

			diagonal = row[j + 1];
			row[j + 1] = MIN(change, MIN(row[j], diagonal) + 1);
		}
	}
	return row[width];
}

void nearest_offer(struct nearest *nearest, const char *name)
{
	size_t distance = edit_distance(nearest->typed, name);

	if (!nearest->name || distance < nearest->distance) {
		nearest->name = name;
		nearest->distance = distance;
	}
}

struct error *nearest_error(const struct nearest *nearest, const char *what)
{
	if (!nearest->name)
		return error_create(ERROR_USAGE, "unknown %s '%s'", what, nearest->typed);
	return error_create(ERROR_USAGE, "unknown %s '%s'; the nearest is '%s'", what,
			    nearest->typed, nearest->name);
}
