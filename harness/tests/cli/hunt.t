#!/usr/bin/env bash
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

hunt() {
	rm -rf findings && perfreplay hunt --timeout 60 "$@"
}

check 'it needs a reader' fails 2 'say what to hunt in' hunt
check 'a family must exist' fails 2 "the nearest is 'flat'" hunt --engine hash --family flta
check 'a plugin must load' fails 2 'wrong-abi' hunt --engine "$build/plugins/wrong-abi.so"

finds_nothing() {
	prints 'findings: 0$' hunt "$@" && lacks out 'queries: 0 agree' && [[ ! -e findings ]]
}
check 'a right engine gives no finding' finds_nothing --engine rbtree --captures 10

# finds_plugin FAULT SYMPTOM
finds_plugin() {
	local plugin=$build/plugins/$1.so
	exits 1 hunt --engine "$plugin" --captures 4 --findings 1 && has out "$2" &&
		exits 0 perfreplay check findings --engine hash &&
		exits 1 perfreplay check findings --engine "$plugin"
}
check 'a lost row is found, and kept as a case' finds_plugin drops-row 'differs|refused'
check 'so is a crash' finds_plugin crashes crashed
check 'and a fault that only the contract shows' finds_plugin ignores-sink 'breaks the contract'

repeats_itself() {
	local plugin=$build/plugins/drops-tail.so
	exits 1 hunt --engine "$plugin" --captures 5 --seed 7 -j 1 && mv findings first &&
		exits 1 hunt --engine "$plugin" --captures 5 --seed 7 -j 3 && diff -r first findings
}
check 'a seed gives the same findings with any number of jobs' repeats_itself

keeps_earlier() {
	local first
	exits 1 hunt --engine "$build/plugins/crashes.so" --captures 1 && first=$(echo findings/*) &&
		echo mine >"$first/notes" &&
		exits 1 perfreplay hunt --engine "$build/plugins/crashes.so" --captures 1 &&
		has "$first/notes" mine && [[ -d $first.2 ]]
}
check 'an earlier finding is not replaced' keeps_earlier

# faulty NAME FILTER: a perf whose output goes through the filter.
faulty() {
	printf '#!/bin/bash\nset -o pipefail\nperf "$@" | %s\n' "$2" >"$1" && chmod +x "$1"
}

one_cause_is_one_finding() {
	faulty chatters '{ cat && echo surplus; }' &&
		exits 1 hunt --perf perf --perf ./chatters --family lives --captures 1 &&
		has out 'findings: 1$' && lacks out ' 1 fail' && has out 'samples: [01]$' &&
		has findings/*/report.txt '^ +\+ surplus' &&
		exits 0 perfreplay check findings --engine hash --perf perf &&
		exits 1 perfreplay check findings --engine hash --perf ./chatters
}

chance_is_no_finding() {
	# shellcheck disable=SC2016 # for the script to expand
	faulty varies '{ cat && echo $$; }' &&
		prints 'findings: 0$' hunt --perf perf --perf ./varies --family lives --captures 1 &&
		lacks out ' 0 did not repeat'
}

breaks_a_law() {
	# shellcheck disable=SC2016
	printf '#!/bin/sh\ncase "$*" in "script --hide-call-graph --fields=tid "*) perf "$@" | sed 1d ;; *) exec perf "$@" ;; esac\n' >loses &&
		chmod +x loses && exits 1 hunt --perf ./loses --family differences --captures 12 &&
		has out "breaks the law 'script'"
}

if command -v perf >/dev/null; then
	check 'two copies of a build give no finding' finds_nothing --perf perf --perf perf --captures 4
	check 'one cause is one finding, which check takes' one_cause_is_one_finding
	check 'a difference that does not repeat is only counted' chance_is_no_finding
	check 'a law finds what no second reader is asked' breaks_a_law
else
	skip 'hunting in a perf' 'no perf'
fi

finish
