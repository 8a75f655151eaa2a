#include "bench/generator.h"

#include "base/random.h"
#include "base/text.h"

enum {
	LEAST_USUAL_ROWS = 400000,
	USUAL_ROWS_PER_KEY = 2,
	OBJECTS = 40,
	ADDRESS_STRIDE = 24, /* the mean distance between sampled addresses */
	BURST_KEYS = 4,	     /* take turns in a burst... */
	BURST_ROWS = 16,     /* ...and one is replaced about this often */
	VALUE_BITS = 20,
	SMALL_RANGE = 32,
	TEXT_SIZE = 1 << 24,
};

#define TEXT_START UINT64_C(0x401000)

/* clang-format off */
const struct shape generator_shapes[] = {
	{ "report", { 2, 2, 1, 0 }, {
		{ WORD_IDS, OBJECTS },
		{ WORD_ADDRESS } } },
	{ "memory", { 4, 2, 1, 0 }, {
		{ WORD_IDS, OBJECTS },
		{ WORD_SMALL, 2 },	/* data source */
		{ WORD_ADDRESS },
		{ WORD_SMALL, 8 } } },	/* weight */
	{ "callchain", { 4, 2, 2, 0 }, {
		{ WORD_IDS, OBJECTS },
		{ WORD_ADDRESS },
		{ WORD_HASH, 16 },	/* the chains that end at one address */
		{ WORD_HASH, 1 } } },
	{ "branch", { 8, 3, 1, 0 }, {
		{ WORD_IDS, OBJECTS },
		{ WORD_SMALL, 1 },	/* the source's object, offset and address */
		{ WORD_ADDRESS },
		{ WORD_ADDRESS, 1 },
		{ WORD_ADDRESS, 2 },	/* the target's offset and address */
		{ WORD_ADDRESS, 1 },
		{ WORD_SMALL, 4 },	/* cycles */
		{ WORD_SMALL, 1 } } },	/* the branch's classes */
	{ "c2c", { 4, 2, 0, 0 }, {
		{ WORD_IDS, OBJECTS },
		{ WORD_ADDRESS },	/* data */
		{ WORD_ADDRESS, 2 },	/* code */
		{ WORD_SMALL, 4 } } },	/* kind of access, and CPU */
	{ "futex", { 2, 2, 2, 1 }, {
		{ WORD_IDS, OBJECTS },	/* thread */
		{ WORD_ADDRESS } } },	/* lock */
	{ 0 },
};
/* clang-format on */

const char *const generator_arrivals[] = { "uniform", "zipf", "ascending", "bursty", NULL };

struct error *generator_find_shape(const char *name, const struct shape **shape)
{
	struct nearest nearest = { .typed = name };

	for (*shape = generator_shapes; (*shape)->name; ++*shape) {
		if (!strcasecmp(name, (*shape)->name))
			return NULL;
		nearest_offer(&nearest, (*shape)->name);
	}
	return nearest_error(&nearest, "shape");
}

struct error *generator_find_arrival(const char *name, enum arrival *arrival)
{
	struct nearest nearest = { .typed = name };

	for (*arrival = 0; *arrival < ARRIVAL_COUNT; ++*arrival) {
		if (!strcasecmp(name, generator_arrivals[*arrival]))
			return NULL;
		nearest_offer(&nearest, generator_arrivals[*arrival]);
	}
	return nearest_error(&nearest, "arrival");
}

u64 generator_usual_rows(u64 keys)
{
	return MAX(LEAST_USUAL_ROWS, USUAL_ROWS_PER_KEY * keys);
}

struct error *generator_check(const struct generator *generator)
{
	u64 most_rows =
		GENERATOR_BYTE_LIMIT / sizeof(u64) / engine_row_words(&generator->shape->layout);

	if (!generator->keys || generator->keys > GENERATOR_KEY_LIMIT)
		return error_create(ERROR_LIMIT, "a tape has from 1 to %d keys, not %" PRIu64,
				    GENERATOR_KEY_LIMIT, generator->keys);
	if (generator->rows < generator->keys)
		return error_create(ERROR_USAGE, "%" PRIu64 " rows cannot hold %" PRIu64 " keys",
				    generator->rows, generator->keys);
	if (generator->rows > most_rows)
		return error_create(ERROR_LIMIT,
				    "a %s tape has at most %" PRIu64 " rows, not %" PRIu64,
				    generator->shape->name, most_rows, generator->rows);
	return NULL;
}

char *generator_name(const struct generator *generator)
{
	return memory_format("%s/%s/%" PRIu64 "/%" PRIu64, generator->shape->name,
			     generator_arrivals[generator->arrival], generator->keys,
			     generator->rows);
}

/* A word ascends with its digit, which is below `word->values` unless that is 0. */
static u64 make_word(const struct shape_word *word, u64 digit, struct random *random)
{
	static const u64 ranges[] = {
		[WORD_SMALL] = SMALL_RANGE,
		[WORD_ADDRESS] = TEXT_SIZE,
		[WORD_HASH] = UINT64_MAX,
	};

	if (word->kind == WORD_IDS)
		return digit / 4 << 32 | digit;

	u64 stride = word->values ? ranges[word->kind] / word->values : ADDRESS_STRIDE;

	return (word->kind == WORD_ADDRESS ? TEXT_START : 0) + digit * stride +
	       random_below(random, stride);
}

/*
 * Each word stands for one digit of the key's number, in mixed radix. So keys ascend with their
 * numbers, and the expected rows need no sort.
 */
static void make_key(const struct generator *generator, u64 number, u64 *key)
{
	const struct shape *shape = generator->shape;
	struct random random = { 0 };
	u64 fixed = 1;

	for (u32 i = 0; i < shape->layout.keys; i++)
		fixed *= shape->key[i].values ?: 1;

	u64 open = howmany(generator->keys, fixed), place = fixed * open;

	for (u32 i = 0; i < shape->layout.keys; i++) {
		const struct shape_word *word = &shape->key[i];
		u64 radix = word->values ?: open;

		place /= radix;
		if (word->values != 1)
			random = (struct random){ hash_word(number / place) + generator->seed };
		key[i] = make_word(word, number / place % radix, &random);
	}
}

/* Chooses the number of each row's key. */
struct chooser {
	const struct generator *generator;
	struct random random;
	u32 *by_rank; /* the numbers, shuffled */
	u64 seen;     /* the first this many ranks have come */
	u32 burst[BURST_KEYS];
};

static u32 *shuffle_numbers(u64 count, struct random *random)
{
	u32 *numbers = memory_allocate(count, sizeof(*numbers));

	for (u64 i = 0; i < count; i++) {
		u64 other = random_below(random, i + 1);

		numbers[i] = numbers[other];
		numbers[other] = i;
	}
	return numbers;
}

/* Ranks 1, 2-3, 4-7 and so on are equally likely ranges, which approximates Zipf's law. */
static u64 zipf_rank(struct random *random, u64 count)
{
	u64 start = BIT(random_below(random, 64 - __builtin_clzll(count)));

	return (start - 1 + random_below(random, start)) % count;
}

static u64 choose(struct chooser *chooser, u64 row)
{
	const struct generator *generator = chooser->generator;
	struct random *random = &chooser->random;
	u64 due = row * generator->keys / generator->rows;
	u32 *burst = &chooser->burst[random_below(random, BURST_KEYS)];

	if (generator->arrival == ARRIVAL_ASCENDING)
		return due;
	/* Every key comes at least once, at evenly spaced rows. */
	if (due == chooser->seen)
		return *burst = chooser->by_rank[chooser->seen++];
	if (generator->arrival == ARRIVAL_UNIFORM)
		return random_below(random, generator->keys);
	if (generator->arrival == ARRIVAL_ZIPF)
		return chooser->by_rank[zipf_rank(random, generator->keys)];
	if (!random_below(random, BURST_ROWS))
		*burst = random_below(random, generator->keys);
	return *burst;
}

void generator_run(const struct generator *generator, struct tape *tape, struct rows *expected)
{
	const struct engine_layout *layout = &generator->shape->layout;
	u32 width = engine_row_words(layout);
	struct chooser chooser = { generator, { generator->seed } };

	chooser.by_rank = shuffle_numbers(generator->keys, &chooser.random);
	*expected = rows_of(memory_allocate(generator->keys, width * sizeof(u64)), generator->keys,
			    *layout);
	for (u64 number = 0; number < generator->keys; number++) {
		u64 *row = rows_at(expected, number);

		make_key(generator, number, row);
		memset(row + layout->keys + layout->sums, 0xff, layout->minimums * sizeof(u64));
	}
	*tape = (struct tape){ generator_name(generator), *layout };
	tape_reserve(tape, generator->rows);
	for (u64 i = 0; i < generator->rows; i++, tape->words.count += width) {
		u64 *row = tape->words.items + tape->words.count;
		u64 *folded = rows_at(expected, choose(&chooser, i));

		memcpy(row, folded, layout->keys * sizeof(u64));
		for (u32 word = layout->keys; word < width; word++)
			row[word] = random_next(&chooser.random) >> (64 - VALUE_BITS);
		engine_fold(layout, folded, row);
	}
	free(chooser.by_rank);
}
