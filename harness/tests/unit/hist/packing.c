#include "hist/packing.h"
#include "tests/support/test.h"

TEST(the_first_number_leads_and_later_ones_fill_gaps)
{
	struct packing packing = { 0 };
	struct packed first = packing_add(&packing, 40), wide = packing_add(&packing, 64),
		      filler = packing_add(&packing, 24), none = packing_add(&packing, 0);
	u64 row[2] = { 0 };

	assert_int_equal(packing.words, 2);
	packed_put(&first, row, 1);
	packed_put(&wide, row, UINT64_MAX);
	packed_put(&filler, row, 2);
	packed_put(&none, row, 3);
	assert_int_equal(row[0], BIT(24) | 2);
	assert_int_equal(packed_get(&wide, row), UINT64_MAX);
	assert_int_equal(packed_get(&none, row), 0);
}

TEST(a_number_never_touches_its_neighbours)
{
	struct packing packing = { 0 };
	struct packed parts[64];
	u64 row[ENGINE_MAX_WORDS] = { 0 };

	for (unsigned i = 0; i < ARRAY_SIZE(parts); i++) {
		parts[i] = packing_add(&packing, i + 1);
		packed_put(&parts[i], row, UINT64_MAX);
	}
	for (unsigned i = 0; i < ARRAY_SIZE(parts); i += 2)
		packed_put(&parts[i], row, 0);
	for (unsigned i = 0; i < ARRAY_SIZE(parts); i++)
		assert_int_equal(packed_get(&parts[i], row), i % 2 ? UINT64_MAX >> (63 - i) : 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_first_number_leads_and_later_ones_fill_gaps),
		cmocka_unit_test(a_number_never_touches_its_neighbours),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
