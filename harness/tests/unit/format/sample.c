/* Finding a sample's fields. The bytes are spelt out here, so that the writer plays no part. */
#include "format/sample.h"

#include "tests/support/test.h"

#define MARK UINT64_C(0xfeed)
#define WORDS(...) (const u64[]){ 0, __VA_ARGS__ }, sizeof((const u64[]){ 0, __VA_ARGS__ })

struct located {
	struct sample_layout layout;
	struct sample sample;
};

static const struct sample_field *locate(struct located *into, struct attr attr, const u64 *words,
					 size_t size)
{
	sample_layout_create(&into->layout, &schema_builtin, &attr, false,
			     attr.branch_sample_type & BRANCH_COUNTERS);
	return sample_locate(&into->sample, &into->layout, (const u8 *)words, size);
}

/* The last word is MARK, in a field that follows all of varying size. No shorter record will do. */
static void expect_mark(struct attr attr, const u64 *words, size_t size)
{
	struct located at;

	attr.sample_type |= BIT(SAMPLE_CGROUP);
	assert_null(locate(&at, attr, words, size));
	assert_int_equal(at.sample.end, size);
	assert_int_equal(sample_word(&at.sample, SAMPLE_CGROUP, 0), MARK);
	for (size_t kept = RECORD_HEADER_SIZE; kept < size; kept++) {
		const struct sample_field *missing = locate(&at, attr, words, kept);

		assert_non_null(missing);
		assert_in_range(sample_shortfall(&at.sample, missing, kept), 1, size - kept);
	}
}

TEST(fields_come_in_wire_order)
{
	struct attr attr = { .sample_type = BIT(SAMPLE_IP) | BIT(SAMPLE_PERIOD) |
					    BIT(SAMPLE_STREAM_ID) | BIT(SAMPLE_IDENTIFIER) };
	struct located at;

	assert_null(locate(&at, attr, WORDS(1, 2, 3, 4)));
	assert_int_equal(sample_word(&at.sample, SAMPLE_IDENTIFIER, 0), 1);
	assert_int_equal(sample_word(&at.sample, SAMPLE_IP, 0), 2);
	assert_int_equal(sample_word(&at.sample, SAMPLE_STREAM_ID, 0), 3);
	assert_int_equal(sample_word(&at.sample, SAMPLE_PERIOD, 0), 4);
	assert_int_equal(sample_word(&at.sample, SAMPLE_TIME, 77), 77);
	assert_int_equal(sample_half(&at.sample, SAMPLE_TID, 0), -1);
	assert_int_equal(sample_chain(&at.sample).count + sample_raw(&at.sample).size, 0);
}

TEST(fields_of_varying_size_are_stepped_over)
{
	struct attr registers = { .sample_type = BIT(SAMPLE_REGS_USER), .sample_regs_user = 5 };
	struct attr stack = { .sample_type = BIT(SAMPLE_STACK_USER) };
	struct attr branches = { .sample_type = BIT(SAMPLE_BRANCH_STACK),
				 .branch_sample_type = BRANCH_HW_INDEX | BRANCH_COUNTERS };

	expect_mark((struct attr){ .sample_type = BIT(SAMPLE_CALLCHAIN) }, WORDS(2, 7, 8, MARK));
	expect_mark((struct attr){ .sample_type = BIT(SAMPLE_RAW) },
		    WORDS(HOST_BIG_ENDIAN ? 12 * BIT(32) : 12, 0, MARK));
	expect_mark(registers, WORDS(0, MARK));
	expect_mark(registers, WORDS(REGISTERS_ABI_64, 7, 8, MARK));
	expect_mark(registers,
		    WORDS(REGISTERS_ABI_64 | REGISTERS_SIMD, 7, 8, 1, 2, 1, 1, 9, 9, 9, MARK));
	expect_mark(stack, WORDS(0, MARK));
	expect_mark(stack, WORDS(16, 7, 8, 16, MARK));
	expect_mark(branches, WORDS(0, 5, MARK));
	expect_mark(branches, WORDS(1, 5, 7, 8, 0, 9, MARK));
	expect_mark((struct attr){ .sample_type = BIT(SAMPLE_WEIGHT) | BIT(SAMPLE_WEIGHT_STRUCT) },
		    WORDS(1, MARK));
}

TEST(a_branch_stack_that_comes_last_must_hold_its_index_and_counters)
{
	struct attr attr = { .sample_type = BIT(SAMPLE_BRANCH_STACK),
			     .branch_sample_type = BRANCH_HW_INDEX | BRANCH_COUNTERS };
	const u64 words[] = { 0, 1, 5, MARK, 8, 0, 9 };
	struct located at;

	assert_null(locate(&at, attr, words, sizeof(words)));
	assert_int_equal(at.sample.end, sizeof(words));
	assert_int_equal(sample_branch(&at.sample, 0).from, MARK);
	for (size_t kept = RECORD_HEADER_SIZE; kept < sizeof(words); kept++)
		assert_non_null(locate(&at, attr, words, kept));
}

TEST(a_count_that_overflows_does_not_fit)
{
	struct attr attr = { .sample_type = BIT(SAMPLE_CALLCHAIN) };
	struct located at;
	const u64 words[] = { 0, BIT(61) };
	const struct sample_field *missing = locate(&at, attr, words, sizeof(words));

	assert_string_equal(missing->name, "callchain");
	assert_int_equal(sample_shortfall(&at.sample, missing, sizeof(words)), UINT64_MAX);
}

TEST(counters_are_read_singly_and_in_groups)
{
	struct attr attr = { .sample_type = BIT(SAMPLE_READ),
			     .read_format = READ_ENABLED | READ_ID | READ_LOST };
	struct located at;

	assert_null(locate(&at, attr, WORDS(100, 1, 7, 0)));
	assert_int_equal(sample_counter_count(&at.sample), 1);
	assert_int_equal(sample_counter(&at.sample, 0).id, 7);
	attr.read_format |= READ_GROUP;
	assert_null(locate(&at, attr, WORDS(2, 1, 100, 7, 0, 200, 8, 0)));
	assert_int_equal(sample_counter_count(&at.sample), 2);
	assert_int_equal(sample_counter(&at.sample, 1).value, 200);
	assert_int_equal(sample_counter(&at.sample, 1).id, 8);
}

TEST(bit_fields_of_a_big_endian_compiler_start_at_the_top)
{
	/* mispred is the first bit, and the 16 bits of cycles start at the fifth. */
	u64 theirs = BIT(63) | UINT64_C(0x1234) << (64 - 4 - 16), ours = 1 | 0x1234 << 4;

	assert_int_equal(bit_fields_from_big_endian(branch_flag_fields, theirs), ours);
	assert_int_equal(bit_fields_to_big_endian(branch_flag_fields, ours), theirs);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(fields_come_in_wire_order),
		cmocka_unit_test(fields_of_varying_size_are_stepped_over),
		cmocka_unit_test(a_branch_stack_that_comes_last_must_hold_its_index_and_counters),
		cmocka_unit_test(a_count_that_overflows_does_not_fit),
		cmocka_unit_test(counters_are_read_singly_and_in_groups),
		cmocka_unit_test(bit_fields_of_a_big_endian_compiler_start_at_the_top),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
