#include "oracle/divergence.h"

#include "base/file.h"
#include "tests/support/test.h"

#define MANUAL "docs/divergences.md"

TEST(the_manual_shows_the_table)
{
	CLEANUP(buffer_destroy) struct buffer table = { 0 };
	CLEANUP(buffer_destroy) struct buffer manual = { 0 };

	buffer_append_text(&table, "| Name | Versions | This perf… |\n|---|---|---|\n");
	divergence_append_table(&table);
	buffer_append_text(&table, "\n");
	assert_ok(file_read(MANUAL, MIB, &manual));
	if (!strstr(buffer_text(&manual), buffer_text(&table))) {
		fputs(buffer_text(&table), stderr);
		fail_msg(MANUAL " must hold the table above");
	}
}

/* A row of `name=key` and `name:figure` pairs, between bars. */
static void add_row(struct parsed_report *report, enum part part, const char *text)
{
	char *rest = arena_copy_text(&report->arena, text);

	parsed_add_row(report, part);
	for (char *field; (field = strsep(&rest, "|"));) {
		char *mark = strpbrk(field, "=:");
		bool key = *mark == '=';

		*mark = '\0';
		(key ? parsed_add_key : parsed_add_figure)(report, field, mark + 1);
	}
}

/* Whether the divergences with this name, or all that edit rows, reconcile the two readers' rows.
 */
static bool explained(const char *name, enum part part, const char *our_row, const char *perfs_row,
		      size_t perfs_copies)
{
	CLEANUP(parsed_destroy) struct parsed_report ours = { 0 };
	CLEANUP(parsed_destroy) struct parsed_report perfs = { 0 };
	CLEANUP(conditions_destroy) struct conditions conditions = { 0 };

	interner_add_text(&conditions.clashing, "twin1");
	interner_add_text(&conditions.clashing, "twin2");
	interner_add_text(&conditions.repeated, "0x10");
	interner_add_text(&conditions.backward, "7");
	if (our_row)
		add_row(&ours, part, our_row);
	while (perfs_copies--)
		add_row(&perfs, part, perfs_row);
	for (const struct divergence *row = divergences; row->name; row++) {
		if (name ? strcmp(row->name, name) != 0 : row->action == ACTION_DROP)
			continue;
		divergence_edit(row, &conditions, &ours);
		divergence_edit(row, &conditions, &perfs);
	}
	return parsed_match_equal(&ours, &perfs) || parsed_match_sums(&ours, &perfs);
}

TEST(a_divergence_explains_its_own_difference_and_no_other)
{
	static const struct {
		const char *name;
		enum part part;
		const char *ours, *known, *fault;
	} cases[] = {
		{ "twin-objects", PART_ROW, "sym=twin1", "sym=twin2", "sym=other" },
		{ "twin-branch-ends", PART_ROW, "symbol_from=twin1|symbol_to=twin1",
		  "symbol_from=twin2|symbol_to=twin2", "symbol_from=twin2|symbol_to=other" },
		{ "split-addresses", PART_FRAME, NULL, "sym=0x10|frame=f", "sym=0x20|frame=f" },
		{ "split-limit", PART_ROW, NULL, "sym=0x20", "dso=app|sym=0x20" },
		{ "split-strays", PART_ROW, NULL, "dso=[unknown]|sym=0x10|samples:0|children:0.00%",
		  "dso=[unknown]|sym=0x10|samples:0|children:0.02%" },
		{ "split-flags", PART_ROW, "abort=A|sym_mode=.", "abort=A|sym_mode=k",
		  "abort=.|sym_mode=k" },
		{ "swapped-protection", PART_ROW, "dso=[JIT] tid 1", "dso=anon", "dso=app" },
		{ "swapped-protection", PART_TASK, "path=/tmp/perf-1.map", "path=//anon",
		  "path=/bin/sh" },
		{ "spe-jit", PART_ROW, "dso=[JIT] tid 1", "dso=[JIT] tid -1", "dso=app" },
		{ "tight-topology", PART_ROW, "socket=001|cpu=028", "socket=-001|cpu=028",
		  "socket=-001|cpu=029" },
		{ "unnamed-digits", PART_ROW, "commandnodigit=sh|samples:1",
		  "commandnodigit=:<N>|samples:1", "commandnodigit=:<N>|samples:2" },
		{ "cut-command", PART_ROW, "comm=worker 12", "comm=worker", "comm=worked" },
		{ "short-records", PART_RECORDS, NULL, "type=EVENT_TYPE|count:1",
		  "type=MMAP|count:1" },
		{ "aux-collisions", PART_WARNING, NULL, "warning=colliding AUX",
		  "warning=partial AUX" },
		{ "negative-waits", PART_LOCK, NULL, "tid=7|min:-1", "tid=8|min:1" },
		{ "piped-children", PART_ROW, NULL, "sym=f|samples:0", "sym=f|samples:1" },
		{ "data-offset", PART_ROW, "sym=a+0x2", "sym=a+0xffc00002", "sym=b+0x2" },
		{ "module-first", PART_ROW, "dso=[snd]|sym=a", "dso=[snd]|sym=0x10",
		  "dso=[unknown]|sym=0x10" },
		{ "past-kallsyms", PART_ROW, "dso=[kernel.kallsyms]|sym=0xffff1",
		  "dso=[unknown]|sym=0xffff1", "dso=[snd]|sym=0xffff1" },
		{ "jit-symfs", PART_ROW, "dso=[JIT] tid 1|sym=a", "dso=[JIT] tid 1|sym=0x1",
		  "dso=[JIT] tid 2|sym=0x1" },
		{ "cxx-parameters", PART_FRAME, "chain=a::b(int);c(void)", "chain=a::b;c",
		  "chain=a::b;d" },
		{ "plt-header", PART_ROW, "sym=.plt", "sym=0x1020", "sym=main" },
		{ "plt-header", PART_ROW, "dso=[unknown]|sym=0x1", "dso=[unknown]|sym=0x1",
		  "dso=[unknown]|sym=0x2" },
		{ "bpf-losses", PART_WARNING, NULL, "warning=lost share", "warning=lost chunks" },
		{ "nan-misses", PART_SUMMARY, "llc_misses_to_local_dram:0.0%",
		  "llc_misses_to_local_dram:-nan%", "llc_misses_to_local_dram:0.1%" },
		{ "c2c-counters", PART_LINE, "records:3|n_a:0", "records:3", "records:2" },
		{ "no-line", PART_FRAME, "chain=f +9;main +22", "chain=f ??:0;main ??:0",
		  "chain=f ??:0;g ??:0" },
		{ "lost-user-leaf", PART_ROW, NULL, "children:1.00%", "overhead:1.00%" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++)
		if (!explained(cases[i].name, cases[i].part, cases[i].ours, cases[i].known, 1) ||
		    explained(cases[i].name, cases[i].part, cases[i].ours, cases[i].fault, 1))
			fail_msg("%s", cases[i].name);
}

static bool text_explained(const char *ours, const char *perfs, bool caused)
{
	CLEANUP(judgement_destroy) struct judgement judgement = { 0 };
	CLEANUP(conditions_destroy) struct conditions conditions = { .cpus_present = 2 };

	memset(conditions.has, caused, sizeof(conditions.has));
	if (caused) {
		interner_add_text(&conditions.nested, "max<int>(int, int)");
		interner_add_text(&conditions.outlying, "start_kernel");
	}
	return divergence_explain_text(&(struct perf){ .version = PERF_VERSION(7, 3) }, &conditions,
				       ours, perfs, &judgement);
}

TEST(a_rule_takes_only_its_symptom_out_of_a_text)
{
	static const struct {
		const char *ours, *known, *fault;
	} cases[] = {
		{ "a [003] 1: cycles: f\n", "a [000] 1: cycles:H: f\n",
		  "a [000] 1: cycles:H: g\n" },
		{ "1   cycles: f\n1 branches: f\n", "1    cycles:u: f\n1    branches: f\n",
		  "1    cycles:u: f\n2    branches: f\n" },
		{ "cycles\n", "cycles:uh\n", "cycles:x\n" },
		{ "[001]\n[012]\n", "[001]\n[000]\n", "[000]\n[000]\n" },
		{ "PERF_RECORD_MMAP2 [0]: r-xp /a\n", "PERF_RECORD_MMAP2 [0]: ---p /a\n",
		  "PERF_RECORD_MMAP2 [0]: rw-p /a\n" },
		{ "10 (/tmp/perf-7.map)\n", "10 (//anon)\n", "11 (//anon)\n" },
		{ "  /tmp/perf-7.map\n  /x\n", "  //anon\n  /x\n", "  //anon\n" },
		{ "{a,b}\nc\n", "a\nb\nc\n", "a\nc\n" },
		{ "a:b: trace_fields: n\n", "unknown tracepoint id=0x1: (no trace field)\n",
		  "a:b: (no trace field)\n" },
		{ "10 max<int>(int, int)+0x8 (/a)\n", "10 [unknown] (/a)\n",
		  "10 outer+0x8 (/b)\n" },
		{ "10 start_kernel ([kernel.kallsyms])\n",
		  "10 [unknown] ([kernel.kallsyms].init.text)\n",
		  "11 [unknown] ([kernel.kallsyms].init.text)\n" },
		{ "  app[5420]\n", "  app[4420]\n", "  app[4428]\n" },
		{ "\t          400108 work\n", "\tffffffff81001308 [unknown]\n",
		  "\tffffffff81001308 spin\n" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++)
		if (!text_explained(cases[i].ours, cases[i].known, true) ||
		    text_explained(cases[i].ours, cases[i].known, false) ||
		    text_explained(cases[i].ours, cases[i].fault, true))
			fail_msg("%s", cases[i].ours);
}

TEST(an_attr_may_differ_only_in_what_perf_cannot_name)
{
	const char *ours = "a: type: 2, config: 0x1 (a:b), sample_type: IP|TRANSACTION|AUX\n";

	assert_true(text_explained(
		ours, "a: type: 2, config: 0x1 (ftrace:function), sample_type: IP|AUX\n", false));
	assert_false(text_explained(ours, "a: type: 2, config: 0x2, sample_type: IP|AUX\n", false));
	assert_false(text_explained(ours, "a: type: 2, config: 0x1, sample_type: IP\n", false));
}

/* The second of each pair is what perf 6.1 prints. */
TEST(a_short_cxx_name_is_the_same_name)
{
	static const char *const names[][2] = {
		{ "a::b(int) const", "a::b" },
		{ "(anonymous namespace)::g()", "(anonymous namespace)::g" },
		{ "A::operator int()", "A::operator int" },
		{ "f::operator()(int) const", "f::operator()" },
		{ "unsigned int max<int>(int, int)", "max<int>" },
		{ "std::pair<int, A<int> > h<A<int, 2> >(int)", "h<A<int, 2> >" },
		{ "bool operator< <int>(A<int> const&)", "operator< <int>" },
		{ "my_operator* (anonymous namespace)::g<int>()", "(anonymous namespace)::g<int>" },
		{ "decltype ({parm#1}+{parm#1}) m<int>(int)", "m<int>" },
		{ "decltype(auto) m<int>(int)", "m<int>" },
		{ "void (*k<int>(int))(int)", "k<int>" },
		{ "main;void f<void (int)>(int);long g<long>()", "main;f<void (int)>;g<long>" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(names); i++) {
		AUTO_FREE char *ours = memory_format("chain=%s", names[i][0]);
		AUTO_FREE char *perfs = memory_format("chain=%s", names[i][1]);

		if (!explained("cxx-parameters", PART_FRAME, ours, perfs, 1))
			fail_msg("%s", names[i][0]);
	}
	assert_false(
		explained("cxx-parameters", PART_ROW, "sym=int max<int>(int)", "sym=max<long>", 1));
	assert_false(
		explained("cxx-parameters", PART_ROW, "sym=int a::f<int>(int)", "sym=f<int>", 1));
}

TEST(split_rows_add_up_but_for_rounding)
{
	static const char perfs[] = "abort=A|samples:1|overhead:33.33%";

	assert_true(
		explained("split-flags", PART_ROW, "abort=A|samples:3|overhead:100.00%", perfs, 3));
	assert_false(
		explained("split-flags", PART_ROW, "abort=A|samples:3|overhead:99.90%", perfs, 3));
	assert_false(
		explained("split-flags", PART_ROW, "abort=A|samples:4|overhead:100.00%", perfs, 3));
}

TEST(a_rule_about_order_leaves_other_rows_their_rank)
{
	CLEANUP(parsed_destroy) struct parsed_report report = { 0 };

	add_row(&report, PART_ROW, "sym=0x10");
	add_row(&report, PART_ROW, "sym=main");
	add_row(&report, PART_ROW, "dso=app|sym=0x10");
	vector_each(row, &report.rows)
		row->rank = "1";
	for (const struct divergence *row = divergences; row->name; row++)
		if (!strcmp(row->name, "split-addresses"))
			divergence_unrank(row, &(struct conditions){ 0 }, &report);
	assert_null(report.rows.items[0].rank);
	assert_non_null(report.rows.items[1].rank);
	assert_non_null(report.rows.items[2].rank);
}

TEST(all_of_them_together_do_not_explain_the_guarded_bugs)
{
	assert_false(explained(NULL, PART_ROW, "comm=dd|sym=f|mem=L1|local_weight=32|samples:8",
			       "comm=dd|sym=f|mem=L1|local_weight=32|samples:4", 2));
	assert_false(explained(NULL, PART_FRAME, "frame=f +9|annotation:(iter:1 avg_cycles:23)",
			       "frame=f +9|annotation:(iter:2968 avg_cycles:3)", 1));
	assert_false(explained(NULL, PART_SUMMARY,
			       "store_operations:5|store_no_available_memory_level:5",
			       "store_operations:5", 1));
}

TEST(a_refusal_is_explained_by_its_own_words_and_a_crash_is_no_refusal)
{
	const struct divergence *row = divergence_find("damaged-file");

	assert_true(
		divergence_explains_ending(row, ACTION_REFUSAL, "0x10: failed to process type: 9"));
	assert_false(divergence_explains_ending(row, ACTION_REFUSAL, "out of memory"));
	for (row = divergences; row->name; row++) {
		assert_true(row->action > ACTION_CRASH || (row->fields && *row->fields));
		assert_false(divergence_explains_ending(row, ACTION_CRASH,
							"crashed (signal 6, Aborted)"));
	}
}

TEST(versions_and_traits_bound_a_divergence)
{
	const struct divergence rows[] = {
		{ "x", PERF_VERSION(5, 11), PERF_VERSION(6, 12), "reason", { HAS_HOPS, ASKS_C2C } },
		{ "x", .needs = { HAS_HOPS } },
	};
	const struct conditions hops = { .has[HAS_HOPS] = true };

	assert_false(divergence_applies(&rows[0], &(struct perf){ .version = PERF_VERSION(6, 1) },
					&hops));
	assert_true(divergence_applies(&rows[1], &(struct perf){ .version = PERF_VERSION(5, 11) },
				       &hops));
	assert_false(divergence_applies(&rows[1], &(struct perf){ .version = PERF_VERSION(5, 10) },
					&hops));
	assert_false(divergence_applies(&rows[1], &(struct perf){ .version = PERF_VERSION(6, 12) },
					&hops));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_manual_shows_the_table),
		cmocka_unit_test(a_divergence_explains_its_own_difference_and_no_other),
		cmocka_unit_test(a_rule_takes_only_its_symptom_out_of_a_text),
		cmocka_unit_test(an_attr_may_differ_only_in_what_perf_cannot_name),
		cmocka_unit_test(a_short_cxx_name_is_the_same_name),
		cmocka_unit_test(split_rows_add_up_but_for_rounding),
		cmocka_unit_test(a_rule_about_order_leaves_other_rows_their_rank),
		cmocka_unit_test(all_of_them_together_do_not_explain_the_guarded_bugs),
		cmocka_unit_test(a_refusal_is_explained_by_its_own_words_and_a_crash_is_no_refusal),
		cmocka_unit_test(versions_and_traits_bound_a_divergence),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
