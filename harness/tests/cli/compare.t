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
