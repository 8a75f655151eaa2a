#!/usr/bin/env bash
# shellcheck disable=SC2317 # `check` calls the functions
# Time order in captures too large to hold, and the progress shown while reading them.
# shellcheck source=harness/tests/support/report.sh
source "$(dirname "$0")/../support/report.sh"

# 150,000 samples of 32 bytes. Each change is written after the samples that it precedes in time.
scenario() {
	cat <<END
format: 1
objects:
  - {name: old, start: 0x400000, symbols: [before]}
  - {name: new, start: 0x400000, symbols: [after], mapped: false}
threads: [{tid: 1, comm: first}]
records:
  - {sample: {ip: 0x400008, time: 1000}, repeat: 7}
  - {finished_round: {}, repeat: 2}
END
	local changes=('comm: {name: second, time: TIME}' 'mmap2: {object: new, time: TIME}'
		'comm: {name: third, time: TIME}') phase
	for phase in 0 1 2; do
		echo "  - {sample: {ip: 0x400008, time: {cycle: $((phase + 1))000001..}}, repeat: 50_000}"
		echo "  - ${changes[phase]/TIME/$((phase + 1))030000}"
		echo "  - {finished_round: {}, repeat: $1}"
	done
}
expected='50000,second,[.] after / 50000,second,[.] before / 30007,first,[.] before / 20000,third,[.] after'
scenario 1 | compile rounds
scenario 0 | compile no-rounds
scenario 0 | compile big-endian --byte-order big
scenario 0 | compile compressed --compression compressed2 --level 1
scenario 0 | compile directory --shards 2
scenario 0 | compile stream --pipe
check 'the capture is over 4 MiB' test "$(stat -c %s no-rounds/perf.data)" -gt $((4 << 20))
for twin in rounds no-rounds big-endian compressed directory stream; do
	rows "each sample sees the changes before it: $twin" "$expected" $twin -F sample,comm,sym
done
unseekable() {
	report rounds --format json >expected.json &&
		perfreplay report -i - --symfs stream/symbols --format json < <(cat stream/perf.data) |
		diff expected.json - && report no-rounds --format json | diff expected.json -
}
check 'one reading and two give the same table and summary' unseekable

# Like samples are taken in runs. Each kind of difference comes in the middle of one.
compile runs <<'END'
format: 1
objects:
  - {name: app, symbols: [main]}
  - {name: library, symbols: [helper]}
  - {kind: kernel, symbols: [entry]}
threads: [{tid: 1, comm: first}, {tid: 2, comm: other}]
records:
  - {sample: {tid: 1, ip: main, time: {cycle: 100..}}, repeat: 4}
  - {sample: {tid: 1, ip: main, time: {cycle: 900..}}, repeat: 4}
  - {sample: {tid: 1, ip: main, time: {cycle: 200..}}, repeat: 4}
  - {sample: {tid: 1, ip: helper, time: {cycle: 210..}}, repeat: 3}
  - {sample: {tid: 1, ip: entry, time: {cycle: 220..}}, repeat: 2}
  - {sample: {tid: 1, ip: main, mode: guest_user, time: {cycle: 230..}}, repeat: 3}
  - {sample: {tid: 1, ip: main, time: {cycle: 240..}}, repeat: 2}
  - {sample: {tid: 2, ip: main, time: {cycle: 250..}}, repeat: 5}
  - comm: {tid: 1, name: second, time: 500}
END
rows 'a run ends where its time falls, or its thread, map or mode changes' \
	'10,first,[.] main / 5,other,[.] main / 4,second,[.] main / 3,first,[.] helper / 2,first,[k] entry' \
	runs -F sample,comm,sym

# Progress starts half a second after the first 65,536 records, so the stream pauses after those.
cat >slow <<'END'
{ head -c 3000000 stream/perf.data && sleep 1 && tail -c +3000001 stream/perf.data; } |
	perfreplay report -i - -q -s comm
END
if script -qec true /dev/null </dev/null >/dev/null 2>&1; then
	on_a_terminal() {
		prints 'reading: [0-9]+ MiB' script -qec 'bash slow' /dev/null </dev/null && has out second
	}
	check 'a long run shows progress on a terminal' on_a_terminal
else
	skip 'a long run shows progress on a terminal' 'script cannot make a terminal'
fi
in_a_file() {
	prints second bash slow && lacks err .
}
check 'but not in a file' in_a_file
finish
