#!/usr/bin/env bash
# The text and options of `futex`. The corpus holds its numbers.
# shellcheck disable=SC2317 # `check` calls the functions
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

pairing=$root/corpus/futex-pairing

cat >expected <<'END'
pool [1] x[101] lock b0 contended 3 times, 575 avg ns [max: 1001 ns, min 100 ns]
renamed[100] lock a0 contended 1 times, 7000 avg ns [max: 7000 ns, min 7000 ns]
renamed[100] lock b0 contended 1 times, 50 avg ns [max: 50 ns, min 50 ns]
:102[102] lock b0 contended 1 times, 9 avg ns [max: 9 ns, min 9 ns]
END

same_when_stored_as() {
	perfreplay synth "$pairing/scenario.yaml" "$@" -o variant.data &&
		exits 0 perfreplay futex -i variant.data && diff expected out
}
check "rows read as perf's, in the order of their first wait" same_when_stored_as
check "a big-endian capture gives the same" same_when_stored_as --byte-order big
check "so does pipe mode" same_when_stored_as --pipe

locks_are() {
	exits 0 perfreplay futex -i "$pairing/perf.data" --all-waits --sort "$1" &&
		diff <(echo "$2") <(sed 's/.* lock \([^ ]*\).*/\1/' out | xargs)
}
check "--sort total" locks_are total 'c0 a0 b0 b0 b0'
check "--sort max, in any letter case" locks_are MAX 'a0 c0 b0 b0 b0'
check "--sort count" locks_are count 'c0 b0 a0 b0 b0'

# capture ENTRY_KEYS RECORD...
capture() {
	{
		echo 'format: 1'
		echo "events: [{name: 'syscalls:sys_enter_futex', label: enter, $1},"
		echo "         {name: 'syscalls:sys_exit_futex', label: leave, $1}]"
		printf '%s\n' 'threads: [{tid: 1, comm: "a\eb"}]' records:
		printf -- '- %s\n' "${@:2}"
	} >scenario.yaml
	perfreplay synth scenario.yaml -o perf.data
}
wait=('sample: {event: enter, fields: {uaddr: 16}}' 'sample: {event: leave, after: 5}')

capture '' "${wait[@]}"
check "a name cannot drive the terminal" prints '^a\\x1bb\[1\] lock 10 ' perfreplay futex

capture '' 'sample: {event: enter, raw: "00000000"}' "${wait[@]}"
check "a short payload is left out, with a note" fails 0 'shorter than their format' perfreplay futex
check "and the other waits still count" has out 'contended 1 times, 5 avg'

capture '' 'sample: {event: enter, time: 900}' finished_round finished_round finished_round \
	'sample: {event: leave, time: 800}'
check "a late exit makes no negative wait" \
	prints '"unpaired_exits": *1' perfreplay futex --format json

capture 'sample_type: [tid, time, identifier]' 'sample: {event: enter}'
check "samples without payloads are refused" fails 2 'raw' perfreplay futex

finish
