/*
 * The grammars of random scenarios and their queries. What sets off a known divergence is an `@`
 * choice, so that most captures are free of it and must agree to the last digit.
 */
#include "hunt/families.h"

/* clang-format off */
const struct rule shared_rules[] = {
	/* The tids are above the kernel's limit, so that no JIT map of this host has their name. */
	{ "scenario",
	  "format: 1\n"
	  "machine: $machine\n"
	  "file: {$file}\n"
	  "events: $events\n"
	  "objects:\n"
	  "  - {name: app, symbols: [main, work, parse, {name: tiny, size: 16}, emit]}\n"
	  "  - {name: libc.so.6, path: /usr/lib/libc.so.6, start: @library, offset: @clash,\n"
	  "     symbols: [malloc, memcpy, sleep]}\n"
	  "  - {name: stripped, size: 4096}\n"
	  "  - {name: plugin, mapped: false, symbols: [start, stop, work]}\n"
	  "  - {name: heap, kind: data, size: 8192}\n"
	  "  - {kind: kernel, symbols: [schedule, do_fault, sys_read, spin, last]}\n"
	  "<$more_objects>"
	  "threads:\n"
	  "  - {tid: 5000001, comm: app}\n"
	  "  - {tid: 5000002, pid: 5000001, comm: worker 1}\n"
	  "  - {tid: 5000003, pid: 5000001, comm: app}\n"
	  "  - {tid: 5000010, comm: other}\n"
	  "records:\n"
	  "$first_records$records$scenario_end" },
	{ "scenario_end", "" },
	{ "records", "<1..12*  - $record\n>|<20..120*  - $record\n>|<20..120*  - $record\n>" },
	{ "machine", "{cpus: 4}" },
	{ "file", "|||round_every: <3..30>|byte_order: big|pipe: true|"
	  "compression: compressed, chunk_size: 512" },
	{ "events", "[cycles]" },
	{ "library", "0x7f0000200000|0x7f00003ff000|0x2000000" },
	{ "clash", "0x8000|0x8000|0x8000|0x1000" },
	{ "more_objects", "" },
	{ "first_records", "" },
	{ "known_tid", "5000001|5000001|5000002|5000003|5000010" },
	{ "tid", "$known_tid|$known_tid|$known_tid|5000020|5000021|5000030, pid: 5000001|0|"
	  "5000040, pid: <5000001|5000010>" },
	{ "time", "time: <$clock|$clock|$clock|@disorder>" },
	{ "disorder", "$clock|$late" },
	{ "period", "period: @periods" },
	{ "periods", "1000|<1..9>|<1..100000>|<0|1|<1..4000000000>>" },
	{ "comm", "app|sh|cc1|worker 1|x[0]" },
	{ "user_function", "main|app:work|parse|emit|malloc|memcpy|sleep" },
	{ "user_place", "$user_function+<0|8|8|<0..255>>" },
	{ "kernel_place", "<schedule|do_fault|sys_read|spin>+<0|8|<0..255>>" },
	{ "place", "$user_place|$user_place|$user_place|$kernel_place|stripped+<16|32>" },
	{ "task",
	  "comm: {tid: $tid, name: \"$comm\"<||, exec: true>, $time}|"
	  "fork: {tid: <5000020|5000021>, ptid: $known_tid, $time}|"
	  "fork: {tid: 5000030, pid: 5000001, ptid: <5000001|5000002>, $time}|"
	  "exit: {tid: $tid, $time}" },
	{ "overlap",
	  "mmap2: {tid: $tid, object: <plugin|app|libc.so.6>, $time}|"
	  "mmap<|2>: {tid: <$known_tid|5000020>, start: <main|app:work|parse+128|malloc>, size: <64|256|4096>, "
	  "offset: <0x1000|0x1100>, path: </usr/bin/plugin|/usr/bin/gone|//anon>, $time}" },
	{ "key", "comm|pid|dso|sym|sym|cpu" },
	{ "keys", "$key<0..3*,$key>" },
	{ 0 },
};

static const struct rule flat[] = {
	{ "events",
	  "[{name: cycles, label: a, $fields}, {name: instructions, label: b, $fields@leader}, "
	  "{name: cpu-clock, label: c, $fields}]" },
	{ "fields", "sample_type: [identifier, ip, tid, time, cpu, period, @parts_field]" },
	{ "parts_field", "weight|weight_struct" },
	{ "leader", "|, leader: a" },
	{ "event", "a|<a|b>|<a|a|b|c>" },
	{ "more_objects", "@module" },
	{ "module", "|  - {name: snd-hda, kind: module, symbols: [probe, irq]}\n" },
	{ "first_records", "  - sample: {ip: spin, cpu: 0, period: 1, weight: 1, $time}\n" },
	{ "record", "$sample|$sample|$sample|$sample|$sample|$task|$overlap|<$sample|finished_round>" },
	{ "sample",
	  "sample: {event: @event, tid: $tid, cpu: <0..3>, $period, weight: <0|32|32|35|<1..300>>@parts, "
	  "$time, ip: <$place|$place|$place|$odd_place>}" },
	{ "parts", "|, ins_lat: <0..3>, p_stage_cyc: <0..2>" },
	{ "odd_place",
	  "start+4|tiny+<8|24>|heap+64|0|0x1234|main, mode: <kernel|hypervisor|guest_user>|spin, mode: user|"
	  "<0xffffffffc0000010|0xffffffffc0000110>" },
	{ "key", "comm|comm|pid|tgid|dso|dso|sym|sym|cpu|<local_weight|weight|local_ins_lat|ins_lat>" },
	{ "field", "overhead|sample|period|<weight|ins_lat|weight3>|$key" },
	{ "query", "report<| -s $keys| -s $keys| -s +$key| -F $field,$field,$key| -F $field,$field -s $keys>"
	  "<||| --group| --no-group><|| $filter| $filter $filter><||| --percentage relative>"
	  "<||||| --percent-limit <1..9>>" },
	{ "filter",
	  "-c <app|sh|app,cc1>|-d <app|libc.so.6|app,plugin|[kernel.kallsyms]>|-S <main|work|work,spin>|"
	  "--pid <5000001|5000020>|--tid <5000002|5000001,5000010>|-C <0|1-2|0,3>|-U|"
	  "--time <1.00001|0>,1.0000<3..9>" },
	{ 0 },
};

static const struct rule counters[] = {
	{ "events",
	  "[{name: cycles, label: a, ids: [1]}, {name: instructions, leader: a}, {name: branch-misses, leader: a}]" },
	{ "record", "$sample|$sample|$sample|$task" },
	{ "sample", "sample: {tid: $tid, ip: $place, $time, read: [$clock, <$clock|$clock>, @third]}" },
	{ "third", "0|7|$clock" },
	{ "disorder", "$clock" },
	{ "query", "report -s $keys<| --no-group><||| -c app| -S main,work>" },
	{ 0 },
};

static const struct rule stat[] = {
	{ "events", "[{name: cycles, label: a}, {name: instructions, label: b}, {name: dummy, label: c}]" },
	{ "record", "$sample|$sample|$sample|$task|$overlap|@loss|@other|finished_round" },
	{ "sample", "sample: {event: <a|a|b>, tid: $tid, ip: $place, $time}" },
	{ "loss",
	  "$sample|lost: {event: <a|b>, lost: <0..99>, $time}|"
	  "lost_samples: {event: <a|b|c>, lost: <0|1|1|<1..9>>@dropped, $time}|"
	  "<lost: {lost: 3, $time}|lost_samples: {event: <a|b>, lost: <1..3>, $time}>" },
	{ "dropped", "||<|, bpf: true>" },
	{ "other",
	  "aux: {flags: <0|0|1|4|8|13>, $time}|<throttle|unthrottle>: {event: <a|b>, $time}|"
	  "cgroup: {cgroup: <1..9>, path: /a, $time}" },
	{ "query", "report --stat<| --skip-empty| --no-skip-empty>|report -s comm" },
	{ 0 },
};

static const struct rule latency[] = {
	{ "events", "[{name: cycles, flags: [context_switch]}]" },
	{ "record", "$sample|$sample|$sample|$sample|$switch|$switch|<$task|finished_round>" },
	{ "sample", "sample: {tid: $tid, cpu: <0..3>, ip: $place, $period, $time}" },
	{ "switch", "@switch_type: {tid: $tid, cpu: <0..3>, $time<|@balance|, out: true<|, preempt: true>>}" },
	{ "switch_type", "switch|switch_cpu_wide" },
	{ "balance", "|<|, out: true>|, out: true" },
	{ "key", "comm|pid|dso|sym|parallelism" },
	{ "query",
	  "report<| --latency><| -s $keys| -s latency,$keys| -F latency,overhead,$key>"
	  "<||| --parallelism <1|2-3|1,4>| -c app><||| --percentage relative>" },
	{ 0 },
};

static const struct rule futex[] = {
	{ "events",
	  "[{name: \"syscalls:sys_enter_futex\", label: enter}, {name: \"syscalls:sys_exit_futex\", label: leave}]" },
	{ "file", "||round_every: <3..30>|compression: compressed, chunk_size: 512" },
	{ "record", "$enter|$enter|$enter|$leave|$leave|$leave|<$task|finished_round>" },
	{ "enter",
	  "sample: {event: enter, tid: $tid, $time, fields: {uaddr: <0x601040|0x55b14e6dd080|0x55b14e6dd0c0>, "
	  "op: <0|128|128|128|256|384|<1|129|9|137|6|0x100000000>>}}" },
	{ "leave", "sample: {event: leave, tid: $tid, $time, fields: {ret: <0|0|-11|-110>}}" },
	{ "query", "futex" },
	{ 0 },
};

#define MEMORY_RULES \
	{ "more_objects", \
	  "  - {name: globals, kind: data, path: /usr/bin/globals, major: 8, inode: 7, " \
	  "symbols: [{name: counter, data: true}, {name: table, data: true}]}\n" \
	  "  - {name: ring, kind: data, path: /dev/shm/ring, size: 4096, shared: true, major: 8, inode: 9}\n" }, \
	{ "first_records", "  - $sample\n" }, \
	{ "record", "$sample|$sample|$sample|$sample|$sample|$sample|$sample|<$sample|$task>" }, \
	{ "data", "<heap|heap|counter|table|ring>+<0|8|8|64|72|<0..200>>|<heap+8|heap+8|0|0x9000>" }, \
	{ "access", "op: LOAD, $load@extras|op: LOAD, $load@extras|op: STORE, $store|op: <STORE|NA|PREFETCH>, $store" }, \
	{ "load", \
	  "lvl: [<L1|LFB|L2|L3|L3|L3|RAM|RAM1|RAM2|CACHE1|CACHE1|CACHE2|IO|UNC|NA>, <HIT|HIT|HIT|MISS>], " \
	  "snoop: <NA|NONE|HIT|MISS|HITM|HITM>@peer@new_level" }, \
	{ "store", "lvl: <[L1, HIT]|[L1, MISS]|NA|[L2, HIT]|[UNC, HIT]|0>" }, \
	{ "peer", "||<|, snoopx: <PEER|PEER|FWD>>" }, \
	{ "new_level", "||<|, lvl_num: <L1|L2|L3|L4|ANY_CACHE|LFB|RAM|PMEM|CXL|NA><|, remote: 1><||, hops: <1..4>>>" }, \
	{ "extras", \
	  "|, lock: <0|NA|LOCKED>, blk: <0|NA|DATA|ADDR|[DATA, ADDR]>, tlb: <0|NA|[L1, L2, HIT]|[L2, MISS]|[WALKER, HIT]>" }

static const struct rule memory[] = {
	MEMORY_RULES,
	{ "sample",
	  "sample: {tid: $tid, ip: $place, addr: $data, $period, weight: <0|7|7|<1..500>>@parts, $time, "
	  "data_src: {$access}}" },
	{ "parts", "|, ins_lat: <0..2>, p_stage_cyc: <0..1>" },
	{ "key", "mem|mem|snoop|tlb|locked|blocked|dso_daddr|sym|dso|comm|local_weight" },
	{ "query", "report --mem-mode<| -s $keys| -s $keys| -s sym,symbol_daddr,$key><||| -c app>" },
	{ 0 },
};

static const struct rule c2c[] = {
	MEMORY_RULES,
	{ "machine", "{arch: <x86_64|x86_64|aarch64>, nodes: [{cpus: 0-1, blocks: 0-1}, {cpus: 2-3, blocks: 2-3}]}" },
	{ "file", "||round_every: <3..30>" },
	{ "sample",
	  "sample: {tid: $known_tid, cpu: <0..3>, ip: <main+8|main+8|parse|malloc+<0..2>|0x1234>, addr: $data, "
	  "phys_addr: @physical, weight: <1..500>, $time, data_src: {$access}}" },
	{ "physical", "0|<0|0x1000|0x1008|0x10001000|0x90000000>" },
	{ "query",
	  "c2c report<|| -d <tot|lcl|rmt|peer>><|| -c <pid|tid|iaddr|dso|pid,iaddr|tid,iaddr|pid,tid,dso>>"
	  "<|| -N| -N -N><| --show-all><||| --double-cl><||||||| --stats>" },
	{ 0 },
};

#define CHAIN_RULES \
	{ "user_frames", "$frame<0..5*, $frame>, main+8" }, \
	{ "frame", "<app:work|parse|emit|malloc>+<8|8|16>|<app:work|parse>+8|@odd_frame" }, \
	{ "odd_frame", "emit+8|<emit+8|stripped+16|0x1234|0>" }, \
	{ "stack", "$user_frames|$user_frames|@kernel_frames$user_frames" }, \
	{ "kernel_frames", "|spin+8, <|do_fault+8, ><schedule|sys_read>+8, " }

static const struct rule chains[] = {
	CHAIN_RULES,
	{ "events", "[{name: cycles, label: a}, {name: instructions, label: b@leader}]" },
	{ "file", "||round_every: <3..30>|byte_order: big" },
	{ "leader", "||, leader: a" },
	{ "event", "a|a|<a|b>" },
	{ "record", "$sample|$sample|$sample|$sample|<$sample|@deferred>|<$sample|$task|$overlap>" },
	{ "sample",
	  "{sample: {event: @event, tid: $known_tid, cpu: <0..1>, $period, $time, stack: [$stack]}, "
	  "repeat: <1|1|<1..9>>}" },
	{ "deferred",
	  "$sample|$sample|$sample|records: [sample: {cpu: 0, $period, time: $clock, stack: [spin+8, USER_DEFERRED, 7]}, "
	  "callchain_deferred: {cookie: 7, time: $clock, callchain: [$user_frames]}]" },
	{ "query",
	  "report<|||||| --percent-limit 5><| --children| --no-children><| -s $keys| -s sym>"
	  "<| -g $style| -g $style| -g $style| -g none>"
	  "<|||||| --percent-limit 8><||||| -G><||||| --max-stack <1..5>><|||||| -U| -c app| -S parse,work| -d app>" },
	{ "style", "<graph|flat|fractal|folded><|,0|,<1..9>><|,caller|,callee><||,function|,address><||,period|,count>" },
	{ 0 },
};

#define BRANCH_RULES \
	{ "branch", "{from: $end, to: $end, $flags}" }, \
	{ "flags", "cycles: @cycles, <predicted: 1|predicted: 1|@rating>@type@transaction" }, \
	{ "cycles", "0|<1..3>|<<1..30>|<0..3>|<1..30>|40000>" }, \
	{ "rating", "predicted: 1|mispred: 1|<mispred: 1|mispred: 0>" }, \
	{ "type", "|, type: <COND|COND|UNCOND|CALL|RET|IND_CALL|UNKNOWN>|, type: <COND|SYSCALL|IRQ|EXTEND_ABI, new_type: <0..7>>" }, \
	{ "transaction", "||<||, in_tx: 1<|, abort: 1>>" }

static const struct rule branches[] = {
	BRANCH_RULES,
	{ "end", "$user_function+<0|8>|<main|parse>+8|<spin+8|stripped+16|0x1234|main>" },
	{ "record", "$sample|$sample|$sample|$sample|$task" },
	{ "sample", "sample: {tid: $known_tid, ip: $place, $period, $time, branch_stack: [<0..6*$branch, >]}" },
	{ "key", "comm|dso_from|dso_to|symbol_from|symbol_from|symbol_to|symbol_to|cycles|<mispredict|in_tx|abort|sym|dso>" },
	{ "query", "report<| -b><| -s $keys| -s $keys><|||| -U| -c app>" },
	{ 0 },
};

/* Each class has its own cycles, and so its own row: there perf's branch statistics are right. */
static const struct rule branch_classes[] = {
	{ "record", "sample: {ip: main, branch_stack: [{$class, predicted: 1}]}" },
	{ "class",
	  "cycles: 1, type: COND, from: main, to: parse|cycles: 2, type: COND, from: parse, to: main|"
	  "cycles: 3, type: CALL, from: main, to: malloc|cycles: 4, type: UNCOND, from: 0x1ff8, to: 0x2000|"
	  "cycles: 5, type: @kind, from: emit, to: main|cycles: 6, type: RET, from: 0, to: main|"
	  "cycles: 7, type: EXTEND_ABI, new_type: @fault, from: main, to: spin|cycles: 8, from: main, to: emit" },
	{ "kind", "IND|IND_CALL|SYSCALL|SYSRET|COND_CALL|COND_RET|ERET|IRQ|SERROR|NO_TX" },
	{ "fault", "0|1|2|3|7" },
	{ "query", "report -b -s cycles" },
	{ 0 },
};

static const struct rule loops[] = {
	CHAIN_RULES,
	BRANCH_RULES,
	{ "end", "<main|app:work|parse>+<0|9|22|38>|<main|app:work>+9|<malloc+1|app:work+33|app:work+1>" },
	{ "records", "<1..12*  - $record\n>" },
	{ "record", "{sample: {tid: $known_tid, $period, $time, @leaf, branch_stack: [<1..4*$run, >]}, repeat: <1|2|3|<1..30>>}" },
	{ "file", "||round_every: <3..30>|byte_order: big" },
	/* Of a frame's uses, perf takes the last that it read for the latest, and perfreplay goes by time. */
	{ "disorder", "$clock" },
	{ "leaf", "ip: <main|parse>|stack: [$stack]" },
	{ "run", "$branch|{repeat: <1..6>, items: [<1..4*$branch, >]}" },
	{ "query", "report --branch-history<| --no-children| --no-children><||| -g <graph|fractal|flat|folded>,0,<caller|callee>>"
	  "<|||| --max-stack <2..12>><||| -s sym>" },
	{ 0 },
};

static const struct rule call_stacks[] = {
	CHAIN_RULES,
	{ "events", "[{name: cycles, branch_sample_type: [user, call_stack]}]" },
	{ "record",
	  "sample: {tid: $known_tid, $period, $time, stack: [@kernel_frames$user_place], "
	  "branch_stack: [<0..5*{from: $frame, to: $user_function}, >]}" },
	{ "query", "report --no-branch-stack<| --no-children><| -s sym><| -g <graph|folded>,0,<caller|callee>>" },
	{ 0 },
};

/* Arm SPE. The kernel is where arm64 has it, and the cores have each table of sources, or none. */
static const struct rule spe[] = {
	{ "machine",
	  "{arch: aarch64, cpuid: \"0x00000000$midr\", nodes: [{cpus: 0-1, blocks: 0-1}, {cpus: 2-3, blocks: 2-3}]}\n"
	  "spe: {<|||time_conv: {shift: 4, multiplier: 16, zero: 3}, >@info}" },
	{ "info", "||cpus: [{midr: 0x$midr, count: 2}, {midr: 0x$midr, count: 2<|, filter: snooped>}]" },
	{ "midr", "413fd0c1|410fd490|411fd401|410fd4f0|c00fac40|480fd060|410fd830" },
	{ "file", "||round_every: <3..30>|pipe: true" },
	{ "events", "[arm_spe_0//]" },
	{ "record", "$spe|$spe|$spe|$spe|$spe|$spe|$spe|$spe|@other" },
	{ "other", "$spe|$task|<$task|$overlap>" },
	{ "time", "time: $clock" },
	{ "spe", "spe: {cpu: <0..3>, tid: @thread, pc: @pc, latency: <0|7|7|<1..500>>, $operation, $time}" },
	{ "thread", "$known_tid|<$known_tid|$known_tid|5000020|5000021|0>" },
	{ "pc", "<main+8|main+8|parse|malloc+<0..2>|0x1234>|$place" },
	{ "operation", "$access|$access|$access|$access|$access|$branch|op: <other|fp|conditional>, events: retired|@vector" },
	{ "access",
	  "op: <load|load|load|store|store|<simd|atomic|sve|sve_predicated>_<load|store>>, events: [retired<0..4*, @event>], "
	  "addr: <heap+<0..3>|heap+<0..200>|heap+<0..200>|0x3400000000001000|main+8>, "
	  "phys_addr: <0x1000|0x1008|0x10001000><, source: @source|, source: @source|, source: @source|>" },
	{ "event",
	  "<l1d_access|l1d_refill|tlb_access|tlb_walk|llc_access|llc_miss>|"
	  "<l1d_access|l1d_refill|tlb_access|tlb_walk|llc_access|llc_miss|remote|l2_access|l2_miss|modified|recently_fetched|snooped>" },
	{ "source", "<0|8|11|14>|<8..14>|<0..19>" },
	{ "branch",
	  "op: @branch_kind, events: [retired<|, mispredicted><|, not_taken><||, transactional>], "
	  "target: $user_function<||, previous: $user_function>" },
	{ "branch_kind", "<branch|conditional_branch|jump>|<branch|conditional_branch|indirect_branch|jump>|<branch|jump>|<call|return|jump>" },
	{ "vector", "$access|op: <simd|sve|sme|sve_predicated>, events: [retired<||, partial_predicate|, empty_predicate>]" },
	{ "key", "comm|pid|dso|sym|sym|cpu|local_weight" },
	{ "memory_key", "mem|mem|snoop|tlb|dso_daddr|sym|comm|local_weight" },
	{ "query",
	  "report -n<|| --itrace=i1iM| --itrace=i<1..3>ifmtab| --itrace=fM><| -s $keys| -s $keys>|"
	  "report --mem-mode --itrace=i1iM<|f><| -s $memory_key,$memory_key| -s sym,symbol_daddr,$memory_key>|"
	  "c2c report<|| -d <tot|peer>><|| -c <tid|iaddr|pid,iaddr>><| --show-all>|"
	  "report -n --itrace=i1i<M -s simd,sym|bl|bl -s symbol_from,symbol_to,cycles>" },
	{ 0 },
};

static const struct rule context[] = {
	{ "machine", "{sockets: [\"0,2\", \"1,3\"]}" },
	{ "file", "||round_every: <3..30>|byte_order: big" },
	{ "events", "[{name: cycles, label: a}, {name: instructions, label: b@leader}, {name: branches, label: c@leader}]" },
	{ "leader", "|, leader: a" },
	{ "first_records", "  - sample: {ip: spin, cpu: 0, cgroup: 1, transaction: 0, period: 1, $time}\n" },
	{ "record", "$sample|$sample|$sample|$sample|$sample|$task|<$overlap|$cgroup>|$cgroup" },
	{ "sample",
	  "sample: {event: <a|a|b|c>, tid: $tid, cpu: <0..3>, $period, $time, ip: <$place|$place|$place|0x1234>, "
	  "cgroup: <0..5>, transaction: <0|6|<0..255>|0x<1..9>000000<10..99>>}" },
	{ "cgroup",
	  "cgroup: {cgroup: <1..4>, path: /<web|db|a/b>, $time}|"
	  "namespaces: {tid: $tid, count: 7, data: [1, 1, 1, 2, 1, 3, 1, 4, 1, 5, 1, 6, <3..4>, <7..9>], $time}" },
	{ "comm", "app|cc1|cc22|worker 1|worker 12|kworker/0:1" },
	{ "key", "<comm|cpu|sym>|$context_key|$context_key|$context_key" },
	{ "context_key", "addr|symoff|symbol_size|dso_size|comm_nodigit|socket|time|cgroup|cgroup_id|transaction" },
	{ "field", "overhead|overhead_sys|overhead_us|overhead_guest_us|period" },
	{ "query",
	  "report <-s $keys|-s $keys --show-cpu-utilization|-F $field,$key|-F $key,$field|-s $key -F $field,sample|"
	  "-s comm,sym --symbol-filter <m|s|ork><| --percentage relative>|-s comm,cpu --socket-filter <0..1>|"
	  "-s $key --group-sort-idx <0..3>> --time-quantum <3|10><us|000ns><| --ns><||| --stdio-color always>" },
	{ 0 },
};

static const struct rule time_slices[] = {
	{ "machine", "{cpus: 4}\nfeatures: {SAMPLE_TIME: [1000, <1010|1100|1333>]}" },
	{ "file", "|byte_order: big" },
	{ "record", "sample: {tid: $known_tid, ip: $place, $period, time: <1000..1100>}" },
	{ "slice", "<10|20|25>%/<1..4>" },
	{ "span", "<0..50>%-<50..100>%" },
	{ "part", "$slice|$span|<5|33.3>%" },
	{ "query", "report -s time --time-quantum 1ns --ns --time <$slice<|,$slice>|$span<|,$span>|$part<|,$part>>" },
	{ 0 },
};

static const struct rule hierarchy[] = {
	CHAIN_RULES,
	{ "events", "[{name: cycles, label: a}, {name: instructions, label: b@leader}]" },
	{ "leader", "||, leader: a" },
	{ "event", "a|a|<a|b>" },
	{ "record", "$sample|$sample|$sample|$sample|$sample|<$sample|$task>" },
	{ "sample", "sample: {event: @event, tid: $known_tid, cpu: <0..3>, $period, $time, @leaf}" },
	{ "leaf", "ip: $place|ip: $place|stack: [$stack]" },
	{ "levels", "comm,sym|dso,sym|pid,cpu,dso|sym,comm|{comm,dso},sym|cpu,{pid,sym}|{dso,cpu}|dso|cpu,dso,comm,pid,sym" },
	{ "query",
	  "report --hierarchy<| -s $levels| -s $levels| -F period,dso,sym><| --no-children| --no-children -g none| -g none>"
	  "<|| --percent-limit <1..30>><|||| -c app| -d app,libc.so.6| -C 0-2| -U><||| --percentage relative>" },
	{ 0 },
};

static const struct rule parents[] = {
	CHAIN_RULES,
	{ "record", "$sample|$sample|$sample|$sample|$sample|<$sample|$task>" },
	{ "sample", "sample: {tid: $known_tid, $period, $time, stack: [$stack]}" },
	{ "pattern", "work|^[pe]|a.*[cn]|^s" },
	{ "query",
	  "report <-s parent,$key|-p $pattern<| -x>|-s sym -p $pattern<| -x>|--ignore-callees $pattern<| -s sym>|"
	  "-s comm,sym --symbol-filter <a|or>|-s <dso_size|symbol_size|addr|symoff>>"
	  "< --no-children| --no-children -g folded,0,callee| -g graph,0,callee|| -g none>" },
	{ "key", "comm|dso|sym" },
	{ 0 },
};

static const struct rule data_keys[] = {
	MEMORY_RULES,
	{ "sample",
	  "sample: {tid: $tid, ip: $place, addr: $data, phys_addr: <0|0x1000|0x1008|0x90000000>, "
	  "weight: <0|7|<1..500>>, $time, data_src: {<$access|$access|$any_access>}}" },
	{ "any_access", "op: <0..31>, snoop: <0..31>, tlb: <0..127>, lvl_num: <0..15>" },
	{ "key", "dcacheline|dcacheline|phys_daddr|symbol_iaddr|comm" },
	{ "breakdown", "op|cache|memory|dtlb|cache,snoop" },
	{ "query", "report --mem-mode <-s $keys|-F $key,period|-F overhead,$breakdown,$breakdown,<comm|sym>>" },
	{ 0 },
};

static const struct rule branch_addresses[] = {
	BRANCH_RULES,
	{ "end", "$user_function+<0|8>|<main|parse>+8|<spin+8|stripped+16|0x1234|main>" },
	{ "record", "sample: {tid: $known_tid, ip: $place, $time, branch_stack: [<0..6*$branch, >]}" },
	{ "key", "addr_from|addr_to|addr_from|addr_to|comm|dso_size" },
	{ "query", "report -b <-s $keys|-F $key,sample|--hierarchy -s dso_from,addr_to>" },
	{ 0 },
};

static const struct rule tasks[] = {
	{ "record", "$task|$task|$overlap|sample: {tid: $tid, ip: $place, $time}" },
	{ "query", "report <--tasks|--mmaps>" },
	{ 0 },
};

static const struct rule script[] = {
	{ "events", "[{name: cycles, label: a, $fields}, {name: page-faults, label: b, $fields}]" },
	{ "fields", "sample_type: [identifier, ip, tid, time, addr, cpu, period, weight]" },
	{ "record", "$sample|$sample|$sample|$sample|$task|$overlap|<$sample|finished_round>" },
	{ "sample",
	  "sample: {event: <a|a|b>, tid: $tid, cpu: <0..3>, $period, weight: <0..300>, $time, "
	  "ip: <$place|$place|0x1234>, addr: <heap+8|0|$user_place>}" },
	{ "field", "comm|pid|tid|cpu|time|period|event|misc|weight|ip,sym|ip,sym,symoff,dso|addr" },
	{ "filter",
	  "-c <app|sh,cc1>|--dsos <app|libc.so.6>|-S <main|work,spin>|--pid 5000001|--tid 5000002|"
	  "-C <0|1-2>|--time 1.00001,1.0000<3..9>" },
	{ "query",
	  "script<| -F $field<0..4*,$field>| -F +pid,-period| -F sw: -F hw:$field>"
	  "<|| $filter| --ns $filter| --deltatime| --reltime --tid 5000002><||| --show-task-events| --show-mmap-events>" },
	{ 0 },
};

static const struct rule script_chains[] = {
	{ "record", "$sample|$sample|$sample|$sample|$task|$overlap" },
	{ "sample",
	  "sample: {tid: $tid, $time, $period, ip: $place, "
	  "callchain: [<0..2*$kernel_place, ><0..6*<$user_place|$user_place|stripped+16|0x1234>, >]}" },
	{ "query", "script<| -F ip,sym| -F comm,ip,dso| -G><|| --max-stack <1..4>| --stop-bt main,spin>" },
	{ 0 },
};

/* With the bracket as a YAML escape, so that it closes no choice. */
#define REC "REC-\\x3e"

static const struct rule tracepoints[] = {
	{ "events",
	  "[{name: 'pool:grow', label: a, fields: {owner: text8, size: u32, delta: s16, path: string}, "
	  "print: \"\\\"owner=%s size=%u delta=%d path=%s %s\\\", " REC "owner, " REC "size * 2, " REC "delta, "
	  "__get_str(path), __print_flags(" REC "size, \\\"+\\\", {1, \\\"A\\\"}, {2, \\\"B\\\"})\"}, "
	  "{name: 'pool:shrink', label: b, fields: {size: u64}}]" },
	{ "record", "$sample|$sample|$sample|$task" },
	{ "sample",
	  "sample: {tid: $known_tid, ip: $kernel_place, $time, <event: b, fields: {size: <0..3>}|"
	  "fields: {owner: <cache|arena>, size: <0..3>, delta: <-1|0|7>, path: </a|/b/c>}>}" },
	{ "query", "script<| -F event,trace>|script|evlist --trace-fields|report -s <comm,size|owner,delta|grow.size/raw>" },
	{ 0 },
};

static const struct rule lists[] = {
	{ "events", "[{name: <cycles|cpu-clock|LLC-loads>, label: a}, {name: instructions<|, leader: a>}]" },
	{ "record", "$task|$overlap|sample: {tid: $known_tid, ip: @hit, $time}" },
	/* For a kernel sample, buildid-list reads the host's kallsyms, which is slow. */
	{ "hit", "$place|$user_place|<$user_place|stripped+16>" },
	{ "query", "evlist<| -F| -g>|buildid-list<| -H>" },
	{ 0 },
};

const struct family families[] = {
	{ "flat", flat }, { "counters", counters }, { "stat", stat }, { "latency", latency },
	{ "futex", futex }, { "memory", memory }, { "c2c", c2c }, { "chains", chains, .extra_turns = 1 },
	{ "branches", branches }, { "branch-classes", branch_classes, "branch-statistics" },
	{ "loops", loops },
	{ "call-stacks", call_stacks }, { "spe", spe, .extra_turns = 2 },
	{ "context", context }, { "time-slices", time_slices },
	{ "hierarchy", hierarchy }, { "parents", parents }, { "data-keys", data_keys },
	{ "branch-addresses", branch_addresses }, { "tasks", tasks },
	{ "script", script }, { "script-chains", script_chains }, { "tracepoints", tracepoints },
	{ "lists", lists }, { 0 },
};
/* clang-format on */
