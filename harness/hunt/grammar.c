#include "hunt/grammar.h"

#include <assert.h>
#include <xxhash.h>

#define CLOCK_START 1000000000
#define LONGEST_STEP 2000
#define LONGEST_DELAY 8000

struct piece {
	const char *start, *end;
};

static void expand(struct grammar *grammar, struct piece text, struct buffer *out);

/* The first `wanted` that is not inside brackets, or the end. */
static const char *find(struct piece text, char wanted)
{
	int depth = 0;

	for (; text.start < text.end && (depth || *text.start != wanted); text.start++)
		depth += (*text.start == '<') - (*text.start == '>');
	return text.start;
}

static struct piece choose(struct piece text, u64 draw)
{
	size_t count = 1;

	for (struct piece rest = text; (rest.start = find(rest, '|') + 1) <= text.end;)
		count++;
	for (draw %= count; draw; draw--)
		text.start = find(text, '|') + 1;
	return (struct piece){ text.start, find(text, '|') };
}

static void expand_brackets(struct grammar *grammar, struct piece text, struct buffer *out)
{
	u64 draw = random_next(&grammar->random);
	char *rest;
	u64 least = strtoull(text.start, &rest, 10);

	if (rest == text.start || strncmp(rest, "..", 2) != 0) {
		expand(grammar, choose(text, draw), out);
		return;
	}
	u64 number = least + draw % (strtoull(rest + 2, &rest, 10) - least + 1);
	if (*rest != '*')
		buffer_append_decimal(out, number);
	while (*rest == '*' && number--)
		expand(grammar, (struct piece){ rest + 1, text.end }, out);
}

static const char *find_template(const struct rule *rule, const char *name)
{
	while (rule->name && strcmp(rule->name, name) != 0)
		rule++;
	return rule->template;
}

static void expand_rule(struct grammar *grammar, const char *name, bool once, struct buffer *out)
{
	const char *template =
		find_template(grammar->rules, name) ?: find_template(grammar->shared_rules, name);
	u64 draw = once ? XXH3_64bits_withSeed(name, strcspn(name, "_"), grammar->seed)
			: random_next(&grammar->random);

	if (template)
		expand(grammar, choose((struct piece){ template, strchr(template, '\0') }, draw),
		       out);
	else if (!strcmp(name, "clock"))
		buffer_append_decimal(out,
				      CLOCK_START + (grammar->clock += 1 + draw % LONGEST_STEP));
	else if (!strcmp(name, "late"))
		buffer_append_decimal(out, CLOCK_START + grammar->clock - draw % LONGEST_DELAY);
	else
		assert(!"the grammar has no such rule");
}

static void expand(struct grammar *grammar, struct piece text, struct buffer *out)
{
	while (text.start < text.end) {
		char first = *text.start++;

		if (first == '<') {
			const char *end = find(text, '>');

			expand_brackets(grammar, (struct piece){ text.start, end }, out);
			text.start = end + 1;
		} else if (first == '$' || first == '@') {
			size_t length = strspn(text.start, "abcdefghijklmnopqrstuvwxyz_");
			AUTO_FREE char *name = memory_format("%.*s", (int)length, text.start);

			expand_rule(grammar, name, first == '@', out);
			text.start += length;
		} else {
			buffer_append(out, &first, 1);
		}
	}
}

void grammar_expand(struct grammar *grammar, const char *template, struct buffer *out)
{
	expand(grammar, (struct piece){ template, strchr(template, '\0') }, out);
}
