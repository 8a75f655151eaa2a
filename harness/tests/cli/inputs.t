#!/usr/bin/env bash
# shellcheck disable=SC2317 # `check` calls the functions
# Kinds of input that a case cannot hold, or that would stop older perfs in one. The others are corpus/input-*.
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

# rows CAPTURE OPTION...
rows() {
	perfreplay report -i "$1" -n --format tsv "${@:2}"
}
plain=$root/corpus/input-plain
symbols=(--symfs "$plain/symbols" --kallsyms "$plain/symbols/kallsyms")
rows "$plain/perf.data" "${symbols[@]}" >plain.tsv
check 'the plain twin has its rows' has plain.tsv $'\t5\t5000\tapp\tapp\t.*main'

piped() {
	# shellcheck disable=SC2002 # a real pipe, which cannot seek
	cat "$root/corpus/input-$1/perf.data" | rows - "${symbols[@]}" | diff plain.tsv -
}
for twin in pipe pipe-bare plain big-endian compressed2; do
	check "standard input gives the same rows: $twin" piped $twin
done

zstd_twin() {
	perfreplay synth "$plain/scenario.yaml" -o zstd.data --level 3 "$@" &&
		rows zstd.data "${symbols[@]}" | diff plain.tsv -
}
check 'real compression gives the same rows' zstd_twin --compression compressed
check 'in a big-endian stream too' zstd_twin --compression compressed2 --pipe --byte-order big
check 'and in a directory' zstd_twin --compression compressed2 --shards 2 --no-pipe

# The feature table follows the data, whose offset and size are at byte 40 of the header.
table=$(od -An -tu8 --endian=little -j40 -N16 "$plain/perf.data" | { read -r at size && echo $((at + size)); })
cp "$plain/perf.data" damaged.data
printf '\xff\xff\xff\x7f' | dd of=damaged.data bs=1 seek="$table" conv=notrunc status=none
check 'a damaged feature table is placed' fails 3 "byte offset $table" rows damaged.data "${symbols[@]}"
check 'and costs no row' diff plain.tsv out

cat >counters.yaml <<'END'
format: 1
events:
  - {name: cycles, branch_sample_type: any}
  - {name: branches, leader: cycles, branch_sample_type: any|counters}
records:
  - sample: {ip: 1, weight: 33, branch_stack: [{from: 1, to: 2, counters: 6}, {from: 3, to: 4}]}
END
perfreplay synth counters.yaml -o counters.data
check "the weight is found after branch counters that another member of the group asks for" \
	prints $'^cycles\t100.00\t1\t1\t33$' rows counters.data --no-branch-stack --no-group -s local_weight

cat >jit.yaml <<'END'
format: 1
objects: [{name: code, kind: jit, size: 0x1000, symbols: [early, late]}]
threads: [{tid: 5000000, comm: node}]
records:
  - {sample: {ip: early}, repeat: 3}
  - {sample: {ip: late}, repeat: 2}
  - sample: {ip: code+0x200}
END
perfreplay synth jit.yaml -o jit.data
printf '400000 100 early\n4002\n400100 100 late\n400200 10' >symbols/tmp/perf-5000000.map
half_lines() {
	prints $'\t3\t3\t.*early' rows jit.data --symfs symbols -s sym && has out $'\t2\t2\t.*late' &&
		has out $'\t1\t1\t.*0x0000000000400200'
}
check 'half-written lines of a JIT map are skipped' half_lines

# With no --kallsyms, at the very addresses where this host's kernel has its symbols.
text=$(awk '$3 == "_text" && $1 !~ /^0+$/ { print "0x" $1; exit }' /proc/kallsyms 2>/dev/null)
foreign_kernel() {
	cat >foreign.yaml <<END
format: 1
machine: {arch: $(uname -m)}
objects: [{kind: kernel, start: $text, size: 0x400000}]
records: [{sample: {ip: {cycle: kernel, step: 0x80000}, mode: kernel}, repeat: 8}]
END
	perfreplay synth foreign.yaml -o foreign.data && exits 0 rows foreign.data -s sym &&
		[[ $(grep -cE $'\t0x[0-9a-f]{16}' out) == 8 ]]
}
if [[ $text ]]; then
	check "another machine's kernel is not named from this one" foreign_kernel
else
	skip "another machine's kernel is not named from this one" 'no kernel addresses here'
fi

# 64 MB of samples with no rounds, and time running backwards, read in 48 MiB of address space.
cat >long.yaml <<'END'
format: 1
clock: {start: 9_000_000_000}
threads: [{tid: 1, comm: first}]
records:
  - {sample: {ip: 1, after: -1000}, repeat: 1_500_000}
  - comm: {name: second, after: -1000}
  - {sample: {ip: 1, after: -1000}, repeat: 500_000}
END
in_little_memory() (
	perfreplay synth long.yaml -o long.data && ulimit -v $((48 << 10)) &&
		prints $'\t1500000\tsecond' rows long.data -s comm && has out $'\t500000\tfirst'
)
if [[ ${SANITIZE:-} ]]; then
	skip 'memory does not grow with unordered samples' 'sanitizers need address space'
else
	check 'memory does not grow with unordered samples' in_little_memory
fi

# well_formed FORMAT ROW_PATTERN: ten rows of one line each, in clean UTF-8 without controls.
well_formed() {
	exits 0 perfreplay report -i "$root/corpus/input-names/perf.data" -n -s comm --format "$1" &&
		iconv -f UTF-8 -t UTF-8 out >/dev/null && lacks out $'[\x01-\x08\x0b\x0c\x0e-\x1f]' &&
		[[ $(grep -cE "$2" out) == 10 ]] && lacks out '^lines'
}
check 'odd names leave the text well formed' well_formed text '^ +[0-9.]+% +[0-9]+  '
check 'and TSV' well_formed tsv $'^cycles(\t[0-9.]+){3}\t[^\t=][^\t]*$'
check 'and CSV' well_formed csv '^cycles(,[0-9.]+){3},([^",=][^",]*|"([^"=]|"")([^"]|"")*")'$'\r?$'
check 'and JSON' well_formed json '"comm": ?"([^"\\]|\\.)+"'
finish
