/* Each example is compiled in both byte orders, read back as a dump, and compiled again. */
#include "base/file.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

#define APP \
	"objects: [{name: app, symbols: [main, work]}, {kind: kernel, symbols: [schedule]}]\n" \
	"threads: [{tid: 100, comm: app}, {tid: 101, pid: 100, count: 2}]\n"

struct example {
	const char *scenario;
	const char *pieces[8]; /* of the dump, in order */
};

/* clang-format off */
/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long pieces take two lines */
static const struct example events[] = {
	{ "", { "{name: \"cycles\", type: hardware, size: 64, config: 0, sample_period: 1, "
		"sample_type: ip|tid|time, flags: {sample_id_all: 1}, ids: [1]}" } },
	{ "events: [dummy, 'LLC-store-misses:u', {name: x, period: 9, config3: 1, ids: [7, 8],\n"
	  "  flags: {precise_ip: 2, sample_id_all: no}}, {name: x, label: y, flags: [freq]}]",
	  { "type: software, size: 136, config: 0x9", "type: hw_cache, size: 136, config: 0x10102",
	    "sample_period: 9, sample_type: ip|tid|time|identifier, flags: {precise_ip: 2}, "
	    "config3: 0x1, ids: [7, 8]", "label: \"x#4\"", "flags: {freq: 1, sample_id_all: 1}" } },
	{ "events: [{name: x, tail: ff}]", { "size: 184", "tail: \"ff00000000000000\"" } },
	{ "events: [{name: x, sample_type: [ip, id, stream_id, identifier, weight, weight_struct]}]\n"
	  "records: [sample: {id: 4, stream_id: 5, weight: 6}]",
	  { "{identifier: 4, ip: 0, id: 4, stream_id: 5, weight_struct: {weight: 6}, mode: user}" } },
	{ "events: [a, {name: b, leader: a}]\n"
	  "records: [sample: {read: {enabled: 1, running: 2, values: [3, {value: 4, id: 9}]}}]",
	  { "leader: \"a\"",
	    "read: {enabled: 1, running: 2, values: [{value: 3, id: 1}, {value: 4, id: 9}]}" } },
	{ "events: [{name: a, read_format: enabled|running|id|lost}]\n"
	  "records: [sample: {read: {enabled: 1, values: {value: 3, lost: 4}}}, sample: {read: 5}]",
	  { "read: {enabled: 1, running: 0, values: [{value: 3, id: 1, lost: 4}]}", "[{value: 5," } },
	{ "events: [{name: 'a:b', config: 0x101, fields: {c: text3, d: s8}}]\n"
	  "records: [sample: {tid: 0x02000002, fields: {c: hi, d: -1}}]",
	  { "type: tracepoint", "TRACING_DATA", "raw: \"0101000002000002686900ff\"" } },
	{ "machine: {arch: arm, cpuid: x, line_size: 0x80000080, command: [a], memory: 1,\n"
	  "  nodes: [{cpus: 0-1, blocks: '0,64-65'}, {cpus: 2}]}\n"
	  "features: {hostname: none, 200: 0xAB, version: {text: v}}",
	  { "features:\n  OSRELEASE", "VERSION: {text: \"v\"}\n  ARCH: {text: \"arm\"}", "CMDLINE",
	    "NUMA_TOPOLOGY", "MEM_TOPOLOGY", "CLN_SIZE: \"80000080\"\n  200: \"ab\"" } },
	{ "features: {200: [u8: 1, u16: 0x202, u32: 0x3000003, hex: 0405, text: hi, -1], cpuid: [string: x]}",
	  { "CPUID: {text: \"x\"}", "200: \"0102020300000304056869000000000000ffffffffffffffff\"" } },
};

static const struct example samples[] = {
	{ APP "records: [sample: {ip: work + 8}, sample: {tid: 102, ip: 'kernel:schedule+0x10'},\n"
	  "  sample: {tid: 7, ip: app+1, mode: guest_user, exact_ip: true}]",
	  { "{ip: 0x400108, pid: 100, tid: 100, time: 1000001000, mode: user}",
	    "{ip: 0xffffffff81001010, pid: 100, tid: 102, time: 1000002000, mode: kernel}",
	    "{ip: 0x400001, pid: 7, tid: 7, time: 1000003000, mode: guest_user, exact_ip: true}" } },
	{ APP "records: [sample: {stack: [schedule, {repeat: 2, items: [work, main]}]},\n"
	  "  sample: {stack: [schedule, USER_DEFERRED, 7]}, sample: {callchain: [main]},\n"
	  "  callchain_deferred: {cookie: 7, callchain: [main]}]",
	  { "defer_callchain: 1", "{ip: 0xffffffff81001000,",
	    "[KERNEL, 0xffffffff81001000, USER, 0x400100, 0x400000, 0x400100, 0x400000]",
	    "[KERNEL, 0xffffffff81001000, USER_DEFERRED, 0x7]", "callchain: [0x400000]",
	    "callchain_deferred: {cookie: 7, callchain: [0x400000]" } },
	{ "records: [sample: {hw_index: -1, branch_stack: [{from: 1, to: 2, mispred: true,\n"
	  "  cycles: {cycle: [300]}, type: ind_call, counters: 3, other_bits: 0x10000000000}]}]",
	  { "branch_sample_type: any|hw_index|counters", "BRANCH_STACK: \"\"",
	    "hw_index: -1, branch_stack: [{from: 0x1, to: 0x2, mispred: 1, cycles: 300, "
	    "type: IND_CALL, other_bits: 0x10000000000, counters: 0x3}]" } },
	{ "records: [sample: {weight: 1, p_stage_cyc: 3, data_src: {op: load, lvl: [L1, HIT],\n"
	  "  tlb: L2 | 2, hops: 7, other_bits: 0x8000000000000000}},\n"
	  "  sample: {data_src: {pick: [{lvl_num: CXL, other_bits: 1}]}}]",
	  { "NUMA_TOPOLOGY", "weight_struct: {weight: 1, p_stage_cyc: 3}, data_src: {op: LOAD, "
	    "lvl: HIT|L1, tlb: HIT|L2, hops: 7, other_bits: 0x8000000000000000}",
	    "data_src: {op: NA, lvl_num: CXL}" } },
	{ "records: [sample: {raw: aa, regs_user: {values: [1, 2]}, stack_user: {data: [0], used: 3},\n"
	  "  regs_intr: {abi: 6, simd: [0, 0, 0, 0]}, aux: '0102030405060708', cgroup: 9,\n"
	  "  cpu: 2, cpu_reserved: 5, surplus: [0]}, sample]",
	  { "cpu: 2, cpu_reserved: 5, raw: \"aa000000\", regs_user: {abi: 2, values: [0x1, 0x2]}, "
	    "stack_user: {data: \"0000000000000000\", used: 3}, regs_intr: {abi: 6, values: [0], simd:",
	    "cgroup: 9, aux: \"0102030405060708\", mode: user, surplus: \"0000000000000000\"",
	    "regs_user: {abi: 0}, stack_user: {}" } },
};

static const struct example records[] = {
	{ "objects: [{kind: module, name: m}, {kind: data, path: /d, shared: yes, inode: 9},\n"
	  "  {name: spare, mapped: no}]\n"
	  "threads: [{tid: 5, comm: {hex: ff}}, {tid: 6, maps: [spare]}]",
	  { "mmap: {pid: -1, tid: 0, start: 0xffffffffc0000000, size: 0x1000, offset: 0, "
	    "path: \"/lib/modules/m.ko\", time: 0, mode: kernel}", "name: {hex: \"ff\"}",
	    "inode: 9, generation: 0, prot: read|write, flags: 1, path: \"/d\", time: 0, mode: user, "
	    "not_executable: true}  # 2", "mmap2: {pid: 6, tid: 6, start: 0x500000", "# 3" } },
	{ APP "records: [fork: {tid: 200}, fork: {pid: 200, tid: 201}, exit: {tid: 201, ptid: 101},\n"
	  "  comm: {name: 'a\"\\', exec: true, padding: '01020304', trailer: {pid: 0}}]",
	  { "fork: {pid: 200, ppid: 100, tid: 200, ptid: 100, task_time: 1000001000,",
	    "fork: {pid: 200, ppid: 200, tid: 201, ptid: 200,",
	    "exit: {pid: 200, ppid: 100, tid: 201, ptid: 101,",
	    "name: \"a\\\"\\\\\", padding: \"01020304\", trailer: {pid: 0, tid: 100}", "exec: true" } },
	{ "records: [mmap2: {build_id: abcd, path: x}, mmap2: {misc: 0x4000, minor: 1, major: -1},\n"
	  "  switch: {cpu: 3, out: true}, throttle, cpu_map, bpf_event: {tag: '01'},\n"
	  "  auxtrace: {payload: abcd}, finished_round]",
	  { "context_switch: 1", "offset: 0, build_id: \"abcd\", prot: read|exec", "misc: 0x4000",
	    "cpu: 3, out: true}", "throttle_id: 1", "tag: \"0100000000000000\"", "auxtrace: {size: 2",
	    "payload: \"abcd\"}" } },
	{ "records: [raw: {type: 90, data: ab}, raw: '4444444400000808', raw: ''"
	  ", raw: [{repeat: 256, items: [0]}], sample: {shorten: 4}, comm: {shorten: 20},\n"
	  "  lost: {surplus: [0]}]",
	  { "raw: {type: 90, misc: 0, data: \"ab\"}", "raw: {type: 1145324612,", "raw: {type: 9,",
	    "raw: {type: 3,", "raw: {type: 2," } },
	{ "events: [{name: x, sample_type: ip|0x100000000}]\nrecords: [sample]",
	  { "sample_type: ip|0x100000000", "raw: {type: 9" } },
	{ "clock: {start: 10, step: 2}\n"
	  "records: [sample, sample: {time: 50}, sample: {time: 0}, sample: {after: -5}, sample]",
	  { "time: 12,", "time: 50,", "time: 0,", "time: 45,", "time: 47," } },
	{ APP "records: [{repeat: 2, records: [{repeat: 2, sample: {tid: {cycle: 101..103},\n"
	  "  ip: {cycle: [main, schedule]}, addr: {cycle: work, step: 128}}}, finished_round]}]",
	  { "pid: 100, tid: 101, time: 1000001000, addr: 0x400100, mode: user",
	    "pid: 100, tid: 102, time: 1000002000, addr: 0x400180, mode: kernel", "finished_round",
	    "pid: 103, tid: 103, time: 1000003000, addr: 0x400100", "tid: 101", "finished_round" } },
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
/* clang-format on */

static void check_examples(const struct example *examples, size_t count)
{
	for (size_t i = 0; i < 2 * count; i++) {
		const struct example *example = &examples[i / 2];
		AUTO_FREE char *text = memory_format("file: {byte_order: %s}\n%s\n",
						     i % 2 ? "big" : "little", example->scenario);
		const char *path = test_scenario("example.data", text, NULL);
		AUTO_FREE char *dump = test_dump(path, NULL);
		const char *rest = dump;

		for (size_t p = 0; p < ARRAY_SIZE(example->pieces) && example->pieces[p]; p++) {
			const char *found = strstr(rest, example->pieces[p]);

			if (found)
				rest = found + strlen(example->pieces[p]);
			else
				fail_msg("no '%s' in its place in:\n%s", example->pieces[p], dump);
		}
		assert_round_trip(path, NULL);
	}
}

TEST(events_and_features)
{
	check_examples(events, ARRAY_SIZE(events));
}

TEST(sample_fields)
{
	check_examples(samples, ARRAY_SIZE(samples));
}

TEST(other_records_times_and_repeats)
{
	check_examples(records, ARRAY_SIZE(records));
}

/* The ips of the samples, in file order. */
static struct words ips_of(const char *text)
{
	CLEANUP(capture_cleanup)
	struct capture *capture = test_capture_open(test_scenario("drawn.data", text, NULL), NULL);
	struct words ips = { 0 };
	struct record record;

	while (capture_next(capture, &record))
		vector_push(&ips, load_u64(record.bytes + RECORD_HEADER_SIZE, capture->swapped));
	return ips;
}

static size_t count_between(const struct words *ips, u64 first, u64 last)
{
	size_t count = 0;

	vector_each(ip, ips)
		count += *ip >= first && *ip <= last;
	return count;
}

TEST(a_shuffle_keeps_counts_and_inner_blocks)
{
	CLEANUP(vector_destroy)
	struct words ips =
		ips_of("records: [{shuffle: 1, records: [{sample: {ip: 1}, repeat: 300},\n"
		       "  {records: [sample: {ip: 2}, sample: {ip: 3}], repeat: 200},\n"
		       "  {sample: {ip: 4}, repeat: 0}, {records: [], repeat: 1000000000}]}]");
	size_t early = 0;

	assert_int_equal(ips.count, 700);
	assert_int_equal(count_between(&ips, 1, 1), 300);
	for (size_t i = 0; i + 1 < ips.count; i++) {
		assert_true(ips.items[i] != 2 || ips.items[i + 1] == 3);
		early += i < 350 && ips.items[i] == 1;
	}
	assert_in_range(early, 120, 180);
}

TEST(picks_are_even_and_zipf_is_not)
{
	CLEANUP(vector_destroy)
	struct words ips = ips_of("records: [{repeat: 8000, pick: [sample: {ip: {zipf: 1..10}},\n"
				  "  sample: {ip: {pick: 100..131, step: 10}}]}]");

	assert_int_equal(count_between(&ips, 1, 10) + count_between(&ips, 100, 130), 8000);
	for (u64 ip = 100; ip <= 130; ip += 10)
		assert_in_range(count_between(&ips, ip, ip), 900, 1100);
	assert_in_range(count_between(&ips, 1, 1), 1050, 1320);
	assert_in_range(count_between(&ips, 4, 7), 1050, 1320);
	assert_in_range(count_between(&ips, 10, 10), 100, 200);
}

static void assert_file(const char *name, const char *expected)
{
	CLEANUP(buffer_destroy) struct buffer contents = { 0 };

	assert_ok(file_read(test_path(name), MIB, &contents));
	assert_non_null(strstr(buffer_text(&contents), expected));
}

TEST(symbols_are_frozen_beside_the_capture)
{
	test_scenario(
		"frozen.data",
		"objects: [{kind: kernel, path: /boot/vmlinux, symbols: [{name: k, count: 2, size: "
		"16}]},\n"
		"  {kind: module, name: snd-hda, symbols: [{name: beep, at: 8, label: b}]},\n"
		"  {kind: jit, symbols: [hot]}, {path: /../../up, symbols: [f]}, {name: bare}]\n"
		"threads: [{tid: 5}]\n",
		NULL);
	assert_file("symbols/kallsyms", "ffffffff81001010 T k1\nffffffff81001020 T _etext\n");
	assert_file("symbols/kallsyms", "ffffffffc0000008 T beep\t[snd_hda]\n");
	assert_file("symbols/tmp/perf-5.map", "400000 100 hot\n");
	assert_false(file_exists(test_path("symbols/usr/bin/bare")));
	assert_false(file_exists(test_path("../up")));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(events_and_features),
		cmocka_unit_test(sample_fields),
		cmocka_unit_test(other_records_times_and_repeats),
		cmocka_unit_test(a_shuffle_keeps_counts_and_inner_blocks),
		cmocka_unit_test(picks_are_even_and_zipf_is_not),
		cmocka_unit_test(symbols_are_frozen_beside_the_capture),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
