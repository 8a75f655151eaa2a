#!/usr/bin/env bash
# validate: each fault is found at its offset, and the outputs are well formed.
# shellcheck disable=SC2317 # `check` calls the functions
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

# write SCENARIO_LINE...: compiles f.data.
write() {
	printf '%s\n' 'format: 1' "$@" >f.yaml
	perfreplay synth f.yaml -o f.data ${extend:+--extend "$extend"}
}

# A number in the file; and the same, written. Both are little-endian.
peek() { # OFFSET SIZE
	od -An --endian=little -tu"$2" -j"$1" -N"$2" f.data | tr -d ' '
}
poke() { # OFFSET SIZE VALUE
	local i
	for ((i = 0; i < $2; i++)); do
		printf '%b' "$(printf '\\x%02x' $(($3 >> 8 * i & 255)))"
	done | dd of=f.data bs=1 seek="$1" conv=notrunc status=none
}

# last TYPE: sets $number and $start from what dump says of the last such record.
last() {
	read -r number _ start < <(perfreplay dump -i f.data --type "$1" 2>/dev/null |
		sed -n 's/.*  # //p' | tail -n 1)
}
attr() { peek 24 8; }
table() { echo $(($(peek 40 8) + $(peek 48 8))); }

# finds SEVERITY CODE OFFSET PATTERN
finds() {
	local status=0
	[[ $1 == note ]] || status=1
	exits "$status" perfreplay validate -q f.data ${extend:+--extend "$extend"} &&
		has out "^f.data: $1: $2: offset $3[ ,:].*$4"
}

# in_record SEVERITY CODE TYPE POSITION PATTERN SCENARIO_LINE...
in_record() {
	write "${@:6}" && last "$3" &&
		finds "$1" "$2" $((start + $4)) "record $number at $start\\).*$5"
}

# in_sample SEVERITY CODE POSITION PATTERN KEYS. Fields after the ip, tid and time are at 32.
in_sample() {
	in_record "$1" "$2" sample "$3" "$4" "records: [sample: {$5}]"
}

# in_attr SEVERITY CODE POSITION PATTERN KEYS
in_attr() {
	write "events: [{name: cycles, $5}]" 'records: [sample]' &&
		finds "$1" "$2" $(($(attr) + $3)) "$4"
}

# in_feature SEVERITY CODE PATTERN FEATURES
in_feature() {
	write "features: {$4}" 'records: [sample]' && finds "$1" "$2" '[0-9]+' "$3"
}

# poked SEVERITY CODE OFFSET SIZE VALUE PATTERN: the finding is where the value went.
poked() {
	write 'records: [sample]' && poke "$3" "$4" "$5" && finds "$1" "$2" "$3" "$6"
}

# expects VERDICTS SCENARIO_LINE...: those of 5.10, 6.1, 6.12 and 7.3.
expects() {
	write "${@:2}" || return
	perfreplay validate f.data --corpus empty ${extend:+--extend "$extend"} >out
	[[ $(awk '/^Expected/ { on = 1; next } on { sub(/:/, ""); printf "%s ", $2 }' out) == "$1 " ]] ||
		{ cat out && false; }
}

mkdir empty
extend=
load='op: LOAD, lvl: L1|HIT'

every_form_is_valid() {
	local form
	for form in '' 'byte_order: big' 'pipe: true' 'compression: compressed' 'shards: 2' \
		'compression: compressed2, byte_order: big' 'short_header: true, old_magic: true'; do
		rm -rf f.data
		write "file: {$form}" 'events: [cycles, {name: instructions, leader: cycles}]' \
			'records:' '- {mmap2: {start: 1, size: 1, path: a}}' \
			"- sample: {data_src: {$load}, callchain: [USER, 1], read: [1, 2], cpu: 1," \
			'    branch_stack: [{type: RET, cycles: 9}], stack_user: {data: "0000000000000000"},' \
			'    regs_user: {abi: 2, values: [1]}, transaction: 1, data_page_size: 4096}' \
			'- namespaces: {count: 1, data: [1, 2]}' '- time_conv: {}' '- read: {data: [0, 0]}' \
			'- text_poke: {old_size: 2, new_size: 2, data: "00000000"}' &&
			exits 0 perfreplay validate -q f.data && has out ' 0 errors' || return
	done
	rm -rf f.data
}
check 'a well-formed capture is valid in every form' every_form_is_valid

unknown_sample_bit() {
	write 'records: [sample: {surplus: "0100000000000000"}]' && last sample &&
		poke $(($(attr) + 29)) 1 1 &&
		finds error unknown-sample-bit $(($(attr) + 24)) 'bit 40 ' &&
		finds error sample-surplus $((start + 32)) '8 bytes are left over.*bit 40'
}
check 'an unknown sample bit, and the bytes that it leaves' unknown_sample_bit
check 'one long sample among thousands' in_record error sample-surplus sample 32 '16 bytes' \
	'records: [{sample: {}, repeat: 5000}, sample: {surplus: "00000000000000000000000000000000"}]'
check 'a missing field' in_sample error sample-short 40 'data_src: .* is 8 bytes short' \
	'weight: 1, data_src: 0, shorten: 8'
check 'a chain that runs out' in_sample error sample-short 32 'callchain: .*at least 16 bytes' \
	'callchain: [1, 2, 3], shorten: 16'
check 'reserved bits of data_src' in_sample error reserved-bits 32 'data_src: .*bits 60, 63' \
	'data_src: 0x9000000000000000'
check 'reserved branch flags' in_sample error reserved-bits 80 'branch: .*bit 40' \
	'branch_stack: [{}, {other_bits: 0x10000000000}]'
check 'an undefined hop count' in_sample error undefined-value 32 'data_src.hops: the value 6' \
	'data_src: {hops: 6}'
check 'an undefined branch type' in_sample error undefined-value 56 'new_type: the value 9' \
	'branch_stack: [{type: EXTEND_ABI, new_type: 9}]'
check 'a level that the kernel did not have' in_sample error undefined-value 32 \
	'lvl_num: the value 7' 'data_src: {lvl_num: 7}'
check 'the same level from a kernel that has it' in_record note unlikely-value sample 32 L0 \
	'machine: {release: 7.1.0}' "records: [sample: {data_src: {$load, lvl_num: 7}}]"
check 'levels that disagree' in_sample error level-conflict 32 'L1, but lvl_num says RAM' \
	"data_src: {$load, lvl_num: RAM}"

# accepted KEYS...: a sample for each.
accepted() {
	write records: "$(printf -- '- sample: {%s}\n' "$@")" && exits 0 perfreplay validate -q f.data
}
pairs=()
for pair in RAM1:L3 CACHE1:L3 CACHE2:ANY_CACHE 'L3|CACHE1:ANY_CACHE' RAM1:RAM RAM2:RAM UNC:UNC \
	UNC:NA IO:IO LFB:LFB NA:NA; do
	pairs+=("data_src: {op: LOAD, lvl: ${pair%:*}|HIT, lvl_num: ${pair#*:}, remote: 1}")
done
check 'the levels of PEBS, IBS and SPE are valid' accepted "${pairs[@]}"
check "so is perf inject's mark of a branch not taken" accepted \
	'branch_stack: [{predicted: 1, other_bits: 0x200000000}]'
check 'but not local RAM as L3' in_sample error level-conflict 32 'RAM, but lvl_num says L3' \
	'data_src: {op: LOAD, lvl: RAM|HIT, lvl_num: L3}'
check 'a load that is a store' in_sample error flag-conflict 32 'LOAD and a STORE' \
	'data_src: {op: LOAD|STORE}'
check 'a branch predicted both ways' in_sample error flag-conflict 56 'both predicted' \
	'branch_stack: [{mispred: 1, predicted: 1}]'
check 'a level in lvl_num alone' in_sample note level-number-only 32 'CXL; c2c will count' \
	'data_src: {op: LOAD, lvl_num: CXL}'
check 'a stack that uses more than it has' in_sample error sample-inconsistent 48 '16 bytes' \
	'stack_user: {data: "0000000000000000", used: 16}'
check 'a register ABI' in_sample error undefined-value 32 'ABI 3' 'regs_user: {abi: 3, values: [1]}'
check 'a page size' in_sample error undefined-value 32 4097 'code_page_size: 4097'
check 'a transaction' in_sample error reserved-bits 32 0x100 'transaction: 0x101'
check 'a CPU mode' in_sample error undefined-value 4 'mode 7' 'misc: 7'
check 'a context marker' in_sample note unlikely-value 48 -7 'callchain: [1, -7]'
check 'padding after the CPU' in_sample note unlikely-value 36 0x5 'cpu: 0, cpu_reserved: 5'
check 'a CPU that the machine lacks' in_record note unlikely-value sample 32 'CPU 9' \
	'machine: {cpus: 2}' 'records: [sample: {cpu: 9}]'
check "an id that is no event's" in_record error id-unknown sample 8 'id 77' \
	'events: [cycles, instructions]' 'records: [sample: {identifier: 77}]'
check "a counter that is no event's" in_sample error id-unknown 32 'id 77' \
	'read: {values: [{value: 1, id: 77}]}'

check 'an unknown kernel record' in_record error record-unknown 40 0 'type 40' \
	'records: [raw: {type: 40}]'
check "a vendor's record" in_record note record-foreign 32775 0 \
	'simpleperf.*5.10, 6.1 and 6.12 will refuse' 'records: [raw: {type: 32775}]'
check 'an unaligned record' in_record note record-unaligned 74 6 '7.3 will refuse' \
	'records: [raw: {type: 74, data: "00000000"}]'
check 'a short record' in_record error record-short 7 24 task_time 'records: [fork: {shorten: 8}]'
check 'a count past the record' in_record error record-short 16 40 NAMESPACES \
	'records: [namespaces: {count: 2, data: [1, 2]}]'
check 'a long record' in_record error record-surplus 4 32 '8 bytes' \
	'records: [exit: {surplus: "0100000000000000"}]'
check 'a padded record' in_record note record-padded 68 8 zeros 'records: [raw: {type: 68, data: [0]}]'
check 'a name without an end' in_record error text-unterminated 3 16 name \
	'records: [raw: {type: 3, data: [1, -1, 0, 0]}]'
check 'an ATTR record in a file' in_record error record-misplaced 64 0 'pipe mode' \
	'records: [raw: {type: 64}]'

check 'bytes past the known attr' in_attr error attr-unknown-bytes 178 'byte 178 is 0x07' \
	'tail: "0000070000000000"'
check 'a larger attr with a zero tail' in_attr note attr-larger 4 '184 bytes.*7.3 will refuse' \
	'size: 184'
check 'unknown attr bits' in_attr error attr-unknown-bits 32 0x40 'read_format: 0x40'
check 'both forms of weight' in_attr error attr-conflict 24 weight_struct \
	'sample_type: [ip, weight, weight_struct]'
two_events() {
	write "events: [cycles, {name: instructions, $3}]" 'records: [sample]' &&
		finds error "$1" '[0-9]+' "$2"
}
check 'one id for two events' two_events id-repeated 'both have the id 1' 'ids: [1]'
check 'events that differ in their trailers' two_events attr-conflict sample_id_all \
	'flags: {sample_id_all: 0}'
check 'events that cannot be told apart' two_events attr-conflict 'told apart' 'sample_type: [ip]'

check 'a string past its feature' in_feature error feature-malformed CPUID 'CPUID: "ff00000041"'
check 'a feature that the reader uses' in_feature error feature-malformed HOSTNAME \
	'HOSTNAME: "ff00000041"'
check 'tracing data without its magic' in_feature error feature-malformed magic \
	'TRACING_DATA: "000000000000000000000000"'
check 'an empty feature' in_feature note feature-odd empty 'CPUDESC: ""'
check 'a long feature' in_feature note feature-odd '8 bytes are left' \
	'CLOCKID: "00000000000000000000000000000000"'
check 'more CPUs online than present' in_feature note feature-odd online 'NRCPUS: "0100000002000000"'
check 'an unknown feature' in_feature note feature-unknown 'feature 129' '129: "00"'
# shaped FEATURE HEX: the section is well formed, and is not once its last byte is gone.
shaped() {
	write 'machine: {cpus: 1}' "features: {$1: '$2'}" 'records: [sample]' &&
		exits 0 perfreplay validate -q --strict f.data &&
		in_feature error feature-malformed "$1" "$1: '${2%??}'"
}
one=01000000 zero=00000000 text=0400000030000000
check 'the shape of build ids' shaped BUILD_ID "${zero}00002800$(printf '%064d' 0)"
check 'the shape of CPU topology' shaped CPU_TOPOLOGY "$one$text$one$text$zero$zero$one$text$zero"
check 'the shape of memory topology' shaped MEM_TOPOLOGY \
	"$one$zero$one$zero$one$zero$zero$zero$one$zero$one$zero$one$zero"
check 'the shape of BPF programs' shaped BPF_PROG_INFO "$one$one$one$zero${zero}ffff"
check 'the shape of PMU capabilities' shaped PMU_CAPS "$one$one$text$text$text"
check "hiperf's command line" in_feature note feature-odd hiperf "CMDLINE: '$text'"
check 'compression without a buffer' in_feature note feature-odd 'buffer of 0' \
	"COMPRESSED: '$zero$zero$zero$zero$zero'"
missing_feature() {
	write 'events: [{name: a, type: 2}]' 'records: [sample]' &&
		finds note feature-missing 72 TRACING_DATA
}
check 'a tracepoint without its format' missing_feature

check 'a bad magic' poked error bad-magic 0 1 0 PERFILE2
check 'an attr entry that is too small' poked error header-malformed 16 8 8 'too small'
check 'data inside the header' poked error header-malformed 40 8 8 'cannot start'
sections() {
	write 'records: [sample]' && cp f.data whole.data && last sample || return
	local size entry
	size=$(stat -c %s f.data) entry=$(table)
	echo junk >>f.data && finds note bytes-unclaimed "$size" '5 bytes' &&
		cp whole.data f.data && poke "$entry" 8 "$start" &&
		finds error sections-overlap "$start" records &&
		poke "$entry" 8 99999 && finds error feature-lost "$entry" 99999 &&
		cp whole.data f.data && poke $((start + 6)) 2 4 &&
		finds error record-framing "$start" "record $number " &&
		head -c $((start + 9)) whole.data >f.data &&
		finds error cut-short "$start" "record $number " &&
		cp whole.data f.data && poke 32 8 $(($(peek 32 8) + 1)) &&
		finds error header-malformed 24 '1 bytes are left over' &&
		cp whole.data f.data && poke 64 8 99999 && poke 56 8 "$size" &&
		finds note header-unusual 56 'past the end' &&
		cp whole.data f.data && poke $(($(attr) + 4)) 4 8 &&
		finds error attr-size $(($(attr) + 4)) '8 bytes' &&
		write 'file: {killed: true}' 'records: [sample]' &&
		finds error recorder-killed "$(stat -c %s f.data)" killed
}
check 'sections that are lost, shared, spare or cut' sections
compressed() {
	write 'file: {compression: compressed}' 'records: [sample: {data_src: {hops: 7}}]' &&
		exits 1 perfreplay validate -q f.data &&
		has out "byte 32 of record [0-9]+, compressed at offset $(peek 40 8)," &&
		poke $(($(peek 40 8) + 8)) 1 0 && finds error compression-corrupt "$(peek 40 8)" corrupt
}
check 'a fault in compressed data is placed in its record' compressed
streams() {
	write 'file: {pipe: true}' 'records: [sample]' &&
		prints 'valid: 0 errors, 0 notes' perfreplay validate -q - < <(cat f.data) &&
		exits 1 perfreplay validate -q - < <(head -c 16 f.data) && has out no-events &&
		exits 1 perfreplay validate -q - < <(head -c 16 f.data && tail -c 32 f.data) &&
		has out record-misplaced
}
check 'standard input' streams

repeats() {
	write 'records: [{sample: {data_src: {hops: 5}}, repeat: 300},' \
		'  {sample: {data_src: {other_bits: {cycle: 0x10000000000000.., step: 0x10000000000000}}},' \
		'   repeat: 100}]' && last sample && exits 1 perfreplay validate -q f.data &&
		has out 'the value 5 is not defined \(300 times' && has out 'invalid: 18 errors' &&
		has out "\\(84 times, the last at offset $((start + 32))\\)"
}
check 'repeats are grouped, and so are very many values' repeats

check 'every perf reads a plain capture' expects 'reads reads reads reads' 'records: [sample]'
check 'attr sizes' expects 'refuses refuses reads reads' 'events: [{name: a, size: 136}]' \
	'records: [sample]'
check 'attr sizes in pipe mode' expects 'reads reads reads reads' 'file: {pipe: true}' \
	'events: [{name: a, size: 136}]' 'records: [sample]'
check 'new records' expects 'refuses refuses refuses reads' 'file: {compression: compressed2}' \
	'records: [sample]'
check 'the three-part weight' expects 'misreads reads reads reads' 'records: [sample: {ins_lat: 1}]'
check 'fields after branch counters' expects 'misreads misreads reads reads' \
	'records: [sample: {branch_stack: [{counters: 1}], weight: 1}]'
check 'hardware trace in pipe mode' expects 'refuses refuses reads reads' 'file: {pipe: true}' \
	'records: [auxtrace_info, sample]'

extension() {
	local extend=e.yaml
	cat >e.yaml <<-EOF
		format: 1
		attr_size: 184
		sample_fields:
		  - {name: lanes, bit: 30, before: weight, counted: true,
		     bits: [{name: width, shift: 0, width: 2, values: [HALF, FULL]}]}
		data_src: [{name: hops, values: {RACK: 5}}]
		records: [{name: HEAT, type: 40, fields: {celsius: u64}}]
	EOF
	expects 'misreads misreads misreads misreads' \
		'records: [sample: {lanes: [{width: FULL}], weight: 1, data_src: {hops: RACK}}]' &&
		has out 'lanes.width +FULL' && has out 'hops +RACK' &&
		write 'events: [{name: a, tail: "0100000000000000"}]' 'records: [heat, sample: {lanes: [1]}]' &&
		prints ' 0 notes' perfreplay validate --strict -q f.data --extend e.yaml &&
		exits 1 perfreplay validate -q f.data && has out 'invalid: 4 errors' &&
		write 'records: [sample: {lanes: [1, 2, 4]}]' && last 9 &&
		finds error undefined-value $((start + 48)) 'lanes.width: the value 2' &&
		finds error reserved-bits $((start + 56)) 'lanes: .*bit 2' &&
		fails 2 'absent.yaml' perfreplay validate f.data --extend absent.yaml
}
check 'an extension is accepted and checked' extension

coverage() {
	mkdir -p mine/one mine/broken && touch mine/broken/case.yaml &&
		write "records: [sample: {data_src: {$load}}]" && mv f.data mine/one/perf.data &&
		echo '{format: 1, queries: [{name: a, run: report}]}' >mine/one/case.yaml &&
		prints '^  nothing' perfreplay validate --corpus mine mine/one/perf.data &&
		has err 'left out of the coverage: mine/broken' &&
		write 'records: [{sample: {data_src: {op: LOAD, lvl: L2|HIT}, weight: 1}, repeat: 3},' \
			'  raw: {type: 90}]' &&
		prints 'record .*SAMPLE \(3\).* 90 \(1\)' perfreplay validate --corpus mine f.data &&
		sed -n '/^In no case/,/^Expected/p' out | tr -s ' ' >uncovered &&
		printf '%s\n' 'In no case of mine (1 case):' ' record 90' ' sample_field weight' \
			' data_src.lvl HIT|L2' 'Expected of perf:' | diff - uncovered &&
		fails 2 'unknown case or corpus' perfreplay validate --corpus absent f.data
}
check 'the census, and what no case covers' coverage

write 'records: [raw: {type: 90}]' && mv f.data noted.data
bad=$'bad # TODO\n\xff".data'
write 'records: [raw: {type: 40}]' && mv f.data "$bad"
check 'a note passes' exits 0 perfreplay validate -q noted.data
check 'a file may be named with -i' prints '^noted.data: valid' perfreplay validate -q -i noted.data
check 'but one must be named' fails 2 usage perfreplay validate
check 'a note fails if strict' exits 1 perfreplay validate -q --strict noted.data
several() {
	fails 2 'absent.data: No such file' perfreplay validate -q absent.data "$bad" noted.data &&
		has out '^noted.data: valid'
}
check 'a file that cannot be read does not stop the others' several
check 'an unknown format' fails 2 "nearest is 'json'" perfreplay validate --format jsno noted.data
tap() {
	exits 1 perfreplay validate --format tap --corpus empty noted.data "$bad" && mv out result &&
		exits 1 prove --exec cat result && has out 'Failed tests: +3-4' && lacks out 'Parse errors'
}
check 'TAP, whatever the names' tap
json() {
	exits 2 perfreplay validate --format json --corpus empty "$bad" absent.data &&
		perl -MJSON::PP -0777 -ne '
			my ($file, $absent) = @{decode_json($_)->{files}};
			my ($finding, $sum) = $file->{findings}[0];
			$sum += $_ for values %{$file->{bytes}};
			exit !($finding->{code} eq "record-unknown" && $finding->{field} eq "type" &&
				$sum == $file->{size} && !$file->{valid} && $absent->{failure} &&
				$file->{perf}[3]{verdict} eq "refuses")' out
}
check 'JSON, whatever the names' json

documented() {
	diff <(sed -n 's/.*= { "\([a-z-]*\)", \(ERROR\|NOTE\).*/\1 \L\2/p' \
		"$root/harness/validate/findings.c" | sort) \
		<(sed -n 's/^| .\([a-z-]*\). | \(error\|note\) |.*/\1 \2/p' "$root/docs/validate.md" | sort)
}
check 'the manual lists every code' documented

outside() {
	local files
	mapfile -t files < <(find "$CAPTURES" -type f -name '*data*')
	exits 0 perfreplay validate -q "${files[@]}"
}
if [[ -d $CAPTURES ]]; then
	check 'real captures have no errors' outside
else
	skip 'real captures have no errors' 'CAPTURES names no folder'
fi
finish
