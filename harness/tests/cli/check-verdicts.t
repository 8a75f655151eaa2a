#!/usr/bin/env bash
# What `check --perf` notices and what it excuses, with the system's perf behind filters.
# shellcheck disable=SC2016 # the bodies of the wrappers expand when they run
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

if ! perf --version >/dev/null 2>&1; then
	skip 'verdicts on a perf' 'perf is not installed'
	finish
	exit
fi
corpus=$root/corpus

# wrapper NAME PATTERN BODY: a perf that runs the body when its words match.
wrapper() {
	printf '#!/usr/bin/env bash\ncase "$*" in\n%s) %s ;;\n*) exec perf "$@" ;;\nesac\n' "$2" "$3" >"$1"
	chmod +x "$1"
}

# caught BUILD CASE PATTERN [OPTION...]
caught() {
	exits 1 perfreplay check -q --engine hash --perf "./$1" "$2" "${@:4}" && has out "$3"
}

reverse='/^ *[0-9.]+%/ { rows[n++] = $0; next } { while (n) print rows[--n]; print }'
wrapper backwards 'report*' "perf \"\$@\" | awk '$reverse'"
wrapper bad-layout 'report*' '[[ $* == *" -t "* ]] && exec perf "$@"; perf "$@" | sed "s/ 313 / 133 /"'
wrapper bad-separated 'report*\ -t\ *' 'perf "$@" | sed "s/ 313 / 133 /"'
wrapper bad-event 'report*' 'perf "$@" | sed "s/page-faults/cycles/"'
wrapper bad-status 'report*-i*' 'perf "$@"; exit 1'
wrapper bad-function 'c2c*' 'perf "$@" | sed "s/] main/] work/"'
wrapper lost-key '*local_weight*' 'echo "Unknown --sort key: \`local_weight'"'"'" >&2'
check 'rows in another order fail' caught backwards "$corpus/weight-313x32" 'out of order'
check 'the ordinary layout is compared' caught bad-layout "$corpus/weight-313x32" 'part=layout .* 133 '
check "so are the capture's event names" caught bad-event "$corpus/group-events" 'name: perfreplay page-faults'
check 'and the exit status' caught bad-status "$corpus/weight-313x32" 'status=1'
check 'a lost key fails' caught lost-key "$corpus/weight-313x32" 'lacks what its series has'

# reproduces BUILD: the line that is printed shows the wrong figure.
reproduces() {
	caught "$1" "$corpus/weight-313x32" 'to reproduce' --query by-weight &&
		sed -n 's/^# *to reproduce: //p' out >again && prints ' 133 ' sh again
}
check 'the command that failed under -t is printed' reproduces bad-separated
check 'and so is one that failed without' reproduces bad-layout

mkdir own && cat >own/scenario.yaml <<'END'
format: 1
objects:
  - {name: app, build_id: 0123456789abcdef0123456789abcdef01234567, symbols: [main, work]}
  - {name: heap, kind: data, size: 4096}
threads: [{tid: 5000001, comm: app}]
records:
  - {sample: {ip: main, addr: heap, cpu: 0, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}, repeat: 3}
  - {sample: {ip: work, addr: heap+8, cpu: 1, data_src: {op: STORE, lvl: L1|HIT}}, repeat: 5}
END
cat >own/case.yaml <<'END'
format: 1
queries:
  - {name: lines, run: c2c report}
  - {name: shares, perf: report -n -s sym --sample-cpu-none, lines: [x]}
END
perfreplay synth own/scenario.yaml -o own/perf.data
check 'an option that is not listed is refused' fails 2 'case.yaml:4: .*sample-cpu-none' perfreplay check own
sed -i '$d' own/case.yaml && perfreplay check --update own >/dev/null
check "c2c's symbols are compared" caught bad-function own 'symbol=\[\.\] work'

echo '  - {name: shares, perf: report -n -s sym --column-widths 9, lines: ["62.50% 5", "37.50% 3"]}' >>own/case.yaml
wrapper bad-share '*column-widths*' 'perf "$@" | sed "s/ 5 / 50 /"'
wrapper bad-title '*column-widths*' 'perf "$@" | sed "s/Symbol/Simbol/"'
check 'a query that only perf answers is skipped without one' prints '^ok .*shares: facts # SKIP' perfreplay check own
check 'its facts judge a perf' prints 'shares: perf .*: same' perfreplay check own --perf perf
check 'at the bounds of words' caught bad-share own "case.yaml:4: '62.50% 5' is in no line"
check 'its answer can be stored' exits 0 perfreplay check own --perf perf --series 7.3 --store-answers --query shares
check 'and then all of it counts' caught bad-title own '\+ .*Simbol' --series 7.3 --query shares
check 'between two series the facts decide' prints 'Simbol' perfreplay check own --perf ./bad-title --series 7.0 --query shares

echo '  - {name: rows, run: report -n -s sym}' >>own/case.yaml && perfreplay check --update own >/dev/null
wrapper defect 'report*' 'perf "$@" | sed "s/ 5 / 6 /"'
wrapper near-defect 'report*' 'perf "$@" | sed "s/ 5 / 7 /"'
rows=(own --query rows --series 7.3)
check 'a wrong answer without a name is not stored' exits 1 perfreplay check "${rows[@]}" --perf ./defect --store-answers
sed -i '$s/}$/, known: {one-more: [7.3]}}/' own/case.yaml && echo 'defects: {one-more: counts one too many}' >>own/case.yaml
check 'one with a name is' exits 0 perfreplay check "${rows[@]}" --perf ./defect --store-answers
check 'and is then known' prints '^not ok .* # TODO one-more: counts one' perfreplay check "${rows[@]}" --perf ./defect
check 'nothing else passes for it' caught near-defect own 'neither right nor' "${rows[@]:1}"
check 'nor does it pass in another series' caught defect own differs --query rows --series 6.1
check 'a fix is announced' prints 'now passes' perfreplay check "${rows[@]}" --perf perf --junit fixed.xml
check 'and is no error in JUnit' has fixed.xml 'failures="0" errors="0"'

wrapper aborts '*input-cut*' 'kill -ABRT $$'
cp -r "$corpus/input-cut" . && rm input-cut/expected/perf-answers.txt
check 'a crash is not the known refusal' caught aborts "$corpus/input-cut" crashed
check 'the rules judge a case without stored answers' prints 'TODO (damaged-file|cut-sample)' perfreplay check input-cut --perf perf
check 'and they excuse no crash either' caught aborts input-cut crashed

series_of() {
	perfreplay check -q own --query lines --perf "$1" | sed -n 's/.*judged as \([^:]*\):.*/\1/p'
}
wrapper vendor 'version*' 'perf "$@" | sed "1s/.*/perf version 4.18.0-553.el8.x86_64/"'
check "a vendor's version string changes nothing" test "$(series_of ./vendor)" = "$(series_of perf)"
check 'a series must be a version' fails 2 "not 'new'" perfreplay check own --perf perf --series new
printf '#!/bin/sh\necho "WARNING: perf not found for kernel 6.8.0-1" >&2; exit 2\n' >absent && chmod +x absent
check 'a script that says perf is missing is no perf' fails 2 'does not run as perf.*not found' perfreplay check own --perf ./absent

weights=("$corpus/weight-313x32" --engine hash --baseline accepted.txt)
check 'a baseline must exist' fails 2 'update makes one' perfreplay check "${weights[@]}" --perf perf
check '--update accepts wrong answers too' exits 0 perfreplay check "${weights[@]}" --perf ./bad-layout --update
check 'and they go on passing' prints 'TODO accepted in the baseline' perfreplay check "${weights[@]}" --perf ./bad-layout
check 'any change fails, even a fix' exits 1 perfreplay check "${weights[@]}" --perf perf
check 'and is shown' has out '^# +- layout text=21.23% 133 '
check 'a new query is not in it' caught defect own 'not in the baseline' --baseline accepted.txt
check 'another file is never replaced' fails 2 'must start with' perfreplay check own --perf perf --baseline own/case.yaml --update

wrapper markup 'report*' 'perf "$@" | sed "s/lockref_get_not_zero/<b>\&\`\`\`/"'
check 'summaries are written for a failure' exits 1 perfreplay check "$corpus/weight-313x32" \
	"$corpus/extension-power" --perf ./markup --junit junit.xml --markdown page.md -o summary.json
check "the perf's figures lead" has out '^# perf .*: [0-9]+ answers compared, [0-9]+ equal, [0-9]+ known, 2 failed; [1-9][0-9]* skipped$'
check 'JUnit has the failures and the skips' has junit.xml 'failures="2" errors="0" skipped="[1-9]'
check 'with text as text' lacks junit.xml '<b>'
check 'the page has a row for the perf' has page.md '^\| perf .*\| +2 +\|$'
check 'and keeps details in a block of code' lacks page.md '^[^ ].*<b>'
check 'a summary cannot replace part of a case' fails 2 case.yaml perfreplay check own --junit own/case.yaml

cp -r "$corpus/weight-313x32" converted && sed -i 's/$/\r/' converted/symbols/kallsyms
check 'a converted kallsyms is named' fails 2 'kallsyms: its lines end in CRLF' perfreplay check converted own --perf perf
check 'and perf is not blamed' lacks out 'converted.*: perf '
finish
