#!/usr/bin/env bash
# Arm SPE: what the corpus cannot hold. Inputs, damage at its offset, copies, and other traces.
# shellcheck source=harness/tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

# write NAME LINE...: compiles the lines after a common head, to NAME.data.
write() {
	printf '%s\n' 'format: 1' 'machine: {arch: aarch64, cpuid: "0x413fd0c1"}' \
		'threads: [{tid: 5000000, comm: app}]' "${@:2}" >"$1.yaml"
	perfreplay synth "$1.yaml" -o "$1.data" >/dev/null
}

rows() {
	perfreplay report -q --itrace=i1ifM -s comm,cpu,sym,local_weight --format tsv "$@"
}

cat >many.yaml <<'END'
format: 1
machine: {arch: aarch64, cpuid: "0x413fd0c1"}
events: [arm_spe_0//, cycles]
threads: [{tid: 5000000, comm: app}]
records:
  - repeat: 20
    records:
      - repeat: 1000
        pick:
          - spe: {cpu: {pick: 0..2}, pc: {pick: 1..9}, op: load, events: {pick: 0..15}, latency: {pick: 1..3}}
          - spe: {cpu: {pick: 0..2}, pc: 7, op: store, bytes: "0000", events: 4, source: 0x108}
          - sample: {event: cycles, ip: 5}
      - comm: {name: other}
      - {spe: {pc: 3}, repeat: 3}
      - comm: {name: app}
END
perfreplay synth many.yaml -o many.data >/dev/null
rows -i many.data --workers 1 >many.tsv
check 'trace and ordinary samples share a report' \
	eval "has many.tsv '^cycles' && has many.tsv '^instructions[^a-z]*[[:space:]]60[[:space:]]60[[:space:]]other'"

same_in() { # FILE_OPTIONS [pipe]
	{ cat many.yaml && echo "file: {$1}"; } >form.yaml
	rm -rf form.data && perfreplay synth form.yaml -o form.data >/dev/null || return
	if [[ ${2:-} ]]; then rows -i - < <(cat form.data); else rows -i form.data; fi | diff many.tsv -
}
check 'the rows are the same with rounds' same_in 'round_every: 500'
check 'without an index' same_in 'round_every: 500, trace_index: false'
check 'in the other byte order' same_in 'byte_order: big'
check 'beside compressed records' same_in 'compression: compressed, round_every: 500'
check 'in a directory' same_in 'shards: 2'
check 'through a pipe' same_in 'pipe: true, round_every: 500' pipe

write odd 'records:' '- auxtrace: {tid: -1, spe: [{pc: 0xffff800000000010, el: 2, bytes: "0000", tid: 7,' \
	'  tid_el: 2, op: 0x1f0, events: 0x1002, events_size: 2, source: 9, source_size: 2, bytes2: 9e0100,' \
	'  latency: 1, bytes3: "980200", addr: 0x3400000000001000, phys_addr: 0x0500000000002000, time: 5},' \
	'  ff, {bytes: b01000000000000000}, b001]}'
round_trip() {
	perfreplay dump -i "$1" >again.yaml && perfreplay synth again.yaml -o again.data && cmp "$1" again.data
}
check 'a dump compiles to the same bytes' round_trip odd.data
check 'and names the packets' has again.yaml \
	'pc: 0xffff800000000010, el: 2, bytes: "0000", tid: 7, tid_el: 2, op: 0x1f0, events: retired\|0x1000,'
edited() {
	perfreplay dump -i many.data | grep -v '^  - comm' >edited.yaml &&
		perfreplay synth edited.yaml -o edited.data && exits 0 perfreplay validate edited.data &&
		has out AUXTRACE && lacks out trace-
}
check 'an edited dump gets a new index' edited
refuses() {
	! write bad "${@:2}" 2>err && has err "$1"
}
check 'a mistyped key is named' refuses "nearest is 'latency'" 'records: [spe: {latncy: 1}]'
check 'a value must fit its size' refuses 'cannot have source_size 1' 'records: [spe: {source: 256, source_size: 1}]'
check 'a payload cannot vary' refuses 'cannot vary' 'records: [auxtrace: {spe: [{pc: {pick: 1..2}}]}]'

# finds CODE OFFSET FILE: validate gives that finding there.
finds() {
	perfreplay validate --format json "$3" | tr -d ' \n' >out
	has out "\"code\":\"$1\"[^}]*\"offset\":$2[,}]"
}
offset_of() { # FILE RECORD
	perfreplay dump -i "$1" 2>/dev/null | sed -n "/^  - $2:/,\$s/.*# [0-9]* at //p" | head -n 1
}
good=b0100000000000008001 # a PC and an end
# damaged CODE POSITION STATUS SAMPLES PAYLOAD...: the position counts from the first payload.
damaged() {
	local payload lines=()
	for payload in "${@:5}"; do
		lines+=("- auxtrace: {tid: -1, size: $((${#payload} / 2)), spe: ['$payload']}")
	done
	write damaged records: "${lines[@]}" &&
		finds "$1" $(($(offset_of damaged.data auxtrace) + 48 + $2)) damaged.data &&
		exits "$3" perfreplay report -i damaged.data --itrace=i1i -F sample && has out "^ +$4\$"
}
check 'a bad byte between records' damaged spe-bad-packet 10 3 2 ${good}ff$good
check 'a bad byte in a record' damaged spe-bad-packet 19 3 2 ${good}b01000000000000080ff01$good
check 'a bad byte before the first record' damaged spe-bad-packet 0 0 1 ff$good
check 'an operation of class 3' damaged spe-bad-packet 19 3 2 ${good}b010000000000000804b0001$good
check 'a bad second byte of a header' damaged spe-bad-packet 10 3 2 ${good}204900$good
check 'a packet cut by its payload' damaged spe-cut-packet 10 3 2 ${good}b010 $good
check 'an unfinished record' damaged spe-unfinished 12 3 1 ${good}4900
check 'an unknown address' damaged spe-unknown-value 0 0 1 b51000000000000000$good
check 'an unknown event bit' damaged spe-unknown-value 0 0 1 520010$good
check 'a source that the table lacks' damaged spe-unknown-value 0 0 1 4301$good
check 'a time that goes back' damaged spe-time-falls 9 0 2 710900000000000000710800000000000000
write split records: '- auxtrace: {tid: -1, spe: [b01000000000000080]}' '- auxtrace: {tid: -1, spe: ["490001"]}'
check 'a record may go on in the next payload' eval \
	"exits 0 perfreplay validate --strict split.data && prints \"1 +of event 'memory'\" perfreplay report -i split.data"

# flawed CODE RECORD POSITION LINE...
flawed() {
	write flawed "${@:4}" && finds "$1" $(($(offset_of flawed.data "$2") + $3)) flawed.data
}
one='records: [spe: {pc: 1}]'
check 'no TIME_CONV' flawed trace-clock auxtrace_info 0 'spe: {time_conv: none}' "$one"
check 'a multiplier of 0' flawed trace-clock time_conv 16 'spe: {time_conv: {multiplier: 0}}' "$one"
check 'no index' flawed trace-unindexed auxtrace 0 'file: {trace_index: false}' "$one"
check 'a record that the index lacks' flawed trace-index auxtrace 0 'features: {AUXTRACE: [0]}' "$one"
wrong_entry() {
	write flawed 'features: {AUXTRACE: [1, 0x1234, 48]}' "$one" && exits 1 perfreplay validate flawed.data &&
		has out 'at offset 4660, but there is none' && has out '7\.3 +refuses'
}
check 'an entry of the index that points at nothing' wrong_entry
uncounted() {
	write flawed "$one" && write flawed "features: {AUXTRACE: [$(offset_of flawed.data auxtrace), 48]}" "$one" &&
		exits 0 perfreplay validate flawed.data && round_trip flawed.data
}
check "simpleperf's index has no count" uncounted
check 'a CPU that the info lacks' flawed trace-info auxtrace 40 'spe: {cpus: [midr: 1]}' 'records: [spe: {cpu: 1}]'
check 'events without ids' flawed trace-without-ids auxtrace_info 0 'events: [{name: spe, sample_type: [tid, time]}]' "$one"
check 'a PMU type that no event has' flawed trace-info auxtrace_info 16 \
	'records: [auxtrace_info: {kind: 4, data: [9, 1]}, spe: {pc: 1}]'
check 'is an error in a report' fails 2 'PMU type 9, which no event has' perfreplay report -i flawed.data
check 'a bad block in the info' flawed trace-info auxtrace_info 48 \
	'records: [auxtrace_info: {kind: 4, data: [2, 4, 8, 1, 7, 0, 3, 0, 8, 0]}, spe: {pc: 1}]'
check 'is one too' fails 2 'does not start with the magic' perfreplay report -i flawed.data
check 'call chains are not made up' fails 2 "'g' is not supported" perfreplay report -i many.data --itrace=g

write needle 'file: {round_every: 20}' records: '- {spe: {cpu: {pick: 0..3}, pc: 1}, repeat: 50}' \
	'- spe: {pc: 2, latency: 77}' '- {spe: {pc: 1}, repeat: 50}'
shrunk() {
	# shellcheck disable=SC2016
	perfreplay shrink -q -i needle.data -o small.data -- sh -c '! perfreplay dump -i "$0" | grep -q "latency: 77"' {} &&
		[[ $(perfreplay dump -i small.data | grep -c 'pc: ') == 1 ]] &&
		exits 0 perfreplay validate --strict small.data && has out 'feature .*AUXTRACE'
}
check 'shrink leaves one SPE record, and an index' shrunk

write private 'objects: [{name: app, path: /home/carol/a-long-folder-name/app, symbols: [main]}]' records: \
	'- auxtrace: {tid: -1, spe: [{pc: main, tid: 5000000, latency: 9, bytes: b55345435245543031, time: 2000000000},' \
	'  {pc: main, addr: 0x3230544552434553, time: 2000000001}, {pc: main, bytes: 5345435245543033}]}'
anonymized() {
	grep -q SECRET02 private.data && sed -i 's/5345435245543033}/""}/' private.yaml &&
		perfreplay synth private.yaml -o whole.data && perfreplay import -q --symfs symbols whole.data case &&
		lacks case/perf.data 'SECRET|carol' && exits 0 perfreplay validate case/perf.data && lacks out trace- &&
		prints '9 +\[\.\] main' perfreplay report -i case/perf.data --symfs case/symbols -s local_weight,sym
}
check 'anonymizing keeps the samples and the index, and no text' anonymized
blanked() {
	# shellcheck disable=SC2016
	perfreplay shrink -q -i private.data -o blank.data -- sh -c '! perfreplay report -i "$0" 2>&1 | grep -q "starts no SPE"' {} &&
		lacks blank.data SECRET
}
check 'a damaged record is blanked, and stays damaged' blanked

other='auxtrace_info: {kind: 1}, auxtrace: {payload: "0282028202820282"}'
write pt "records: [$other]"
write coresight "records: [${other/kind: 1/kind: 3}]"
write beside "records: [$other, sample: {ip: 1}]"
check 'Intel PT alone is refused' fails 2 'needs .* trace \(Intel PT\), which is not decoded' perfreplay report -i pt.data
check 'so is CoreSight' fails 2 'needs .* \(CoreSight\)' perfreplay report -i coresight.data
for option in --itrace -b --branch-history --mem-mode; do
	check "beside samples, $option is refused for that reason" \
		fails 2 'needs .* \(Intel PT\)' perfreplay report -i beside.data $option
done
check 'other queries get the samples, with a note' fails 0 'Intel PT\), which is not decoded' perfreplay report -i beside.data
check '--no-itrace is never refused' fails 0 'no samples' perfreplay report -i pt.data --no-itrace
check 'nor is --stat' prints 'AUXTRACE events' perfreplay report -i pt.data --stat

declared() {
	printf '%s\n' 'format: 1' "spe: $2" >extension.yaml
	fails 2 "$1" perfreplay report -i many.data --extend extension.yaml
}
check 'a declared event bit must be free' declared 'clashes with l1d_access' '{events: {near: 2}}'
core='{name: a, implementer: 1, part: 2'
check 'a core needs sources' declared "'sources'" "{cores: [$core}]}"
check 'a core is declared once' declared 'has the implementer and part of' "{cores: [$core, like: common}, $core, like: ampere}]}"
check 'a source is one byte' declared 'does not fit in 8 bits' "{cores: [$core, sources: {256: {lvl: L1}}}]}"
finish
