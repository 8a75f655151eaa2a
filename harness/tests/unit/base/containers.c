#include "base/buffer.h"
#include "base/cursor.h"
#include "base/interner.h"
#include "base/notes.h"
#include "base/random.h"
#include "base/wordmap.h"
#include "tests/support/test.h"

TEST(arena_blocks_are_cleared_aligned_and_stay_put)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	const char *first = arena_format(&arena, "%s-%d", "first", 1);

	for (size_t size = 1; size < 4 * MIB; size *= 3) {
		u8 *block = arena_allocate(&arena, size, 1);

		assert_int_equal((uintptr_t)block % sizeof(u64), 0);
		assert_int_equal(block[0] | block[size - 1], 0);
		memset(block, 0xff, size);
	}
	assert_string_equal(first, "first-1");
	assert_string_equal(arena_copy(&arena, "abcdef", 3), "abc");
	assert_string_equal(arena_copy(&arena, NULL, 0), "");
}

TEST(a_buffer_formats_numbers_and_long_text)
{
	CLEANUP(buffer_destroy) struct buffer text = { 0 };

	assert_string_equal(buffer_text(&text), "");
	buffer_append_decimal(&text, 0);
	buffer_repeat(&text, ' ', 1);
	buffer_append_decimal(&text, UINT64_MAX);
	buffer_repeat(&text, ' ', 1);
	buffer_append_hex(&text, 0xab, 4);
	buffer_repeat(&text, ' ', 1);
	buffer_append_hex(&text, UINT64_MAX, 1);
	AUTO_FREE char *taken = buffer_take_text(&text);
	assert_string_equal(taken, "0 18446744073709551615 00ab ffffffffffffffff");
	buffer_format(&text, "%5000d", 7);
	assert_int_equal(strlen(buffer_text(&text)), 5000);
	assert_int_equal(*vector_last(&text), '7');
}

static int compare_words(const void *a, const void *b)
{
	return COMPARE(*(const u64 *)a, *(const u64 *)b);
}

TEST(a_vector_grows_and_sorts)
{
	CLEANUP(vector_destroy) struct words words = { 0 };
	u64 expected = 1;

	for (u64 word = 1000; word; word--)
		vector_push(&words, word);
	vector_sort(&words, compare_words);
	vector_each(word, &words)
		assert_int_equal(*word, expected++);
	assert_int_equal(expected, 1001);
}

TEST(a_wordmap_reserves_no_key)
{
	CLEANUP(wordmap_destroy) struct wordmap map = { 0 };

	assert_int_equal(wordmap_get(&map, 0), 0);
	for (u64 i = 0; i < 5000; i++)
		wordmap_set(&map, i << 40, i + 1);
	wordmap_set(&map, UINT64_MAX, 8);
	wordmap_set(&map, UINT64_MAX, 9);
	assert_int_equal(map.count, 5001);
	assert_int_equal(wordmap_get(&map, UINT64_MAX), 9);
	assert_int_equal(wordmap_get(&map, 1), 0);
	for (u64 i = 0; i < 5000; i++)
		assert_int_equal(wordmap_get(&map, i << 40), i + 1);
}

/* The hashes are at the top of their range, so that searches wrap round the end of the slots. */
TEST(a_hash_index_gives_every_number_of_a_hash)
{
	CLEANUP(hash_index_destroy) struct hash_index index = { 0 };
	const u32 hashes = 100, each = 3;

	hash_index_prepare(&index);
	for (u32 i = 0; i < hashes * each; i++) {
		struct hash_slot *slot = hash_index_first(&index, ~(i % hashes));
		u32 found = 0;

		for (; slot->number; slot = hash_index_next(&index, slot), found++)
			assert_int_equal((slot->number - 1) % hashes, i % hashes);
		assert_int_equal(found, i / hashes);
		hash_index_fill(&index, slot, ~(i % hashes), i + 1);
	}
	assert_int_equal(hash_index_first(&index, 0)->number, 0);
}

TEST(an_interner_numbers_distinct_bytes)
{
	CLEANUP(interner_destroy) struct interner interner = { 0 };

	assert_int_equal(interner_find_text(&interner, "a"), 0);
	assert_int_equal(interner_add_text(&interner, "a"), 1);
	assert_int_equal(interner_add(&interner, "a\0b", 3), 2);
	assert_int_equal(interner_add(&interner, NULL, 0), 3);
	assert_int_equal(interner_add_text(&interner, "a"), 1);
	assert_int_equal(interner_find_text(&interner, ""), 3);
	assert_int_equal(interner_span(&interner, 2).size, 3);
}

TEST(a_note_is_kept_once)
{
	CLEANUP(notes_destroy) struct notes notes = { 0 };

	notes_add(NULL, "nowhere");
	for (int i = 0; i < 4; i++)
		notes_add(&notes, "note %d", i % 2);
	assert_int_equal(notes_count(&notes), 2);
	assert_string_equal(notes_text(&notes, 1), "note 1");
}

TEST(a_cursor_reads_either_order_and_stays_failed)
{
	struct span span = { (const u8 *)"\1\2\3\4\5\6ab\0c\7", 11 };
	struct cursor cursor = cursor_over(span, !HOST_BIG_ENDIAN);

	assert_int_equal(cursor_u16(&cursor), 0x0102);
	cursor.swapped = HOST_BIG_ENDIAN;
	assert_int_equal(cursor_u32(&cursor), 0x06050403);
	assert_int_equal(cursor_text(&cursor, 4).size, 2);
	assert_int_equal(cursor_left(&cursor), 1);
	assert_int_equal(cursor_u64(&cursor), 0);
	assert_int_equal(cursor_number(&cursor, 1), 0);
	assert_true(cursor.failed);
	assert_int_equal(cursor.position, 10);

	cursor = cursor_over(span, false);
	assert_null(cursor_take(&cursor, BIT(61), 8));
}

TEST(the_generator_gives_the_published_sequence)
{
	struct random random = { 0 };

	assert_int_equal(random_next(&random), 0xe220a8397b1dcdaf);
	assert_int_equal(random_next(&random), 0x6e789e6aa1b965f4);
}

TEST(arithmetic_holds_at_the_edges)
{
	assert_int_equal(add_saturating(UINT64_MAX - 1, 2), UINT64_MAX);
	assert_int_equal(bits_get(UINT64_MAX, 0, 64), UINT64_MAX);
	assert_int_equal(bits_get(0xabcd, 4, 8), 0xbc);
	assert_true(percent_of(1, 0) == 0 && percent_of(1, 4) == 25);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(arena_blocks_are_cleared_aligned_and_stay_put),
		cmocka_unit_test(a_buffer_formats_numbers_and_long_text),
		cmocka_unit_test(a_vector_grows_and_sorts),
		cmocka_unit_test(a_wordmap_reserves_no_key),
		cmocka_unit_test(a_hash_index_gives_every_number_of_a_hash),
		cmocka_unit_test(an_interner_numbers_distinct_bytes),
		cmocka_unit_test(a_note_is_kept_once),
		cmocka_unit_test(a_cursor_reads_either_order_and_stays_failed),
		cmocka_unit_test(the_generator_gives_the_published_sequence),
		cmocka_unit_test(arithmetic_holds_at_the_edges),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
