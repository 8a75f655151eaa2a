/*
 * Random text from a seed and a grammar. In a template:
 *
 *     <a|b|c>    one of these        $name      the rule with that name
 *     <3..9>     a number            @name      the same, but its top choice is made once per seed
 *     <3..9*a>   so many of a        $clock     a rising number; $late is a little behind it
 *
 * Rules whose names agree up to an underscore make the same `@` choice.
 */
#pragma once

#include "base/buffer.h"
#include "base/random.h"

/* A table of these ends with a row of zeros. A template is a choice, without its brackets. */
struct rule {
	const char *name, *template;
};

struct grammar {
	const struct rule *rules, *shared_rules; /* the first table wins */
	u64 seed, clock;
	struct random random;
};

void grammar_expand(struct grammar *grammar, const char *template, struct buffer *out);

/* A kind of random capture. Its rules include `query`, and those that `scenario` leaves open. */
struct family {
	const char *name;
	const struct rule *rules;
	const char
		*avoided; /* a divergence that cannot show here without hiding a fault; or NULL */
};

/* Then a row of zeros. */
extern const struct family families[];
extern const struct rule shared_rules[];
