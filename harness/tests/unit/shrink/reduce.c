#include "shrink/reduce.h"
#include "tests/support/test.h"

struct culprits {
	u64 modulus;
	size_t needed, tests;
};

/* Fails while enough multiples of the modulus are left. */
static struct error *test_culprits(void *context, const struct words *items, bool *fails)
{
	struct culprits *culprits = context;
	size_t found = 0;

	vector_each(item, items)
		found += *item % culprits->modulus == 0;
	*fails = found >= culprits->needed;
	return ++culprits->tests > 300 ? error_create(ERROR_LIMIT, "too many tests") : NULL;
}

static struct error *reduce_numbers(u64 count, struct culprits culprits)
{
	CLEANUP(vector_destroy) struct words items = { 0 };

	for (u64 item = 1; item <= count; item++)
		vector_push(&items, item);
	TRY(reduce(&items, test_culprits, &culprits));
	assert_int_equal(items.count, culprits.needed);
	vector_each(item, &items)
		assert_true(*item % culprits.modulus == 0 &&
			    (item == items.items || item[-1] < *item));
	return NULL;
}

TEST(scattered_culprits_are_found_in_few_tests)
{
	assert_ok(reduce_numbers(100000, (struct culprits){ 19997, 5 }));
	assert_ok(reduce_numbers(100000, (struct culprits){ 1, 7 }));
}

TEST(none_or_all_may_be_needed)
{
	assert_ok(reduce_numbers(0, (struct culprits){ 1, 0 }));
	assert_ok(reduce_numbers(9, (struct culprits){ 1, 0 }));
	assert_ok(reduce_numbers(9, (struct culprits){ 1, 9 }));
}

TEST(an_error_ends_the_reduction)
{
	assert_fails(reduce_numbers(1000, (struct culprits){ 1, 1000 }), "too many tests");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(scattered_culprits_are_found_in_few_tests),
		cmocka_unit_test(none_or_all_may_be_needed),
		cmocka_unit_test(an_error_ends_the_reduction),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
