#include "aggregate/contract_trial.h"

#include "base/random.h"

static const u64 extreme_words[] = {
	0,	 1,	      0x7f,    0x80,	       0xff,	   UINT32_MAX,
	BIT(32), BIT(63) - 1, BIT(63), UINT64_MAX - 1, UINT64_MAX,
};

static u64 extreme_word(struct random *random)
{
	return extreme_words[random_below(random, ARRAY_SIZE(extreme_words))];
}

static void make_key(u64 *key, u32 words, enum key_style style, u64 number)
{
	struct random random = { number };

	for (u32 i = 0; i < words; i++) {
		if (style == KEYS_RANDOM)
			key[i] = random_next(&random);
		else if (style == KEYS_DENSE)
			key[i] = i + 1 == words ? number : 0;
		else if (style == KEYS_HIGH_BITS)
			key[i] = number << 47;
		else if (style == KEYS_ONE_BIT)
			key[i] = number / 64 % words == i ? BIT(number % 64) : 0;
		else
			key[i] = extreme_word(&random);
	}
}

struct error *contract_trial_create(struct contract_trial *trial, struct recipe recipe)
{
	CLEANUP(aggregator_cleanup) struct aggregator *reference = NULL;
	struct random random = { recipe.seed };
	u64 row[ENGINE_MAX_WORDS];

	*trial = (struct contract_trial){ { memory_copy_text("contract"), recipe.layout } };
	for (size_t i = 0; i < recipe.rows; i++) {
		make_key(row, recipe.layout.keys, recipe.style, random_below(&random, recipe.keys));
		for (u32 word = recipe.layout.keys; word < engine_row_words(&recipe.layout); word++)
			row[word] = recipe.extreme_values ? extreme_word(&random)
							  : random_next(&random) >> 24;
		tape_append(&trial->tape, row, 1);
	}
	TRY(aggregator_create("reference", &reference));
	return tape_fold(&trial->tape, reference, &trial->expected);
}

void contract_trial_destroy(struct contract_trial *trial)
{
	tape_destroy(&trial->tape);
	rows_destroy(&trial->expected);
}
