#include "replay/timeline.h"
#include "base/random.h"
#include "tests/support/test.h"

enum {
	EPOCHS = 6,
	MOST_CHANGES = 12,
	TIMES = 16,
};

TEST(a_moment_carries_on_from_the_last)
{
	CLEANUP(timeline_destroy) struct timeline timeline;

	timeline_create(&timeline);
	timeline_begin_epoch(&timeline, 0, false);
	assert_int_equal(timeline_find(&timeline, 0, 5, 0)->running, 1);

	struct moment *moment = timeline_add(&timeline, 10, 1);
	moment->kernel_space = 7;
	moment->running = 3;
	timeline_add(&timeline, 20, 2);
	timeline_begin_epoch(&timeline, 1, false);

	/* A late sample sees all that earlier epochs did, although they are forgotten. */
	const struct moment *found = timeline_find(&timeline, 1, 5, 3);
	assert_int_equal(found->version, 2);
	assert_int_equal(found->kernel_space, 7);
	assert_int_equal(found->running, 3);
	assert_int_equal(timeline.moments.count, 1);
}

/* The model: a sample's version is the number of changes that sort before it. */
struct place {
	u64 epoch, time, sequence;
};

struct places VECTOR(struct place);

static u64 count_before(const struct places *changes, struct place sample)
{
	u64 count = 0;

	vector_each(change, changes)
		count += change->epoch != sample.epoch ? change->epoch < sample.epoch
			 : change->time != sample.time ? change->time < sample.time
						       : change->sequence < sample.sequence;
	return count;
}

static void add_changes(struct timeline *timeline, struct places *changes, struct random *random,
			u64 epoch)
{
	u64 time = 0;

	for (u64 left = random_below(random, MOST_CHANGES); left; left--) {
		u64 sequence = 2 * changes->count + 1;

		time += random_below(random, 3);
		timeline_add(timeline, time, sequence);
		vector_push(changes, { epoch, time, sequence });
	}
}

TEST(samples_in_any_order_find_the_last_change_before_them)
{
	for (u64 seed = 0; seed < 100; seed++) {
		CLEANUP(timeline_destroy) struct timeline timeline;
		CLEANUP(vector_destroy) struct places changes = { 0 };
		struct random random = { seed };
		u64 first_kept = random_below(&random, EPOCHS);

		timeline_create(&timeline);
		for (u64 epoch = 0; epoch < EPOCHS; epoch++) {
			u64 kept = epoch > first_kept ? epoch - first_kept + 1 : 1;

			timeline_begin_epoch(&timeline, epoch, kept > 1);
			add_changes(&timeline, &changes, &random, epoch);
			for (int i = 0; i < 200; i++) {
				struct place at = { epoch - random_below(&random, kept) };

				at.time = random_below(&random, TIMES);
				at.sequence = 2 * random_below(&random, changes.count + 1);
				const struct moment *found =
					timeline_find(&timeline, at.epoch, at.time, at.sequence);
				assert_int_equal(found->version, count_before(&changes, at));
			}
		}
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_moment_carries_on_from_the_last),
		cmocka_unit_test(samples_in_any_order_find_the_last_change_before_them),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
