# shellcheck shell=bash
# tap.sh, and what the tests of `report` share. CASE is a case of the corpus, or one made by `compile`.
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

# compile CASE [SYNTH_OPTION...]: from the scenario on standard input.
compile() {
	mkdir -p "$1" && cat >"$1/scenario.yaml" &&
		perfreplay synth "$1/scenario.yaml" -o "$1/perf.data" "${@:2}" && mkdir -p "$1/symbols"
}

# report CASE OPTION...
report() {
	local folder=$1 kallsyms=/dev/null
	[[ -d $folder ]] || folder=$root/corpus/$1
	[[ -f $folder/symbols/kallsyms ]] && kallsyms=$folder/symbols/kallsyms
	[[ -d $folder/symbols ]] && set -- "$1" --symfs "$folder/symbols" "${@:2}"
	perfreplay report -i "$folder/perf.data" --kallsyms "$kallsyms" "${@:2}"
}

# same_text SED_SCRIPT CASE OPTION...: the output, after the script, is the text on standard input.
same_text() {
	exits 0 report "${@:2}" </dev/null && diff -u - <(sed -E "$1" out)
}

# shows NAME CASE OPTION...: but for the preamble, empty lines and spaces at the ends of lines.
shows() {
	check "$1" same_text 's/ +$//; /^#?$|^# (To display|Total Lost)/d' "${@:2}"
}

# rows NAME ROWS CASE OPTION...: ROWS has a comma between cells, and " / " between rows.
rows() {
	check "$1" same_text 's/^ +| +$//g; s/ *, */,/g; /^$|^#/d' "$3" -q -t, "${@:4}" <<<"${2// \/ /$'\n'}"
}

# refuses PATTERN CASE OPTION...: status 2, a message, and no output.
refuses() {
	check "refused: ${*:3}" refused "$@"
}
refused() {
	fails 2 "$1" report "${@:2}" && lacks out .
}
