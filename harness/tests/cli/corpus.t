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
	# Real ELF files and typed lists of symbols lie among the stubs.
	[[ ! -e $made/symbols ]] || (cd "$made" && find symbols -type f -print0 | xargs -0 -I{} cmp {} "$1"/{})
}

# Another version of the tools gives other bytes, but it must give the same answers.
passes_when_rebuilt() {
	local copy=rebuilt/${1##*/}
	mkdir -p "$copy" && cp -r "$1"/{case.yaml,expected,perf.data,sources} "$copy" &&
		perfreplay synth "$1/scenario.yaml" -o "$copy/perf.data" &&
		MAKEFLAGS='' make -s -C "$copy/sources" &&
		diff <(cd "$1" && find symbols -type f | sort) <(cd "$copy" && find symbols -type f | sort) &&
		perfreplay check --quiet --engine hash "$copy"
}

can_rebuild() {
	hash clang ld.lld x86_64-linux-gnu-{gcc,g++,objcopy,strip} xz 2>/dev/null
}

passes_under_prove() {
	# Under sanitizers a fork is slow, and the contract and the tests of workers cover the other engines.
	exits 0 perfreplay check --quiet ${SANITIZE:+--engine hash} "$root/corpus" || { cat out && return 1; }
	exits 0 prove --exec 'perfreplay check' "$root/corpus/weight-313x32"
}

check 'every case passes, in TAP that prove accepts' passes_under_prove
for scenario in "$root"/corpus/*/scenario.yaml; do
	folder=${scenario%/*}
	check "${folder##*/} compiles to the same bytes" compiles_to_the_same_bytes "$folder"
done
for sources in "$root"/corpus/*/sources; do
	folder=${sources%/*}
	if can_rebuild; then
		check "${folder##*/} passes with its files rebuilt" passes_when_rebuilt "$folder"
	else
		skip "${folder##*/} passes with its files rebuilt" 'no clang, lld, xz or GNU tools for x86-64'
	fi
done
finish
