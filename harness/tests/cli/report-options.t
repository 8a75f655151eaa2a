#!/usr/bin/env bash
# shellcheck disable=SC2317 # `check` calls the functions
# The filters of `report`, its inputs, and what it refuses.
# shellcheck source=harness/tests/support/report.sh
source "$(dirname "$0")/../support/report.sh"

# picks NAME ROWS OPTION...: in the case `filters`, these commands have these shares.
picks() {
	rows "$1" "$2" filters -s comm "${@:3}"
}
picks '-c' '21.00%,worker / 4.00%,server' -c server,worker
picks '--percentage relative' '84.00%,worker / 16.00%,server' --comms server,worker --percentage relative
picks '--percentage absolute' '21.00%,worker' --tid 101 --percentage absolute
picks '-d, by short name or path' '26.00%,client / 6.00%,worker / 4.00%,server' -d server,/usr/lib/libc.so.6
picks '-S' '15.00%,worker / 1.00%,server' -S serve,schedule
picks '-S, by address' '49.00%,client' --symbols 0x1234
picks '--pid' '21.00%,worker / 4.00%,server' --pid 100
picks '--tid, in hex too' '75.00%,client / 4.00%,server' --tid 100,0xc8
picks '-C' '87.50%,worker / 12.50%,server' -C 1-2
picks '--time holds both ends' '66.67%,worker / 33.33%,server' --time 2,3.000000000
picks '--time with no start' '100.00%,server' --time ,2.999999999
picks '--time with no end' '100.00%,client' --time 4.5,
picks '--time with two spans' '96.30%,client / 3.70%,server' --time '1,1.5 4.5,5'
picks '-U' '50.98%,client / 41.18%,worker / 7.84%,server' -U
picks '--percent-limit' '75.00%,client / 21.00%,worker' --percent-limit 21
picks 'filters combine' '6.00%,worker' --pid 100 --tid 101,200 -d libc.so.6
picks '--stdio and -f change nothing' '21.00%,worker' --tid 101 --stdio -f
printf '\xef\xbb\xbfserve\r\n\r\nschedule\r\n' >names
picks 'a list may be a file, with a BOM and CRLF' '15.00%,worker / 1.00%,server' -S file://names
rows '--parallelism' '100,[.] serial' latency-phases -F sample,sym --parallelism 1,3
rows '-S takes a name of hex digits for a name' '277,[.] f1' loop-iter-1 --no-branch-stack -F sample,sym -S f1
for engine in hash rbtree sorted; do
	picks "--engine $engine" '75.00%,client / 21.00%,worker / 4.00%,server' --engine $engine
done

# A filter that keeps everything makes samples go one by one, and not in stretches.
same_one_by_one() {
	local case
	for case in "$root"/corpus/*/perf.data; do
		report "${case%/*}" "$@" --format tsv >stretches 2>/dev/null || continue
		report "${case%/*}" "$@" --format tsv --time 0, 2>/dev/null | diff -u stretches - || return
		echo "$case"
	done >compared
	[[ -s compared ]]
}
check 'samples give the same rows one by one' same_one_by_one --no-children -g none -s pid,dso,sym,weight
check 'in memory mode too' same_one_by_one --mem-mode -g none

refuses "wieght.*nearest is 'weight'" filters -s wieght
refuses "perod.*nearest is 'period'" filters -F perod
refuses 'names no column' filters -F ,
refuses "nearest is 'json'" filters --format jsno
refuses "nearest is 'rbtree'" filters --engine rbtre
refuses "'?--childern.*--children" filters --childern
refuses "no operand 'extra'" filters extra
refuses '--sort|-s' filters -s
refuses "-w needs widths.*'wide'" filters -w 5,wide
refuses 'relative or absolute' filters --percentage some
refuses "needs a percentage, not '-1'" filters --percent-limit=-1
refuses "--pid needs numbers.*'abc'" filters --pid abc
refuses "-C needs numbers.*'3-1'" filters -C 3-1
refuses 'times of the first and last sample' filters --time 10%/1
for span in 3,2 1,x 1.0000000001,2 99999999999999999999; do
	refuses "START,STOP in seconds, not '$span'" filters --time $span
done
refuses 'missing-list' filters -c file://missing-list
refuses 'missing-folder' filters --symfs missing-folder
refuses 'missing-symbols' filters --kallsyms missing-symbols
refuses 'missing-extension' filters --extend missing-extension
refuses 'needs --mem-mode' mem-levels -s snoop
refuses 'needs branch mode' filters -s symbol_from
refuses 'exclude each other' mem-levels --mem-mode -b
refuses 'no folded format' filters --stat --format folded
for option in --tui --gtk --disable-order --total-cycles; do
	refuses "$option" filters $option
done
refuses "unsupported sort key 'colour'" filters -s colour

# A missing field is named, with the option that records it.
refuses "'data_src'.*perf record (-d|--data)" filters --mem-mode
refuses "'cpu'.*perf record --sample-cpu" chain-kernel -C 0
refuses "'callchain'.*perf record -g" filters -g
refuses "'branch_stack'.*perf record -b" filters -b
refuses "'branch_stack'.*perf record -b" chain-kernel --branch-history
for option in --latency --parallelism=1 --sort=parallelism --fields=latency; do
	refuses 'context_switch.*perf record --switch-events' filters $option
done

# Inputs and statuses.
check 'the default input is named when it is missing' fails 2 'perf.data: No such file' perfreplay report
cp "$root/corpus/filters/perf.data" .
check 'and read when it is there' prints '75.00% +client' perfreplay report -s comm
check 'a file that is no capture has status 2' fails 2 names perfreplay report -i names
check 'as has an empty standard input' exits 2 perfreplay report -i - </dev/null
check 'a stream on standard input has latency' prints '50.00% +80.00% +4$' \
	perfreplay report -i - --latency -s parallelism < <(cat "$root/corpus/latency-pipe/perf.data")
check 'and counts' prints 'SWITCH events: +6 ' \
	perfreplay report -i - --stat < <(cat "$root/corpus/latency-pipe/perf.data")
full_disk() {
	report filters >/dev/full
}
check 'output that cannot be written has status 2' fails 2 'cannot write' full_disk

compile short <<'END'
format: 1
threads: [{tid: 1, comm: app}]
records:
  - {sample: {ip: 1}, repeat: 5}
  - sample: {ip: 1, shorten: 8}
  - raw: {type: 7, data: "0100000001000000"}
  - raw: {type: 60, data: "0000000000000000"}
END
damaged() {
	fails 3 'byte offset [0-9]+.*too short.*and 1 more' report short -n -s comm &&
		has out '100.00% +5 +app' && has err 'unknown type 60'
}
check 'damaged records cost only themselves, and give status 3' damaged
check '--stat notes records of unknown types' fails 0 '1 records of unknown types' report short --stat
{
	echo '{format: 1, events: [cycles, instructions], records: ['
	for length in {1..40}; do
		echo "{sample: {event: cycles, ip: 1}, repeat: $length},"
		echo "{sample: {event: instructions, ip: 1}, repeat: $((length * 2))},"
	done
	echo ']}'
} | compile runs
counts_runs() {
	prints 'SAMPLE events: +820$' report runs --stat && has out 'SAMPLE events: +1640$'
}
check '--stat tells events apart in runs of any length' counts_runs
compile huge <<<'{format: 1, records: [{sample: {ip: 1, period: 0xf000000000000000}, repeat: 2}]}'
saturated() {
	prints 18446744073709551615 report huge -F period && has err 'a sum passed'
}
check 'a sum that overflows is held, with a note' saturated
finish
