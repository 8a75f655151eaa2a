#include "replay/rounds.h"
#include "base/buffer.h"
#include "tests/support/test.h"

#define DIGITS 10

/* In both texts a digit is an item with that time, and a bar ends a round. */
static void check_stream(const char *stream, const char *expected)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };
	struct rounds rounds = { 0 };
	size_t held[DIGITS] = { 0 };

	for (const char *c = stream; *c; c++) {
		if (*c != '|') {
			rounds_add(&rounds, *c - '0');
			held[*c - '0']++;
			continue;
		}
		for (u64 time = 0; time <= rounds.limit; held[time++] = 0)
			buffer_repeat(&text, '0' + time, held[time]);
		buffer_append_text(&text, "|");
		rounds_advance(&rounds);
	}
	assert_string_equal(buffer_text(&text), expected);
}

TEST(a_round_releases_up_to_the_newest_time_of_the_one_before)
{
	check_stream("31|524|6||", "|123|45|6|");
	check_stream("3|34||", "|33|4|");
}

TEST(time_zero_acts_at_once)
{
	check_stream("50|60||", "0|05|6|");
}

TEST(an_item_that_is_two_rounds_late_is_still_released)
{
	check_stream("4|6|18||", "|4|16|8|");
}

TEST(an_empty_round_keeps_the_limit)
{
	check_stream("5|||47||", "|5||4|7|");
}

TEST(like_times_end_at_zero_at_the_last_release_and_at_the_limit)
{
	struct rounds rounds = { 0 };

	rounds_add(&rounds, 10);
	rounds_advance(&rounds);
	rounds_add(&rounds, 20);
	rounds_advance(&rounds);
	for (u64 time = 0; time < 30; time++) {
		assert_int_equal(rounds_is_late(&rounds, time), time && time < 10);
		assert_int_equal(rounds_end_of_like_times(&rounds, time), !time	      ? 1
									  : time < 10 ? 10
									  : time <= 20
										  ? 21
										  : UINT64_MAX);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_round_releases_up_to_the_newest_time_of_the_one_before),
		cmocka_unit_test(time_zero_acts_at_once),
		cmocka_unit_test(an_item_that_is_two_rounds_late_is_still_released),
		cmocka_unit_test(an_empty_round_keeps_the_limit),
		cmocka_unit_test(like_times_end_at_zero_at_the_last_release_and_at_the_limit),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
