#include "oracle/parse.h"

#include "tests/support/test.h"

#define S PARSE_SEPARATOR
#define HEAD \
	"# Total Lost Samples: 0\n#\n# Samples: 2K of event 'cycles'\n# Event count (approx.): " \
	"9\n#\n"
#define PARSED_HEAD "event=1 name:cycles samples:2K period:9\n"

/* A line for each row: `key=value figure:value`, and `^N` for a frame below row N. */
static void expect(bool (*parse)(struct lines *, struct parsed_report *), const char *text,
		   const char *expected)
{
	CLEANUP(parsed_destroy) struct parsed_report report = { 0 };
	CLEANUP(buffer_destroy) struct buffer out = { 0 };

	assert_true(parse(&(struct lines){ arena_copy_text(&report.arena, text) }, &report));
	vector_each(row, &report.rows) {
		parsed_each_field(field, &report, row)
			if (field->value && *field->value)
				buffer_format(&out, "%s%c%s ", field->name, field->key ? '=' : ':',
					      field->value);
		if (parsed_caller(&report, row))
			buffer_format(&out, "^%zu ", row->parent);
		out.count -= out.count > 0;
		buffer_append_text(&out, "\n");
	}
	assert_string_equal(buffer_text(&out), expected);
}

TEST(a_group_has_a_figure_for_each_member_with_samples)
{
	expect(parse_report,
	       HEAD "#    Overhead" S "Command" S "Symbol  " S "IPC   [IPC Coverage]" S
		    "Local Weight\n"
		    " 68.35% 0.00% 1.00%   " S "a b    " S "[k] spin" S "-      -" S
		    "32  \n\n#\n# (Tip: x)\n",
	       PARSED_HEAD "event=1 overhead:68.35% overhead#2:1.00% comm=a b sym_mode=k sym=spin "
			   "local_weight=32\n");
}

TEST(events_without_samples_get_no_number)
{
	expect(parse_report,
	       "# Total Lost Samples: 2\n# Samples: 0  of event 'dummy'\n# Event count (approx.): "
	       "0\n#\n"
	       "# Overhead\n\n# Samples: 1  of event 'x'\n# Total weight : 7\n# Sort order   : "
	       "mem\n#\n"
	       "# Memory access\nL1 hit\nL2 hit\n",
	       "warning=lost samples count:2\nevent=1 name:x samples:1 period:7\nevent=1 mem=L1 "
	       "hit\n"
	       "event=1 mem=L2 hit\n");
}

TEST(a_newline_in_a_name_stays_in_its_row)
{
	expect(parse_report,
	       HEAD "# Samples" S "Command" S "Shared Object\n 1" S "a\nb" S "c\nd\n 2" S "#" S
		    "e" S "f\n",
	       PARSED_HEAD "event=1 samples:1 comm=a\\x0ab dso=c\\x0ad\n"
			   "event=1 samples:2 comm=# dso=e unparsed=f\n");
}

TEST(frames_hang_from_the_frame_before_their_fork)
{
	expect(parse_report,
	       HEAD "# Samples" S "CPU\n 9" S "001\n"
		    "            |\n"
		    "            ---main\n"
		    "               f(int (*)(A::B)) (cycles:1 iter:2)\n"
		    "               |          \n"
		    "               |--60.00%--g (CALL CROSS_4K)\n"
		    "               |          |          \n"
		    "               |           --5.00%--operator--\n"
		    "               |                     h (calltrace)\n"
		    "               |          \n"
		    "                --40.00%--[...]\n\n",
	       PARSED_HEAD
	       "event=1 samples:9 cpu=001\n"
	       "event=1 cpu=001 frame=main\n"
	       "event=1 cpu=001 frame=f(int (*)(A::B)) annotation:(cycles:1 iter:2) ^3\n"
	       "event=1 cpu=001 frame=g value:60.00% annotation:(CALL CROSS_4K) ^4\n"
	       "event=1 cpu=001 frame=operator-- value:5.00% ^5\n"
	       "event=1 cpu=001 frame=h annotation:(calltrace) ^6\n"
	       "event=1 cpu=001 frame=[...] value:40.00% ^4\n");
}

TEST(flat_and_folded_chains_are_alike)
{
	static const char parsed[] =
		PARSED_HEAD "event=1 samples:9 cpu=001\n"
			    "event=1 cpu=001 chain=f;main value:3\nevent=1 samples:1 cpu=002\n";

	expect(parse_report, HEAD "# Samples" S "CPU\n 9" S "001\n3 f" S "main\n 1" S "002\n",
	       parsed);
	expect(parse_report,
	       HEAD "# Samples" S "CPU\n 9" S "001\n           3\n"
		    "                f\n                main\n\n 1" S "002\n",
	       parsed);
}

TEST(branch_statistics_follow_the_rows)
{
	expect(parse_report, HEAD "# Samples\n 9\n\n#\n# Branch Statistics:\n#\n    COND:  12.5%\n",
	       PARSED_HEAD "event=1 samples:9\nclass=COND share:12.5%\n");
}

TEST(counts_of_zero_are_left_out)
{
	expect(parse_stat,
	       "\nAggregated stats:\n   TOTAL events:    4\n    LOST events:    0\n"
	       "  SAMPLE events:    1  ( 2.5%)\ncycles stats:\n  LOST_SAMPLES (BPF) events:   3\n",
	       "type=TOTAL count:4\ntype=SAMPLE count:1 share:2.5%\n"
	       "event=1 name:cycles type=LOST_SAMPLES (BPF) count:3\n");
}

TEST(a_futex_row_is_read_from_its_end)
{
	expect(parse_futex,
	       "Press control+C to stop and show the summary\n"
	       "a[1] lock b[77] lock 5d080 contended 3 times, 575 avg ns [max: 1001 ns, min 100 "
	       "ns]\n",
	       "comm=a[1] lock b tid=77 lock=5d080 count:3 avg:575 max:1001 min:100\n");
}

TEST(c2c_columns_may_hold_single_blanks_and_chains_are_no_rows)
{
	expect(parse_c2c,
	       "======\n   Trace Event Information\n======\n  Load L1D hit    :     4\n"
	       "  Events          : loads\n                  : stores\n"
	       "# Index  Address  LclHitm  LclHitm\n# .....  .......  .......  .......\n#\n"
	       "      0     0x40        1  123456789\n\n"
	       "      Shared Cache Line Distribution Pareto\n"
	       "#   Num  L1 Hit  Offset       Tid  Symbol  Node\n"
	       "# .....  ......  ......  ........  ......  ....\n"
	       "  ------\n      0       2    0x40\n  ------\n"
	       "         50.00%     0x8   7:a 1    [.] f    0  1\n"
	       "            |\n            ---f\n               |--50.00%--main\n",
	       "load_l1d_hit:4\naddress=0x40 lclhitm:1 lclhitm_2:123456789\nl1_hit:2 address=0x40\n"
	       "address=0x40 l1_hit:50.00% offset=0x8 tid=7:a 1 symbol=[.] f node:0 1\n");
}

TEST(other_text_is_no_answer)
{
	bool (*const parsers[])(struct lines *, struct parsed_report *) = { parse_report,
									    parse_stat, parse_c2c };

	for (size_t i = 0; i < ARRAY_SIZE(parsers); i++) {
		CLEANUP(parsed_destroy) struct parsed_report report = { 0 };
		char text[] = "# To display the perf.data header info\n#\nsorry\n";

		assert_false(parsers[i](&(struct lines){ text }, &report));
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_group_has_a_figure_for_each_member_with_samples),
		cmocka_unit_test(events_without_samples_get_no_number),
		cmocka_unit_test(a_newline_in_a_name_stays_in_its_row),
		cmocka_unit_test(frames_hang_from_the_frame_before_their_fork),
		cmocka_unit_test(flat_and_folded_chains_are_alike),
		cmocka_unit_test(branch_statistics_follow_the_rows),
		cmocka_unit_test(counts_of_zero_are_left_out),
		cmocka_unit_test(a_futex_row_is_read_from_its_end),
		cmocka_unit_test(c2c_columns_may_hold_single_blanks_and_chains_are_no_rows),
		cmocka_unit_test(other_text_is_no_answer),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
