#!/usr/bin/env bash
# Large input, a machine that fails, and paths that lead where they should not (docs/limits.md).
# shellcheck disable=SC2317 # `check` calls the functions
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

# write NAME SCENARIO_LINE...: compiles NAME.yaml to NAME.data.
write() {
	printf '%s\n' 'format: 1' "${@:2}" >"$1.yaml"
	perfreplay synth "$1.yaml" -o "$1.data"
}

# Each takes well under a second. A quadratic step would take minutes, and so meet the cap.
capped() (
	ulimit -t 20
	[[ $SANITIZE ]] || ulimit -v $((2 << 20))
	exec timeout 120 "$@"
)

many=100000
# scales ROWS KEYS RECORDS...: the report has that many rows.
scales() {
	write large 'threads: [{tid: 100, comm: first}]' 'records:' "${@:3}" &&
		exits 0 capped perfreplay report -i large.data --format tsv --symfs . -s "$2" &&
		[[ $(wc -l <out) == $(($1 + 1)) ]] && exits 0 capped perfreplay validate -q large.data
}
next_tid='{cycle: 101..}'
check 'many processes' scales $many pid \
	"- {repeat: $many, records: [{fork: {tid: $next_tid, pid: $next_tid, ptid: 100, ppid: 100}}," \
	"   {mmap: {tid: $next_tid, pid: $next_tid, start: 4096, size: 4096, path: /a}}," \
	"   {sample: {tid: $next_tid, pid: $next_tid, ip: 4096}}, finished_round]}"
check 'many maps in one process' scales 1 dso \
	"- {repeat: $many, records: [{mmap: {start: {cycle: 0x10000.., step: 8192}, size: 4096, path: /a}}," \
	'   {mmap: {start: {pick: 0x100000000..0x7000000000, step: 4096}, size: 4096, path: /a}},' \
	'   {sample: {ip: {cycle: 0x10000.., step: 8192}}}]}'
check 'a long chain of forks, each of which adds a map' scales 1 comm,dso \
	"- {repeat: $many, records: [" \
	"   {fork: {tid: $next_tid, pid: $next_tid, ptid: {cycle: 100..}, ppid: {cycle: 100..}}}," \
	"   {mmap: {tid: $next_tid, pid: $next_tid, start: {cycle: 4096.., step: 8192}, size: 4096, path: /a}}," \
	"   {sample: {tid: $next_tid, pid: $next_tid, ip: 4096}}]}"
check 'one thread renamed and forked again and again' scales 2 comm \
	"- {repeat: $many, records: [{comm: {name: a}}, sample, {fork: {tid: 101}}, {comm: {name: b}}, sample]}"

deepest_chain() {
	write deep 'records: [{sample: {callchain: [USER, {repeat: 8180, items: [4096]}]}, repeat: 3}]' &&
		exits 0 capped perfreplay report -i deep.data --symfs . --max-stack 9000 --children
}
check 'the deepest chain that a record holds' deepest_chain
check 'a repeat past the limit' fails 2 '1000000000' \
	write huge 'records: [{sample: {}, repeat: 1_000_000_001}]'
check 'nested repeats past the limit' fails 2 'limit|more than' \
	write huge 'records: [{records: [{sample: {}, repeat: 1_000_000}], repeat: 1_000_000}]'
check 'YAML nested past the limit' fails 2 64 write huge "records: $(printf '[%.0s' {1..5000})"

write plain 'objects: [{name: app, symbols: [{name: f, count: 2000}]}]' \
	'records: [{sample: {ip: {cycle: app, step: 256}}, repeat: 2000}]'
mkdir -p case && cp -r plain.data symbols case && mv case/plain.data case/perf.data
echo '{format: 1, queries: [{name: rows, run: report -s sym}]}' >case/case.yaml
commands=('report -i plain.data' 'report -i plain.data --format json' 'dump -i plain.data'
	'validate plain.data' 'synth plain.yaml -o -' 'check case')

# unwritable PATTERN DESCRIPTOR: every command fails clearly with that for its standard output.
unwritable() {
	local command words
	for command in "${commands[@]}"; do
		read -ra words <<<"$command"
		fails 2 "$1" output_to "$2" perfreplay "${words[@]}" || return
	done
}
output_to() {
	"${@:2}" 1>&"$1"
}
mkfifo pipe
exec {full}>/dev/full {reader}<>pipe
exec {closed}>pipe {reader}<&-
check 'standard output on a full disk' unwritable 'No space left' "$full"
ends_silently() {
	local command words
	for command in "${commands[@]}"; do
		read -ra words <<<"$command"
		exits 141 output_to "$closed" perfreplay "${words[@]}" && lacks err . || return
	done
}
check 'standard output on a closed pipe' ends_silently

# leaves_alone FOLDER COMMAND...: the command succeeds, and the folder's files stay as they were.
leaves_alone() {
	rm -rf before && cp -r "$1" before && "${@:2}" && diff -r before "$1"
}
small_disk() (
	ulimit -f 8
	exec "$@"
)
mkdir target && echo old >target/old && mkdir case/expected && echo old >case/expected/rows.tsv
printf '%s\n' 'format: 1' 'records: [{sample: {}, repeat: 1000}]' >bare.yaml
check 'synth on a disk that fills' leaves_alone target \
	fails 2 'File too large' small_disk perfreplay synth bare.yaml -o target/old
check 'synth of a directory on a disk that fills' leaves_alone target \
	fails 2 'File too large' small_disk perfreplay synth bare.yaml --shards 2 -o target/new
check 'dump on a disk that fills' leaves_alone target \
	fails 2 'File too large' small_disk perfreplay dump -i plain.data -o target/old
update_on_small_disk() {
	! small_disk perfreplay check --update case >out 2>&1 && has out 'File too large'
}
check 'a snapshot on a disk that fills' leaves_alone case update_on_small_disk

# interrupted SIGNAL COMMAND...: sends the signal once the command has a file in `target` open.
interrupted() {
	local pid status=0
	env --default-signal "${@:2}" &
	pid=$!
	while kill -0 "$pid" && ! readlink /proc/"$pid"/fd/* | grep -q "$scratch/target/"; do
		sleep 0.01
	done
	kill -"$1" "$pid"
	wait "$pid" || status=$?
	[[ $status == $((128 + $(kill -l "$1"))) ]]
}
printf '%s\n' 'format: 1' 'records: [{sample: {}, repeat: 50_000_000}]' >long.yaml
check 'synth that is interrupted' leaves_alone target \
	interrupted INT perfreplay synth long.yaml -o target/old
check 'synth of a directory that is terminated' leaves_alone target \
	interrupted TERM perfreplay synth long.yaml --shards 2 -o target/new

old_file_survives() {
	interrupted KILL perfreplay synth long.yaml -o target/old && has target/old '^old$'
}
check 'the old file survives even a kill' old_file_survives

shrinking() {
	local status=0
	write shrinks 'records: [{sample: {}, repeat: 50_000}]' || return
	# dump blocks on the pipe long before it has read everything.
	perfreplay dump -i shrinks.data 2>err |
		{ head -c 1 && truncate -s 4096 shrinks.data && cat; } >/dev/null
	status=${PIPESTATUS[0]}
	[[ $status == 2 ]] && has err 'shrank while it was being read'
}
check 'a capture that shrinks' shrinking

mkdir traps && mkfifo traps/fifo
recorded_paths() {
	write paths 'records:' \
		"- mmap: {start: 0x1000, size: 4096, path: $scratch/traps/fifo}" \
		'- mmap: {start: 0x2000, size: 4096, path: /dev/zero.so/../zero}' \
		"- mmap: {start: 0x3000, size: 4096, path: $scratch/traps}" \
		'- mmap: {start: 0x4000, size: 4096, path: /fifo}' \
		'- {sample: {ip: {cycle: 0x1000.., step: 4096}}, repeat: 4}' &&
		prints fifo capped perfreplay report -i paths.data -s dso,sym &&
		prints fifo capped perfreplay report -i paths.data -s dso,sym --symfs traps
}
check 'a capture that maps a FIFO or a folder' recorded_paths
fifo_in_directory() {
	perfreplay synth bare.yaml --shards 2 -o traps/threads && mkfifo traps/threads/data.9 &&
		exits 0 capped perfreplay validate -q traps/threads && rm traps/threads/data &&
		mkfifo traps/threads/data && fails 2 'not a regular' capped perfreplay report -i traps/threads
}
check 'a FIFO in a directory capture' fifo_in_directory
fifo_in_case() {
	local name
	for name in case.yaml perf.data expected/rows.tsv; do
		rm -rf trapped && cp -r case trapped && rm "trapped/$name" && mkfifo "trapped/$name" &&
			! capped perfreplay check trapped >out && has out 'not a regular file' || return
	done
}
check 'a FIFO in a case' fifo_in_case

mkdir -p deep/a/b/c
nothing_outside() {
	[[ -z $(find deep -type f -not -path "deep/a/b/c/$1/*") ]] || { find deep && false; }
}
scenario_path() {
	printf '%s\n' 'format: 1' 'objects: [{path: /../../../escaped, symbols: [f]}]' \
		'records: [sample: {ip: f}]' >escape.yaml
	mkdir deep/a/b/c/out
	perfreplay synth escape.yaml -o deep/a/b/c/out/perf.data
	(($? <= 2)) && nothing_outside out
}
check 'a scenario whose object leads out of the folder' scenario_path
case_paths() {
	local folder=deep/a/b/c/out
	rm -rf "$folder" && cp -r case "$folder" &&
		echo '{format: 1, queries: [{name: ../../escaped, run: report}]}' >"$folder"/case.yaml &&
		exits 2 perfreplay check --update "$folder" && nothing_outside out &&
		cp case/case.yaml "$folder" && rm -r "$folder"/expected && ln -s ../.. "$folder"/expected &&
		exits 2 perfreplay check --update "$folder" && nothing_outside out
}
check 'a case whose snapshots lead out of the folder' case_paths
finish
