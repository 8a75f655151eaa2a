#!/usr/bin/env bash
# The ```sh blocks of the README and the how-to pages. Those of one page run in order, in one shell
# and an empty folder, with nothing but an install on PATH.
# shellcheck source=harness/tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"
# shellcheck source=harness/tests/support/make.sh
. "$root/harness/tests/support/make.sh"

check 'the program installs' in_checkout install PREFIX="$scratch/usr"
export PATH=$scratch/usr/bin:${PATH#*:} PKG_CONFIG_PATH=$scratch/usr/share/pkgconfig

# Make's targets need the checkout, and CI runs them itself. Here they only have to exist.
in_checkout help >targets
cat >preamble <<PREAMBLE
set -eE
trap 'echo "line \$LINENO failed: \$BASH_COMMAND"' ERR
make() { for word; do [[ \$word == *=* ]] || grep -q "^\$word " '$scratch/targets' || return; done; }
sudo() { [[ \$1 == make ]] && "\$@"; }
PREAMBLE

# Other lines are blanked, so that a failure names the page's own line.
runs() {
	local folder=${1##*/}
	awk '/^```/ { inside = $0 == "```sh"; $0 = "" } { print inside ? $0 : "" }' "$root/$1" >script
	grep -qE '^(make|perfreplay) ' script || { echo 'the page has no commands' && return 1; }
	mkdir "$folder"
	(cd "$folder" && BASH_ENV=../preamble bash ../script </dev/null >../log 2>&1) ||
		{ tail -n 40 log && return 1; }
}

# page PAGE [PROGRAM...]: a check, or a skip if a program that the page needs is missing.
page() {
	local name="the commands of $1 work" program
	for program in "${@:2}"; do
		PATH=$PATH:$build command -v "$program" >/dev/null ||
			{ skip "$name" "no $program" && return; }
	done
	check "$name" runs "$1"
}

page docs/guarding-perf.md perf
page docs/hunting.md perf
page docs/formats.md
page docs/spe.md
page docs/ibs.md
page docs/cases.md perf
page docs/engines.md perfreplay-bench
page README.md perf

finish
