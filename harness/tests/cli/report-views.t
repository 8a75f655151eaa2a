#!/usr/bin/env bash
# shellcheck disable=SC2317 # `check` calls the functions
# Hierarchies, abbreviations, tasks, -k and colours; and what `report` refuses by name.
# shellcheck source=harness/tests/support/report.sh
source "$(dirname "$0")/../support/report.sh"

shows 'each level of a hierarchy steps right' hierarchy -H --no-children -g none --percent-limit 25 <<'END'
# Samples: 28  of event 'cycles'
# Event count (approx.): 1000
#       Overhead  Command / Shared Object / Symbol
# ..............  ................................
    60.00%        server
       34.00%        app
                        no entry >= 25.00%
    40.00%        client
       30.00%        libc.so.6
          30.00%        [.] memcpy
END
rows 'a filter need not be a level' '34.00%,server / 10.00%,client' hierarchy -H --no-children -g none -s comm -d app
rows 'rows without a symbol go by the later fields' '128,[.] 0x0000000000001234 / 32,[.] 0x0000000000001800' \
	filter-edges -s sym -F period --tid 100 --time 3,6

compile ties <<'END'
format: 1
events: [{name: cycles, label: a}, {name: instructions, label: b, leader: a}]
threads: [{tid: 1, comm: one}, {tid: 2, comm: two}]
records:
  - sample: {event: a, tid: 1, ip: 0x10, period: 1}
  - sample: {event: a, tid: 2, ip: 0x20, period: 2}
  - sample: {event: a, tid: 2, ip: 0xffffffff81000000, mode: user, period: 1}
  - sample: {event: b, tid: 1, ip: 0x10, period: 5}
  - sample: {event: b, tid: 2, ip: 0x10, period: 5}
END
rows 'bare addresses that tie rise as signed numbers' \
	'1 0,[.] 0xffffffff81000000 / 1 0,[.] 0x0000000000000020' ties -F sample,sym -s comm -c two -S 0x20,0xffffffff81000000
rows 'under symoff they fall' '[.] 0x000000020 / [.] 0x000000010 / [.] 0xffffffff81000000' ties -F symoff
rows 'the leader breaks no tie under --group-sort-idx' '1 5,one / 3 5,two' ties -F period,comm --group-sort-idx 1

# means OPTION SHORT WHOLE
means() {
	report keys-flat "$1" "$2" >short 2>&1 && report keys-flat "$1" "$3" >whole 2>&1 && cmp short whole
}
for pair in t:transaction s:symbol so:socket symo:symoff a:addr o:overhead pe:period; do
	check "-s ${pair%:*} is ${pair#*:}" means -s "${pair%:*}" "${pair#*:}"
done
check '-F s is sample' means -F s,comm sample,comm
rows '-F c is cache in memory mode' '1.0%  12.0%   3.0%   4.0%   5.0%   1.4%  73.6%' mem-numbers --mem-mode -F c
refuses "key 'parent' needs" keys-flat -s par
refuses "'type' is not supported: it needs a disassembler" keys-flat -s ty
refuses 'total-cycles is not supported: it needs a disassembler' keys-flat --total-cycles
refuses 'disassembler-style is not supported' keys-flat -M intel
refuses 'tui is not supported: it needs a terminal' keys-flat --tui
check "perf's other commands are refused" fails 2 "perf's command 'annotate' is not supported" perfreplay annotate
refuses 'needs a regular expression' hierarchy -p '('
refuses 'x needs -p' hierarchy -x
refuses "not '1.5s'" keys-flat -s time --time-quantum 1.5s
refuses "not '0'" keys-flat -s time --time-quantum 0
refuses "not '10%/11'" filter-edges --time 10%/11
refuses 'share a table' keys-flat --group-sort-idx 1
refuses "'cache' needs --mem-mode" keys-flat -F cache
refuses 'always, never or auto' keys-flat --stdio-color sometimes

refuses 'normal or raw' task-tree -T --pretty nice
refuses 'only the text format' task-tree -T --format csv
refuses 'dump-raw-trace is not supported.*perfreplay dump' keys-flat -D

finds_flat_files() {
	mkdir flat && cp "$root/corpus/keys-flat/symbols/usr/bin/app" flat &&
		exits 0 perfreplay report -i "$root/corpus/keys-flat/perf.data" --symfs flat,flat && grep -q scan out &&
		exits 0 perfreplay report -i "$root/corpus/keys-flat/perf.data" --symfs flat,hierarchy && lacks out scan
}
check 'a flat symfs has files by their base names' finds_flat_files

has_no_colour() {
	exits 0 report keys-flat "$@" && lacks out $'\033'
}
check 'auto gives a file no colours' has_no_colour --stdio-color auto

compile circle <<'END'
format: 1
threads: [{tid: 1, comm: one}]
records:
  - fork: {tid: 2, ptid: 1}
  - fork: {tid: 1, ptid: 2}
END
shows 'threads that are their own ancestors are listed once' circle --tasks --format csv <<'END'
pid,tid,ppid,depth,comm
0,0,-1,0,swapper
1,1,2,1,one
2,2,1,2,one
END

compile identities <<'END'
format: 1
objects:
  - {name: a, path: /a, build_id: "1111111111111111111111111111111111111111", mapped: false, symbols: [f]}
  - {name: b, path: /b, build_id: "2222222222222222222222222222222222222222", mapped: false, symbols: [g]}
threads: [{tid: 1, comm: one}]
records:
  - mmap: {start: 0x1000, size: 4096, path: /a}
  - mmap2: {start: 0x2000, size: 4096, path: /b, inode: 0}
  - mmap2: {start: 0x3000, size: 4096, path: "[vdso]", inode: 7}
END
identifies_files() {
	exits 0 report identities --mmaps && has out ' 1{40} /a' && has out ' 0 /b' && has out ' 0 \[vdso'
}
check 'a map shows a build id only for want of an inode, and the vdso has no inode' identifies_files

kernel=$root/corpus/kernel-vmlinux
names_schedule() {
	exits 0 perfreplay report -i "$kernel/perf.data" -s sym "$@" && has out '45.00%  \[k\] schedule'
}
check '-k gives the kernel its symbols' names_schedule -k "$kernel/symbols/vmlinux"
check '-k needs an ELF file' fails 2 'is no ELF file' perfreplay report -i "$kernel/perf.data" -k "$kernel/case.yaml"

# is_sealed KEY OPTION
is_sealed() {
	mkdir -p sealed && cp "$kernel/perf.data" "$kernel/symbols/vmlinux" sealed &&
		printf 'format: 1\nqueries: [{name: a, %s: report %s}]\n' "$1" "$2" >sealed/case.yaml &&
		! perfreplay check sealed >out 2>&1 && has out 'vmlinux|-k'
}
for option in '-k sealed/vmlinux' -ksealed/vmlinux --vml=sealed/vmlinux; do
	check "a case cannot give $option" is_sealed run "$option"
done
check 'nor can a query for perf' is_sealed perf '-k sealed/vmlinux'

finish
