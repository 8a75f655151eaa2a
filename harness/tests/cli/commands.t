#!/usr/bin/env bash
# shellcheck disable=SC2317 # `check` calls the functions
# What all commands share: help, the version, and mistakes in naming them.
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

check '--version' prints '^perfreplay [0-9]+\.[0-9]+\.[0-9]+$' perfreplay --version
for word in --help -h help; do
	check "$word gives the overview" prints '^Exit status: 0' perfreplay $word
done
mapfile -t commands < <(sed -nE '/^Commands:/,/^$/s/^  (.{12}) .*/\1/p' out | sed 's/ *$//')
check 'which lists every command' diff <(printf '%s\n' "${commands[@]}" | sort) \
	<(printf '%s\n' bench buildid-list 'c2c report' check compare diff dump evlist futex hunt import 'mem report' \
		report script shrink synth validate)

has_help() {
	prints "^Usage: perfreplay $* " perfreplay "$@" --help && lacks err . &&
		grep -A1 '^Example:' out | grep -E "^  perfreplay $*( |$)"
}
for command in "${commands[@]}"; do
	read -ra words <<<"$command"
	check "$command has help with an example" has_help "${words[@]}"
	check "$command refuses an unknown option by name" \
		fails 2 --no-such-option perfreplay "${words[@]}" --no-such-option
done

# Each name that the help lists must be a key in some mode.
listed_keys_work() {
	local keys key
	keys=$(perfreplay report -h | sed -nE '/^Keys/,/^Breakdowns/s/^  //p') && [[ $keys == *comm*weight1* ]] || return
	for key in $keys; do
		[[ $key != *.FIELD ]] || continue # stands for the fields of a register
		perfreplay report -i "$root/corpus/filters/perf.data" -s "$key" >out 2>err ||
			has err "needs? " || return
	done
}
check "report's help lists its keys" listed_keys_work

check 'help takes a command' prints '^Usage: perfreplay c2c report ' perfreplay help c2c report
check 'no command is a mistake, answered with the overview' fails 2 '^Commands:' perfreplay
check 'a misspelt command gets the nearest' fails 2 "reprot.*nearest is 'report'" perfreplay reprot
check 'half a command gets the whole' fails 2 "'c2c report'" perfreplay c2c
check 'a missing operand gets the usage' fails 2 'usage: perfreplay synth' perfreplay synth
no_escapes() {
	fails 2 unknown perfreplay $'\e[2Jwipe' && lacks err $'\e'
}
check 'a message passes no control character to the terminal' no_escapes
finish
