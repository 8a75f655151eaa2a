#!/usr/bin/env bash
# The golden corpus passes, and its captures are what their scenarios say.
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

compiles_to_the_same_bytes() {
	local made=${1##*/} extend=() further name
	[[ ! -e $1/extension.yaml ]] || extend=(--extend "$1/extension.yaml")
	mkdir "$made" && perfreplay synth "${extend[@]}" "$1/scenario.yaml" -o "$made/perf.data" || return
	diff -r "$1/perf.data" "$made/perf.data" || return
	for further in "$1"/*.scenario.yaml; do
		[[ -e $further ]] || continue
		name=$(basename "$further" .scenario.yaml).data
		perfreplay synth "${extend[@]}" "$further" -o "$made/$name" && cmp "$1/$name" "$made/$name" || return
	done
	# What is built from sources is not the scenario's to write.
	[[ ! -d $1/sources ]] || cp -r --no-clobber "$1/symbols" "$made"
	[[ ! -e $1/symbols && ! -e $made/symbols ]] || diff -r "$1/symbols" "$made/symbols"
}

passes_under_prove() {
	exits 0 perfreplay check --quiet "$root/corpus" || { cat out && return 1; }
	exits 0 prove --exec 'perfreplay check' "$root/corpus/weight-313x32"
}

check 'every case passes, in TAP that prove accepts' passes_under_prove
for scenario in "$root"/corpus/*/scenario.yaml; do
	folder=${scenario%/*}
	check "${folder##*/} compiles to the same bytes" compiles_to_the_same_bytes "$folder"
done
finish
