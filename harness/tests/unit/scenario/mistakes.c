#include "base/file.h"
#include "scenario/scenario.h"
#include "tests/support/test.h"

struct mistake {
	const char *scenario, *message;
};

#define LONG "a_name_of_fifty_letters_that_repeats_will_multiply"
#define SAMPLE(body) "records: [sample: {" body "}]"

/* clang-format off */
static const struct mistake typos[] = {
	{ "\nrecord: []", "s.yaml:3: unknown key 'record'; the nearest is 'records'" },
	{ "records: [smaple: {}]", "the nearest is 'sample'" },
	{ "records: [{sample: {}, repaet: 2}]", "the nearest is 'repeat'" },
	{ "records: [raw]", "unknown key 'raw'" },
	{ SAMPLE("wieght: 1"), "the nearest is 'weight'" },
	{ SAMPLE("weight: 32abc"), "32abc" },
	{ SAMPLE("event: cycle"), "unknown event 'cycle'; the nearest is 'cycles'" },
	{ SAMPLE("data_src: {lvll: L1}"), "the nearest is 'lvl'" },
	{ SAMPLE("data_src: {snoop: HITT}"), "unknown snoop 'HITT'" },
	{ SAMPLE("raw: abc"), "pairs of hex digits" },
	{ "objects: [{symbols: [main]}]\n" SAMPLE("ip: mian+8"), "the nearest is 'main'" },
	{ "threads: [{tid: 1, maps: [x]}]", "unknown object 'x'" },
	{ "threads: [{comm: x}]", "tid" },
	{ "file: {byte_order: bug}", "the nearest is 'big'" },
	{ "features: {HOSTNAM: none}", "the nearest is 'HOSTNAME'" },
	{ "machine: {nodes: [{cpus: 3-1}]}", "expected rising ranges" },
	{ "events: [{name: 'a:b', fields: {x: u12}}]", "expected u8 to u64" },
};

static const struct mistake contradictions[] = {
	{ "records: [{sample: {}, comm: {}}]", "each need an item of their own" },
	{ "records: [{repeat: 2}]", "expected a record type" },
	{ "records: [{sample: {}, shuffle: 1}]", "'shuffle' needs 'records'" },
	{ "records: [pick: []]", "nothing to choose from" },
	{ "records: [finished_round: {shorten: 1}]", "too small to lose" },
	{ "file: {shards: 2}\nrecords: [shard: 2]", "only 2 shards" },
	{ "features: {200: [pick: 1..2]}", "only records have values that vary" },
	{ "file: {overwrite: {99999: 00}}", "cannot overwrite" },
	{ "features: {200: [u12: 1]}", "the nearest is" },
	{ "machine: {cpus: 2, sockets: [0-2]}", "below 2" },
	{ "events: [{name: a, print: x}]", "only a tracepoint" },
	{ "file: {cut: 99999}", "cannot cut" },
	{ SAMPLE("time: 1, after: 1"), "either 'time' or 'after'" },
	{ SAMPLE("stack: [], callchain: []"), "either 'stack' or 'callchain'" },
	{ SAMPLE("ins_lat: 65536"), "'65536' does not fit in 16 bits" },
	{ SAMPLE("tid: -2147483649"), "does not fit in 32 bits" },
	{ SAMPLE("ip: {pick: []}"), "nothing to choose from" },
	{ SAMPLE("ip: {pick: 5}"), "expected a list, FIRST..LAST" },
	{ SAMPLE("ip: {pick: 5..4}"), "the range is empty" },
	{ SAMPLE("ip: {pick: 1..4, step: 0}"), "its step is 0" },
	{ SAMPLE("read: [1, 2]"), "several values need a group" },
	{ SAMPLE("fields: {x: 1}"), "not a tracepoint" },
	{ SAMPLE("regs_user: {abi: 0, values: [1]}"), "allow 0 registers" },
	{ "events: [{name: x, sample_type: [ip]}]\n" SAMPLE("cpu: 1"), "no field for 'cpu'" },
	{ "events: [{name: x, branch_sample_type: any}]\n" SAMPLE("hw_index: 1"), "lacks hw_index" },
	{ "events: [{name: x, size: 64, config2: 1}]", "needs an attr of 72 bytes" },
	{ "events: [x, x]", "give one of them a label" },
	{ "events: [a, b, {name: c, leader: a}]", "right after their leader" },
	{ "events: [{name: x, fields: {a: u8}}]", "SYSTEM:EVENT" },
	{ "objects: [{name: a}, {name: a}]", "another object is named 'a'" },
	{ "objects: [{name: a, symbols: [f]}, {name: b, symbols: [f]}]\n" SAMPLE("ip: f"),
	  "write OBJECT:f" },
};

static const struct mistake excesses[] = {
	{ "records: [{sample: {}, repeat: 1000000001}]", "the limit is 1000000000 repeats" },
	{ "records: [{records: [{sample: {}, repeat: 100000}], repeat: 100000}]", "1000000000 records" },
	{ "records: [{raw: [{repeat: 9, items: [0]}], repeat: 1000000000}]", "bytes of records" },
	{ SAMPLE("stack: [{repeat: 9000, items: [1]}]"), "65535 bytes in a record" },
	{ SAMPLE("stack: [{repeat: 60000, items: [{repeat: 60000, items: [1]}]}]"), "items in one" },
	{ "objects: [{symbols: [{name: f, count: 1000001}]}]", "1000000 symbols" },
	{ "objects: [{build_id: '000102030405060708090001020304050607080900'}]", "20 bytes" },
	{ "objects: [{symbols: [{count: 1000000, name: " LONG LONG LONG LONG "}]}]", "bytes of distinct" },
	{ "threads: [{tid: 1, count: 1000001}]", "1000000 threads" },
	{ "events: [{name: x, size: 70000}]", "bytes in an attr" },
	{ "records: [bpf_event: {tag: '010203040506070809'}]", "8 bytes in this field" },
};
/* clang-format on */

static void check_mistakes(const struct mistake *mistakes, size_t count)
{
	const char *output = test_path("never.data");

	for (size_t i = 0; i < count; i++) {
		AUTO_FREE char *text = memory_format("format: 1\n%s\n", mistakes[i].scenario);

		assert_fails(scenario_compile_text(text, "s.yaml", output, NULL),
			     mistakes[i].message);
		assert_false(file_exists(output));
		assert_false(file_exists(test_path("symbols")));
	}
}

TEST(typos_name_the_nearest_word)
{
	check_mistakes(typos, ARRAY_SIZE(typos));
}

TEST(contradictions_are_refused)
{
	check_mistakes(contradictions, ARRAY_SIZE(contradictions));
}

TEST(limits_refuse_before_writing)
{
	check_mistakes(excesses, ARRAY_SIZE(excesses));
}

TEST(the_format_is_checked)
{
	assert_fails(scenario_compile_text("format: 2\n", "s.yaml", test_path("x"), NULL),
		     "format");
	assert_fails(scenario_compile_text("[]", "s.yaml", test_path("x"), NULL), "s.yaml");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(typos_name_the_nearest_word),
		cmocka_unit_test(contradictions_are_refused),
		cmocka_unit_test(limits_refuse_before_writing),
		cmocka_unit_test(the_format_is_checked),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
