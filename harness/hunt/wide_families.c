/* Families that reach for every record and field, whoever can answer their queries. */
#include "hunt/family_parts.h"

/* clang-format off */
#define NUMBERS \
	{ "number", "<0..9>|<0..300>|$edge|<1..4000000000>" }, \
	{ "edge", "0|1|127|128|255|256|1023|1024|4095|4096|32767|32768|65535|65536|0x7fffffff|0x80000000|0xffffffff|0x100000000|0x123456789abc" }, \
	{ "short", "<0..3>|<0..300>|<255|256|32767|32768|65535>" }

#define ACCESSES \
	{ "access", "op: <LOAD|LOAD|LOAD|STORE|STORE|NA|PREFETCH|EXEC>, $level, snoop: <NA|NONE|HIT|MISS|HITM|HITM>$access_extras" }, \
	{ "level", \
	  "lvl: [<L1|L1|LFB|L2|L3|L3|RAM|RAM1|RAM2|CACHE1|CACHE2|IO|UNC|NA>, <HIT|HIT|HIT|MISS>]|" \
	  "lvl: <HIT|HIT|MISS|NA>, lvl_num: <L1|L2|L3|L4|L2_MHB|MSC|UNC|CXL|IO|ANY_CACHE|LFB|RAM|PMEM|NA><|, remote: 1><|, hops: <1..4>>" }, \
	{ "access_extras", \
	  "<||, snoopx: <PEER|PEER|FWD>><|, lock: <NA|LOCKED|LOCKED>><|, blk: <NA|DATA|ADDR>><|, tlb: [<L1|L2|WALKER|FAULT|NA>, <HIT|MISS>]>" }, \
	{ "page", "4096|0x200000|0x40000000|0|1024|65536" }

#define JUMPS \
	{ "jump", "{from: $end, to: $end, cycles: <0|<1..3>|<1..40>|$short>, <predicted|predicted|mispred>: 1$jump_extras}" }, \
	{ "jump_extras", "<|, type: <<0..14>|COND|CALL|RET|EXTEND_ABI, new_type: <0..7>>><|||, in_tx: 1<|, abort: 1>><||, spec: <0..3>, priv: <0..3>>" }, \
	{ "end", "<main|app:work|parse>+<0|8|24|40>|<main|app:work>+<8|24>|<malloc+8|spin+8|stripped+16|0x1234>" }

/* Any set of sample fields, with each choice made once for the capture. */
static const struct rule fields[] = {
	NUMBERS, ACCESSES, JUMPS, ANY_STORAGE,
	{ "records", "<3..14*  - $record\n>|<20..60*  - $record\n>" },
	{ "machine", "{cpus: 4, cpuid: \"GenuineIntel,6,85,4\", cpu_description: A CPU, perf_version: \"6.1\"}" },
	{ "events", "@pair_events" },
	{ "pair_events", "[{name: cycles, label: a$attr}]|[{name: cycles, label: a$attr}, {name: <instructions|cpu-clock|LLC-load-misses|r1234>, label: b$attr<|, leader: a>}]" },
	{ "pair_event", "a|<a|b>" },
	{ "attr",
	  "<|, period: <1..5000>><|, flags: {<exclude_kernel|exclude_user|exclude_hv|exclude_guest|exclude_host|freq|pinned|inherit|exclude_idle>: 1, precise_ip: <0..3>}>"
	  "<|, config1: $number>@regs_attr@intr_attr@branches_attr" },
	{ "time", "time: @span$clock" },
	{ "span", "||<1..9>" },
	{ "regs_attr", "|, sample_regs_user: 0x1c1" },
	{ "regs_field", "|, regs_user: <{abi: <1|2|2>, values: [$number, $number, $number, $number]}|{abi: 0}>" },
	{ "regs_name", "|,+uregs" },
	{ "intr_attr", "|, sample_regs_intr: 0x10006" },
	{ "intr_field", "|, regs_intr: {abi: 2, values: [$number, $number, $number]}" },
	{ "intr_name", "|,+iregs" },
	{ "branches_attr", "||, branch_sample_type: [any]|, branch_sample_type: [any, counters]|, branch_sample_type: [any, type_save, hw_index]" },
	{ "branches_field", "||, branch_stack: [<0..3*$jump, >]|, branch_stack: [<1..3*{from: $end, to: $end, counters: <<0..255>|[<0..3>, <0..3>]|[<0..3>, <0..3>]>}, >]|, hw_index: <0..31>, branch_stack: [<0..3*$jump, >]" },
	{ "branches_name", "||,+<brstack|brstacksym|brstackoff>|,+brstack|,+<brstack|brstacksym|brstackoff>" },
	{ "chain_field", "||, stack: [<|spin+8, ><1..3*$user_place, >]" },
	{ "weight_field", "|, weight: $number|, weight: <0..70000>, ins_lat: $short, p_stage_cyc: $short" },
	{ "weight_name", "|,+weight|,+weight,+ins_lat,+retire_lat" },
	{ "data_field", "|, addr: <heap+<0..8000>|main+8|$number>, data_src: {$access}|, addr: heap+<0..8000>, data_src: {$access}" },
	{ "data_name", "|,+addr,+data_src|,+addr,+data_src" },
	{ "physical_field", "|, phys_addr: $number, data_page_size: $page, code_page_size: $page" },
	{ "physical_name", "|,+phys_addr,+data_page_size,+code_page_size" },
	{ "transaction_field", "|, transaction: <<0..255>|<1..255>|0x<1..9><0..9>000000<10..99>>" },
	{ "cgroup_field", "|, cgroup: <1..3>" },
	{ "cgroup_name", "|,+cgroup" },
	{ "raw_field", "||, raw: <01020304|0102030405060708090a0b0c>" },
	{ "aux_field", "|||, aux: 0102030405060708" },
	{ "first_records", "  - cgroup: {cgroup: 1, path: /a}\n  - cgroup: {cgroup: 2, path: /a/b}\n  - $sample\n" },
	{ "record", "$sample|$sample|$sample|{$sample, repeat: <2..3>}|{$sample, repeat: <2..3>}|$task" },
	{ "sample",
	  "sample: {event: @pair_event, tid: $tid, cpu: <0..3>, period: $number, $time, ip: $place<|||, exact_ip: true>"
	  "@regs_field@intr_field@branches_field@chain_field@weight_field@data_field@physical_field@transaction_field"
	  "@cgroup_field@raw_field@aux_field}" },
	{ "all_fields", "+pid,+misc@regs_name@intr_name@branches_name@weight_name@data_name@physical_name@cgroup_name" },
	{ "query",
	  "script -F $all_fields|script -F $all_fields --ns|report -D|$report_query --no-branch-stack|$report_query --no-branch-stack|"
	  "report --no-branch-stack -n -s <1..3*$plain_key,>transaction,cgroup,code_page_size,local_weight,local_ins_lat|"
	  "report -F overhead,weight1,weight2,weight3,<comm|sym>|<evlist -v|data convert|inject then script -F $all_fields>" },
	{ 0 },
};

/* Every record but samples' own, and every feature. */
static const struct rule sideband[] = {
	NUMBERS, ANY_STORAGE, FEW_RECORDS,
	{ "scenario",
	  HEAD "features: {$features}\n"
	  "objects:\n"
	  "  - {name: app, symbols: [main, work, parse, emit]<|, build_id: $id<||, file_build_id: $id>>}\n"
	  "  - {name: libc.so.6, path: /usr/lib/libc.so.6, symbols: [malloc, memcpy, sleep], build_id: $id}\n"
	  "  - {name: stripped, size: 4096<|, build_id: $id>}\n"
	  "  - {name: table, kind: data, path: /srv/table, major: <0..300>, minor: <0..300>, inode: $number, generation: $number}\n"
	  "  - {name: plugin, mapped: false, symbols: [start, stop, work]}\n"
	  "  - {kind: kernel, symbols: [schedule, do_fault, sys_read, spin, last]<|, build_id: $id>}\n"
	  THREADS "records:\n  - $sample\n$records" },
	{ "id", "<10..99>02030405060708090a0b0c0d0e0f10<111213<10..99>|111213<10..99>|>" },
	{ "machine",
	  "{arch: <x86_64|x86_64|aarch64|ppc64le|s390x|i686>, host: <a|host-<1..99>>, sockets: <[0-1, 2-3]|[\"0,2\", \"1,3\"]>, "
	  "nodes: [{cpus: 0-<0..1>, blocks: 0-<1..9>, memory: $number}, {cpus: 2-3, blocks: \"16,<18..70>\", number: <1..3>}], "
	  "cpuid: \"GenuineIntel,6,<10..99>,1\", cpu_description: A CPU, memory: $number, perf_version: \"6.<1..12>\", "
	  "command: [perf, record<0..3*, <-a|-g|\"a b\">>]}" },
	{ "features",
	  "<|PMU_MAPPINGS: [u32: 2, u32: 4, string: cpu, u32: <5..300>, string: uncore_imc], >"
	  "<|SAMPLE_TIME: [$clock, <1000020000|1000090000|3500001000>], ><|CLOCKID: [<1..9>], >"
	  "<|CACHE: [u32: 1, u32: 1, u32: <1..3>, u32: 64, u32: 64, u32: 8, string: Data, string: <1..64>K, string: 0-1], >"
	  "<|CPU_PMU_CAPS: [u32: 2, string: branches, string: \"32\", string: pmu_name, string: skylake], >"
	  "<|CLOCK_DATA: [u32: 1, u32: <0|1|4|7>, 1700000000<100..999>000000, <1000000000|999999999|5>], >"
	  "<|HYBRID_TOPOLOGY: [u32: 2, string: cpu_core, string: 0-1, string: cpu_atom, string: 2-3], >"
	  "<|PMU_CAPS: [u32: 1, u32: 1, string: max_precise, string: \"3\", string: ibs_op], >" },
	{ "events",
	  "[{name: cycles, label: a, ids: [1, 2]<|, group_name: g>, flags: [<context_switch|inherit_stat|freq>]}, "
	  "{name: instructions, label: b, ids: [3, 4]<|, leader: a>}]" },
	{ "record", "$sample|$sample|$sample|$task|$task|$overlap|$other|$other|$other" },
	{ "sample", "sample: {event: <a|b>, tid: $tid, cpu: <0..3>, $period, $time, ip: <$place|$place|$place|0xffffffffa0000<0..2>10>}" },
	/* In a byte-swapped file, perf gives up at this one. */
	{ "program", "finished_round|bpf_event: {$where, kind: <1|2>, program: <1..9>}" },
	{ "where", "tid: $known_tid, cpu: <0..3>, $time" },
	{ "other",
	  "lost: {$where, event: <a|b>, lost: $number}|lost_samples: {$where, event: <a|b>, lost: $number<||, bpf: true>}|"
	  "<throttle|unthrottle>: {$where, throttle_stream_id: $number}|aux: {$where, offset: $number, size: $number, flags: <0..15>}|"
	  "switch: {$where<|, out: true<|, preempt: true>>}|"
	  "switch_cpu_wide: {$where, other_pid: 5000010, other_tid: 5000011<|, out: true<|, preempt: true>>}|"
	  "itrace_start: {$where}|read: {event: <a|b>, $where, data: [$number]}|cgroup: {$where, cgroup: <1..9>, path: /<a|b/c>}|"
	  "namespaces: {$where, count: 7, data: [<7..7*<3..5>, $number, >]}|"
	  "ksymbol: {$where, start: 0xffffffffa0000<0..2>00, size: <16|17|256>, kind: <1|2>, flags: <0|0|1>, name: bpf_prog_<1..3>}|"
	  "@program|aux_output_hw_id: {$where, hw_id: $number}|"
	  "text_poke: {$where, address: spin+8, old_size: 2, new_size: 2, data: 6690eb05}|finished_round|"
	  "mmap2: {$where, start: 0x900000, size: 0x2000, offset: $number, path: /usr/lib/gone, "
	  "<build_id: $id|major: <0..300>, minor: <0..300>, inode: $number, generation: $number>, prot: <1..7>, flags: <1|2>}|"
	  "event_update: {kind: 2, event_id: <1|3>, data: [text: renamed]}|"
	  "id_index: {count: 2, data: [1, 0, <0..3>, 5000001, 3, 1, <0..3>, 5000001]}|"
	  "time_conv: {shift: <0..31>, multiplier: $number, zero: $number}" },
	{ "query",
	  "script --header -I $shown_records|script $shown_records|report -D|report --header -I -n -s <socket,|><cgroup_id,|>$table_keys|"
	  "report --stats|report <--tasks|--mmaps|-T>|buildid-list<| -H>|<evlist <-v|-g|-F>|data convert<|| --tod>|script -F +tod|script -F +tod>|"
	  "inject<|| -b> then <script $shown_records|buildid-list|report --header-only -I>" },
	{ 0 },
};

/* Few threads, maps and addresses, so that each change is soon followed by a sample that shows it. */
static const struct rule lives[] = {
	ANY_STORAGE,
	{ "records", "<15..60*  - $record\n>|<60..150*  - $record\n>" },
	{ "disorder", "$clock|$late|$late|$=clock|<$late|$late|0>" },
	{ "time", "time: <$!clock|@disorder>" },
	{ "tid", "5000001|5000002|5000020|5000020|5000030, pid: 5000001|<5000010|5000021|0>" },
	{ "record", "$sample|$sample|$sample|$sample|$task|$task|$mapping|$mapping|<$overlap|finished_round|$synthesized>" },
	{ "synthesized", "fork: {tid: <5000020|5000021>, ptid: $known_tid, exec: true, $time}" },
	{ "mapping",
	  "mmap<|2|2>: {tid: $tid, $time, start: <main|app:work|parse|emit>, size: <255|256|257|512|4096>, "
	  "offset: <0x1000|0x1100|0>, path: <$mapped_path|/usr/bin/plugin|/usr/lib/libc.so.6>}" },
	{ "mapped_path", "//anon|\"[heap]\"|\"[stack]\"|\"[vdso]\"|/dev/zero|/usr/bin/gone (deleted)|/anon_hugepage|/SYSV00000000|/usr/bin/app|"
	  "</data/app-lib/a/libgone.so|/system/lib/libgone.so|\"[stack:5000002]\"|/memfd:jit (deleted)>" },
	{ "sample", "sample: {tid: $tid, cpu: <0..3>, $period, $time, ip: <main|app:work|parse|emit|tiny>+<0|0|8|255>}" },
	{ "query",
	  "script -F comm,pid,tid,time,ip,sym,symoff,dso,dsoff --ns|script $shown_records|report -n -s <comm,pid|pid|comm>,dso,sym|"
	  "report --mmaps|$report_query" },
	{ 0 },
};

static const struct rule accesses[] = {
	NUMBERS, ACCESSES, ANY_STORAGE,
	{ "machine", "{arch: <x86_64|x86_64|aarch64>, nodes: [{cpus: 0-1, blocks: 0-1}, {cpus: 2-3, blocks: 2-3}]}" },
	{ "more_objects", "  - {name: globals, kind: data, path: /usr/bin/globals, major: 8, inode: 7, symbols: [{name: counter, data: true}]}\n"
	  "  - {name: named, path: /scenario/named, build_id: 0102030405060708090a0b0c0d0e0f1011121314, symbols: [lock, unlock]}\n" },
	/* c2c takes no --kallsyms, and reads the host's for a kernel sample: ten times a trial's cost. */
	{ "privileged", "spin|parse|parse|emit|emit|stripped+16" },
	{ "callers", "|||, stack: [lock+8, <parse|emit>+8, main+8]" },
	{ "records", "<20..70*  - $record\n>" },
	{ "record",
	  "{sample: {tid: $known_tid, cpu: <0..3>, $time, $period, ip: <main+8|main+8|lock+8|unlock|@privileged>@callers, "
	  "addr: <heap|heap|counter>+<0|8|63|64|72|128|<0..200>>, phys_addr: <0|0x1000|0x1040|0x10001000|0x18000000>, "
	  "weight: <0|7|<1..500>>, ins_lat: <0..9>, data_page_size: $page, data_src: {$access}}, repeat: <1|1|1|<1..9>|@many>}" },
	{ "many", "1|1|<10..40>|<10..40>|<10..300>|<1|1|1|<300..2100>>" },
	{ "table_key", "$memory_key|$memory_key|$plain_key|sym" },
	{ "query",
	  "c2c report<| -N| -N| -N -N><| --show-all>|c2c report --show-all -d $value_display -c $value_coalesce|report --mem-mode<| -s $table_keys>|"
	  "report --mem-mode -n -s $table_keys|mem <|-t load |-t store >report<| -p| -D| -D -p --data-page-size>|script -F +addr,+data_src,+weight" },
	{ 0 },
};

static const struct rule stacks[] = {
	ANY_STORAGE, FEW_RECORDS,
	{ "events", "[{name: cycles, label: a}, {name: instructions, label: b<|, leader: a>}]" },
	{ "event", "a, $chain|<a|b>, $chain|<a, $chain|a, $chain|b, ip: $place>" },
	{ "chain", "$plain|$plain|$plain|$plain|$marked" },
	{ "frame", "<app:work|parse|emit|malloc>+<8|8|16>|<app:work|parse>+8|<parse|stripped+16|0x1234|0|emit+8>" },
	{ "deep", "||||{repeat: <120..130>, items: [parse+8]}, " },
	{ "record", "$sample|$sample|$sample|$sample|$sample|$sample|<$sample|$task|comm: {tid: 5000030, pid: 5000001, name: app, $time}>" },
	{ "sample",
	  "{sample: {event: @event, tid: <$known_tid|$known_tid|5000030, pid: 5000001>, cpu: <0..3>, $period, $time}, repeat: <1|1|<1..9>>}" },
	{ "plain", "stack: [<||spin+8, <|do_fault+8, >sys_read+8, ><1..4*$frame, ><|||@deep>main+8]" },
	{ "marked", "ip: $place, callchain: [<0..3*<KERNEL, spin+8|USER, $frame|HYPERVISOR, 0x1000|GUEST_KERNEL, spin|$frame>, >]" },
	{ "query",
	  "report<| --no-children> -g $value_call_graph|report<| --no-children><| -G> -s <sym|comm,dso|sym,parent -p $value_parent<| -x>>|"
	  "report<| --no-children> <--max-stack <1..5>|--ignore-callees $value_ignore_callees|--percent-limit $value_percent_limit|--group|--hierarchy>|"
	  "script<| --max-stack <1..5>>|$report_query" },
	{ 0 },
};

static const struct rule jumps[] = {
	NUMBERS, JUMPS, ANY_STORAGE,
	{ "records", "<3..16*  - $record\n>|<16..40*  - $record\n>" },
	{ "scenario_end", "other:\n$records" },
	{ "events", "[{name: cycles, branch_sample_type: [any, type_save]}]" },
	{ "record", "{sample: {tid: $known_tid, $period, $time, @leaf, branch_stack: [<1..4*$run, >]}, repeat: <1|1|<1..5>>}" },
	{ "leaf", "ip: <main|parse>+48|stack: [<parse|app:work>+48, main+8]" },
	{ "run", "$jump|$jump|{repeat: <2..4>, items: [<1..3*$jump, >]}" },
	{ "table_key", "$branch_key|$branch_key|$branch_key|comm" },
	{ "query",
	  "report -b -n -s $table_keys|report<| -s $table_keys>|report --branch-history<| --no-children><| -G| -g $value_call_graph>|report --total-cycles|"
	  "script -F ip,<brstack|brstacksym|brstackoff><|,dso>|diff <-c cycles|--stream|-c cycles --cycles-hist> other.data" },
	{ 0 },
};

/* Call stacks from the LBR, whose ring has four entries, so that deeper ones can be stitched. */
static const struct rule rings[] = {
	{ "scenario_end", "features: {CPU_PMU_CAPS: [u32: 1, string: branches, string: \"4\"]}\n" },
	{ "records", "<2..10*  - $record\n>|<10..40*  - $record\n>" },
	{ "events", "[{name: cycles, branch_sample_type: [user, call_stack, hw_index]}]" },
	{ "a", "{from: main+8, to: app:work}" }, { "b", "{from: app:work+8, to: parse}" }, { "c", "{from: parse+8, to: emit}" },
	{ "d", "{from: emit+8, to: malloc}" }, { "e", "{from: malloc+8, to: memcpy}" }, { "f", "{from: memcpy+8, to: sleep}" },
	{ "record", "sample: {tid: <5000001|5000001|5000002>, $period, $time, stack: [<||spin+8, >$user_place], $ring}" },
	{ "ring",
	  "hw_index: 1, branch_stack: [$b, $a]|hw_index: 3, branch_stack: [$d, $c, $b, $a]|"
	  "hw_index: 0, branch_stack: [$e, $d, $c, $b]|hw_index: 1, branch_stack: [$f, $e, $d, $c]" },
	{ "query", "report --no-branch-stack<| --stitch-lbr><| --no-children>|script<| --stitch-lbr>|report <--no-branch-stack --stitch-lbr|-D>" },
	{ 0 },
};

/* Counters that are read with each sample, alone or as a group. */
static const struct rule reads[] = {
	ANY_STORAGE, FEW_RECORDS,
	{ "events",
	  "[{name: cycles, label: a, ids: [1], read_format: [id, group@format]<|, flags: [inherit]>}, "
	  "{name: instructions, leader: a, ids: [2], read_format: [id, group@format]}]" },
	{ "format", "|, enabled|, enabled, running|, running, lost" },
	{ "record", "sample: {tid: $known_tid, cpu: <0..3>, ip: $place, $time, read: [$clock, <$!clock|$=clock>]}" },
	{ "query", "script -F comm,tid,event,period,ip|report --show-total-period <--group|--no-group> -s <sym|pid>|report -D|report --group --group-sort-idx <0|1>" },
	{ 0 },
};

/* Where a record keeps its ids, what it lacks, and the names that perf makes up for events. */
static const struct rule layouts[] = {
	ANY_STORAGE, FEW_RECORDS,
	{ "scenario_end", "<|features: {EVENT_DESC: none}\n>" },
	{ "events", "[{name: cycles, label: a, ids: [1, 5], $layout, $event_kind}, {name: instructions, label: b, ids: [2, 6], $layout, $event_kind}]" },
	{ "layout", "sample_type: [ip, @threaded_type@timed_type@identity, @placed_type@periodic_type]" },
	{ "threaded_type", "tid, |tid, |tid, |" }, { "timed_type", "time, |time, |" }, { "placed_type", "cpu, |" },
	{ "periodic_type", "period|period|" }, { "identity", "id|id, stream_id|identifier|identifier, id, stream_id" },
	{ "threaded_field", ", tid: $tid|, tid: $tid|, tid: $tid|" }, { "timed_field", ", $time|, $time|" },
	{ "placed_field", ", cpu: <0..3>|" }, { "periodic_field", ", $period|, $period|" },
	{ "event_kind",
	  "<type: 0, config: <0..10>|type: 1, config: <0..11>|type: 3, config: 0x<0|1>0<0..2>0<0..6>|type: 4, config: <0..70000>|"
	  "type: 5, bp_type: <1..4>, config1: 0x1000>, period: <1..5000>, "
	  "flags: {<exclude_kernel|exclude_user|exclude_hv|exclude_guest|exclude_host>: 1, <freq|exclude_idle|pinned>: <0|1>, "
	  "precise_ip: <0..3>, sample_id_all: @trailers}" },
	{ "trailers", "1|1|1|0" },
	{ "record", "$sample|$sample|$sample|$sample|comm: {tid: $known_tid, name: \"$comm\", event: <a|b>}|lost: {event: <a|b>, lost: <1..9>}" },
	{ "sample", "sample: {event: <a|b>, ip: $place@threaded_field@timed_field@placed_field@periodic_field}" },
	{ "query", "report -n --show-total-period|script|evlist<| -v| -F>|report -D|report --header-only" },
	{ 0 },
};

/* Many samples, threads, symbols and CPUs, to fill buffers and to pass the sizes of tables. */
static const struct rule crowds[] = {
	{ "scenario",
	  "format: 1\nseed: <1..1000>\nmachine: {cpus: @cpus_count}\n@buffered\n"
	  "objects: [{name: app, symbols: [{name: f, count: <10|255|257|1100>}]}]\n"
	  "threads: [{tid: 5000001, comm: app}, {tid: 5000100, pid: 5000001, comm: worker, count: 300}]\n"
	  "records:\n<1..3*  - $record\n>" },
	{ "file", "|round_every: <100..2000>|pipe: true|compression: compressed<|, chunk_size: 65000><|, level: 1>|shards: <2..9>" },
	{ "buffered",
	  "file: {$file}|file: {compression: compressed, chunk_size: $!buffer}\n"
	  "features: {COMPRESSED: [u32: 1, u32: 1, u32: 1, u32: 1, u32: $=buffer]}" },
	{ "buffer", "4096|8192" },
	{ "cpus_count", "4|65|130|1025" }, { "cpus_last", "3|64|129|1024" },
	{ "record",
	  "{sample: {tid: {<pick|cycle>: 5000100..5000<101|165|399>}, cpu: {pick: 0..@cpus_last}, ip: {<zipf|pick>: app, step: 256}, "
	  "period: <1|{pick: 1..1000}|0x7fffffff><|, time: {pick: 1000000000..1000900000}>}, repeat: <255|256|257|1000|1025|4097|<300..6000>>}" },
	{ "query", "report -n --show-total-period -s <sym|pid|cpu|comm>|report -s sym --percent-limit <0.1|1>|report -n -s cpu -C <3|2-@cpus_last|0-1,@cpus_last>|report --stats" },
	{ 0 },
};

/* Records of the wrong size or of no known type, and files that are cut short or overwritten. */
static const struct rule damage[] = {
	{ "file", "|$harm|$harm|<$harm, compression: compressed|cut: <1..300>, pipe: true>" },
	{ "records", "<3..10*  - $record\n>" },
	{ "record", "$sample|$sample|$sample|$task|<$sample|@malformed>" },
	{ "sample", "sample: {tid: $known_tid, $time, $period, stack: [$user_place, main]}" },
	{ "malformed",
	  "$sample|sample: {stack: [main], <shorten: <8|16|24>|surplus: 0102030405060708>}|comm: {name: app, shorten: <8|16>}|"
	  "raw: {type: <0|23|63|64|84|200>, data: <0102030405060708|ffffffffffffffff>}" },
	{ "query", "report -n|script|report --stats|report -D" },
	{ 0 },
};

/* One word of the file's header, or of its first attr, has a value that no writer gives it. */
static const struct rule headers[] = {
	{ "file", "overwrite: {<8|16|16|24|32|40|48|72|<104..240>>: [<0|0|0|1|0xffffffffffffffff|<8..400>>]}" },
	{ "records", "<1..3*  - sample: {ip: $place}\n>" },
	{ "query", "report" },
	{ 0 },
};

/* Samples of one period and two weights: rows merge, and shares fall exactly on thresholds. */
static const struct rule shares[] = {
	{ "records", "<10..10*  - $record\n>|<20..20*  - $record\n>" },
	{ "record", "sample: {tid: $known_tid, cpu: <0..3>, period: @share, weight: <7|32>, $time, stack: [<1..2*<app:work|parse|malloc>+8, >main+8]}" },
	{ "share", "1|1000" },
	{ "limit", "5|10|10|20|30|50" },
	{ "query",
	  "report<| --no-children> -g none --percent-limit $limit -s <sym|comm,sym|cpu>|report<| --no-children> -g <graph|fractal|flat>,$limit|"
	  "report -n --no-children -g none -s <|local_weight,>weight<|,sym>|"
	  "report --hierarchy -g none --percent-limit $limit -s comm,sym|report --percentage relative <-c app|-C 0-1|-d app> --percent-limit $limit" },
	{ 0 },
};

const struct family wide_families[] = {
	{ "fields", fields, .extra_turns = 7 }, { "sideband", sideband, .extra_turns = 5 },
	{ "lives", lives, .extra_turns = 2 }, { "accesses", accesses, .extra_turns = 3 },
	{ "stacks", stacks, .extra_turns = 3 }, { "jumps", jumps, .extra_turns = 3 },
	{ "rings", rings }, { "reads", reads }, { "layouts", layouts, .extra_turns = 2 },
	{ "crowds", crowds, .extra_turns = 1 }, { "shares", shares, .extra_turns = 1 },
	{ "headers", headers, .extra_turns = 2 }, { "damage", damage, .extra_turns = 1 }, { 0 },
};
/* clang-format on */
