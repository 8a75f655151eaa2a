#!/usr/bin/env bash
# check --perf and shrink --perf, with the system's perf and with wrappers that give it faults.
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

if ! perf=$(command -v perf) || ! perf --version >/dev/null 2>&1; then
	skip 'perf builds are checked' 'perf is not installed'
	finish
	exit
fi
mkdir corpus && cp -r "$root"/corpus/{map-fork,thread-reuse} corpus

# fault NAME CODE: a perf that runs the code in place of a report by comm, dso and sym.
fault() {
	cat >"$1" <<-EOF
		#!/bin/sh
		PATH=$PATH
		case "\$*" in
		*comm,dso,sym*) $2 ;;
		*) exec "$perf" "\$@" ;;
		esac
	EOF
	chmod +x "$1"
}
fault miscounts "\"$perf\" \"\$@\" | sed -E '/grandchild.*assist/s/%[^0-9]+[0-9]+/&0/'"
fault refuses 'echo "failed to process sample" >&2'
fault crashes 'kill -SEGV $$'
fault hangs 'sleep 100'

# gives BUILD VERDICT [OPTION...]
gives() {
	exits 1 perfreplay check map-fork --perf "./$1" "${@:3}" &&
		has out "^not ok .*map-fork/by-object: perf [^ ]+: $2\$" && has out 'to reproduce: .*'"$1"
}

shows_the_rows() {
	gives miscounts differs && has out 'samples: perfreplay 32, perf .* 320'
}

ends_with_a_matrix() {
	exits 1 perfreplay check --perf perf --perf ./miscounts && has out '^# case +perf .* perf .* \(2\)$' &&
		has out '^# map-fork +same +FAIL: differs$' && has out '^# thread-reuse +same +same$'
}

expects_failures() {
	printf 'format: 1\nfailures:\n  - {case: "map-*", perf: "%s", reason: "bug #7"}\n' "$1" >known.yaml &&
		exits "$2" perfreplay check --perf ./miscounts --perf perf --expected-failures known.yaml &&
		has out "$3"
}

refuses_a_mistyped_list() {
	echo '{format: 1, failures: [{case: x, reasn: y}]}' >known.yaml &&
		fails 2 "known.yaml:1: .*'reason'" perfreplay check --perf perf --expected-failures known.yaml
}

refuses_to_compare_nothing() {
	cp -r corpus/map-fork extended && echo 'format: 1' >extended/new.yaml &&
		echo 'extend: new.yaml' >>extended/case.yaml &&
		fails 2 'every query was skipped' perfreplay check extended --perf perf &&
		has out '^ok .*unsupported # SKIP'
}

shrinks() {
	prints ' 1 of 127 samples' perfreplay shrink -i corpus/map-fork/perf.data --perf ./miscounts \
		--symfs corpus/map-fork/symbols --run 'report -n -s comm,dso,sym'
}

check 'a sound perf passes' prints '^ok .*: perf [^ ]+: same$' perfreplay check --perf perf
check 'a wrong number is shown' shows_the_rows
check 'a refusal fails, whatever its status' gives refuses refused
check 'a crash fails' gives crashes crashed
check 'a hang fails' gives hangs 'timed out' --timeout 2
check 'several builds end with a matrix' ends_with_a_matrix
check 'an expected failure is a TODO' expects_failures ./miscounts 0 '^not ok .* # TODO bug \\#7$'
check 'one that passes is announced' expects_failures '[0-9]*' 0 'expected to fail, and now passes'
check "another build's does not count" expects_failures '2.6.*' 1 'FAIL: differs'
check 'a mistyped list is refused' refuses_a_mistyped_list
check 'a list needs a perf' fails 2 'needs --perf' perfreplay check --expected-failures known.yaml
check 'a perf that cannot run is an error' fails 2 'none' perfreplay check --perf ./none
check 'a run that skips everything is an error' refuses_to_compare_nothing
check 'a disagreement with perf is shrunk' shrinks
finish
