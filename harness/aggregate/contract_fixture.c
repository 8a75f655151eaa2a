#include "aggregate/contract_fixture.h"

#include "base/random.h"

static const u64 extreme_words[] = {
	0,	 1,	      0x7f,    0x80,	       0xff,	   UINT32_MAX,
	BIT(32), BIT(63) - 1, BIT(63), UINT64_MAX - 1, UINT64_MAX,
};

static u64 extreme_word(struct random *random)
{
	return extreme_words[random_below(random, ARRAY_SIZE(extreme_words))];
}

static void make_key(u64 *key, u32 words, enum key_pattern pattern, u64 number)
{
	struct random random = { number };

	for (u32 i = 0; i < words; i++) {
		if (pattern == KEYS_RANDOM)
			key[i] = random_next(&random);
		else if (pattern == KEYS_DENSE)
			key[i] = i + 1 == words ? number : 0;
		else if (pattern == KEYS_HIGH_BITS)
			key[i] = number << 47;
		else if (pattern == KEYS_ONE_BIT)
			key[i] = number / 64 % words == i ? BIT(number % 64) : 0;
		else
			key[i] = extreme_word(&random);
	}
}

struct error *contract_fixture_create(struct contract_fixture *fixture,
				      struct fixture_recipe recipe)
{
	CLEANUP(aggregator_cleanup) struct aggregator *reference = NULL;
	struct random random = { recipe.seed };
	u64 row[ENGINE_MAX_WORDS];

	*fixture = (struct contract_fixture){ { memory_copy_text("contract"), recipe.layout } };
	for (size_t i = 0; i < recipe.rows; i++) {
		make_key(row, recipe.layout.keys, recipe.pattern,
			 random_below(&random, recipe.keys));
		for (u32 word = recipe.layout.keys; word < engine_row_words(&recipe.layout); word++)
			row[word] = recipe.extreme_values ? extreme_word(&random)
							  : random_next(&random) >> 24;
		tape_append(&fixture->tape, row, 1);
	}
	TRY(aggregator_create("reference", &reference));
	return tape_fold(&fixture->tape, reference, &fixture->expected);
}

void contract_fixture_destroy(struct contract_fixture *fixture)
{
	tape_destroy(&fixture->tape);
	rows_destroy(&fixture->expected);
}
