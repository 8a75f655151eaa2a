#!/usr/bin/env bash
# The text and options of `c2c report`. The corpus holds its numbers.
# shellcheck disable=SC2317 # `check` calls the functions
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

# report CASE OPTION...
report() {
	perfreplay c2c report -i "$root/corpus/c2c-$1/perf.data" \
		--symfs "$root/corpus/c2c-$1/symbols" "${@:2}"
}

# perf c2c has no --symfs, so neither program gets symbols here.
same_text_as_perf() {
	local file=$root/corpus/c2c-$1/perf.data
	[[ ! -e $1.data ]] || file=$1.data
	local options=(c2c report --stdio --no-source -i "$file" "${@:2}")

	SYSFS_PATH=$PWD/sys HOME=$PWD PERF_CONFIG=/dev/null perf "${options[@]}" -f >perf.txt &&
		exits 0 perfreplay "${options[@]}" && sed 's/-nan%\| nan%/ 0.0%/' perf.txt | diff - out
}
# Lines and groups that all rank the same, in mappings of every kind.
cat >ties.yaml <<'END'
format: 1
objects:
  - {name: zebra, start: 0x10000, size: 0x1000}
  - {name: aardvark, start: 0x20000, size: 0x1000}
  - {name: one, kind: data, path: /one, start: 0x30000, size: 0x1000, major: 8, inode: 2}
  - {name: two, kind: data, path: /two, start: 0x40000, size: 0x1000, major: 8, inode: 1}
  - {name: heap, kind: data, start: 0x50000, size: 0x1000}
threads: [{tid: 5000000, comm: a}, {tid: 5000001, comm: longer}]
records:
  - repeat: 30
    sample: {tid: {cycle: 5000000..5000001}, ip: {cycle: [zebra, 0x9000, aardvark]}, cpu: 0,
             addr: {cycle: [0x1000, heap+64, one, heap, two]},
             data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}
END
perfreplay synth ties.yaml -o ties.data

# Every kind of share is 23 in 80 or 160 somewhere: a half in the first digit that is not printed.
cat >halves.yaml <<'END'
format: 1
machine: {cpus: 2, nodes: [{cpus: 0}, {cpus: 1}]}
objects: [{name: app, symbols: [main]}, {name: heap, kind: data, size: 4096}]
threads: [{tid: 5000000, comm: app}]
records:
END
while read -r count cpu offset source; do
	echo "  - {sample: {ip: main, cpu: $cpu, addr: heap+$offset, data_src: {$source}}, repeat: $count}"
done >>halves.yaml <<'END'
23 0 0 op: LOAD, lvl: L3|HIT, snoop: HITM
57 1 0 op: LOAD, lvl: L3|HIT, snoop: HITM
23 0 8 op: LOAD, lvl: L3|HIT, snoop: HITM
57 0 16 op: LOAD, lvl: L3|HIT, snoop: HITM
46 0 64 op: LOAD, lvl: L3|HIT, snoop: HITM
114 0 128 op: LOAD, lvl: L3|HIT, snoop: HITM
23 0 8 op: STORE, lvl: L1|HIT
137 0 16 op: STORE, lvl: L1|HIT
23 0 256 op: LOAD, lvl: RAM|HIT
57 0 256 op: LOAD, lvl: RAM1|HIT
END
perfreplay synth halves.yaml -o halves.data
check "a half rounds up in the Pareto" \
	prints ' 14.38% +14.38% .* 0x8 ' perfreplay c2c report -i halves.data -N
check "and in a node's share" has out ' 0\{ 1  28.8% '
check "but down in the table of lines" has out '^ +2 .* 14.37% '
check "and in the summary" has out 'Local DRAM +: +28.7%'

mkdir -p sys/devices/system/cpu
echo 0-1023 | tee sys/devices/system/cpu/{present,possible,online} >/dev/null
while read -r -a words; do
	if perf c2c report -h 2>&1 | grep -q peer; then
		check "perf's text: ${words[*]}" same_text_as_perf "${words[@]}"
	else
		skip "perf's text: ${words[*]}" 'needs perf 6.1 or later'
	fi
done <<'END'
false-sharing
false-sharing -d lcl -c tid,pid,dso -N
false-sharing -d rmt -c pid,iaddr -N -N --show-all
false-sharing --stats
arm-peer -d peer -N
arm-peer -d tot
any-cache
ties -c pid,iaddr
ties -c dso,tid
halves -N
END

check "symbols come from --symfs" \
	prints ' 0x0 .* 300 +90 +7 +200 +2  \[\.\] count_left +counters +count_left\+4 +0$' report false-sharing
check "--no-source leaves Source:Line out" eval 'exits 0 report false-sharing --no-source && lacks out Source:'
check "--double-cl has its heading" prints '# +-+ Double-Cacheline -+ ' report false-sharing --double-cl

check "--anylvl heads the table of lines" prints 'L1Hit +L1Miss +Anylvl ' report any-cache --anylvl
check "and the Pareto" has out 'L1 Miss  Any Lvl '
check "and counts in both summaries" test "$(grep -cE '^  Store Any cache Level +: +28$' out)" = 2
check "and in the line's heading" has out '^ +0 +0 +10 +1 +2 +28 +0x7f0000000000$'

check "an unknown metric is refused" fails 2 "nearest is 'rmt'" report any-cache -d rtm
check "an unknown key is refused" fails 2 "nearest is 'iaddr'" report any-cache -c pid,addr

hitm='cpu: 0, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}'
# capture TOP_LEVEL_LINE RECORD...
capture() {
	{
		printf '%s\n' 'format: 1' "$1" 'threads: [{tid: 1}]' 'objects:' \
			'- {name: app, symbols: [a_function_with_a_very_long_name_indeed]}' \
			'- {kind: kernel, size: 0x1100, symbols: [lock, {name: jiffies, data: true}]}' records:
		printf -- '- %s\n' "${@:2}"
	} >scenario.yaml
	perfreplay synth scenario.yaml -o perf.data
}
c2c() {
	perfreplay c2c report --symfs symbols --no-source "$@"
}

for rest in 999 1000; do
	capture '' "sample: {ip: app, addr: 0x1000, $hitm}" \
		"{sample: {ip: app, addr: 0x2000, $hitm}, repeat: $rest}"
	check "a line with 1 HITM in $((rest + 1))" \
		test "$(c2c --format tsv | grep -c '^line')" = $((1001 - rest))
done
check "a long symbol is cut" prints ' a_function_with_a_very_lon  app' c2c
check "unless --full-symbols is given" prints '_name_indeed  app' c2c --full-symbols

capture 'machine: {line_size: 128}' "sample: {ip: app, addr: 0x1048, $hitm}"
check "the line size is the capture's" prints '% +0x48 +N/A ' c2c

capture 'file: {pipe: true, byte_order: big}' "sample: {ip: app, addr: 0x1048, $hitm}"
check "big-endian pipe mode is read" prints '^ +0 +0x1040 .* 100.00% ' c2c

capture 'features: {NUMA_TOPOLOGY: none}' "sample: {ip: app, addr: 0x1048, $hitm}"
check "a capture without nodes gives a note" fails 0 'no NUMA topology' c2c

capture '' "sample: {ip: lock, addr: jiffies, $hitm}"
check "kernel data is mapped if a symbol covers it" prints 'Rejects +: +0$' c2c
check "and not otherwise" prints 'Rejects +: +1$' c2c --kallsyms /dev/null

capture '' "sample: {ip: app, $hitm}"
check "samples without addresses are refused" fails 2 'perf record' c2c

capture '' "sample: {pid: 3, tid: 5, time: 20, addr: 0x1000, $hitm}" \
	"sample: {pid: 2, tid: 5, time: 10, addr: 0x1000, $hitm}"
check "a thread's pid is that of its earliest sample" prints ' 100.00% .* 0x0 +N/A +0 +2 +5:' c2c -c pid,tid

# Large enough for threads, with figures that depend on order in every shard.
capture 'machine: {nodes: [{cpus: 0-3, blocks: "0-7"}]}' "{repeat: 120000, sample: {ip: {pick: [app, lock]},
    addr: {pick: 0x1000..0x3000, step: 16}, phys_addr: {pick: [0x40, 0x80]}, cpu: {pick: 0..3},
    weight: {pick: 1..9}, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}}"
same_with_workers() {
	c2c --workers 1 "$@" >one.txt && has one.txt 120000 &&
		c2c --workers 2 "$@" | cmp - one.txt && c2c --workers 7 "$@" | cmp - one.txt
}
check "any number of workers gives the same text" same_with_workers -N
check "and the same table" same_with_workers --format tsv -c tid,dso --show-all
check "and the same summaries" same_with_workers --stats

finish
