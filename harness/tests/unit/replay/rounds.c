#include "replay/rounds.h"
#include "base/random.h"
#include "tests/support/test.h"

/* An item's bytes are its sequence number. */
static void hold(struct rounds *rounds, u64 time, u64 sequence)
{
	struct epoch *epoch = rounds_place(rounds, time);

	epoch_hold(epoch, &epoch->changes, (struct held){ time, sequence },
		   (struct span){ (const u8 *)&sequence, sizeof(sequence) });
}

static void release(struct rounds *rounds, struct held_list *out)
{
	rounds_sort(rounds, &rounds->now.changes);
	vector_each(held, &rounds->now.changes) {
		assert_memory_equal(rounds->now.bytes.items + held->at, &held->sequence,
				    sizeof(held->sequence));
		vector_push(out, *held);
	}
	rounds_advance(rounds);
}

/* In both texts a digit is an item with that time, and a bar ends a round. */
static void check_stream(const char *stream, const char *expected)
{
	CLEANUP(rounds_destroy) struct rounds rounds = { 0 };
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	for (const char *c = stream; *c; c++) {
		CLEANUP(vector_destroy) struct held_list out = { 0 };

		if (*c != '|') {
			hold(&rounds, *c - '0', c - stream);
			continue;
		}
		release(&rounds, &out);
		vector_each(held, &out)
			buffer_format(&text, "%" PRIu64, held->time);
		buffer_append_text(&text, "|");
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

static void assert_in_order(const struct held_list *list, size_t count)
{
	assert_int_equal(list->count, count);
	for (size_t i = 1; i < count; i++) {
		const struct held *before = &list->items[i - 1], *after = &list->items[i];

		assert_true(before->time < after->time ||
			    (before->time == after->time && before->sequence < after->sequence));
	}
}

TEST(a_stream_at_most_one_round_late_comes_out_in_order)
{
	const u64 span = 40;

	for (u64 seed = 0; seed < 50; seed++) {
		CLEANUP(rounds_destroy) struct rounds rounds = { 0 };
		CLEANUP(vector_destroy) struct held_list out = { 0 };
		struct random random = { seed };
		u64 sequence = 0;

		for (u64 round = 1; round <= 20; round++) {
			for (u64 left = random_below(&random, 100); left; left--)
				hold(&rounds, round * span + random_below(&random, 2 * span),
				     sequence++);
			release(&rounds, &out);
		}
		release(&rounds, &out);
		assert_in_order(&out, sequence);
	}
}

static bool holds(struct time_range range, u64 time)
{
	return time - range.first < range.count;
}

TEST(the_ranges_hold_the_times_of_each_epoch_that_are_not_late)
{
	CLEANUP(rounds_destroy) struct rounds rounds = { 0 };

	hold(&rounds, 10, 0);
	rounds_advance(&rounds);
	hold(&rounds, 20, 1);
	rounds_advance(&rounds);
	for (u64 time = 0; time < 30; time++) {
		assert_int_equal(holds(rounds_range(&rounds, &rounds.now), time),
				 time >= 10 && time <= 20);
		assert_int_equal(holds(rounds_range(&rounds, &rounds.next), time), time > 20);
	}
	assert_false(holds(rounds_range(&rounds, &rounds.next), UINT64_MAX));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_round_releases_up_to_the_newest_time_of_the_one_before),
		cmocka_unit_test(time_zero_acts_at_once),
		cmocka_unit_test(an_item_that_is_two_rounds_late_is_still_released),
		cmocka_unit_test(an_empty_round_keeps_the_limit),
		cmocka_unit_test(a_stream_at_most_one_round_late_comes_out_in_order),
		cmocka_unit_test(the_ranges_hold_the_times_of_each_epoch_that_are_not_late),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
