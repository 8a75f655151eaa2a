#!/usr/bin/env bash
# shellcheck disable=SC2317 # `check` calls the functions
# --workers, a row's first sample, and memory that follows keys.
# shellcheck source=harness/tests/support/report.sh
source "$(dirname "$0")/../support/report.sh"
unset PERFREPLAY_WORKERS

compile large <<'END'
format: 1
objects: [{name: app, symbols: [main, {name: f, count: 300, label: code}]}]
threads: [{tid: 100, comm: app}, {tid: 101, pid: 100, comm: helper}]
file: {round_every: 5000}
records:
  - sample:
      tid: {pick: [100, 100, 100, 101]}
      ip: {zipf: code, step: 64}
      callchain: [{zipf: code, step: 256}, {pick: [f1, f2]}, f3, f4, {pick: [f5, f6]}, main]
    repeat: 60_000
END
same_bytes() {
	report large --workers 1 "$@" >one && has one 'f1' && for workers in 2 3 8; do
		report large --workers $workers "$@" | cmp - one || return
	done
}
check 'a flat report is the same for any number of workers' same_bytes --no-children -g none -s pid,sym
check 'so are call graphs' same_bytes --children
check 'and collapsed stacks' same_bytes --format folded
refuses 'more workers than the limit of 256' large --workers 257
PERFREPLAY_WORKERS=many refuses "PERFREPLAY_WORKERS must be a number, not 'many'" large

cat >spy.c <<'END'
#include <errno.h>
#include <stdio.h>
int pthread_create(void) { fputs("a thread was refused\n", stderr); return EAGAIN; }
END
# Runs a report for which no thread can be made, and each attempt shows.
threadless() { LD_PRELOAD=$PWD/spy.so exits 0 report "$@"; }
starts_threads() { threadless "$@" && has err 'a thread'; }
starts_none() { threadless "$@" && lacks err 'a thread'; }
without_threads() { starts_threads large --workers 4 && report large --workers 1 | cmp - out; }
if [[ ${SANITIZE:-} ]]; then
	skip 'when threads start' 'sanitizers cannot be preloaded over'
else
	${CC:-cc} -shared -fPIC -o spy.so spy.c
	check 'a large capture starts threads, and does without if they are refused' without_threads
	check 'one worker starts none' starts_none large --workers 1
	PERFREPLAY_WORKERS=1 check 'nor does the variable' starts_none large
	check 'nor a small capture' starts_none filters --workers 4
	check 'nor a plugin' starts_none large --workers 4 --engine "$build/plugins/example.so"
fi

# Tids 7 and 8 are each used by two threads, and a row has the name of its first sample's. The two
# samples of 7 are a nanosecond apart in a capture of centuries, and those of 8 tie.
compile first <<'END'
format: 1
threads: [{tid: 1, comm: init}]
records:
  - sample: {tid: 1, ip: 1, time: 1}
  - sample: {tid: 1, ip: 1, time: 9_000_000_000_000_000_000}
  - comm: {tid: 7, name: early, time: 2}
  - sample: {tid: 7, ip: 9, time: 1024}
  - fork: {tid: 7, ptid: 1, time: 1025}
  - sample: {tid: 7, ip: 2, mode: kernel, time: 1025}
  - comm: {tid: 8, name: early, time: 2}
  - sample: {tid: 8, ip: 9, time: 4096}
  - fork: {tid: 8, ptid: 1, time: 4096}
  - sample: {tid: 8, ip: 2, mode: kernel, time: 4096}
END
rows "a row's first sample is exact" '2,1:init / 2,7:early / 2,8:early' first -F sample,pid

compile two-pids <<'END'
format: 1
objects: [{name: app, symbols: [main]}]
threads: [{tid: 100, comm: app}]
records:
  - sample: {tid: 300, pid: 200, ip: main, time: 2_000_000_000}
  - sample: {tid: 300, pid: 100, ip: main, time: 1_000_000_000}
END
rows "a thread's pid is that of its earliest sample" '2,app' two-pids -F sample,dso

# within MIB PATTERN ARGUMENT...: the command prints that, in so much address space.
within() (
	ulimit -v $(($1 << 10)) && prints "$2" perfreplay "${@:3}" --workers 1
)
little_memory() {
	if [[ ${SANITIZE:-} ]]; then
		skip "memory does not follow $1" 'sanitizers need address space'
	else
		check "memory does not follow $1" "${@:2}"
	fi
}
churn() {
	compile churn <<'END' && within 64 '300000 +app' report -i churn/perf.data -n -s comm
format: 1
threads: [{tid: 100, comm: app}]
file: {round_every: 10000}
records:
  - repeat: 300_000
    records:
      - mmap2: {start: {pick: 0x7000000000..0x7000400000, step: 4096}, size: 4096, path: //anon}
      - sample: {ip: 1}
END
}
little_memory 'maps that are covered' churn

waits() {
	compile waits "$@" <<'END' && within 48 'contended 400000 times' futex -i waits/perf.data
format: 1
threads: [{tid: 100, comm: app}]
events: [{name: "syscalls:sys_enter_futex", label: in}, {name: "syscalls:sys_exit_futex", label: out}]
records:
  - repeat: 400_000
    records: [{sample: {event: in, fields: {uaddr: 4096, op: 0x80}}}, {sample: {event: out, fields: {ret: 0}}}]
END
}
little_memory 'ordered samples in a directory' waits --shards 2
rm -rf waits
little_memory 'ordered samples without rounds, compressed' waits --compression compressed2 --level 1

deep_chains() {
	compile deep --compression compressed2 --level 1 <<END &&
format: 1
objects: [{name: app, symbols: [main, work]}]
threads: [{tid: 100, comm: app}]
file: {round_every: 1000}
records: [{sample: {ip: work, callchain: [$(printf 'work, %.0s' {1..120}) main]}, repeat: 200_000}]
END
		within 96 '100.00% +0.00% .*main' report -i deep/perf.data --symfs deep/symbols -g none
}
little_memory 'repeats of a long chain' deep_chains

finish
