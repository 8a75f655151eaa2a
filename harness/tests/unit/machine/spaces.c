#include "machine/spaces.h"
#include "base/random.h"
#include "tests/support/test.h"

enum {
	ADDRESSES = 64,
	CHANGES = 200,
	BIAS_PER_OBJECT = 1000,
};

/* The model of a space: the object at each address. */
struct model {
	u32 space;
	u32 objects[ADDRESSES];
};

static u32 lay(struct spaces *spaces, u32 space, u64 first, u64 last, u32 object)
{
	struct map map = { .bias = (u64)object * BIAS_PER_OBJECT, .object = object };

	return spaces_change(spaces, space, first, last, object ? &map : NULL);
}

static void assert_as_modelled(struct spaces *spaces, const struct model *model, u64 base)
{
	for (u64 i = 0; i < ADDRESSES; i++) {
		struct space_hit hit;

		spaces_search(spaces, model->space, base + i, &hit);
		assert_int_equal(hit.object, model->objects[i]);
		assert_int_equal(hit.bias, (u64)hit.object * BIAS_PER_OBJECT);
		assert_int_equal(spaces->maps.items[hit.map].object, hit.object);
		assert_true(hit.first <= base + i && base + i <= hit.last);
	}
}

/* Each change starts from any earlier space, as after a fork, and all are checked at the end. */
static void check_history(u64 seed, u64 base)
{
	CLEANUP(spaces_destroy) struct spaces spaces;
	struct model models[CHANGES] = { { EMPTY_SPACE } };
	struct random random = { seed };

	spaces_create(&spaces);
	for (u32 i = 1; i < CHANGES; i++) {
		u64 first = random_below(&random, ADDRESSES);
		u64 last = first + random_below(&random, MIN(ADDRESSES - first, 1 + seed * 2));
		u32 object = random_below(&random, 5) ? i : 0;

		models[i] = models[random_below(&random, 8) ? i - 1 : random_below(&random, i)];
		models[i].space = lay(&spaces, models[i].space, base + first, base + last, object);
		for (u64 address = first; address <= last; address++)
			models[i].objects[address] = object;
		assert_as_modelled(&spaces, &models[i], base);
	}
	for (size_t i = 0; i < CHANGES; i++)
		assert_as_modelled(&spaces, &models[i], base);
}

TEST(every_space_keeps_its_maps_at_both_ends_of_memory)
{
	for (u64 seed = 0; seed < 20; seed++) {
		check_history(seed, 0);
		check_history(seed, UINT64_MAX - ADDRESSES + 1);
	}
}

TEST(a_hit_gives_the_whole_map_or_gap)
{
	CLEANUP(spaces_destroy) struct spaces spaces;
	static const struct space_hit expected[] = {
		{ 0, 99 },
		{ 100, 139, .object = 1 },
		{ 140, 149, .object = 2 },
		{ 150, 199, .object = 1 },
		{ 200, UINT64_MAX },
	};

	spaces_create(&spaces);
	u32 space = lay(&spaces, lay(&spaces, EMPTY_SPACE, 100, 199, 1), 140, 149, 2);
	for (size_t i = 0; i < ARRAY_SIZE(expected); i++) {
		struct space_hit hit;

		spaces_search(&spaces, space, expected[i].first + 1, &hit);
		assert_int_equal(hit.first, expected[i].first);
		assert_int_equal(hit.last, expected[i].last);
		assert_int_equal(hit.object, expected[i].object);
	}
}

TEST(maps_in_address_order_cost_few_nodes_each_and_one_after_a_compaction)
{
	CLEANUP(spaces_destroy) struct spaces spaces;
	const u64 maps = 20000, page = 4096, most_nodes_each = 64;
	u32 space = EMPTY_SPACE;

	spaces_create(&spaces);
	for (u64 i = 1; i <= maps; i++)
		space = lay(&spaces, space, i * page, (i + 1) * page - 1, i);
	assert_in_range(spaces.nodes.count, maps, maps * most_nodes_each);

	CLEANUP(vector_destroy) struct map_nodes old = spaces_begin_compaction(&spaces);
	u32 kept = spaces_keep(&spaces, &old, space);

	assert_int_equal(spaces_keep(&spaces, &old, space), kept);
	assert_int_equal(spaces.nodes.count, 1 + maps);
	for (u64 i = 1; i <= maps; i++) {
		struct space_hit hit;

		spaces_search(&spaces, kept, i * page, &hit);
		assert_int_equal(hit.object, i);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_space_keeps_its_maps_at_both_ends_of_memory),
		cmocka_unit_test(a_hit_gives_the_whole_map_or_gap),
		cmocka_unit_test(
			maps_in_address_order_cost_few_nodes_each_and_one_after_a_compaction),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
