/* Families for the commands that only perf has. */
#include "hunt/family_parts.h"

/* clang-format off */
#define TASKS \
	"threads: [{tid: 100, comm: t100}, {tid: 101, pid: 100, comm: t101}, {tid: 200, comm: t200}, {tid: 300, comm: t300}]\n"
#define LONG_TIMES \
	{ "file", "|||round_every: <3..30>" }, \
	{ "time", "time: $leap$clock" }, \
	{ "value_time", "1.0<0..2>,1.0<3..9>|,1.0<1..5>|1.0<1..3>," }, \
	{ "value_pid", "100|200,300" }, \
	{ "value_tid", "101|100,300" }

/* `zero` and `one` are the tasks on those CPUs. */
#define SWITCH(cpu, task) \
	"sample: {event: switch, $time, cpu: " #cpu ", tid: $=" #task ", stack: [schedule, <sys_read|do_fault>], fields: " \
	"{prev_comm: t$=" #task ", prev_pid: $=" #task ", prev_prio: <120|120|100>, prev_state: <0|0|1|1|2|16>, " \
	"next_comm: t$!" #task ", next_pid: $=" #task ", next_prio: <120|120|100>}}"

static const struct rule sched[] = {
	LONG_TIMES,
	{ "scenario", HEAD "objects: [{kind: kernel, symbols: [schedule, sys_read, do_fault, last]}]\n" TASKS "records:\n$records" },
	{ "events",
	  "\n  - {name: \"sched:sched_switch\", label: switch, fields: {prev_comm: text16, prev_pid: s32, prev_prio: s32, "
	  "prev_state: s64, next_comm: text16, next_pid: s32, next_prio: s32}, print: '\"%s:%d %s %s:%d\", REC-`>prev_comm, "
	  "REC-`>prev_pid, REC-`>prev_state ? __print_flags(REC-`>prev_state, \"`|\", { 0x1, \"S\" }, { 0x2, \"D\" }, "
	  "{ 0x4, \"T\" }, { 0x8, \"t\" }, { 0x10, \"X\" }) : \"R\", REC-`>next_comm, REC-`>next_pid'}"
	  "\n  - {name: \"sched:sched_<wakeup|waking>\", label: wake, fields: {comm: text16, pid: s32, prio: s32, success: s32, target_cpu: s32}}"
	  "\n  - {name: \"sched:sched_stat_runtime\", label: ran, fields: {comm: text16, pid: s32, runtime: u64}}"
	  "\n  - {name: \"sched:sched_stat_sleep\", label: slept, fields: {comm: text16, pid: s32, delay: u64}}"
	  "\n  - {name: \"sched:sched_migrate_task\", label: move, fields: {comm: text16, pid: s32, prio: s32, orig_cpu: s32, dest_cpu: s32}}" },
	{ "records", "<15..50*  - $record\n>" },
	{ "zero", "0|100|101|200" }, { "one", "0|300|101|200" }, { "anyone", "100|101|200|300" },
	{ "on_cpu", "$time, <cpu: 0, tid: $=zero|cpu: 1, tid: $=one>, stack: [sys_read]" },
	{ "record",
	  SWITCH(0, zero) "|" SWITCH(1, one) "|" SWITCH(0, zero) "|" SWITCH(1, one) "|$wakeup|$wakeup|"
	  "sample: {event: ran, $on_cpu, fields: {comm: t$!anyone, pid: $=anyone, runtime: <1..3000000>}}|"
	  "<sample: {event: move, $on_cpu, fields: {comm: t$!anyone, pid: $=anyone, prio: 120, orig_cpu: <0|1>, dest_cpu: <0|1>}}|"
	  "sample: {event: slept, $on_cpu, fields: {comm: t$!anyone, pid: $=anyone, delay: <1..3000000>}}>" },
	{ "wakeup", "sample: {event: wake, $on_cpu, fields: {comm: t$!anyone, pid: $=anyone, prio: 120, success: 1, target_cpu: <0|1>}}" },
	{ "latency_sort", "max|avg|runtime|switch|pid|avg,max" },
	{ "value_prio", "100|120|100-110" },
	{ "value_cpus", "0|1" }, { "value_color_cpus", "0|1" }, { "value_color_pids", "100|200" }, { "value_task_name", "t100|t2" },
	{ "query",
	  "sched latency<| -p><| -s $latency_sort>|sched latency|sched timehist -S -w -n -M --state|sched timehist<| -s| -I -S| -V>|sched map|"
	  "<script|inject -s then script -F comm,period,ip,sym|report -s <trace|prev_pid,next_comm|comm,pid>>" },
	{ 0 },
};

#define LOCKING(event) "sample: {event: " #event ", $time, tid: $=locker, fields: {name: l$=lock, lockdep_addr: 0x$=lock"
#define CONTENDING(event) "sample: {event: " #event ", $time, tid: $=locker, stack: [t0, t1, t2, take_lock, spin_on_lock, $=caller, sys_open+4]"

static const struct rule locks[] = {
	LONG_TIMES,
	{ "scenario",
	  HEAD "objects:\n  - {kind: kernel, symbols: [t0, t1, t2, __sched_text_start, take_lock, __sched_text_end, __lock_text_start, "
	  "spin_on_lock, __lock_text_end, poll_queue, open_file, read_map, sys_open, queue_lock, file_mutex, map_sem, last]}\n"
	  TASKS "records:\n$records" },
	{ "events", "@style_events" },
	{ "style_events",
	  "\n  - {name: \"lock:lock_acquire\", label: ask, fields: {flags: u32, name: string, lockdep_addr: u64}}"
	  "\n  - {name: \"lock:lock_contended\", label: wait, fields: {name: string, lockdep_addr: u64}}"
	  "\n  - {name: \"lock:lock_acquired\", label: get, fields: {name: string, lockdep_addr: u64}}"
	  "\n  - {name: \"lock:lock_release\", label: free, fields: {name: string, lockdep_addr: u64}}|"
	  "\n  - {name: \"lock:contention_begin\", label: begin, fields: {lock_addr: u64, flags: u32}}"
	  "\n  - {name: \"lock:contention_end\", label: end, fields: {lock_addr: u64, ret: s32}}" },
	{ "records", "<4..14*@style_records>" },
	{ "locker", "100|101|200" }, { "lock", "a000|b000|c000" },
	{ "caller", "poll_queue+16|open_file+32|read_map+48" }, { "named_lock", "queue_lock|file_mutex|map_sem" },
	{ "style_records",
	  "  - sample: {event: ask, $time, tid: $!locker, fields: {name: l$!lock, lockdep_addr: 0x$=lock, flags: <0|0|0|1|2>}}\n"
	  "<|  - " LOCKING(wait) "}}\n>  - " LOCKING(get) "}}\n<|$release|$release|$release|$release|$release>|"
	  "  - sample: {event: begin, $time, tid: $!locker, stack: [t0, t1, t2, take_lock, spin_on_lock, $!caller, sys_open+4], "
	  "fields: {lock_addr: $!named_lock, flags: <1|2|4|3|5|8|0x10|0x20|0x21>}}\n"
	  "<||||  - " CONTENDING(begin) ", fields: {lock_addr: $=named_lock, flags: 0x20}}\n>"
	  "  - " CONTENDING(end) ", fields: {lock_addr: $=named_lock}}\n" },
	{ "release", "  - " LOCKING(free) "}}\n" },
	{ "value_key", "contended|wait_total|wait_max|wait_min|avg_wait" },
	{ "value_field", "$value_key,$value_key" },
	{ "value_entries", "<1..3>" }, { "value_stack_skip", "<2..6>" },
	{ "value_type_filter", "spinlock|mutex|rwsem:R,rwlock:W" }, { "value_lock_filter", "map_sem|queue_lock,file_mutex" },
	{ "value_callstack_filter", "open_file|read" },
	{ "query", "@style_query" },
	{ "style_query",
	  "lock <report<| -t| -c> -k <acquired|$value_key>|report|info <-t|-m>>|"
	  "lock <contention<| -t| -l> -k $value_key|contention -F contended,wait_total,wait_max,wait_min,avg_wait|report>" },
	{ 0 },
};

static const struct rule allocations[] = {
	LONG_TIMES,
	{ "scenario", HEAD "objects: [{kind: kernel, build_id: 1112131415161718191a1b1c1d1e1f2021222324}]\n" TASKS "records:\n$records" },
	{ "events",
	  "\n  - {name: \"kmem:kmalloc\", label: malloc, fields: {call_site: u64, ptr: u64, bytes_req: u64, bytes_alloc: u64, gfp_flags: u64}}"
	  "\n  - {name: \"kmem:kmem_cache_alloc\", label: cache, fields: {call_site: u64, ptr: u64, bytes_req: u64, bytes_alloc: u64, gfp_flags: u64}}"
	  "\n  - {name: \"kmem:kfree\", label: free, fields: {call_site: u64, ptr: u64}}"
	  "\n  - {name: \"kmem:mm_page_alloc\", label: take, fields: {pfn: u64, order: u32, gfp_flags: u32, migratetype: s32}, "
	  "print: '\"gfp_flags=%s\", __print_flags(REC-`>gfp_flags, \"`|\", {0xcc0, \"GFP_KERNEL\"}, {0x100, \"__GFP_ZERO\"})'}"
	  "\n  - {name: \"kmem:mm_page_free\", label: give, fields: {pfn: u64, order: u32}}" },
	{ "records", "<15..50*  - sample: {$time, cpu: <0|1>, stack: [0x<1..3>100], $event}\n>" },
	{ "event",
	  "event: <malloc|cache>, fields: {call_site: 0x<1..4>100, ptr: 0x<1..5>000, bytes_req: <1..64>, bytes_alloc: <64|96|1024>}|"
	  "event: free, fields: {ptr: 0x<1..5>000}|"
	  "<event: take, fields: {<@page|@page|pfn: 0xffffffffffffffff, order: <0..3>>, gfp_flags: <0xcc0|0xdc0>, migratetype: <0..2>}|"
	  "event: give, fields: {@page}>" },
	/* perf gives up when a page comes back with another order. */
	{ "page", "$same_order|$same_order|$same_order|pfn: <1..4>, order: <0..3>" },
	{ "same_order", "pfn: <1..3>$!order, order: $=order" }, { "order", "<0..3>" },
	{ "value_line", "<1..3>" },
	{ "query",
	  "kmem stat --slab --caller --alloc --raw-ip<| -s <bytes|hit|frag|pingpong|ptr|callsite>>|"
	  "kmem stat --slab --caller --raw-ip|kmem stat --page --caller --alloc<| --live><| -s <bytes|hit|page|order|migtype>>" },
	{ "kmem_sort", "bytes|hit" },
	{ 0 },
};

#define COUNT(id, place) "  - stat: {counter_id: " #id ", " place ", $count}\n"

static const struct rule counts[] = {
	{ "scenario",
	  "format: 1\nmachine: {sockets: <[0, 1]|[0-1]>, nodes: <[cpus: 0-1]|[cpus: 0, cpus: 1]>, command: [perf, stat, record]}\n"
	  "file: {$file}\nfeatures: {STAT: \"\"}\n"
	  "events:\n"
	  "  - {name: <cycles|task-clock|branches|cache-references>, ids: [10, 11], $attr}\n"
	  "  - {name: <instructions|branch-misses|cache-misses|page-faults>, ids: [20, 21], $attr}\n"
	  "records:\n"
	  "<|  - event_update: {kind: 0, event_id: 20, data: [text: Joules]}\n  - event_update: {kind: 1, event_id: 20, data: [0x3fe0000000000000]}\n>"
	  "@target_maps"
	  "  - stat_config: {count: 3, data: [0, 1, 1, @timed_interval, 2, <1|1|0>]}\n@timed_rounds" },
	{ "file", "|||pipe: true|byte_order: big" },
	{ "attr", "sample_type: [identifier], read_format: [enabled, running]" },
	{ "target_maps",
	  "  - thread_map: {count: 1, data: [0xffffffffffffffff, 0, 0]}\n  - cpu_map: {kind: 0, data: [u16: 2, u16: 0, u16: 1]}\n|"
	  "  - thread_map: {count: 2, data: [100, text: main-thread, 101, text: pool-thread]}\n  - cpu_map: {kind: 0, data: [u16: 1, u16: 0, u16: 0]}\n" },
	{ "target_second", "cpu: 1|thread: 1" },
	{ "target_query", "<| -A| --per-socket| --per-core| --per-node| --per-die>|<| --per-thread>" },
	{ "timed_interval", "0|1000" },
	{ "timed_rounds", "$round  - stat_round: {kind: 1, round_time: $leap$clock}\n|<1..3*$round  - stat_round: {kind: 0, round_time: $leap$clock}\n>" },
	{ "round", COUNT(10, "cpu: 0") COUNT(11, "@target_second") COUNT(20, "cpu: 0") COUNT(21, "@target_second") },
	{ "count", "value: <0|<1..999>|$leap$clock|$clock>, enabled: 1000, running: <1000|1000|<1..999>|<1..999>|0>" },
	{ "query", "stat report@target_query|stat report@target_query|stat report@target_query|<script|report -D>" },
	{ 0 },
};

static const struct rule differences[] = {
	{ "scenario_end", "other:\n$records" },
	{ "records", "<4..20*  - sample: {tid: $known_tid, cpu: <0..3>, period: <1..9000>, $time, ip: $place}\n>" },
	{ "value_compute", "delta|delta-abs|ratio|wdiff:<1..5>,<1..5>" },
	{ "value_order", "0|1" },
	{ "diff_sort", "comm|dso|sym|pid,sym|comm,dso,sym" },
	{ "query", "diff other.data<| -p| -F| -b> -c $value_compute<| -o <0|1>| -s $diff_sort>" },
	{ 0 },
};

/* Instructions of eight bytes with their padding, so that each sample hits one. */
static const struct rule listings[] = {
	{ "scenario",
	  HEAD "objects: [{name: app, path: /scenario/app, start: 0x400000, offset: 0, size: 0x3000}]\n" TASKS
	  "files:\n  - {path: scenario/app<|, pie: true>, symtab: [{name: main, at: 0x1100, size: 48}, {name: work, at: 0x1130, size: 48}], "
	  "code: [<12..12*$instruction, >]<|, lines: [{at: 0x1100, line: 3}, {at: 0x1110, line: <4..9>}, {at: 0x1130, line: 20}]>}\n"
	  "records:\n<4..20*  - sample: {event: <a|a|b>, cpu: <0..3>, period: <1..9000>, ip: $spot@jumps_field}\n>" },
	{ "spot", "app+0x11<0..5><0|8>" },
	{ "jumps_field", "||, branch_stack: [<2..4*{from: app+0x11<2|5><0|8>, to: app+0x11<0|3><0|8>, cycles: <1..9>, predicted: 1}, >]" },
	{ "jumps_query", "script -F ip,sym,insn,insnlen|script -F ip,sym,insn,insnlen|<script -F ip,<brstackinsn|brstackinsnlen>|report --total-cycles>" },
	{ "file", "" },
	{ "events", "[{name: cycles, label: a}, {name: instructions, label: b<|, leader: a>}]" },
	{ "instruction",
	  "488b4708<0f1f4000|48ffc090>|<74|75|eb><06|0e|f6>660f1f440000|e8<03|23>0000000f1f00|f0480fb10f0f1f00|c30f1f8000000000" },
	{ "query", "annotate<| -n| --show-total-period| --stdio2| --percent-type $value_percent_type><|| --group>|annotate<| work| -l>|<@jumps_query|@jumps_query|report -s <type|type,typeoff|typecln,sym>>" },
	{ 0 },
};

/* Tracepoints with fields of every kind. */
static const struct rule payloads[] = {
	{ "events",
	  "[{name: \"test:all\", label: a, fields: {a: u8, b: s8, c: u16, d: s16, e: u32, f: s32, g: u64, h: s64, t: text8, s: string}}, "
	  "{name: \"test:few\", label: b, fields: {e: u32, s: string}}]" },
	{ "records", "<3..20*  - sample: {tid: $known_tid, cpu: <0..3>, $time, ip: $place, $payload}\n>" },
	{ "payload",
	  "event: a, fields: {a: <0|1|255>, b: <-128|-1|1>, c: <1|256|65535>, d: <-2|2>, e: <1|2|0x80000000>, f: <-1|7>, "
	  "g: <1|0x100000001>, h: <-1|5>, t: <ab|abcdefg>, s: <x|xy|longer text>}|event: b, fields: {e: <1..3>, s: <x|y>}" },
	{ "payload_key", "a|b|c|d|e|f|g|h|t|s" },
	{ "query", "script|report<| --raw-trace> -n -s <trace|trace_fields|all.$payload_key,all.$payload_key|e,s|comm,few.*>|<data convert|evlist --trace-fields>" },
	{ 0 },
};

const struct family command_families[] = {
	{ "sched", sched, .extra_turns = 2 }, { "locks", locks, .extra_turns = 2 },
	{ "allocations", allocations }, { "counts", counts, .extra_turns = 1 },
	{ "differences", differences, .extra_turns = 1 }, { "listings", listings, .extra_turns = 1 }, { "payloads", payloads }, { 0 },
};
/* clang-format on */
