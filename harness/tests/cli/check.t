#!/usr/bin/env bash
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

weight=corpus/weight-313x32

fresh() {
	rm -rf corpus && mkdir corpus && cp -r "$root"/corpus/{weight-313x32,map-fork} corpus
}

# with_queries YAML: the weight case, with other queries and no snapshots.
with_queries() {
	fresh && rm -r "$weight"/expected && printf 'format: 1\nqueries: [%s]\n' "$1" >"$weight"/case.yaml
}

gives_every_kind_of_evidence() {
	fresh && exits 0 perfreplay check || return
	for kind in facts snapshot conservation 'engine hash' 'engine rbtree' 'engine sorted'; do
		has out "^ok [0-9]+ - weight-313x32/by-weight: $kind\$" || return
	done
	has out "^1\.\.$(grep -c '^ok' out)\$"
}

catches_a_wrong_fact() {
	fresh && sed -i s/10016/10017/ "$weight"/case.yaml && cp "$weight"/case.yaml before &&
		exits 1 perfreplay check --update && cmp before "$weight"/case.yaml &&
		has out '^not ok .*by-weight: facts' && has out 'case.yaml:[0-9]+: .*weight is 10016, not 10017'
}

shows_a_command_that_works() {
	fresh && mv "$weight" "corpus/it's #1" && sed -i s/10016/1/ corpus/it*/case.yaml &&
		exits 1 perfreplay check && has out "^not ok [0-9]+ - it's \\\\#1/by-weight" &&
		prints 10016 bash -c "$(sed -n 's/^# *to reproduce: //p' out)"
}

updates_only_what_differs() {
	fresh && sed -i s/10016/10017/ "$weight"/expected/by-weight.tsv &&
		sed -i 's/$/\r/' "$weight"/expected/all-symbols.tsv && rm "$weight"/expected/weight-alone.tsv &&
		exits 1 perfreplay check && has out 'weight: snapshot 10017, actual 10016' &&
		has out 'weight-alone.tsv: No such file' &&
		prints 'by-weight: snapshot: updated' perfreplay check --update &&
		has "$weight"/expected/all-symbols.tsv $'\r' &&
		diff -r -x all-symbols.tsv "$root/$weight" "$weight"
}

fails_on_an_orphan() {
	fresh && touch "$weight"/expected/gone.tsv && exits 1 perfreplay check --update &&
		has out '^not ok .*orphaned snapshot' && has out gone.tsv
}

fails_on_an_empty_corpus() {
	mkdir -p empty && exits 1 perfreplay check empty && has out '^not ok 1 .*empty corpus'
}

finds_the_checkout_s_corpus() {
	rm -rf corpus && prints '^# 1 case, ' perfreplay check --case 'map-f*k'
}

finds_the_installed_corpus() {
	fresh && mkdir -p usr/{bin,share/perfreplay} && mv corpus usr/share/perfreplay &&
		cp "$build/perfreplay" usr/bin && prints '^# 2 cases, ' usr/bin/perfreplay check &&
		rm -r usr/share && fails 2 'no corpus at' usr/bin/perfreplay check
}

chooses() {
	fresh && prints '^1\.\.5$' perfreplay check weight-313x32 --query 'by-*' --engine hash,sorted &&
		lacks out rbtree
}

shards_cover_the_corpus_once() {
	fresh && mkdir results && perfreplay check -j 1 | sed -n 's/^ok [0-9]* //p' >whole &&
		for k in 1 2 3; do perfreplay check --shard "$k/3"; done >parts &&
		sed -n 's/^ok [0-9]* //p' parts | diff whole - && has parts '^1\.\.0 # SKIP' &&
		has results/check.json '"cases": 2' && has results/check-2-of-3.json '"shard": "2/3"'
}

summarises_in_json() {
	fresh && sed -i s/10016/10017/ "$weight"/case.yaml && exits 1 perfreplay check -q -o new/sum.json &&
		lacks out '^ok' && json_pp <new/sum.json >parsed && has parsed '"format" : 1' &&
		has parsed '"failed" : 1' && has parsed 'not 10017'
}

# blames PLUGIN PATTERN [OPTION...]: only that engine's lines fail.
blames() {
	fresh && exits 1 perfreplay check "$weight" --query by-weight --engine "hash,$build/plugins/$1.so" "${@:3}" &&
		has out "^not ok .*by-weight: engine .*$1.so$2" && has out '^ok .*engine hash' &&
		! grep '^not ok' out | grep -v "$1.so"
}

limits_the_reference() {
	fresh && exits 1 perfreplay check map-fork --timeout 1e-6 && has out '^not ok 1 .*: timed out' &&
		has out 'to reproduce: .*--engine reference'
}

holds_a_plugin_to_the_contract() {
	fresh && prints '^ok .*: contract .*example.so' perfreplay check map-fork --engine "$build/plugins/example.so"
}

expects_errors_and_damage() {
	with_queries '{name: a, run: report -s wieght, error: weight}, {name: b, run: report, damage: cut}' &&
		truncate -s 5000 "$weight"/perf.data && exits 0 perfreplay check --update "$weight" &&
		[[ ! -e "$weight"/expected/a.tsv ]] && sed -i 's/, damage: cut//' "$weight"/case.yaml &&
		exits 1 perfreplay check "$weight" && has out 'unexpected damage'
}

# refuses QUERIES PATTERN: the case does not load, and the others still run.
refuses() {
	with_queries "$1" && fails 2 "case.yaml:2: .*$2" perfreplay check && has out '^ok .*map-fork' &&
		has out '^not ok .*does not load'
}

refuses_a_link_out() {
	fresh && ln -s /usr "$weight"/symbols/usr && fails 2 'leads out of the case' perfreplay check
}

does_not_wait_for_a_fifo() {
	fresh && rm "$weight"/perf.data && mkfifo "$weight"/perf.data &&
		fails 2 'not a regular file' timeout 20 perfreplay check
}

# on_a_terminal VALUE: checks a case with a wrong fact, with NO_COLOR set to the value.
on_a_terminal() {
	exits 1 env TERM=xterm NO_COLOR="$1" script -qec "perfreplay check $weight" /dev/null </dev/null
}

colours_only_a_terminal() {
	fresh && sed -i s/10016/10017/ "$weight"/case.yaml &&
		on_a_terminal '' && has out $'^\e.31mnot ok' && has out $'^\e.32mok' &&
		on_a_terminal 1 && lacks out $'\e' && exits 1 perfreplay check && lacks out $'\e'
}

if command -v script >/dev/null; then
	check 'there is colour only on a terminal, and not with NO_COLOR' colours_only_a_terminal
else
	skip 'there is colour only on a terminal, and not with NO_COLOR' 'script is not installed'
fi
check 'each query gives every kind of evidence' gives_every_kind_of_evidence
check 'a wrong fact fails, even with --update' catches_a_wrong_fact
check 'a failure shows a command that reproduces it' shows_a_command_that_works
check '--update rewrites only the snapshots that differ' updates_only_what_differs
check 'an orphaned snapshot fails' fails_on_an_orphan
check 'an empty corpus fails' fails_on_an_empty_corpus
check "without ./corpus, the checkout's is used" finds_the_checkout_s_corpus
check 'an installed program finds its corpus' finds_the_installed_corpus
check 'cases, queries and engines can be chosen' chooses
check 'shards cover the corpus once' shards_cover_the_corpus_once
check 'the summary is JSON' summarises_in_json
check 'an engine that drops a row fails' blames drops-row '$'
check 'a crash is one failure' blames crashes ': crashed'
check 'a hang is one failure' blames hangs ': timed out' --timeout 0.5 -j 32
check 'the reference has a time limit too' limits_the_reference
check 'a plugin is held to the contract' holds_a_plugin_to_the_contract
check 'a query can expect an error or damage' expects_errors_and_damage
check 'a mistyped key is refused' refuses '{name: a, run: report, fact: []}' "nearest is 'facts'"
check 'a mistyped option is refused' refuses '{name: a, run: report --srot x}' "'--sort'"
check 'a name cannot be a path' refuses '{name: ../a, run: report}' "query's name"
check 'a name cannot be repeated' refuses '{name: a, run: report}, {name: A, run: report}' already
check 'a case runs only analyses' refuses '{name: a, run: rm x}' 'an analysis'
check 'a case needs a query' refuses '' 'from 1 to'
for option in --input --engine --symfs --kallsyms --extend; do
	check "a case cannot give $option" refuses "{name: a, run: report $option x}" "give $option"
done
check 'an extension must be in the case' refuses '{name: a, run: report, extend: ../map-fork/case.yaml}' folder
check 'a link cannot lead out of a case' refuses_a_link_out
check 'a FIFO is not waited for' does_not_wait_for_a_fifo
fresh
check 'an unknown engine is refused' fails 2 "nearest is 'hash'" perfreplay check --engine hsah
check 'an unknown case is refused' fails 2 'no such case' perfreplay check corpus/none
check 'a mistyped case is refused' fails 2 "nearest is 'map-fork'" perfreplay check map-frok
check 'choosing no case is refused' fails 2 'no case matches' perfreplay check --case none
check 'a mistyped case is refused beside a right one' fails 2 "matches --case 'none'" \
	perfreplay check --case map-fork --case none
check 'choosing no query is refused' fails 2 'no query matches' perfreplay check --query none
check 'in a shard too' fails 2 "matches --query 'none'" perfreplay check --query none --shard 1/2
check 'and beside a right name' fails 2 "matches --query 'none'" perfreplay check --query by-weight --query none
check 'a query must be in a chosen case' fails 2 'in the chosen cases' \
	perfreplay check --case map-fork --query by-weight --shard 1/2
check 'but it may be in another shard' prints '^1\.\.0 # SKIP' perfreplay check --query by-weight --shard 1/2
check 'a bad shard is refused' fails 2 'K from 1 to N' perfreplay check --shard 0/2
finish
