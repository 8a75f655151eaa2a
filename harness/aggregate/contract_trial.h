/* The seeded inputs of the engine contract, with their right answers. For contract.c alone. */
#pragma once

#include "aggregate/tape.h"

/* How the words of a key follow from its number. */
enum key_style {
	KEYS_RANDOM,
	KEYS_DENSE,	/* all in the last word */
	KEYS_HIGH_BITS, /* the low bits never differ */
	KEYS_ONE_BIT,	/* in any word: the worst for a radix sort */
	KEYS_EXTREME,
	KEY_STYLES,
};

struct recipe {
	struct engine_layout layout;
	enum key_style style;
	size_t rows;
	u64 keys; /* at most this many are distinct */
	u64 seed;
	bool extreme_values;
};

/* A tape, and what folding it must give. */
struct contract_trial {
	struct tape tape;
	struct rows expected;
};

/* The trial is to be destroyed, whatever the outcome. */
struct error *contract_trial_create(struct contract_trial *trial, struct recipe recipe);
void contract_trial_destroy(struct contract_trial *trial);
