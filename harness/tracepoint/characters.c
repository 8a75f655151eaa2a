#include "tracepoint/characters.h"

#define WIDTH_LIMIT 256

struct rewriter {
	struct buffer *out;
	struct words *places;
	size_t place; /* of the next conversion's argument */
	bool in_arguments;
};

/* Each of these copies what starts at `at`, and gives what follows it. */

static const char *copy_conversion(struct rewriter *rewriter, const char *at)
{
	const char *end = conversion_end(at);
	const size_t kept = end - at + (*end == '%');

	for (const char *flag = at; flag < end; flag++)
		rewriter->place += *flag == '*';
	if (*end != 'c') {
		rewriter->place += *end != '%';
		buffer_append(rewriter->out, at, kept);
		return at + kept;
	}

	/* The library does not pad what a function prints. */
	const long width = MAX(MIN(strtol(at + 1, NULL, 10), WIDTH_LIMIT), -WIDTH_LIMIT);

	vector_push(rewriter->places, rewriter->place++);
	buffer_format(rewriter->out, "%*s%.*ss%*s", (int)MAX(width - 1, 0), "", (int)kept, at,
		      (int)MAX(-width - 1, 0), "");
	return end + 1;
}

static const char *copy_string(struct rewriter *rewriter, const char *at)
{
	buffer_append(rewriter->out, at++, 1);
	while (*at && *at != '"') {
		const size_t size = *at == '\\' && at[1] ? 2 : 1;

		if (*at == '%' && !rewriter->in_arguments) {
			at = copy_conversion(rewriter, at);
			continue;
		}
		buffer_append(rewriter->out, at, size);
		at += size;
	}
	buffer_append(rewriter->out, at, !!*at);
	return at + !!*at;
}

void characters_rewrite(const char *print, struct buffer *out, struct words *places)
{
	struct rewriter rewriter = { out, places };

	for (const char *at = print; *at;) {
		if (*at == '"') {
			at = copy_string(&rewriter, at);
		} else if (at[0] == '\'' && at[1] && at[1] != '\\' && at[2] == '\'') {
			buffer_append_decimal(out, (u8)at[1]);
			at += strlen("'c'");
		} else {
			rewriter.in_arguments |= *at == ',';
			buffer_append(out, at++, 1);
		}
	}
}
