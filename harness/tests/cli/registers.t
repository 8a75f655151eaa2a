#!/usr/bin/env bash
# Named registers and bit fields: what the corpus cannot hold. Dumps, copies, notes and refusals.
# shellcheck source=harness/tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

corpus=$root/corpus
declared=(--extend "$corpus/extension-registers/extension.yaml")

# write NAME LINE...: compiles the lines to NAME.data.
write() {
	printf '%s\n' 'format: 1' "${@:2}" >"$1.yaml"
	perfreplay synth "$1.yaml" -o "$1.data" >/dev/null
}

rows() {
	perfreplay report -q --format csv -i "$@"
}

round_trip() { # CAPTURE OPTION...
	perfreplay dump -i "$@" >again.yaml && perfreplay synth "${@:2}" again.yaml -o again.data && cmp "$1" again.data
}
check 'a dump of IBS compiles to the same bytes' round_trip "$corpus/ibs-op/perf.data"
check 'and names the PMU, its capability and the fields' eval "has again.yaml 'PMU_MAPPINGS: \{ibs_op: 10\}' &&
	has again.yaml 'PMU_CAPS: \{ibs_op: \{zen4_ibs_extensions: \"1\"\}\}' && has again.yaml 'DataSrc: PEER_AGENT'"
check 'so does one of declared registers' round_trip "$corpus/extension-registers/perf.data" "${declared[@]}"
check 'which names the branch_sample_type bit' has again.yaml 'branch_sample_type: hints'
check 'that bit is unknown without the declaration' \
	eval "exits 1 perfreplay validate $corpus/extension-registers/perf.data && has out attr-unknown-bits"

for order in little big; do
	write any "file: {byte_order: $order}" 'events: [{name: op, type: 9}]' 'features: {PMU_MAPPINGS: {ibs_op: 9}}' 'records:' \
		'- {sample: {raw: [u32: 1, {repeat: 8, items: [{pick: 0..}]}]}, repeat: 50}' \
		'- sample: {raw: [u32: 1, 0x60000]}' '- sample: {raw: [u32: 1, {repeat: 9, items: [0]}]}'
	check "random, short and long registers survive a $order-endian dump" round_trip any.data
done
write odd 'features: {PMU_MAPPINGS: [u32: 2, u32: 4, string: cpu, u32: 5, string: CPU], CPU_PMU_CAPS: [u32: 1, string: "a: b", string: c]}'
check 'PMUs that no map can name stay bytes' round_trip odd.data

keys=sym,DataSrc,CacheHitSt,DcMissLat,MaxCnt,OpBrnMisp
rows "$corpus/ibs-op/perf.data" --symfs "$corpus/ibs-op/symbols" -s $keys >plain.csv
same_in() { # OPTION...
	perfreplay synth "$corpus/ibs-op/scenario.yaml" -o form.data "$@" >/dev/null &&
		rows - --symfs symbols -s $keys < <(cat form.data) | diff plain.csv -
}
check 'the rows are the same in the other byte order' same_in --byte-order big
check 'and through a pipe' same_in --pipe

anonymized() { # CASE KEYS OPTION...
	rm -rf copy && perfreplay import "$corpus/$1/perf.data" copy --symfs "$corpus/$1/symbols" "${@:3}" &&
		diff <(rows "$corpus/$1/perf.data" -s "$2" "${@:3}") <(rows copy/perf.data -s "$2" "${@:3}") &&
		perfreplay dump -i copy/perf.data "${@:3}" >copy.yaml && has copy.yaml 'raw: \{'
}
check 'an import keeps the fields of IBS' anonymized ibs-op "${keys#sym,}"
check 'but not their addresses' lacks copy.yaml 'IbsOpRip|IbsDCLinAd|IbsDCPhysAd|IbsBrTarget'
check 'it keeps declared fields in raw data and registers' anonymized extension-registers port,cause,carry "${declared[@]}"
check 'but no address and no other bit' eval "lacks copy.yaml 'line:' && has copy.yaml 'values: \[0, 0x1\]'"

# conflicts WORDS DATA_SRC REGISTERS
conflicts() {
	write op 'events: [ibs_op//]' "records: [sample: {data_src: {$2}, raw: {$3}}]" &&
		prints "register-conflict" perfreplay validate op.data && has out "$1"
}
miss='LdOp: 1, DcMiss: 1, L2Miss: 1'
check 'validate notes a load that is a store' conflicts 'op is LOAD, but the IBS registers say STORE' 'op: LOAD' 'StOp: 1'
check 'an L1 hit that missed' conflicts 'lvl is HIT.L1, .* say L2' 'op: LOAD, lvl: L1|HIT' 'LdOp: 1, DcMiss: 1'
check 'RAM that is CXL' conflicts 'lvl_num is RAM, .* say CXL' 'op: LOAD, lvl_num: RAM' "$miss, DataSrc: EXTENSION"
check 'local RAM that is remote' conflicts 'say remote' 'op: LOAD, lvl_num: RAM' "$miss, DataSrc: DRAM, RmtNode: 1"
check 'a TLB hit that missed' conflicts 'a miss in L2' 'op: LOAD, tlb: L2|HIT' \
	'LdOp: 1, DcLinAddrValid: 1, DcL1TlbMiss: 1, DcL2TlbMiss: 1'
check 'and a lock' conflicts 'say locked' 'op: STORE' 'StOp: 1, DcLockedOp: 1'
write op 'events: [ibs_op//]' "records: [sample: {data_src: {op: NA, lvl: NA}, raw: {$miss, DataSrc: 9}}]"
check 'it notes a reserved source, and nothing that the kernel left empty' \
	eval "prints 'the value 9 is not defined' perfreplay validate op.data && lacks out register-conflict"
check 'it notes branch counters without a width' \
	prints 'report -D. will crash' perfreplay validate "$corpus/branch-counters/perf.data"

check 'op is a key' prints ',STORE$' rows "$corpus/mem-regions/perf.data" -s op
check "but stays perf's breakdown as a field" \
	prints 'Mem Op' perfreplay report -i "$corpus/mem-regions/perf.data" --mem-mode -F op
check "and a tracepoint's field" prints 'trace\.op' rows "$corpus/futex-pairing/perf.data" -s op
check "type stays perf's" fails 2 "a branch's is branch.type" rows "$corpus/branch-brbe/perf.data" -s type
check 'a field of IBS needs IBS' fails 2 'needs an event of the PMU ibs_op' rows "$corpus/mem-regions/perf.data" -s DcMiss
check 'a misspelt field is corrected' fails 2 "nearest is 'ibs_op.DcMiss'" rows "$corpus/ibs-op/perf.data" -s ibs_op.DcMis
check 'a field of records excludes memory mode' fails 2 'counts records' \
	rows "$corpus/mem-regions/perf.data" "${declared[@]}" --mem-mode -s celsius

refused() { # WORDS LINE...
	printf '%s\n' 'format: 1' "${@:2}" >bad.yaml && fails 2 "$1" perfreplay synth bad.yaml -o bad.data
}
check 'a scenario names the field that it misspells' refused "bad.yaml:3: .*nearest is 'LdOp'" \
	'events: [ibs_op//]' 'records: [sample: {raw: {LdOps: 1}}]'
check 'or that its machine lacks' refused 'needs: ldlat' \
	'events: [ibs_op//]' 'features: {PMU_CAPS: none}' 'records: [sample: {raw: {LdLatEn: 1}}]'
check 'or that cannot hold the value' refused 'multiple of 16' 'events: [ibs_op//]' 'records: [sample: {raw: {MaxCnt: 5}}]'
check 'or the event that has no fields' refused "no registers are declared for the event 'cycles'" \
	'records: [sample: {raw: {LdOp: 1}}]'
finish
