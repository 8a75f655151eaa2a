#include "base/sort.h"
#include "base/memory.h"
#include "base/random.h"
#include "tests/support/test.h"

/* Sorts words that vary in the bits of `mask`: they must rise, ties keep order, none be lost. */
static void check_sort(struct random *random, size_t count, u64 mask)
{
	AUTO_FREE u64 *words = memory_allocate(count + 1, sizeof(*words));
	AUTO_FREE struct sort_item *items = memory_allocate(count + 1, sizeof(*items));
	AUTO_FREE struct sort_item *spare = memory_allocate(count + 1, sizeof(*spare));
	u64 fixed = random_next(random) & ~mask;

	for (size_t i = 0; i < count; i++) {
		words[i] = fixed | (random_next(random) & mask);
		items[i] = (struct sort_item){ words[i], i };
	}
	sort_items(items, spare, count);
	for (size_t i = 0; i < count; i++) {
		assert_true(items[i].index < count);
		assert_int_equal(items[i].word, words[items[i].index]);
		if (i && items[i - 1].word == items[i].word)
			assert_true(items[i - 1].index < items[i].index);
		else if (i)
			assert_true(items[i - 1].word < items[i].word);
	}
}

TEST(every_small_count_is_sorted)
{
	struct random random = { 1 };

	for (size_t count = 0; count < 300; count++) {
		check_sort(&random, count, UINT64_MAX);
		check_sort(&random, count, 3);
	}
}

TEST(words_may_differ_in_any_one_bit)
{
	struct random random = { 2 };

	for (unsigned bit = 0; bit < 64; bit++)
		check_sort(&random, 500, BIT(bit));
}

TEST(large_lists_are_sorted_at_every_digit)
{
	static const u64 masks[] = { 0, 0x1ff, 0x8000000000000001, 0x0101010101010101, UINT64_MAX };
	struct random random = { 3 };

	for (size_t i = 0; i < ARRAY_SIZE(masks); i++)
		check_sort(&random, 40000, masks[i]);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_small_count_is_sorted),
		cmocka_unit_test(words_may_differ_in_any_one_bit),
		cmocka_unit_test(large_lists_are_sorted_at_every_digit),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
