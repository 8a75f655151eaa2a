#!/usr/bin/env bash
# `diff`, and through it the verdicts on a perf. Most of the perfs here are perfreplay behind a
# filter, so that each fault is exact. The real ones are those of `make perfs`.
# shellcheck disable=SC2016 # the bodies of the stand-ins expand when they run
# shellcheck source=harness/tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

# stand_in NAME VERSION BODY [BUILD_OPTIONS]
stand_in() {
	cat >"$1" <<-END
		#!/usr/bin/env bash
		case \$* in
		version*) printf '%s\n' 'perf version $2' '${4-}' ;;
		'report -h') echo weight1 ;;
		--exec-path) echo '$scratch' ;;
		*) $3 ;;
		esac
	END
	chmod +x "$1"
}

# capture FOLDER: compiles the events and records on standard input.
capture() {
	mkdir -p "$1"
	cat - <(echo 'format: 1
objects: [{name: app, symbols: [main, work]}, {name: heap, kind: data, size: 4096}]
threads: [{tid: 5000001, comm: app}]') >"$1/scenario.yaml"
	perfreplay synth "$1/scenario.yaml" -o "$1/perf.data"
}

capture all/weights <<END
records:
  - {sample: {ip: main, weight: 32}, repeat: 313}
  - {sample: {ip: work, weight: 35}, repeat: 7}
END
capture all/stores <<END
records:
  - {sample: {ip: main, addr: heap, cpu: 0, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}, repeat: 3}
  - {sample: {ip: work, addr: heap+8, cpu: 1, data_src: {op: STORE, lvl: NA}}, repeat: 5}
END
capture all/deep/l2 <<END
records:
  - {sample: {ip: main, addr: heap, cpu: 0, data_src: {op: LOAD, lvl: L2|HIT, snoop: HITM}}, repeat: 3}
END
capture levels <<END
records:
  - sample: {ip: main, addr: heap, weight: 1, data_src: {op: LOAD, lvl_num: L1}}
  - sample: {ip: main, addr: heap, weight: 3, data_src: {op: LOAD, lvl_num: RAM}}
END
capture futex <<END
events: [{name: "syscalls:sys_enter_futex", label: in}, {name: "syscalls:sys_exit_futex", label: out}]
records: [sample: {event: in, fields: {uaddr: 64}}, sample: {event: out, after: 340}]
END
capture zstd <<END
file: {compression: compressed2}
records: [sample: {ip: main}]
END
echo 'not a capture' >all/notes.txt
ln -s .. all/deep/loop
mkdir -p empty scripts/python && : >scripts/python/futex-contention.py

stand_in good 7.3.0 'perfreplay "$@"'
stand_in miscounts 7.3.1 'perfreplay "$@" | sed "s/ 313 / 312 /"'
stand_in renames 7.3.2 'perfreplay "$@" | sed "s/] main/] niam/"'
stand_in gives-up 7.3.3 'perfreplay "$@"; echo "failed to process sample" >&2'
stand_in silent 7.3.4 'true'
stand_in crashes 7.3.5 'kill -SEGV $$'
stand_in hangs 7.3.6 'sleep 60'
stand_in lacks 6.1.7 'echo "  Error: unknown option \`latency" >&2; exit 129'
stand_in lost 7.3.7 'echo "  Error: unknown option \`latency" >&2; exit 129'
stand_in respells 7.3.10 'perfreplay "$@" | sed "s/] main/] main(int, char**)/"'
stand_in overloads 7.3.11 'perfreplay "$@" | sed "s/] main/] main(long)/"'
stand_in other-words 6.1.2 'echo "out of memory" >&2'
stand_in aborts 6.1.3 'kill -ABRT $$'
stand_in lists 7.3.12 'echo "$1 says 10"'
stand_in mislists 7.3.13 'echo "$1 says 11"'
stand_in spaces 7.3.14 'echo "$1   says 10"'
stand_in plain 7.3.8 'perfreplay "$@"' ' zstd: [ OFF ] libpython: [ OFF ]'
stand_in averages 7.3.9 'perfreplay futex "${@:4}" | sed "s/ 340 avg/ 341 avg/"'
stand_in old-refuses 6.1.0 'echo "failed to process type: 83" >&2'

# finds COUNTS STATUS ARGUMENT...: the last line holds these counts.
finds() {
	exits "$2" perfreplay diff "${@:3}" && has out "(^|, )$1(,|\$)"
}
weights=(--run 'report -s sym,local_weight' all/weights)

check 'a right perf agrees with perfreplay' finds '0 skipped, 14 same' 0 --perf ./good all
check 'captures are found at any depth, once' has out 'captures: 3, queries: 14'
check 'a wrong count is numeric' finds '1 numeric' 1 --perf ./good --perf ./miscounts "${weights[@]}"
check 'the row is shown, with the symbols beside the capture' has out 'changed row: .*sym=main'
check 'so are both figures' has out 'samples: perf 7.3.0 313, perf 7.3.1 312'
check 'and a command' has out '\$ env -i .* ./miscounts report -s sym,local_weight .* -i all/weights/perf.data'
check 'another name is a failure' finds '1 numeric' 1 --perf ./good --perf ./renames "${weights[@]}"
check 'the rows are counted' has out '^ +0 rows changed, 1 only in perf 7.3.0, 1 only in perf 7.3.2$'
check 'once' lacks out 'rows: '
check 'and listed' has out 'only in perf 7.3.2: .*sym=niam '
check 'another spelling is cosmetic' finds '1 cosmetic' 0 -q --perf ./respells "${weights[@]}"
check 'and -q does not list it' lacks out char
check 'other parameters are another function' finds '1 numeric' 1 --perf ./respells --perf ./overloads "${weights[@]}"
check 'status 0 does not hide giving up' finds '1 refused' 1 --perf ./gives-up "${weights[@]}"
check 'nor a missing table' finds '1 refused' 1 --perf ./silent "${weights[@]}"
check 'a crash of either reader counts' finds '1 crashed' 1 --perf ./crashes --perf ./good "${weights[@]}"
check 'a hang is ended' finds '1 timed out' 1 --perf ./hangs --timeout 1 "${weights[@]}"
check 'futex rows are compared' finds '1 numeric' 1 --perf ./averages --run futex futex
check 'JSON keeps the status' exits 1 perfreplay diff --perf ./miscounts --format json "${weights[@]}"
check 'and holds the result' has out '"numeric"'

skips() {
	fails 2 "nothing could be compared: .*$1" perfreplay diff "${@:2}"
}
check 'a lost option is a failure' finds '1 refused' 1 --perf ./lost "${weights[@]}"
check 'one that came later is a skip' skips 'unknown option' --perf ./lacks "${weights[@]}"
check 'so is a build without zstd' skips 'without zstd' --perf ./plain zstd
check 'or without Python' skips 'cannot run scripts' --perf ./plain --run futex futex
check 'or an option of our own' skips 'no option --all-waits' --perf ./good --run 'futex --all-waits' futex
check 'or what both refuse' skips 'both refuse' --perf ./good --run 'c2c report' all/weights

check 'a known refusal is no failure' finds '1 known' 0 --perf ./old-refuses --run report zstd
check 'but only in the versions that have it' finds '1 refused' 1 --perf ./gives-up --run report zstd
check 'and only for the files that cause it' finds '1 refused' 1 --perf ./old-refuses "${weights[@]}"
check 'and only in its own words' finds '1 refused' 1 --perf ./other-words --run report zstd
check 'a crash is no refusal' finds '1 crashed' 1 --perf ./aborts --run report zstd
check '--series overrides the version' finds '1 refused' 1 --perf ./old-refuses --series 7.3 --run report zstd

check "perf's other commands are compared" finds '1 numeric' 1 --perf ./lists --perf ./mislists --run 'sched latency' futex
check 'line by line' has out '^ +\+ sched says 11$'
check 'their spacing is cosmetic' finds '1 cosmetic' 0 --perf ./lists --perf ./spaces --run 'sched latency' futex
check 'they need two builds' skips 'give --perf twice' --perf ./lists --run 'sched latency' futex
check 'a case is asked its own queries' finds '4 same' 0 --perf ./good --perf ./good "$root/corpus/weight-313x32"

# rows NAME ROW...: a perf that prints these rows of samples, period and level for `levels`.
rows() {
	printf '%s\n' '# Total Lost Samples: 0' "# Samples: 2 of event 'cycles'" '# Total weight : 4' \
		'# Samples|Period|Memory access' "${@:2}" | tr '|' '\037' >"$1.txt"
	stand_in "$1" 7.3.0 "cat '$scratch/$1.txt'"
}
rows merges ' 2|4|L1'
rows merges-wrongly ' 2|5|L1'
levels=(--run 'report --mem-mode -F sample,period,mem' levels)
check 'a divergence explains merged rows' finds '1 known' 0 --perf ./merges "${levels[@]}"
check 'and is named' has out '^ +merged-levels: groups'
check 'their sums must still agree' finds '1 numeric' 1 --perf ./merges-wrongly "${levels[@]}"
check 'between two perfs nothing is excused' finds '1 numeric' 1 --perf ./good --perf ./merges "${levels[@]}"

check 'a perf is needed' fails 2 'takes --perf' perfreplay diff all
check 'it must exist' fails 2 'cannot run ./absent' perfreplay diff --perf ./absent all
check 'and be a perf' fails 2 'does not run as perf' perfreplay diff --perf true all
check 'a folder must hold captures' fails 2 'empty holds no captures' perfreplay diff --perf ./good empty/
check 'a file must be one' fails 2 'not a perf.data' perfreplay diff --perf ./good all/notes.txt
check 'a query must be allowed' fails 2 "the query 'record': .*record" perfreplay diff --perf ./good --run record all
check 'a format must be known' fails 2 "unknown format 'xml'" perfreplay diff --perf ./good --format xml all

# real NAME PERFS COUNTS STATUS ARGUMENT...: `finds` with real builds, if all is there.
real() {
	local name=$1 perf perfs=()
	for perf in $2; do
		[[ $perf == perf ]] || perf=$build/perf-$perf
		"$perf" --version &>/dev/null || { skip "$name" "no ${perf##*/}: see make perfs" && return; }
		perfs+=(--perf "$perf")
	done
	[[ -e ${*: -1} ]] || { skip "$name" 'not among CAPTURES' && return; }
	check "$name" finds "$3" "$4" "${perfs[@]}" "${@:5}"
}
quipper=${CAPTURES:-}/quipper/perf.data
real 'a perf agrees with itself' 'perf perf' '0 numeric' 0 all/stores
mkdir late-kernel
cat >late-kernel.yaml <<END
format: 1
objects: [{kind: kernel, symbols: [spin, last]}, {name: snd, kind: module, symbols: [probe, irq]}]
records: [{sample: {ip: spin, time: 1000000000}}, {sample: {ip: probe+8, time: 3000000000}}]
END
perfreplay synth late-kernel.yaml -o late-kernel/perf.data
real 'a span can make a module the first to be looked up' perf '1 known' 0 \
	--run 'report -s dso,sym --time 2,4' late-kernel
real '5.10 splits weights' 'new old' '1 numeric' 1 --run 'report -n -s local_weight,weight' all/weights
real '5.10 leaves out stores without a level' 'lts old' '1 numeric' 1 --run 'c2c report' all/stores
real 'no divergence excuses that' 'old' '1 numeric' 1 --run 'c2c report' all/stores
real 'only 7.x counts a HITM in L2' 'lts new' '1 numeric' 1 --run 'c2c report' all/deep/l2
real '5.10 refuses three-part weights' 'new old' '1 refused' 1 --run 'report -s local_weight' "$quipper.weight_struct"
real '7.x refuses an empty CPUDESC' 'lts new' '1 refused' 1 --run report "$quipper.armv7.perf_3.14-3.8"
real '7.x refuses an unaligned record' 'lts new' '1 refused' 1 --run report "$quipper.piped.header_features-4.16"
real '6.12 crashes on a pipe' 'new lts' '[1-9] crashed' 1 "$quipper.piped.target-3.8"

finish
