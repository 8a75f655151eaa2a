#include "hunt/grammar.h"

#include <assert.h>
#include <xxhash.h>

#define CLOCK_START 1000000000
#define LONGEST_STEP 2000
#define LONGEST_DELAY 8000
#define LONGEST_LEAP 4000000

struct piece {
	const char *start, *end;
};

static void expand(struct grammar *grammar, struct piece text, struct buffer *out);

/* The first `wanted` that is not inside brackets, or the end. */
static const char *find(struct piece text, char wanted)
{
	int depth = 0;

	for (; text.start < text.end && (depth || *text.start != wanted); text.start++) {
		depth += (*text.start == '<') - (*text.start == '>');
		text.start += *text.start == '`';
	}
	return text.start;
}

static size_t count_alternatives(struct piece text)
{
	size_t count = 1;

	for (struct piece rest = text; (rest.start = find(rest, '|') + 1) <= text.end;)
		count++;
	return count;
}

static struct piece alternative(struct piece text, size_t index)
{
	while (index--)
		text.start = find(text, '|') + 1;
	return (struct piece){ text.start, find(text, '|') };
}

static size_t deal_one(struct deal deal, size_t count)
{
	return (deal.turn + hash_word(deal.salt + deal.turn / count) % count) % count;
}

/* An alternative's own choices are dealt in turn too: it has had one turn in each full deck. */
static void expand_choice(struct grammar *grammar, struct piece text, u64 draw, struct buffer *out)
{
	struct deal outer = grammar->deal;
	size_t count = count_alternatives(text), index = draw % count;

	if (outer.salt) {
		outer.salt = hash_word(outer.salt);
		index = deal_one(outer, count);
		grammar->deal = (struct deal){ hash_word(~outer.salt + index), outer.turn / count };
	}
	expand(grammar, alternative(text, index), out);
	grammar->deal = outer;
}

static void expand_once(struct grammar *grammar, const char *name, struct piece text,
			struct buffer *out)
{
	struct deal deal = grammar->once_deal;
	size_t count = count_alternatives(text);
	u64 hash = XXH3_64bits_withSeed(name, strcspn(name, "_"), deal.salt ?: grammar->seed);
	size_t index = deal.salt ? deal_one((struct deal){ hash, deal.turn }, count) : hash % count;

	expand(grammar, alternative(text, index), out);
}

static void expand_brackets(struct grammar *grammar, struct piece text, struct buffer *out)
{
	u64 draw = random_next(&grammar->random);
	char *rest;
	u64 least = strtoull(text.start, &rest, 10);

	if (rest == text.start || strncmp(rest, "..", 2) != 0) {
		expand_choice(grammar, text, draw, out);
		return;
	}
	u64 number = least + draw % (strtoull(rest + 2, &rest, 10) - least + 1);
	if (*rest != '*')
		buffer_append_decimal(out, number);
	while (*rest == '*' && number--)
		expand(grammar, (struct piece){ rest + 1, text.end }, out);
}

static const char *find_template(const struct grammar *grammar, const char *name)
{
	for (size_t i = 0; i < GRAMMAR_TABLES; i++)
		for (const struct rule *rule = grammar->tables[i]; rule && rule->name; rule++)
			if (!strcmp(rule->name, name))
				return rule->template;
	return NULL;
}

static void expand_rule(struct grammar *grammar, const char *name, bool once, struct buffer *out)
{
	const char *template = find_template(grammar, name);
	struct piece text = { template, template ? strchr(template, '\0') : NULL };
	u64 draw = once ? 0 : random_next(&grammar->random);

	if (template && once)
		expand_once(grammar, name, text, out);
	else if (template)
		expand_choice(grammar, text, draw, out);
	else if (!strcmp(name, "clock"))
		buffer_append_decimal(out,
				      CLOCK_START + (grammar->clock += 1 + draw % LONGEST_STEP));
	else if (!strcmp(name, "late"))
		buffer_append_decimal(out, CLOCK_START + grammar->clock - draw % LONGEST_DELAY);
	else if (!strcmp(name, "leap"))
		grammar->clock += draw % LONGEST_LEAP;
	else
		assert(!"the grammar has no such rule");
}

static void expand_and_keep(struct grammar *grammar, const char *name, struct buffer *out)
{
	size_t start = out->count;

	expand_rule(grammar, name, false, out);
	vector_push(&grammar->kept, { arena_copy_text(&grammar->arena, name),
				      arena_copy_text(&grammar->arena, buffer_text(out) + start) });
}

static void recall(struct grammar *grammar, const char *name, struct buffer *out)
{
	for (size_t i = grammar->kept.count; i--;) {
		if (!strcmp(grammar->kept.items[i].name, name)) {
			buffer_append_text(out, grammar->kept.items[i].template);
			return;
		}
	}
	expand_and_keep(grammar, name, out);
}

/* For text that starts at a $ or an @. Gives what follows the name. */
static const char *expand_reference(struct grammar *grammar, const char *text, struct buffer *out)
{
	const char *start = text + 1 + (text[1] == '!' || text[1] == '=');
	size_t length = strspn(start, "abcdefghijklmnopqrstuvwxyz_");
	AUTO_FREE char *name = memory_format("%.*s", (int)length, start);

	if (text[1] == '!')
		expand_and_keep(grammar, name, out);
	else if (text[1] == '=')
		recall(grammar, name, out);
	else
		expand_rule(grammar, name, *text == '@', out);
	return start + length;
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
			text.start = expand_reference(grammar, text.start - 1, out);
		} else if (first == '`') {
			buffer_append(out, text.start++, 1);
		} else {
			buffer_append(out, &first, 1);
		}
	}
}

void grammar_expand(struct grammar *grammar, const char *template, struct buffer *out)
{
	expand(grammar, (struct piece){ template, strchr(template, '\0') }, out);
}

const char *grammar_text(struct grammar *grammar, const char *template)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	grammar_expand(grammar, template, &text);
	return arena_copy_text(&grammar->arena, buffer_text(&text));
}

bool grammar_has(const struct grammar *grammar, const char *name)
{
	return find_template(grammar, name);
}

void grammar_destroy(struct grammar *grammar)
{
	vector_destroy(&grammar->kept);
	arena_destroy(&grammar->arena);
}
