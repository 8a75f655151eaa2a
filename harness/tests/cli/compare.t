#!/usr/bin/env bash
# perfreplay compare, on results that are written here.
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

# result FILE FLAGS MEASUREMENT...: each is "SUBJECT MEMBERS".
result() {
	local file=$1 flags=$2 list='' each
	for each in "${@:3}"; do
		list+="${list:+,}{\"part\": \"counts\", \"workload\": \"a|b\", \"subject\": \"${each%% *}\","
		list+=$'\n'"${each#* }}"
	done
	printf '{"format": 1, "compiler": "gcc-1", "architecture": "any", "flags": "%s",\n%s}\n' \
		"$flags" "\"measurements\": [$list]" >"$file"
}
# counts FILE INSTRUCTIONS BYTES
counts() {
	result "$1" -O2 "hash \"instructions\": $2, \"peak_bytes\": $3"
}
# worse PATTERN ARGUMENT...
worse() {
	exits 1 perfreplay compare "${@:2}" && has out "$1"
}

counts old 1000 500
counts near 1040 400
counts slow 1100 500
counts big 1000 550
check 'a small rise passes' prints 'instructions +1000 +1040 +4.0 +same' perfreplay compare old near
check 'a fall passes' has out 'peak_bytes +500 +400 +-20.0 +shrank'
check '10% more instructions fail' worse 'instructions .* 10.0 +grew' old slow
check '10% more bytes fail' worse 'peak_bytes .* 10.0 +grew' old big
check 'the threshold can be set' exits 0 perfreplay compare old slow --threshold 11

{ printf '\xef\xbb\xbf' && sed 's/$/\r\n/' old; } >saved
check 'a BOM, CRLF and blank lines change nothing' worse 'grew' saved slow

mkdir baselines
result other -O0 'hash "instructions": 9999'
result fewer -O2 'hash "instructions": 1000' 'tree "instructions": 7'
check 'no baseline is no pass' fails 2 'nothing was compared: .*gcc-1-any.json' perfreplay compare baselines slow
check 'a baseline is stored' exits 0 perfreplay compare --update baselines old
check 'the gate passes' prints 'same' perfreplay compare baselines near
check 'the gate fails' worse 'grew' baselines slow
check 'a figure that is gone fails the gate' worse 'peak_bytes +500 +missing' baselines fewer
check 'but not two results' prints 'tree +instructions +7 +new' perfreplay compare old fewer
check 'other flags are no pass' fails 2 "nothing was compared: .*not '-O0'" perfreplay compare baselines other
check 'and a note for two results' fails 1 'flags or architectures differ' perfreplay compare old other

result times -O2 'a "cpu_seconds": [1, 1.01, 1.02, 0.99, 0.98], "allocations": 1' \
	'twin "cpu_seconds": [1, 1.005, 1.015, 0.995, 0.985]' \
	'slow "cpu_seconds": [1.2, 1.21, 1.22, 1.19, 1.18]' \
	'wild "cpu_seconds": [0.5, 2, 1, 1.5, 0.7]'
check 'slower gives status 1' worse ' 20.0 +16.8 +23.2 +0.00794 +slower$' times a slow
check 'faster' prints ' faster$' perfreplay compare times slow a
check 'same' prints ' same$' perfreplay compare times a twin
check 'inconclusive' prints ' inconclusive$' perfreplay compare times a wild
check 'as Markdown' worse '^\| a&#124;b \| 1000.000 \| .* \| slower \|$' times a slow --format markdown
check 'as JSON' worse '"slower"' times a slow --format json
check 'times of two runs are not judged' fails 0 'only within one run' perfreplay compare times times

result few -O2 'a "cpu_seconds": [1, 1.1, 1.2]' 'b "cpu_seconds": [9, 9.1, 9.2]'
check 'three rounds are too few' fails 2 'needs --rounds 4 or more' perfreplay compare few a b
check 'but their times are shown' has out ' inconclusive$'
check 'they do for a wider alpha' worse ' slower$' few a b --alpha 0.11
check 'a narrower one needs more' fails 2 'rounds 7 or' perfreplay compare times a slow --alpha 0.001

cp "$build/plugins/example.so" mine.so
result plugin -O2 'hash "cpu_seconds": [1, 1.1, 1.2, 1.3]' 'example "cpu_seconds": [2, 2.1, 2.2, 2.3]'
result namesakes -O2 'example "cpu_seconds": [1]' 'example#2 "cpu_seconds": [2]'
check 'a plugin may be given by its path' worse ' slower$' plugin hash ./mine.so
check 'as either subject' prints ' faster$' perfreplay compare plugin mine.so hash

check 'the subjects are named' prints '^slow +a +cpu_seconds +1 +-16.7 ' perfreplay compare times slow a
check 'in each row of CSV' prints ',faster,slow,a' perfreplay compare times slow a --format csv
check 'which is one table' test "$(wc -l <out)" = 2

# One workload takes four times as long and the other half as long: the mean is the root of 2.
cat >builds <<'END'
{"format": 1, "measurements": [
{"part": "engines", "workload": "one'`touch x`<b>", "subject": "e", "path": "./gone/e.so", "cpu_seconds": [1, 1, 1, 1, 1]},
{"part": "engines", "workload": "one'`touch x`<b>", "subject": "e#2", "path": "mine.so", "cpu_seconds": [4, 4, 4, 4, 4]},
{"part": "engines", "workload": "two", "subject": "e", "path": "./gone/e.so", "cpu_seconds": [2, 2, 2, 2, 2]},
{"part": "engines", "workload": "two", "subject": "e#2", "path": "mine.so", "cpu_seconds": [1, 1, 1, 1, 1]}]}
END
mean='^e \(./gone/e.so\) +e#2 \(mine.so\) +cpu_seconds +2 +41.4 +41.4 +41.4$'
check 'paths tell two builds apart, and the mean is geometric' worse "$mean" builds gone/e.so ./mine.so
check 'a path may be spelled otherwise' worse "$mean" builds ./gone/e.so "$PWD/mine.so"
check 'the numbered names serve too' worse "$mean" builds e 'e#2'
check 'JSON has the mean' worse '"cpu_seconds/geometric_mean_percent": 41.4' builds e 'e#2' --format json
check 'two results have a mean for each figure' worse '^old +slow +hash/instructions +1 +10.0$' old slow
result moved -O2 'hash "cpu_seconds": [1, 1, 1, 1]' 'example "path": "a.so", "cpu_seconds": [2, 2, 2, 2]'
check 'a plugin that was not measured is not taken silently' fails 1 'it is taken for a.so' \
	perfreplay compare moved hash mine.so
result counted -O2 'a "instructions": 100' 'b "instructions": 150'
check 'two subjects that were counted are judged by their figures' worse '100 +150 +50.0 +grew' counted a b

# drawn NAME COMMAND...: a check, or a skip without gnuplot.
drawn() {
	if command -v gnuplot >/dev/null; then check "$@"; else skip "$1" 'no gnuplot'; fi
}
page() {
	mkdir run && cp builds run/result.json && echo kept >run/index.html &&
		worse "$mean" run e 'e#2' -o run && has run/compare.svg 'touch x`&lt;b' &&
		has run/compare.svg '>\+41.4%<' && has run/compare.html '^<img ' &&
		has run/compare.html '<td>slower</td>' && lacks run/compare.html '`<b>' &&
		has run/index.html kept && [[ ! -e run/x ]] &&
		exits 0 perfreplay compare old old --threshold 0 -o flat && has flat/compare.svg '>\+0.0%<'
}
drawn 'a chart and a page go beside the result, and names stay text' page

# Version 1.0 stored a shape without its layout.
result released -O2 'hash "shape": "memory", "instructions": 100' 'tree "shape": "report", "instructions": 7'
result reshaped -O2 'hash "shape": "memory", "layout": "4,2,1,0", "instructions": 900' \
	'tree "shape": "report", "layout": "2,2,1,0", "instructions": 7'
changed_shape() {
	prints 'hash +instructions +100 +900 +incomparable' perfreplay compare released reshaped &&
		has out 'tree .* same' && lacks out 'hash/instructions' && has err 'was 8,2,1,0, and is 4,2,1,0' &&
		exits 0 perfreplay compare --update shapes released &&
		fails 2 "1 of 2 figures cannot be compared.*'make baseline'" perfreplay compare shapes reshaped &&
		exits 0 perfreplay compare --update shapes reshaped && exits 0 perfreplay compare shapes reshaped
}
check 'a changed shape is not judged, and passes no gate' changed_shape

# revision COMMIT DAY INSTRUCTIONS: the runs' dates go against those of the commits.
revision() {
	counts "history/$1.json" "$3" 500
	sed -i "1s/{/{\"commit\": \"$1\", \"commit_date\": \"2020-01-0$2\", \"date\": \"2021-01-0$((9 - $2))\",/" \
		"history/$1.json"
}
mkdir history empty
revision f1 1 1000 && revision e2 2 1010 && revision d3 3 1300
revision c4 4 1340 && revision b5 5 1380 && revision a6 6 1000
steps() {
	exits 0 perfreplay compare --history "$@" --format csv && tr -d '\r' <out | diff - <(
		cat <<'END'
commit,workload,subject,figure,since,old,new,change_percent,verdict
d3,a|b,hash,instructions,e2,1010,1300,28.7,grew
b5,a|b,hash,instructions,d3,1300,1380,6.2,crept up
a6,a|b,hash,instructions,b5,1380,1000,-27.5,shrank
END
	)
}
check 'a history names the commit of each step, and of a creep' steps history/*
check 'a folder stands for its results' steps history/
check 'the order can be given' prints '^e2 .* d3 +1300 +1010 .* shrank' \
	perfreplay compare --history --keep-order history/{d3,e2}.json
check 'results without commits go by their paths' prints '^slow .* old +1000 +1100 ' \
	perfreplay compare --history old slow
check 'no step is said' fails 0 'no figure changed by more than 50% over 6' \
	perfreplay compare --history history --threshold 50
history_breaks() {
	fails 0 "'memory' starts anew at reshaped" perfreplay compare --history released reshaped &&
		lacks out grew && fails 0 'other is not held against old' \
		perfreplay compare --history old other slow && has out '^slow ' && lacks out 9999
}
check 'a change of shape or of flags is no step' history_breaks
history_page() {
	steps history -o page && has page/history-instructions.gp "set label 'd3' at 2," &&
		has page/history-peak_bytes.svg '>hash<' && has page/history.html '<td>crept up</td>' &&
		[[ $(grep -c '^<img ' page/history.html) == 2 ]]
}
drawn 'a history is drawn' history_page

refused() {
	check "refused: $1" fails 2 "$1" perfreplay compare "${@:2}"
}
refused "nearest is 'twin'" times a twim
refused "mine.so is the engine 'example', which the result lacks" times a ./mine.so
refused "may be the subject 'example' or 'example#2'" namesakes example ./mine.so
refused 'cannot load the engine plugin' plugin hash ./old
refused "nearest is 'wall'" times a twin --clock wal
refused 'no workload has add_seconds' times a twin --clock add
refused 'both subjects are a' times a a
refused 'no figure in common' old times
refused 'must not be negative' old old --threshold -1
refused 'between 0 and 1' old old --alpha 1
refused 'a folder and a result' --update times a twin
refused 'plugins are compared within one result' ./mine.so ./mine.so
refused 'give two results' old near slow big
refused 'no two results have a figure in common' --history old
refused 'empty holds no results' --history empty
refused 'needs --history' old old --keep-order
refused 'needs a folder' old old -o -
refused 'absent: No such file' old absent
while IFS='|' read -r message edit; do
	sed "$edit" old >bad
	refused "$message" old bad
done <<'END'
bad:3: not JSON|3s/,//
not JSON: text after|$s/$/ x/
not a result|1s/format/form/
format 2, but|1s/1,/2,/
'flags' must be text|1s/"-O2"/2/
measurement 1: 'subject' is missing|s/subject/object/
'instructions' must be a whole number|s/1000/-1/
'cpu_seconds' must be a list|s/peak_bytes/cpu_seconds/
must hold numbers|s/"peak_bytes": 500/"cpu_seconds": [NaN]/
END
result bad -O2 'a "rows": 1' 'a "rows": 2'
refused 'it repeats a' old bad
result bad -O2 "a \"cpu_seconds\": [$(seq -s, 1001)]"
refused 'more than 1000 times' old bad

finish
