#include "aggregate/contract.h"

#include "aggregate/contract_fixture.h"
#include "aggregate/internal.h"
#include "base/buffer.h"
#include "base/random.h"

enum {
	RANDOM_ROUNDS = 60,
	LARGE_KEYS = 70000, /* past any table that fits a cache, and past 16-bit indexes */
	MOST_BATCH = 2 * FOLD_BATCH_ROWS + 2,
};

static const struct engine_layout usual_layout = { 2, 2, 1, 1 };

static void append_row(struct buffer *out, const struct rows *rows, size_t index)
{
	if (index >= rows->count) {
		buffer_append_text(out, " nothing");
		return;
	}
	for (u32 i = 0; i < engine_row_words(&rows->layout); i++)
		buffer_format(out, i < rows->layout.keys ? " %#" PRIx64 : " %" PRIu64,
			      rows_at(rows, index)[i]);
}

struct error *contract_compare(const struct rows *expected, const struct rows *actual)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	size_t size = engine_row_words(&expected->layout) * sizeof(u64), i = 0;

	while (i < MIN(expected->count, actual->count) &&
	       !memcmp(rows_at(expected, i), rows_at(actual, i), size))
		i++;
	if (i == expected->count && i == actual->count)
		return NULL;
	buffer_format(&text, "row %zu of %zu should be", i + 1, expected->count);
	append_row(&text, expected, i);
	buffer_append_text(&text, ", but is");
	append_row(&text, actual, i);
	return error_create(ERROR_SYSTEM, "%s", buffer_text(&text));
}

/* One table of the engine under test. */
struct subject {
	const struct engine *engine;
	void *table;
};

static struct subject subject_create(struct aggregator *aggregator,
				     const struct contract_fixture *fixture)
{
	const struct engine *engine = aggregator->engine;

	return (struct subject){ engine, engine->create(&fixture->tape.layout,
							&aggregator->allocator.interface) };
}

static void subject_destroy(struct subject *subject)
{
	if (subject->table)
		subject->engine->destroy(subject->table);
}

static enum engine_status subject_play(struct subject *subject, const struct tape *tape,
				       size_t batch)
{
	return subject->table ? tape_play(tape, subject->engine, subject->table, batch)
			      : ENGINE_NO_MEMORY;
}

static struct error *expect_status(const char *call, enum engine_status actual,
				   enum engine_status expected)
{
	if (actual == expected)
		return NULL;
	return error_create(ERROR_SYSTEM, "%s gave status %d instead of %d", call, actual,
			    expected);
}

static enum engine_status collect(void *tape, const u64 *rows, size_t count)
{
	tape_append(tape, rows, count);
	return ENGINE_OK;
}

static struct error *compare_collected(const struct contract_fixture *fixture,
				       const struct tape *collected)
{
	struct rows actual =
		rows_of(collected->words.items, tape_rows(collected), collected->layout);

	return contract_compare(&fixture->expected, &actual);
}

static struct error *expect_rows(struct subject *subject, const struct contract_fixture *fixture)
{
	CLEANUP(tape_destroy) struct tape collected = { .layout = fixture->tape.layout };

	TRY(expect_status("drain", subject->engine->drain(subject->table, collect, &collected),
			  ENGINE_OK));
	return compare_collected(fixture, &collected);
}

static struct error *run_fixture(struct aggregator *aggregator,
				 const struct contract_fixture *fixture, size_t batch)
{
	CLEANUP(subject_destroy) struct subject subject = subject_create(aggregator, fixture);
	const u64 unused[ENGINE_MAX_WORDS] = { 0 };

	TRY(expect_status("create or add", subject_play(&subject, &fixture->tape, batch),
			  ENGINE_OK));
	TRY(expect_status("adding no rows", subject.engine->add(subject.table, unused, 0),
			  ENGINE_OK));
	return expect_rows(&subject, fixture);
}

static struct error *run_recipe(struct aggregator *aggregator, struct fixture_recipe recipe)
{
	CLEANUP(contract_fixture_destroy) struct contract_fixture fixture = { 0 };
	const struct engine_layout *layout = &recipe.layout;

	TRY(contract_fixture_create(&fixture, recipe));
	return error_prefix(run_fixture(aggregator, &fixture, FOLD_BATCH_ROWS),
			    "%zu rows of %u keys, %u sums, %u minimums and %u maximums",
			    recipe.rows, layout->keys, layout->sums, layout->minimums,
			    layout->maximums);
}

static struct error *check_tiny(struct aggregator *aggregator)
{
	for (size_t rows = 0; rows <= 40; rows++)
		TRY(run_recipe(aggregator,
			       (struct fixture_recipe){ usual_layout, KEYS_RANDOM, rows, 30 }));
	return NULL;
}

static struct error *check_random(struct aggregator *aggregator)
{
	for (u64 seed = 1; seed <= RANDOM_ROUNDS; seed++) {
		struct random random = { seed };
		struct fixture_recipe recipe = { .pattern = seed % KEY_PATTERNS, .seed = seed };

		recipe.layout.keys = 1 + random_below(&random, 5);
		recipe.layout.sums = random_below(&random, 6);
		recipe.layout.minimums = random_below(&random, 3);
		recipe.layout.maximums = random_below(&random, 3);
		recipe.rows = random_below(&random, BIT(4 + seed % 11));
		recipe.keys = 1 + random_below(&random, BIT(random_below(&random, 16)));
		TRY(error_prefix(run_recipe(aggregator, recipe), "seed %" PRIu64, seed));
	}
	return NULL;
}

static struct error *check_extreme_keys(struct aggregator *aggregator)
{
	for (u32 keys = 1; keys <= 4; keys++)
		TRY(run_recipe(aggregator,
			       (struct fixture_recipe){ { keys, 1 }, KEYS_EXTREME, 10000, 5000 }));
	return NULL;
}

static struct error *check_extreme_values(struct aggregator *aggregator)
{
	return run_recipe(aggregator, (struct fixture_recipe){ usual_layout, KEYS_DENSE, 10000,
							       4000, .extreme_values = true });
}

static struct error *check_widths(struct aggregator *aggregator)
{
	static const struct engine_layout layouts[] = {
		{ 1 },
		{ ENGINE_MAX_WORDS },
		{ 1, ENGINE_MAX_WORDS - 1 },
		{ 16, 16, 16, 16 },
		{ 1, 0, 1, 0 },
		{ 1, 0, 0, 1 },
	};

	for (size_t i = 0; i < ARRAY_SIZE(layouts); i++)
		TRY(run_recipe(aggregator,
			       (struct fixture_recipe){ layouts[i], KEYS_ONE_BIT, 5000, 5000 }));
	return NULL;
}

static struct error *check_large(struct aggregator *aggregator)
{
	return run_recipe(aggregator, (struct fixture_recipe){ usual_layout, KEYS_RANDOM, 150000,
							       2 * LARGE_KEYS });
}

static struct error *check_batches(struct aggregator *aggregator)
{
	CLEANUP(contract_fixture_destroy) struct contract_fixture fixture = { 0 };
	CLEANUP(contract_fixture_destroy) struct contract_fixture whole = { 0 };

	TRY(contract_fixture_create(
		&fixture, (struct fixture_recipe){ usual_layout, KEYS_RANDOM, 1000, 300 }));
	for (size_t batch = 1; batch <= MOST_BATCH; batch++)
		TRY(error_prefix(run_fixture(aggregator, &fixture, batch), "batches of %zu",
				 batch));
	TRY(contract_fixture_create(
		&whole, (struct fixture_recipe){ usual_layout, KEYS_RANDOM, 20000, 9000 }));
	return error_prefix(run_fixture(aggregator, &whole, 20000), "all rows in one batch");
}

static int compare_rows(const void *a, const void *b, void *direction)
{
	return *(int *)direction * engine_compare(a, b, usual_layout.keys);
}

static struct error *check_orders(struct aggregator *aggregator)
{
	CLEANUP(contract_fixture_destroy) struct contract_fixture fixture = { 0 };

	TRY(contract_fixture_create(
		&fixture, (struct fixture_recipe){ usual_layout, KEYS_DENSE, 12000, 8000 }));
	for (int direction = -1; direction <= 1; direction += 2) {
		qsort_r(fixture.tape.words.items, tape_rows(&fixture.tape),
			engine_row_words(&usual_layout) * sizeof(u64), compare_rows, &direction);
		TRY(error_prefix(run_fixture(aggregator, &fixture, FOLD_BATCH_ROWS), "%s keys",
				 direction < 0 ? "descending" : "ascending"));
	}
	return NULL;
}

static struct error *check_merge(struct aggregator *aggregator)
{
	CLEANUP(contract_fixture_destroy) struct contract_fixture fixture = { 0 };

	TRY(contract_fixture_create(
		&fixture, (struct fixture_recipe){ usual_layout, KEYS_RANDOM, 20000, 9000 }));

	CLEANUP(subject_destroy) struct subject from = subject_create(aggregator, &fixture);
	CLEANUP(subject_destroy) struct subject into = subject_create(aggregator, &fixture);
	struct tape half = fixture.tape;

	half.words.count /= 2;
	TRY(expect_status("add", subject_play(&from, &half, FOLD_BATCH_ROWS), ENGINE_OK));
	half.words.items += half.words.count;
	TRY(expect_status("add", subject_play(&into, &half, FOLD_BATCH_ROWS), ENGINE_OK));
	TRY(expect_status("drain", from.engine->drain(from.table, into.engine->add, into.table),
			  ENGINE_OK));
	return expect_rows(&into, &fixture);
}

struct refusal {
	enum engine_status status;
	size_t calls;
};

static enum engine_status refuse(void *context, const u64 *rows UNUSED, size_t count UNUSED)
{
	struct refusal *refusal = context;

	refusal->calls++;
	return refusal->status;
}

static struct error *check_stopped_sink(struct aggregator *aggregator)
{
	CLEANUP(contract_fixture_destroy) struct contract_fixture fixture = { 0 };

	TRY(contract_fixture_create(
		&fixture, (struct fixture_recipe){ usual_layout, KEYS_RANDOM, 10000, 9000 }));
	for (enum engine_status status = ENGINE_NO_MEMORY; status <= ENGINE_STOPPED; status++) {
		CLEANUP(subject_destroy)
		struct subject subject = subject_create(aggregator, &fixture);
		struct refusal refusal = { status };

		TRY(expect_status("add", subject_play(&subject, &fixture.tape, FOLD_BATCH_ROWS),
				  ENGINE_OK));
		TRY(expect_status("drain", subject.engine->drain(subject.table, refuse, &refusal),
				  status));
		if (refusal.calls != 1)
			return error_create(ERROR_SYSTEM,
					    "a sink that refused was called %zu times",
					    refusal.calls);
	}
	return NULL;
}

/* The engine may do without the memory, but then its rows must be right. */
static struct error *run_starved(struct aggregator *aggregator,
				 const struct contract_fixture *fixture)
{
	CLEANUP(subject_destroy) struct subject subject = subject_create(aggregator, fixture);
	CLEANUP(tape_destroy) struct tape collected = { .layout = fixture->tape.layout };
	enum engine_status status = subject_play(&subject, &fixture->tape, FOLD_BATCH_ROWS);

	if (status == ENGINE_OK)
		status = subject.engine->drain(subject.table, collect, &collected);
	if (status == ENGINE_OK)
		return compare_collected(fixture, &collected);
	return expect_status("add or drain", status, ENGINE_NO_MEMORY);
}

static struct error *check_refused_memory(struct aggregator *aggregator)
{
	CLEANUP(contract_fixture_destroy) struct contract_fixture fixture = { 0 };
	struct allocator *allocator = &aggregator->allocator;

	TRY(contract_fixture_create(
		&fixture, (struct fixture_recipe){ usual_layout, KEYS_RANDOM, 10000, 6000 }));
	TRY(run_fixture(aggregator, &fixture, FOLD_BATCH_ROWS));

	/* Every allocation in turn, or a spread of them for an engine that makes one per key. */
	u64 total = allocator->allocations;

	for (u64 nth = 1; nth <= total; nth += nth < 100 ? 1 : 1 + total / 50) {
		allocator->refuse_from = allocator->allocations + nth;
		TRY(error_prefix(run_starved(aggregator, &fixture),
				 "allocation %" PRIu64 " refused", nth));
	}
	return NULL;
}

static struct error *check_memory_returned(struct aggregator *aggregator)
{
	CLEANUP(contract_fixture_destroy) struct contract_fixture fixture = { 0 };

	TRY(contract_fixture_create(
		&fixture, (struct fixture_recipe){ usual_layout, KEYS_RANDOM, 10000, 9000 }));

	UNUSED CLEANUP(subject_destroy) struct subject empty = subject_create(aggregator, &fixture);
	CLEANUP(subject_destroy) struct subject full = subject_create(aggregator, &fixture);

	TRY(expect_status("add", subject_play(&full, &fixture.tape, FOLD_BATCH_ROWS), ENGINE_OK));

	/* The keys are random, so no way of storing them takes less than a byte each. */
	if (aggregator->allocator.live_bytes < fixture.expected.count)
		return error_create(ERROR_SYSTEM,
				    "%zu keys are held in %" PRIu64 " bytes from the allocator",
				    fixture.expected.count, aggregator->allocator.live_bytes);
	return NULL;
}

static const struct {
	const char *name;
	struct error *(*run)(struct aggregator *aggregator);
} checks[] = {
	{ "empty and tiny tables", check_tiny },
	{ "random tables equal the reference", check_random },
	{ "no key is reserved, and keys are unsigned", check_extreme_keys },
	{ "sums saturate, and values are unsigned", check_extreme_values },
	{ "the narrowest and widest rows", check_widths },
	{ "a large table", check_large },
	{ "batch size changes nothing", check_batches },
	{ "row order changes nothing", check_orders },
	{ "draining into another table merges", check_merge },
	{ "a sink can stop the drain", check_stopped_sink },
	{ "refused memory is reported", check_refused_memory },
	{ "all memory is the allocator's, and goes back without a drain", check_memory_returned },
};

size_t contract_count(void)
{
	return ARRAY_SIZE(checks);
}

const char *contract_name(size_t index)
{
	return checks[index].name;
}

struct error *contract_run(size_t index, const char *engine_name)
{
	CLEANUP(aggregator_cleanup) struct aggregator *aggregator = NULL;

	TRY(aggregator_create(engine_name, &aggregator));
	TRY(checks[index].run(aggregator));

	const struct allocator *allocator = &aggregator->allocator;

	if (allocator->live_blocks || allocator->live_bytes)
		return error_create(ERROR_SYSTEM,
				    "%" PRId64 " blocks and %" PRId64 " bytes were not released",
				    (s64)allocator->live_blocks, (s64)allocator->live_bytes);
	return NULL;
}
