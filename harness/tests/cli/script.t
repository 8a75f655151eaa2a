#!/usr/bin/env bash
# What the corpus cannot hold of `script` and of tracepoints: refusals, hostile input, streaming.
# shellcheck disable=SC2317 # `check` calls the functions
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

fields=$root/corpus/script-fields/perf.data

check 'a script language is refused by name' fails 2 'script languages' \
	perfreplay script -i "$fields" -s flamegraph.py
check 'so is a field that needs a disassembler' fails 2 "'insn'.*disassembler" \
	perfreplay script -i "$fields" -F insn
check 'a mistyped field gets the nearest' fails 2 "nearest is 'period'" \
	perfreplay script -i "$fields" -F perod
check 'changes do not mix with plain names' fails 2 'cannot mix' \
	perfreplay script -i "$fields" -F comm,+pid
check 'a named field that was not recorded says how to record it' fails 2 'record --all-cgroups' \
	perfreplay script -i "$fields" -F cgroup
check 'a mistyped event to switch on is an error' fails 2 "nearest is 'cycles'" \
	perfreplay script -i "$fields" --switch-on cycle

# tracepoint PRINT_FMT RECORD...: makes trace.data.
tracepoint() {
	{
		echo 'format: 1'
		echo "events: [{name: 'a:b', fields: {n: u32, name: text8, path: string}, print: '$1'}]"
		echo 'records:'
		printf '  - sample: %s\n' "${@:2}"
	} >trace.yaml
	perfreplay synth trace.yaml -o trace.data
}

payloads_are() {
	tracepoint "$2" "${@:3}" && exits 0 perfreplay script -i trace.data -F trace &&
		diff <(printf '%b\n' "$1") out && exits 0 perfreplay report -i trace.data -s trace,n,path
}
bad='[malformed payload]'
check 'a division by zero marks its payload alone' payloads_are "4\n$bad" \
	'"%d", 8 / REC->n' '{fields: {n: 2}}' '{fields: {n: 0}}'
check 'so does a length past the payload' payloads_are "41 42\n$bad" \
	'"%s", __print_hex(REC->name, REC->n)' '{fields: {n: 2, name: AB}}' '{fields: {n: 0x7fffffff}}'
check 'and an index' payloads_are "66\n$bad" \
	'"%d", REC->name[REC->n]' '{fields: {n: 1, name: AB}}' '{fields: {n: 0x7fffffff}}'
check 'and a width' payloads_are "  7\n$bad" \
	'"%*d", REC->n, 7' '{fields: {n: 3}}' '{fields: {n: 0x7fffffff}}'
check 'and a payload that is too short' payloads_are "$bad" '"%d", REC->n' '{raw: "01000000"}'
check 'a print fmt that cannot be parsed gives the fields' payloads_are \
	'[FAILED TO PARSE] n=2 name=x path=y' '"%d", (((' '{fields: {n: 2, name: x, path: y}}'
check 'so does one that crashes the parser' payloads_are '[FAILED TO PARSE] n=2 name= path=' \
	'"%s", __print_symbolic(REC->n, {1 / 0, "x"})' '{fields: {n: 2}}'
check 'a control character in a payload is escaped' payloads_are '\\x1b[2J' \
	'"%s", REC->name' '{fields: {name: "\e[2J"}}'

cat >long.yaml <<'END'
format: 1
file: {round_every: 1000}
objects: [{name: app, symbols: [main, work]}]
threads: [{tid: 100, comm: "a\eb"}]
records:
  - {sample: {ip: main, callchain: [main, work]}, repeat: 60000}
END
perfreplay synth long.yaml -o long.data

same_with_workers() {
	perfreplay script -i long.data --workers 1 >one && perfreplay script -i long.data --workers 4 >four &&
		cmp one four && [[ $(grep -c '^a\\x1bb ' one) == 60000 ]]
}
check 'any number of workers prints the same lines, with the command escaped' same_with_workers

streams_whole_tables() {
	perfreplay script -i long.data -F tid --format csv >rows.csv &&
		[[ $(grep -c sample rows.csv) == 1 && $(tail -n 1 rows.csv) == 60000,100 ]] &&
		perfreplay script -i long.data -F tid --format json >rows.json &&
		[[ $(grep -c '"tid": 100},$' rows.json) == 59999 ]]
}
check 'a table that is written in pieces has one head, and counts on' streams_whole_tables

cat >exit.yaml <<'END'
format: 1
objects: [{name: app, symbols: [main]}]
threads: [{tid: 100, comm: app}]
records:
  - sample: {tid: 201, pid: 200, ip: main}
  - exit: {tid: 201, pid: 200}
  - sample: {tid: 201, pid: 100, ip: main}
END
perfreplay synth exit.yaml -o exit.data

joins_anew() {
	[[ $(perfreplay script -i exit.data -F ip,dso | grep -o '(.*)' | xargs) == '([unknown]) (/usr/bin/app)' ]]
}
check 'a thread that comes back after its EXIT joins the process that it then names' joins_anew

cat >cgroup.yaml <<'END'
format: 1
records:
  - sample: {tid: 100, ip: 16, cgroup: 7}
  - cgroup: {cgroup: 7, path: /web}
  - sample: {tid: 100, ip: 16, cgroup: 7}
END
perfreplay synth cgroup.yaml -o cgroup.data

names_cgroups_in_time() {
	[[ $(perfreplay script -i cgroup.data -F cgroup | xargs) == 'unknown /web' ]]
}
check 'a cgroup has no path before its record' names_cgroups_in_time

cat >spe.yaml <<'END'
format: 1
events: [arm_spe]
machine: {arch: aarch64}
threads: [{tid: 100, comm: app}]
records:
  - spe: {pc: 16, target: 32, op: 0x213, events: [not_taken, mispredicted]}
  - spe: {pc: 16, target: 32, op: call, events: [transactional]}
END
perfreplay synth spe.yaml -o spe.data

keeps_all_flags() {
	[[ $(perfreplay script -i spe.data --itrace=b -F flags | xargs) == 'bro/miss,not_taken/ call (x)' ]]
}
check 'flags keep the letters that perf loses' keeps_all_flags

shows_source() {
	printf '\t.globl _start\r\n_start:\tnop # \033\r\n\tnop\r\n' >two.s &&
		cc -g -nostdlib -static -Wl,-Ttext=0x401000 two.s -o two || return
	local start=0x401000 second=$((0x401000 + $(size -A two | awk '$1 == ".text" { print $2 / 2 }')))
	cat >source.yaml <<END
format: 1
objects: [{name: two, path: $PWD/two, start: $start, size: 0x1000, offset: 0x$(objdump -h two | awk '$2 == ".text" { print $6 }')}]
threads: [{tid: 100, comm: two}, {tid: 101, pid: 100, comm: two}]
records:
  - {sample: {ip: $start}, repeat: 2}
  - sample: {ip: $start, tid: 101}
  - sample: {ip: $second}
END
	perfreplay synth source.yaml -o source.data && exits 0 perfreplay script -i source.data -F ip,srccode &&
		diff <(printf '|2        _start:\tnop # \\x1b\n%.0s' 1 2 && printf '|3        \tnop\n') <(grep '^|' out)
}
check 'srccode shows a line when its thread comes to it, as text' shows_source

ends_with_its_reader() {
	[[ $(perfreplay script -i long.data -F tid 2>err | head -n 1) == '    100 ' && ! -s err ]]
}
check 'a reader may stop early' ends_with_its_reader

finish
