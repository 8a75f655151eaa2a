#!/usr/bin/env bash
# perfreplay bench, on workloads too small to time: what it writes, and when it refuses.
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

plugins=$build/plugins
weight=$root/corpus/weight-313x32
tiny=(--keys 10 --rows 100)
once=(-- --benchmark_min_time=0.000001)

# needs TOOL... -- NAME COMMAND...: a check, or a skip if a program or a built file is missing.
needs() {
	for (( ; $# > 0; )); do
		[[ $1 != -- ]] || break
		if ! command -v "$1" >/dev/null && [[ ! -e $build/$1 ]]; then
			local missing=$1
		fi
		shift
	done
	if [[ -n ${missing-} ]]; then skip "$2" "no $missing"; else check "${@:2}"; fi
}

replay() {
	exits 0 perfreplay bench replay --samples 3000 --rounds 2 -o replay &&
		has out '^workload +subject +cpu_ms +spread_percent +samples_per_s +engine_mib +peak_rss_mib' &&
		has out '^report-3000: report .* rbtree ' && has out ' floor ' && has out ' winner$' &&
		has err '\[1/1\] report-3000' && has replay/result.json '"rows": 3000' &&
		has replay/result.json '"compiler": "(gcc|clang)-[0-9]+"' &&
		has replay/index.html '<td>sorted</td>'
}
check 'replay times each engine beside the floor' replay

default_folders() {
	exits 0 perfreplay bench replay --samples 10 --rounds 1 --engine hash -q --format json &&
		cmp out results/bench-*/result.json && [[ ! -s err ]] &&
		prints '^\| workload \|' perfreplay bench replay --samples 10 --rounds 1 --engine hash \
			--format markdown && set -- results/* && [[ $# == 2 ]]
}
check 'each run gets a folder of its own' default_folders

check 'the floor counts samples' prints '^[0-9]+ records, 1[0-9]{3} samples$' \
	perfreplay bench floor -i "$weight/perf.data"
check 'a wrong engine fails a command' fails 1 "drops-row: " \
	perfreplay bench replay --samples 300 --engine "$plugins/drops-row.so" -o wrong

other_build() {
	cp "$build/perfreplay" old &&
		exits 0 perfreplay bench replay -i "$weight" --engine hash --build ./old --rounds 1 -o two &&
		exits 2 perfreplay compare two hash@./old hash && has out 'weight-313x32: .* inconclusive'
}
check 'another build takes turns on a case' other_build

warm_runs() {
	printf '#!/bin/sh\necho >>runs\nexec "%s" "$@"\n' "$build/perfreplay" >counted && chmod +x counted &&
		exits 0 perfreplay bench "$1" -i "$weight/perf.data" --engine hash --build ./counted \
			--rounds 3 --warm -o "warm-$1" &&
		[[ $(wc -l <runs) == 7 ]] && rm runs
}
check '--warm adds a run to each round, after the one that is checked' warm_runs replay
needs hyperfine -- 'under hyperfine too' warm_runs commands
tables_made() {
	perfreplay bench engines "${tiny[@]}" --shape report --arrival zipf --rounds 3 -o chatter \
		--engine hash --engine "$plugins/chatters.so" "$@" -- --benchmark_min_time=1e-9 2>&1 |
		grep -c 'a new table'
}
warm_folds() {
	(($(tables_made --warm) == $(tables_made) + 3))
}
needs perfreplay-bench -- 'and a fold to each round of an engine' warm_folds

mkdir alone && cp "$build/perfreplay" alone
check 'without the helper, the package is named' fails 2 'libbenchmark-dev' \
	alone/perfreplay bench engines
check 'without hyperfine, the package is named' fails 2 'install the package hyperfine' \
	env PATH=/nowhere "$build/perfreplay" bench commands
check 'without the yardsticks, the package is named' fails 2 'libabsl-dev' \
	alone/perfreplay bench replay --engine abseil-hash
check "and Boost's" fails 2 'libboost1.81-dev' alone/perfreplay bench replay --engine boost-hash

engines() {
	exits 0 perfreplay bench engines --keys 10,100 --rows 200,400 --arrival zipf,bursty --rounds 2 \
		--engine "$plugins/example.so" -o run "${once[@]}" --benchmark_out=google.json &&
		has out '^workload +subject +path +add_ms +drain_ms +total_ms +spread_percent +mrows_per_s' &&
		has out '^report/bursty/100/400 +example ' && has out '^report/zipf/10/200 +sorted ' &&
		[[ $(grep -c ' winner$' out) == 8 ]] && has google.json '"bytes_per_key"' &&
		[[ $(grep -c '"name": "report/zipf/10/200/hash"' google.json) == 2 ]]
}
needs perfreplay-bench -- 'a plugin is timed beside the other engines' engines

charts() {
	has run/throughput.svg 'bursty arrival' && has run/memory.svg 'example.so<' &&
		has run/memory.svg 'bytes per key' && has run/throughput.gp 'with vectors' &&
		has run/scaling.svg 'CPU time' && [[ $(grep -c '^<img ' run/index.html) == 3 ]]
}
needs perfreplay-bench gnuplot -- 'the charts are drawn, and the page holds them' charts

quiet_tools() {
	local time script
	for time in 0.000001 0.000001s; do
		exits 0 perfreplay bench engines "${tiny[@]}" --rounds 1 --engine hash -q -o "in-$time" \
			-- --benchmark_min_time=$time && diff /dev/null err || return
	done
	for script in run/*.gp; do
		LC_ALL=C.UTF-8 exits 0 gnuplot --default-settings "$script" && diff /dev/null err || return
	done
}
needs perfreplay-bench gnuplot -- 'neither Google Benchmark nor gnuplot warns' quiet_tools

no_gnuplot() {
	exits 0 env PATH=/nowhere "$build/perfreplay" bench engines --keys 10,20 --rows 99 \
		--rounds 1 -o bare "${once[@]}" && has err 'package gnuplot-nox' &&
		has bare/result.json '"drain_seconds"' && has bare/memory.gp '^plot'
}
needs perfreplay-bench -- 'without gnuplot, the results are kept' no_gnuplot

yardsticks() {
	exits 0 perfreplay bench engines --shape report,memory,callchain,branch,c2c,futex --keys 99 \
		--rows 300 --rounds 1 -o shapes "${once[@]}" &&
		[[ $(grep -cE ' (abseil-hash|abseil-btree|boost-hash) ' out) == 18 ]] &&
		has shapes/result.json '"layout": "4,2,0,0"' && lacks shapes/result.json '"path"'
}
needs abseil-hash.so boost-hash.so -- 'the yardsticks fold every shape rightly' yardsticks

two_builds() {
	cp "$plugins/example.so" before.so && cp before.so after.so &&
		exits 0 perfreplay bench "$@" --engine ./before.so --engine ./after.so --rounds 1 -o builds &&
		has out ' example#2 +./after.so ' &&
		exits 2 perfreplay compare builds ./after.so ./before.so &&
		has out '^example#2 \(./after.so\) +example \(./before.so\) +cpu_seconds'
}
check 'two builds of a plugin are told apart by their paths' two_builds replay --samples 10
needs perfreplay-bench -- 'on tapes too' two_builds engines "${tiny[@]}"

installed() {
	mkdir -p usr/bin usr/libexec/perfreplay && cp "$build/perfreplay" usr/bin &&
		cp "$build"/{perfreplay-bench,abseil-hash.so} usr/libexec/perfreplay &&
		prints ' abseil-hash ' usr/bin/perfreplay bench engines replay "${tiny[@]}" --samples 9 \
			--rounds 1 -o installed "${once[@]}"
}
needs abseil-hash.so -- 'it runs as installed' installed

needs perfreplay-bench -- 'tapes come from a capture and a query' \
	prints '^perf.data: report -s comm: .* rbtree ' perfreplay bench engines -o taped \
	-i "$weight/perf.data" --run 'report -s comm' --rounds 1 "${once[@]}"
needs perfreplay-bench -- 'Google Benchmark lists the sweep' \
	prints '^report/ascending/10000000/20000000/hash$' \
	perfreplay bench --long --rounds 1 -- --benchmark_list_tests
needs perfreplay-bench -- 'Google Benchmark filters, and prints JSON' \
	prints '"run_name": "report/uniform/10/100/sorted"' perfreplay bench --rows 100 -o json \
	"${once[@]}" --benchmark_format=json --benchmark_filter=/10/100/sorted
needs perfreplay-bench -- 'an unknown flag of its is refused' \
	fails 2 "no flag '--benchmark_bogus'" perfreplay bench "${tiny[@]}" -- --benchmark_bogus
for fault in 'drops-tail:should be' 'crashes:it crashed' 'hangs:timed out'; do
	needs perfreplay-bench -- "an engine that ${fault%:*} is not timed" fails 1 "${fault#*:}" \
		perfreplay bench engines --keys 10 --rows 99 --engine "$plugins/${fault%:*}.so" \
		--timeout "$([[ $fault == hangs* ]] && echo 0.2 || echo 60)"
done

every_capture() {
	exits 0 perfreplay bench commands --samples 200 --rounds 1 --engine hash -o commands &&
		[[ $(grep -c ' floor ' out) == 6 ]] && has commands/result.json '"wall_seconds"'
}
needs hyperfine -- 'hyperfine times a capture for each analysis' every_capture

odd_name() {
	local name=$'a\'`touch x`<b>|\e.data'

	cp "$weight/perf.data" "$name" &&
		exits 0 perfreplay bench commands -i "$name" --symfs "$weight/symbols" --perf perf \
			--run 'report -s comm' --engine hash --rounds 1 -o odd &&
		has out 'speedup_over_perf' && has out '\\x1b.* perf [0-9]' &&
		has odd/speedup.svg 'touch x`&lt;b' && lacks odd/index.html '<b>\|' && [[ ! -e odd/x ]]
}
needs hyperfine perf gnuplot -- 'perf is timed, and a file name stays text' odd_name

gate() {
	local count=(perfreplay bench counts --keys 100 --rows 2000 --engine hash)

	exits 0 "${count[@]}" -o first && has out ' hash +[1-9][0-9]{4,6} ' &&
		exits 0 env PADDING="$(seq 99)" alone/"${count[0]}" "${count[@]:1}" -o second &&
		prints 'instructions .* same' perfreplay compare first second --threshold 0.1
}
whole_count() {
	prints 'perf.data: report .* hash +[1-9][0-9]{4,}' \
		perfreplay bench counts -i "$weight/perf.data" -o whole
}
if [[ -n ${SANITIZE-} ]]; then
	skip 'instruction counts' 'valgrind cannot run a sanitized program'
else
	needs valgrind -- 'counts do not depend on path or environment' gate
	needs valgrind -- 'a whole command is counted' whole_count
fi

mkfifo fifo
while IFS='|' read -r message words; do
	read -ra words <<<"$words"
	check "refused: ${words[*]}" fails 2 "$message" perfreplay bench "${words[@]}"
done <<'END'
nearest is 'engines'|engine
nearest is 'zipf'|play --arrival zip
nearest is 'futex'|play --shape futx
nearest is 'futex'|replay --shape futx
nearest is 'json'|replay --format jsn
'1e3' is not a number|play --keys 1e3
cannot hold|play --keys 9 --rows 8
--rounds must be|replay --rounds 0
must not be negative|replay --timeout -1
standard input|replay -i -
not a regular file|replay -i fifo
query 'bogus'|replay --samples 1 --run bogus
needs one capture|floor
need the part 'commands'|engines --perf perf
need the part 'engines'|replay --keys 5
do not go with -i|--keys 5 -i fifo
END

finish
