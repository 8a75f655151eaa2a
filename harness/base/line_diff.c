#include "base/line_diff.h"

#include "base/interner.h"

#define SHOWN_LINES 10
#define SHOWN_LENGTH 400

static struct span next_line(const char **text)
{
	struct span line = { (const u8 *)*text, strcspn(*text, "\n") };

	*text += line.size + !!(*text)[line.size];
	return line;
}

static void show(struct buffer *out, const char *mark, struct span line)
{
	size_t length = MIN(line.size, SHOWN_LENGTH);

	/* Not inside a UTF-8 character. */
	while (length && length < line.size && (line.bytes[length] & 0xc0) == 0x80)
		length--;
	buffer_format(out, "%s %.*s%s\n", mark, (int)length, line.bytes,
		      length < line.size ? "..." : "");
}

/* Gives the number of lines of `text` for which `other` has no copy to spare. */
static size_t show_surplus(const char *text, const char *other, const char *mark,
			   struct buffer *out)
{
	CLEANUP(interner_destroy) struct interner lines = { 0 };
	CLEANUP(vector_destroy) struct words copies = { 0 }; /* by id */
	size_t count = 0;

	while (*other) {
		struct span line = next_line(&other);
		u32 id = interner_add(&lines, line.bytes, line.size);

		if (!copies.items || id > copies.count)
			vector_push(&copies, 0);
		copies.items[id - 1]++;
	}
	while (*text) {
		struct span line = next_line(&text);
		u32 id = interner_find(&lines, line.bytes, line.size);

		if (id && id <= copies.count && copies.items[id - 1])
			copies.items[id - 1]--;
		else if (++count <= SHOWN_LINES)
			show(out, mark, line);
	}
	if (count > SHOWN_LINES)
		buffer_format(out, "%s and %zu more lines\n", mark, count - SHOWN_LINES);
	return count;
}

bool line_diff(const char *expected, const char *actual, struct buffer *out)
{
	if (!strcmp(expected, actual))
		return false;

	size_t missing = show_surplus(expected, actual, "-", out);
	if (show_surplus(actual, expected, "+", out) || missing)
		return true;
	for (size_t number = 1; *expected && *actual; number++) {
		struct span a = next_line(&expected), b = next_line(&actual);

		if (a.size != b.size || memcmp(a.bytes, b.bytes, a.size) != 0) {
			buffer_format(out, "the same lines in another order, from line %zu:\n",
				      number);
			show(out, "-", a);
			show(out, "+", b);
			break;
		}
	}
	return true;
}
