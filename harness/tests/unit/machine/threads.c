#include "machine/threads.h"
#include "tests/support/test.h"

#define SPACE 7
#define OTHER_SPACE 8

static void name(struct threads *threads, s32 pid, s32 tid, const char *text, u64 version)
{
	threads_rename(threads, threads_view(threads, pid, tid, version).thread,
		       (struct span){ (const u8 *)text, strlen(text) }, version);
}

static void map(struct threads *threads, s32 pid, s32 tid, u32 space, u64 version)
{
	threads_set_space(threads, threads_view(threads, pid, tid, version).thread, space, version);
}

/* The name that a row shows for a sample of that version. */
static const char *shown(struct threads *threads, s32 pid, s32 tid, u64 version)
{
	u32 comm = threads_comm_final(threads, threads_view(threads, pid, tid, version).comm);

	return threads_name(threads, comm);
}

/* Process 10 is called "parent" from version 1, and has SPACE from version 2. */
static void create_with_parent(struct threads *threads)
{
	threads_create(threads);
	name(threads, 10, 10, "parent", 1);
	map(threads, 10, 10, SPACE, 2);
}

TEST(a_thread_without_a_name_goes_by_its_tid)
{
	CLEANUP(threads_destroy) struct threads threads;

	threads_create(&threads);
	assert_string_equal(shown(&threads, 0, 0, 0), "swapper");
	assert_string_equal(shown(&threads, 5, 6, 0), ":6");
	assert_string_equal(shown(&threads, -1, -1, 0), ":-1");
}

TEST(only_the_first_name_reaches_back)
{
	CLEANUP(threads_destroy) struct threads threads;

	threads_create(&threads);
	name(&threads, 5, 5, "first", 2);
	name(&threads, 5, 5, "second", 4);
	assert_string_equal(shown(&threads, 5, 5, 1), "first");
	assert_string_equal(shown(&threads, 5, 5, 3), "first");
	assert_string_equal(shown(&threads, 5, 5, 4), "second");

	struct thread_view view = threads_view(&threads, 5, 5, 1);
	u32 then = threads_comm_then(&threads, view.comm);
	u32 last = threads_last_name(&threads, view.thread);
	assert_string_equal(threads_name(&threads, then), ":5");
	assert_string_equal(threads_name(&threads, last), "second");
}

TEST(a_thread_shares_its_leaders_maps_but_not_its_name)
{
	CLEANUP(threads_destroy) struct threads threads;

	create_with_parent(&threads);
	assert_int_equal(threads_view(&threads, 10, 11, 2).space, SPACE);
	assert_string_equal(shown(&threads, 10, 11, 2), ":11");
	map(&threads, 10, 11, OTHER_SPACE, 3);
	assert_int_equal(threads_view(&threads, 10, 10, 3).space, OTHER_SPACE);
	assert_int_equal(threads_view(&threads, 10, 10, 1).space, 0);
}

TEST(a_pid_is_learnt_only_if_none_was_known)
{
	CLEANUP(threads_destroy) struct threads threads;

	create_with_parent(&threads);
	assert_int_equal(threads_view(&threads, -1, 11, 2).space, 0);
	assert_int_equal(threads_view(&threads, 10, 11, 2).space, SPACE);
	assert_int_equal(threads_view(&threads, 99, 11, 2).space, SPACE);
}

TEST(a_forked_process_has_its_parents_name_and_a_copy_of_its_maps)
{
	CLEANUP(threads_destroy) struct threads threads;

	create_with_parent(&threads);
	threads_fork(&threads, &(struct fork){ 20, 10, 20, 10, .copy_maps = true }, 3);
	threads_fork(&threads, &(struct fork){ 30, 10, 30, 10, .copy_maps = false }, 4);
	threads_fork(&threads, &(struct fork){ 10, 10, 11, 10, .copy_maps = true }, 5);
	map(&threads, 10, 10, OTHER_SPACE, 6);
	assert_string_equal(shown(&threads, 20, 20, 6), "parent");
	assert_int_equal(threads_view(&threads, 20, 20, 6).space, SPACE);
	assert_int_equal(threads_view(&threads, 30, 30, 6).space, 0);
	assert_int_equal(threads_view(&threads, 10, 11, 6).space, OTHER_SPACE);
}

TEST(a_fork_that_reuses_a_tid_leaves_earlier_samples_to_the_old_thread)
{
	CLEANUP(threads_destroy) struct threads threads;

	create_with_parent(&threads);
	name(&threads, 20, 20, "old", 3);
	threads_fork(&threads, &(struct fork){ 20, 10, 20, 10 }, 4);
	threads_fork(&threads, &(struct fork){ 30, 10, 30, 10 }, 5);
	assert_string_equal(shown(&threads, 20, 20, 3), "old");
	assert_string_equal(shown(&threads, 20, 20, 4), "parent");
	/* This one is first met after its successor. */
	assert_string_equal(shown(&threads, 30, 30, 4), ":30");
	assert_string_equal(shown(&threads, 30, 30, 5), "parent");
}

TEST(a_parent_with_another_pid_is_replaced)
{
	CLEANUP(threads_destroy) struct threads threads;

	create_with_parent(&threads);
	threads_fork(&threads, &(struct fork){ 20, 99, 20, 10, .copy_maps = true }, 3);
	assert_string_equal(shown(&threads, 20, 20, 3), ":20");
	assert_int_equal(threads_view(&threads, 20, 20, 3).space, 0);
	assert_string_equal(shown(&threads, 99, 10, 3), ":10");
	assert_string_equal(shown(&threads, 10, 10, 2), "parent");
}

/* Callers cache a view for as long as it says. */
TEST(a_view_holds_for_every_version_that_it_claims)
{
	CLEANUP(threads_destroy) struct threads threads;
	const u64 last_version = 14;

	create_with_parent(&threads);
	name(&threads, 10, 10, "renamed", 5);
	map(&threads, 10, 11, OTHER_SPACE, 8);
	threads_fork(&threads, &(struct fork){ 10, 1, 10, 1 }, 11);
	for (u64 version = 0; version <= last_version; version++) {
		struct thread_view view = threads_view(&threads, 10, 10, version);

		assert_in_range(version, view.since, view.until - 1);
		assert_true(view.until <= last_version + 1);
		for (u64 other = view.since; other < view.until; other++) {
			struct thread_view same = threads_view(&threads, 10, 10, other);

			assert_int_equal(same.thread, view.thread);
			assert_int_equal(same.comm, view.comm);
			assert_int_equal(same.space, view.space);
		}
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_thread_without_a_name_goes_by_its_tid),
		cmocka_unit_test(only_the_first_name_reaches_back),
		cmocka_unit_test(a_thread_shares_its_leaders_maps_but_not_its_name),
		cmocka_unit_test(a_pid_is_learnt_only_if_none_was_known),
		cmocka_unit_test(a_forked_process_has_its_parents_name_and_a_copy_of_its_maps),
		cmocka_unit_test(a_fork_that_reuses_a_tid_leaves_earlier_samples_to_the_old_thread),
		cmocka_unit_test(a_parent_with_another_pid_is_replaced),
		cmocka_unit_test(a_view_holds_for_every_version_that_it_claims),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
