#include "oracle/allowed.h"

#include "base/text.h"
#include "oracle/allowed_commands.h"
#include "tests/support/test.h"

#define INPUT "--force --input=in"
#define SYMBOLS "--symfs=sym --kallsyms=kall"

static const struct allowed_paths all_paths = { "in", "case", "sym", "kall", "out" };

static struct error *build(const char *query, const struct allowed_paths *paths,
			   struct arena *arena, struct allowed_call *call)
{
	CLEANUP(vector_destroy) struct strings words = { 0 };

	text_split(query, " ", arena, &words);
	return allowed_call_build((struct option_list){ words.items, words.count }, paths, arena,
				  call);
}

static void assert_becomes_with(const struct allowed_paths *paths, const char *query,
				const char *expected)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	CLEANUP(buffer_destroy) struct buffer line = { 0 };
	struct allowed_call call;

	assert_ok(build(query, paths, &arena, &call));
	for (size_t i = 0; i < call.arguments.count; i++)
		buffer_format(&line, "%s%s", i ? " " : "", call.arguments.items[i]);
	assert_null(call.arguments.items[call.arguments.count]);
	assert_string_equal(buffer_text(&line), expected);
}

static void assert_becomes(const char *query, const char *expected)
{
	assert_becomes_with(&all_paths, query, expected);
}

static void assert_refused(const char *query, const char *words)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	struct allowed_call call;

	assert_fails(build(query, &all_paths, &arena, &call), words);
}

TEST(paths_go_where_each_command_wants_them)
{
	assert_becomes("report main", "report " INPUT " " SYMBOLS " --stdio main");
	assert_becomes("c2c report -v -N", "c2c --verbose report --node-info " INPUT " --stdio");
	assert_becomes("diff a.data -p b.data",
		       "diff --period --force " SYMBOLS " in case/a.data case/b.data");
	assert_becomes("diff", "diff --force " SYMBOLS " in in");
	assert_becomes("inject -b", "inject --build-ids " INPUT " --output=out --kallsyms=kall");
	assert_becomes("sched timehist -w", "sched " INPUT " timehist --wakeups " SYMBOLS);
	assert_becomes("sched script", "sched script " INPUT " " SYMBOLS);
	assert_becomes("lock report -q -t",
		       "lock --quiet " INPUT " --kallsyms=kall report --threads");
	assert_becomes("kmem stat --caller", "kmem --caller " INPUT " stat");
	assert_becomes("kmem --caller stat", "kmem --caller " INPUT " stat");
	assert_becomes("stat report -A", "stat report --no-aggr --input=in");
	assert_becomes("annotate", "annotate " INPUT " --symfs=sym --no-source --stdio");
	assert_becomes("data convert --to-json", "data convert " INPUT " --to-json=out");
}

TEST(absent_paths_never_fall_back_on_the_host)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	const struct allowed_paths bare = { "-" };
	struct allowed_call call;

	assert_becomes_with(&bare, "script",
			    "script --force --input=./- --symfs=/dev/null --kallsyms=/dev/null");
	assert_becomes_with(&bare, "lock report", "lock --force --input=./- report");
	assert_fails(build("diff a.data", &bare, &arena, &call), "only a case can hold");
	assert_fails(build("inject", &bare, &arena, &call), "writes a file");
}

TEST(vmlinux_replaces_kallsyms_where_it_is_taken)
{
	struct allowed_paths paths = all_paths;

	paths.vmlinux = "/vm";
	assert_becomes_with(&paths, "script", "script " INPUT " --symfs=sym --vmlinux=/vm");
	assert_becomes_with(&paths, "diff", "diff --force " SYMBOLS " in in");
}

TEST(each_option_becomes_one_word)
{
	assert_becomes("evlist -fgF --force", "evlist --group --freq " INPUT);
	assert_becomes("sched latency -ps max -C1 --sort avg",
		       "sched " INPUT " latency --pids --sort=max --CPU=1 --sort=avg");
	assert_becomes("script -F -comm -c --script=x",
		       "script --fields=-comm --comms=--script=x " INPUT " " SYMBOLS);
	assert_becomes("report -g -g flat --no-children --itrace main --stdio",
		       "report --call-graph --call-graph=flat --no-children --itrace " INPUT
		       " " SYMBOLS " --stdio main");
	assert_becomes("mem report -t load -n",
		       "mem --type=load report --show-nr-samples " INPUT " " SYMBOLS " --stdio");
}

TEST(the_caller_learns_what_is_read_and_written)
{
	CLEANUP(arena_destroy) struct arena arena = { 0 };
	struct allowed_call call;

	assert_ok(build("diff -c ratio new.data", &all_paths, &arena, &call));
	assert_int_equal(call.result, ALLOWED_PRINTS);
	assert_int_equal(call.captures.count, 1);
	assert_string_equal(call.captures.items[0], "new.data");
	assert_true(call.has_symfs);
	assert_ok(build("inject", &all_paths, &arena, &call));
	assert_int_equal(call.result, ALLOWED_WRITES_CAPTURE);
	assert_int_equal(call.captures.count, 0);
	assert_ok(build("data convert", &all_paths, &arena, &call));
	assert_int_equal(call.result, ALLOWED_WRITES_TEXT);
	assert_string_equal(call.command, "data convert");
	assert_false(call.has_symfs);
	assert_ok(build("lock contention", &all_paths, &arena, &call));
	assert_int_equal(call.result, ALLOWED_PRINTS_ON_STDERR);
	assert_ok(build("stat report", &all_paths, &arena, &call));
	assert_int_equal(call.result, ALLOWED_PRINTS_ON_STDERR);
}

TEST(other_commands_are_refused_by_name)
{
	assert_refused("", "names no command");
	assert_refused("record true", "'record' is not allowed; these are: report, c2c report,");
	assert_refused("--exec-path=x report", "'--exec-path=x' is not allowed");
	assert_refused("sched", "'sched' is not allowed");
	assert_refused("sched replay", "'sched replay' is not allowed");
	assert_refused("stat true report", "the word 'true'");
	assert_refused("mem record report", "the word 'record'");
	assert_refused("kmem -s stat", "'stat' is the value of an option");
}

TEST(programs_and_scripts_are_refused)
{
	assert_refused("script -s x.py", "perf script: the option -s is not allowed");
	assert_refused("script -Gsx.py", "option -s");
	assert_refused("script --scr=x.py", "option --scr ");
	assert_refused("script --dlfilter x.so", "option --dlfilter");
	assert_refused("script --xed", "option --xed");
	assert_refused("script syscall-counts", "the word 'syscall-counts'");
	assert_refused("lock script record", "the word 'record'");
	assert_refused("lock contention -b", "option -b");
	assert_refused("lock contention -- true", "option -- ");
	assert_refused("report --objdump=x", "option --objdump");
	assert_refused("mem report --addr2line x", "option --addr2line");
	assert_refused("annotate -M x", "option -M");
	assert_refused("annotate --prefix=x", "option --prefix");
}

TEST(files_of_the_host_are_refused)
{
	assert_refused("report -i x", "option -i");
	assert_refused("report --symfs x", "option --symfs");
	assert_refused("report -S main,file://x", "'file://' is not allowed in --symbols");
	assert_refused("script -F +srccode", "'srccode' is not allowed in --fields");
	assert_refused("script --itrace=id", "'d' is not allowed in --itrace");
	assert_refused("script --per-event-dump", "option --per-event-dump");
	assert_refused("annotate --source", "option --source");
	assert_refused("annotate --no-no-source", "option --no-no-source");
	assert_refused("inject -o x", "option -o");
	assert_refused("inject --jit", "option --jit");
	assert_refused("lock report --output x", "option --output");
	assert_refused("data convert --to-json=x", "--to-json takes no value");
	assert_refused("data convert --to-json x", "the word 'x'");
	assert_refused("diff ../x.data", "without a folder");
	assert_refused("diff ..", "NAME.data");
	assert_refused("diff -", "the word '-'");
}

TEST(malformed_options_are_refused)
{
	assert_refused("report -s", "--sort needs a value");
	assert_refused("report --children=1", "--children takes no value");
	assert_refused("report --no-sort", "option --no-sort");
	assert_refused("report --no-stdio", "option --no-stdio");
	assert_refused("report --hier", "option --hier ");
	assert_refused("report main work", "the word 'work'");
}

/* perf completes a name that it lacks, so an older build could read one as another option. */
static void assert_abbreviates_nothing_refused(const struct allowed_option *options)
{
	static const char *const refused[] = { "addr2line",
					       "disassembler-style",
					       "dlfilter",
					       "gen-script",
					       "gtk",
					       "guest-data",
					       "guestkallsyms",
					       "guestmodules",
					       "guestmount",
					       "guestvmlinux",
					       "input",
					       "jit",
					       "kallsyms",
					       "objdump",
					       "output",
					       "per-event-dump",
					       "prefix-strip",
					       "script",
					       "source",
					       "symfs",
					       "to-ctf",
					       "to-json",
					       "tui",
					       "use-bpf",
					       "vm-time-correlation",
					       "vmlinux",
					       "xed" };

	for (; options && options->name; options++) {
		for (size_t i = 0; i < ARRAY_SIZE(refused); i++)
			assert_false(text_starts_with(refused[i], options->name));
	}
}

TEST(no_allowed_name_abbreviates_a_refused_one)
{
	for (const struct allowed_command *row = allowed_commands; row->outer.word; row++) {
		assert_abbreviates_nothing_refused(row->outer.options);
		assert_abbreviates_nothing_refused(row->inner.options);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(paths_go_where_each_command_wants_them),
		cmocka_unit_test(absent_paths_never_fall_back_on_the_host),
		cmocka_unit_test(vmlinux_replaces_kallsyms_where_it_is_taken),
		cmocka_unit_test(each_option_becomes_one_word),
		cmocka_unit_test(the_caller_learns_what_is_read_and_written),
		cmocka_unit_test(other_commands_are_refused_by_name),
		cmocka_unit_test(programs_and_scripts_are_refused),
		cmocka_unit_test(files_of_the_host_are_refused),
		cmocka_unit_test(malformed_options_are_refused),
		cmocka_unit_test(no_allowed_name_abbreviates_a_refused_one),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
