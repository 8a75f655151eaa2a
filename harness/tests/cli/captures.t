#!/usr/bin/env bash
# The captures under $CAPTURES, read by perfreplay and by a real perf: $PERF, else the one on PATH.
# shellcheck source=harness/tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

perf=${PERF:-perf}
[[ $perf == /* || $perf != */* ]] || perf=$root/$perf

# agrees ARGUMENT...: some query is compared, and nothing differs but by known divergences.
agrees() {
	exits 0 perfreplay diff --perf "$perf" "$@" && has out ' 0 cosmetic,'
}

# holds NAME QUERY PROBE...: the query, on each capture for which perfreplay answers the probe.
holds() {
	local capture fitting=()
	for capture in "${files[@]}"; do
		perfreplay report "${@:3}" -i "$capture" --symfs . --kallsyms /dev/null >/dev/null 2>&1 &&
			fitting+=("$capture")
	done
	if ((${#fitting[@]})); then
		check "$1, in ${#fitting[@]} captures" agrees --run "report $2" "${fitting[@]}"
	else
		skip "$1" 'no capture has the data'
	fi
}

opens() {
	local capture
	for capture in "${files[@]}"; do
		exits 0 perfreplay report --stat -i "$capture" || return
	done
}

compare_all() {
	local flat='report --no-children --no-branch-stack --no-group -g none -F sample,period' engine
	local chains=(--no-branch-stack --no-children -g folded -s comm)

	mapfile -d '' files < <(grep -rlZaE '^(PERFILE2|2ELIFREP|PERFFILE)' "$CAPTURES" | sort -z)
	check "all ${#files[@]} captures open" opens
	for engine in hash rbtree sorted; do
		check "flat rows on $engine" agrees --engine $engine \
			--run "$flat,comm,dso" --run "$flat,pid,cpu" "$CAPTURES"
	done
	check '--stat' agrees --run 'report --stat' "$CAPTURES"
	holds '--mem-mode' --mem-mode --mem-mode
	holds '-b' -b -b -s comm
	holds '--branch-history' '--branch-history --no-children' -b -s comm
	holds '--children' '--no-branch-stack --children -g none' "${chains[@]}"
	holds 'folded chains' '--no-branch-stack --no-children -g folded,0' "${chains[@]}"
}

if [[ -d ${CAPTURES:-} ]] && "$perf" --version &>/dev/null; then
	compare_all
else
	skip 'outside captures read as perf reads them' 'needs CAPTURES=folder and a perf'
fi
finish
