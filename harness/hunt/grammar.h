/*
 * Random text from a seed and a grammar. In a template:
 *
 *     <a|b|c>    one of these        $name      the rule with that name
 *     <3..9>     a number            @name      the same, but its top choice is made once per seed
 *     <3..9*a>   so many of a        $!name     the same as $name, and the text is kept
 *     `<         that character      $=name     the text that was last kept
 *
 * $clock is a rising number, $late is a little behind it, and $leap makes it jump by up to 4 ms.
 * Rules whose names agree up to an underscore make the same `@` choice.
 */
#pragma once

#include "base/arena.h"
#include "base/buffer.h"
#include "base/random.h"

#define GRAMMAR_TABLES 6

/* A table of these ends with a row of zeros. A template is a choice, without its brackets. */
struct rule {
	const char *name, *template;
};

/*
 * Choices that are dealt like cards: in n turns running, a choice of n takes each alternative once.
 * The salt shuffles them. With a salt of 0 they are drawn at random.
 */
struct deal {
	u64 salt, turn;
};

/* Set the first three, and leave the rest zeros. The deals may be set at any time. */
struct grammar {
	const struct rule
		*tables[GRAMMAR_TABLES]; /* the first that has a rule wins; any may be NULL */
	u64 seed;
	struct random random;
	struct deal once_deal, deal; /* for the `@` choices; for the others */

	u64 clock;
	struct VECTOR(struct rule) kept;
	struct arena arena;
};

void grammar_expand(struct grammar *grammar, const char *template, struct buffer *out);

/* The same, as a text that lives as long as the grammar. */
const char *grammar_text(struct grammar *grammar, const char *template);

bool grammar_has(const struct grammar *grammar, const char *name);

void grammar_destroy(struct grammar *grammar);
