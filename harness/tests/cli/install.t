#!/usr/bin/env bash
# make install, uninstall, deb and dist; the man pages and the completion that they install.
# Also `make test JUNIT=`.
# shellcheck source=harness/tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"
# shellcheck source=harness/tests/support/make.sh
. "$root/harness/tests/support/make.sh"

# with PROGRAM NAME COMMAND...: a check, or a skip if the program is missing.
with() {
	if command -v "$1" >/dev/null; then check "${@:2}"; else skip "$2" "no $1"; fi
}

place=("DESTDIR=$scratch/staged here" PREFIX=/opt/tools)
tree="$scratch/staged here/opt/tools"
corpus=share/perfreplay/corpus

installs() {
	(umask 077 && in_checkout install "${place[@]}") && diff -r "$root/corpus" "$tree/$corpus" &&
		! find "$tree" ! -perm -o+r | grep .
}
check 'the whole corpus is installed, and everyone can read every file' installs

# finds_corpus PREFIX: the program passes its own corpus, and notices when that is changed.
finds_corpus() {
	exits 0 "$1/bin/perfreplay" check --case 'weight-313*' &&
		sed -i s/10016/10017/ "$1/$corpus/weight-313x32/case.yaml" &&
		exits 1 "$1/bin/perfreplay" check --case 'weight-313*'
}
cp -r "$tree" moved
check 'a moved install finds its own corpus' finds_corpus moved

with perfreplay-bench 'it finds its benchmark program' \
	prints ' rbtree ' moved/bin/perfreplay bench engines --engine rbtree --shape report \
	--arrival uniform --keys 10 --rows 100 --rounds 1 -o bench -- --benchmark_min_time=0.001

plugin() {
	local -x PKG_CONFIG_PATH=$scratch/moved/share/pkgconfig
	cp "$(pkg-config --variable=example perfreplay)" mine.c &&
		cc -shared -fPIC "$(pkg-config --cflags perfreplay | xargs)" -o mine.so mine.c &&
		prints lockref moved/bin/perfreplay report --engine ./mine.so -S lockref_put_return \
			--kallsyms "moved/$corpus/weight-313x32/symbols/kallsyms" \
			-i "$(pkg-config --variable=corpus perfreplay)/weight-313x32/perf.data" &&
		[[ "perfreplay $(pkg-config --modversion perfreplay)" == "$(perfreplay --version)" ]]
}
check 'the example builds against the installed header' plugin

pages_have_options() {
	local command option page
	for command in report script 'mem report' evlist buildid-list 'c2c report' futex \
		check diff hunt import shrink bench compare validate \
		synth dump; do
		page=perfreplay-${command% *}
		has "$tree/share/man/man1/perfreplay.1" "$page" || return
		# shellcheck disable=SC2086 # a command may be two words
		for option in $(perfreplay $command --help | grep -oE '^  (-., |    )--[a-z0-9-]+' |
			cut -c 7-); do
			has "$tree/share/man/man1/$page.1" "fB$option.fR" || return
		done
	done
}
with scdoc 'each command has a man page with all its options' pages_have_options

# completes EXPECTED WORD...: the last word is the one being typed.
completes() {
	local COMP_WORDS=(perfreplay "${@:2}") COMP_CWORD=$(($# - 1)) COMPREPLY=()
	_perfreplay perfreplay "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
	diff <(echo "$1") <(echo "${COMPREPLY[*]}")
}
# shellcheck source=harness/install/completion.bash
. "$tree/share/bash-completion/completions/perfreplay"
check 'completion: a command' completes validate va
check 'completion: the second word of one' completes report c2c ''
check 'completion: an option' completes --coalesce c2c report --coa
check 'completion: an engine' completes rbtree check --engine r
check 'completion: a format of this command' completes 'text tap' validate --format = t
check 'completion: listed values' completes 'total max count' futex -s ''
check 'completion: the next sort key' completes comm,local_weight report -s comm,local_w
check 'completion: a column' completes sample report --fields sam
check 'completion: files are left to the shell' completes '' report -i ''
check 'completion: nothing for an unknown command' completes '' '(' --

reinstalls() {
	mkdir "$tree/$corpus"/{retired,mine} && touch "$tree/$corpus"/{retired,mine}/case.yaml &&
		echo "$corpus/retired/case.yaml" >>"$tree/share/perfreplay/installed-files" &&
		in_checkout install "${place[@]}" && [[ ! -e $tree/$corpus/retired ]]
}
check 'an install over another removes its retired cases' reinstalls

uninstalls() {
	in_checkout uninstall "${place[@]}" &&
		diff <(find "$tree" ! -type d) - <<<"$tree/$corpus/mine/case.yaml" &&
		diff <(find "$tree" -name '*perfreplay*') - <<<"$tree/share/perfreplay"
}
check "uninstall leaves only the user's own files" uninstalls

packs() {
	local package
	package=$(in_checkout deb | tail -n 1) && package=$build/${package##*/} &&
		prints 'libelf1.* \(>= ' dpkg-deb --field "$package" Depends &&
		prints hyperfine dpkg-deb --field "$package" Recommends &&
		dpkg-deb --raw-extract "$package" unpacked &&
		(cd unpacked && md5sum --quiet --check DEBIAN/md5sums) && finds_corpus unpacked/usr
}
with dpkg-shlibdeps 'the Debian package has its dependencies, and runs unpacked' packs

archives() {
	local name
	name=$(perfreplay --version | tr ' ' -)
	in_checkout dist && tar -xzf "$build/$name.tar.gz" && [[ -x $name/harness/scripts/setup ]] &&
		prints '^install ' make -C "$name" help && [[ ! -e $name/build ]]
}
if git -C "$root" rev-parse HEAD &>/dev/null && [[ -e $root/.git ]]; then
	check 'the source archive has the makefiles and scripts' archives
else
	skip 'the source archive has the makefiles and scripts' 'not a git checkout'
fi

# junit STATUS ELEMENT SCRIPT: `make test JUNIT=` on that one test.
junit() {
	printf '#!/bin/sh\n%s\n' "$3" >one.t && chmod +x one.t &&
		exits "$1" in_checkout -o test-needs test TEST_FILES="$scratch/one.t" JUNIT="$scratch/xml" &&
		has xml "$2" && has xml '^</testsuites>'
}
junit_reports() {
	junit 0 'name="1 - a &lt; b"' 'echo "ok 1 - a < b"; echo 1..1' &&
		junit 0 'ok 1 - root # SKIP' 'echo 1..1; echo "not ok 1 # SKIP root"' &&
		junit 2 '<failure' 'echo not ok 1; echo 1..1' && junit 2 '<error' 'exit 3'
}
if perl -mTAP::Formatter::JUnit -e '' 2>/dev/null; then
	check 'JUnit XML tells a pass, a skip, a failure and a death apart' junit_reports
else
	skip 'JUnit XML tells a pass, a skip, a failure and a death apart' 'no TAP::Formatter::JUnit'
fi

finish
