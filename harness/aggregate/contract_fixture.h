/* The seeded inputs of the engine contract, with their right answers. For contract.c alone. */
#pragma once

#include "aggregate/tape.h"

/* How the words of a key follow from its number. */
enum key_pattern {
	KEYS_RANDOM,
	KEYS_DENSE,	/* all in the last word */
	KEYS_HIGH_BITS, /* the low bits never differ */
	KEYS_ONE_BIT,	/* in any word: the worst for a radix sort */
	KEYS_EXTREME,
	KEY_PATTERNS,
};

struct fixture_recipe {
	struct engine_layout layout;
	enum key_pattern pattern;
	size_t rows;
	u64 keys; /* at most this many are distinct */
	u64 seed;
	bool extreme_values;
};

/* A tape, and what folding it must give. */
struct contract_fixture {
	struct tape tape;
	struct rows expected;
};

/* The fixture is to be destroyed, whatever the outcome. */
struct error *contract_fixture_create(struct contract_fixture *fixture,
				      struct fixture_recipe recipe);
void contract_fixture_destroy(struct contract_fixture *fixture);
