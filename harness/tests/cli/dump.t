#!/usr/bin/env bash
# shellcheck disable=SC2317 # `check` calls the functions
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

cat >scenario.yaml <<'END'
format: 1
threads: [{tid: 100, comm: app}]
records:
  - {sample: {ip: {cycle: 1..}, data_src: {op: LOAD, lvl: L3|HIT}}, repeat: 5}
  - finished_round
  - raw: {type: 90}
END
perfreplay synth scenario.yaml

# numbers EXPECTED OPTION...: the records that are printed.
numbers() {
	exits 0 perfreplay dump "${@:2}" && [[ $(sed -n 's/.*  # \([0-9]*\) at .*/\1/p' out | xargs) == "$1" ]]
}
check 'bits and values have names' prints 'data_src: \{op: LOAD, lvl: HIT\|L3\}' perfreplay dump
check 'all records by default' numbers '0 1 2 3 4 5 6 7'
check 'one record' numbers 0 --records 0
check 'a range' numbers '2 3 4' --records 2-4 perf.data
check 'an open range' numbers '6 7' --records 6-
check 'types by name and number' numbers '0 6 7' --type COMM,finished_round --type 90
check 'a type within a range' numbers '4 5' --type sample --records 4-
check 'standard input' numbers '1 2' -i - --records 1-2 <perf.data
check 'a backward range is refused' fails 2 "--records: '4-2' is not a range" perfreplay dump --records 4-2
check 'an unknown type is refused' fails 2 "the nearest is 'sample'" perfreplay dump --type smaple
check 'no type is refused' fails 2 'expected a list' perfreplay dump --type ,
check 'two inputs are refused' fails 2 'once' perfreplay dump -i perf.data perf.data
check 'the capture is not written over' fails 2 'is the input' perfreplay dump -o perf.data

part_compiles() {
	perfreplay synth scenario.yaml --pipe --compression compressed2 -o stream.data &&
		perfreplay dump stream.data --type sample -o part.yaml &&
		perfreplay synth part.yaml -o part.data && numbers '0 1 2 3 4' part.data &&
		has out 'HOSTNAME: \{text: "scenario"\}' && lacks out 'COMPRESSED|pipe'
}
check 'part of a compressed stream compiles to a plain file' part_compiles

head -c 300 perf.data >cut.data
check 'a cut file gives status 3' fails 3 'byte offset' perfreplay dump cut.data -o cut.yaml
check 'and its whole records' has cut.yaml '# 1 at'

power=$root/corpus/extension-power
check 'an unknown field is not guessed at' fails 0 'unknown sample_type bit 25' perfreplay dump "$power/perf.data"
check 'a declared one has its names' prints 'power: \{milliwatts: 900, rail: DRAM\}, phys_addr: 0x1000' \
	perfreplay dump "$power/perf.data" --extend "$power/extension.yaml"

# The status, and the rows, of a report by symbol and of one by thread and CPU.
reports() {
	local keys
	for keys in comm,dso,sym pid,cpu; do
		perfreplay report -i "$1" --format tsv --symfs empty --kallsyms /dev/null -s "$keys" 2>/dev/null
		echo "status $?"
	done
}
same_reports() {
	local capture found=0
	for capture in "$@"; do
		perfreplay dump "$capture" -o copy.yaml 2>/dev/null || continue
		rm -rf copy.data
		perfreplay synth copy.yaml -o copy.data || return
		reports "$capture" >before
		reports copy.data | diff before - || { echo "in $capture" && return 1; }
		grep -q 'status 0' before && found=1
	done
	((found))
}
mkdir empty
check 'a copy of each corpus capture gives its reports' same_reports "$root"/corpus/input-*/perf.data
if [[ -d ${CAPTURES:-} ]]; then
	check 'a copy of each outside capture gives its reports' same_reports "$CAPTURES"/*/*
else
	skip 'a copy of each outside capture gives its reports' 'CAPTURES is not set'
fi
finish
