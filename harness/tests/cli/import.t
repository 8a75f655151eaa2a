#!/usr/bin/env bash
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

cat >scenario.yaml <<'EOF'
format: 1
machine: {host: secret-host, release: 6.1.0-secret, command: [perf, record, --, /home/secret/app, secret-argument]}
features: {200: {text: secret}}
objects:
  - {path: /home/secret/app, build_id: 00112233445566778899aabbccddeeff00112233,
     symbols: [main, leaf, never_hit, jump_from, jump_to]}
  - {path: /usr/lib/libc.so.6, symbols: [malloc]}
  - {name: code, kind: jit, symbols: [compiled]}
  - {kind: kernel, path: /home/secret/vmlinux, symbols: [first, schedule, next, unrelated, last]}
  - {name: snd, kind: module, symbols: [snd_interrupt]}
threads: [{tid: 5000000, comm: app}]
records:
  - cgroup: {cgroup: 7, path: /user.slice/secret}
  - comm: {tid: 7, pid: 7, name: /secret/tool}
  - raw: {type: 32770, data: "7365637265740000"}
  - {sample: {cpu: 1, stack: [schedule+4, leaf+4, main+4]}, repeat: 3}
  - sample: {stack: [snd_interrupt+4, malloc+4, compiled+4]}
  - sample: {stack: [leaf], branch_stack: [{from: jump_from, to: jump_to}],
             stack_user: {data: "7365637265740000", used: 8}}
EOF
cat >two.yaml <<'EOF'
format: 1
objects:
  - {path: /first, build_id: 11111111, mapped: false, symbols: [older]}
  - {path: /second, build_id: 22222222, mapped: false, symbols: [pad, newer]}
threads: [{tid: 100, comm: app}]
records:
  - mmap2: {start: 0x1000, size: 0x1000, offset: 0x1000, path: /first, build_id: 11111111}
  - sample: {ip: 0x1000}
  - mmap2: {start: 0x1000, size: 0x1000, offset: 0x1000, path: /first, build_id: 22222222}
  - sample: {ip: 0x1100}
EOF
symbols=(--symfs symbols --kallsyms symbols/kallsyms)

record() {
	rm -rf case moved perf.data && perfreplay synth scenario.yaml "$@"
}

survives_a_move() {
	record && prints secret-host perfreplay import "${symbols[@]}" perf.data case/ &&
		has out 'perf record -- /home/secret/app' && has out 'path +/home/secret/vmlinux' &&
		lacks err differs && cmp perf.data case/perf.data && rm -r symbols perf.data && mv case moved &&
		exits 0 perfreplay check moved && has moved/expected/symbols.tsv 'snd_interrupt'
}

freezes_what_was_hit() {
	for name in main leaf malloc compiled schedule jump_from jump_to; do
		grep -rqa "$name" moved/symbols || { echo "lost $name" && return 1; }
	done
	! grep -ra -e never_hit -e unrelated moved/symbols
}

# anonymizes FORM OPTION...: what `dump` shows of the stored capture matches FORM.
anonymizes() {
	record "${@:2}" && exits 0 perfreplay import --anonymize "${symbols[@]}" perf.data case &&
		lacks err 'differs|host name' && has case/expected/symbols.tsv 'app.*leaf' &&
		exits 0 perfreplay check case && perfreplay dump -i case/perf.data >case/dumped &&
		has case/dumped "$1" && has case/dumped /anonymous/./app && has case/dumped /usr/lib/libc &&
		! grep -ra -e secret -e 736563726574 case && ! find case | grep secret
}

hex() {
	printf %b "$1" | od -An -v -tx1 | tr -d ' \n'
}

# Tracing data: one format, then the symbols, the printk formats and the command lines.
tracing=$(hex '\x17\x08Dtracing0.6\0')000800100000$(hex 'header_page\0')0000000000000000
tracing+=$(hex 'header_event\0')00000000000000000000000001000000$(hex 's\0')01000000
tracing+=0700000000000000$(hex 'format!')06000000$(hex secret)06000000$(hex secret)
tracing+=1000000000000000$(hex '1 secret-daemon\n')

# empties_tracing_data LINE RECORD: these two put the data into a scenario.
empties_tracing_data() {
	printf 'format: 1\n%s\nrecords: [%s sample: {ip: 1}]\n' "$1" "$2" >traced.yaml &&
		rm -rf case perf.data && perfreplay synth traced.yaml && has perf.data 'format!.*secret' &&
		exits 0 perfreplay import --anonymize perf.data case && has case/perf.data 'format!' &&
		lacks case/perf.data secret && exits 0 perfreplay check case
}

warns_of_a_host_name_left() {
	record && sed 's/comm: app/comm: secret-host/' scenario.yaml >other.yaml &&
		perfreplay synth other.yaml && exits 0 perfreplay import -q --anonymize perf.data case &&
		lacks out . && has err 'host name is still in 1 record'
}

copies_a_directory() {
	record --shards 2 && exits 0 perfreplay import perf.data case && diff -r perf.data case/perf.data
}

keeps_damage() {
	record && truncate -s -400 perf.data && exits 0 perfreplay import perf.data case &&
		has err 'intact part' && has case/case.yaml 'damage: true' && exits 0 perfreplay check case &&
		exits 0 perfreplay import --anonymize perf.data moved && exits 0 perfreplay check moved
}

keeps_the_extension() {
	record && echo 'format: 1' >new.yaml && exits 0 perfreplay import --extend new.yaml perf.data case &&
		cmp new.yaml case/extension.yaml && rm new.yaml && exits 0 perfreplay check case
}

keeps_two_builds_of_one_path() {
	record && perfreplay synth two.yaml && mkdir -p symbols/usr/lib/debug &&
		mv symbols/second symbols/usr/lib/debug/first.debug &&
		exits 0 perfreplay import --symfs symbols perf.data case && lacks err differs &&
		has case/expected/symbols.tsv older && has case/expected/symbols.tsv newer
}

# proposes CASE NAMES: the queries that a capture of the corpus gets.
proposes() {
	rm -rf case && exits 0 perfreplay import "$root/corpus/$1/perf.data" case &&
		diff <(echo "$2") <(sed -n 's/^  - name: //p' case/case.yaml | xargs)
}

never_overwrites() {
	record && mkdir case && exits 0 perfreplay import perf.data case && cp -r case moved &&
		fails 2 'never overwrites' perfreplay import --anonymize perf.data case && diff -r case moved
}

leaves_nothing_behind() {
	mkdir clean && fails 2 scenario.yaml perfreplay import scenario.yaml clean/case &&
		mkfifo fifo && fails 2 'not a regular file' timeout 20 perfreplay import fifo clean/case &&
		rmdir clean
}

check 'a case passes after it is moved and its binaries are deleted' survives_a_move
check 'only the symbols that were hit are frozen' freezes_what_was_hit
check 'a file is anonymized' anonymizes format
check 'a big-endian file is anonymized' anonymizes 'byte_order: big' --byte-order big
check 'a stream is anonymized' anonymizes 'pipe: true' --pipe
check 'a compressed file is anonymized' anonymizes compressed2 --compression compressed2 --level 1
check 'a directory is anonymized' anonymizes 'shards: 2' --shards 2 --compression compressed
size=$(printf %02x000000 $((${#tracing} / 2)))
check 'tracing data loses its process names' empties_tracing_data "features: {TRACING_DATA: $tracing}" ''
check 'so does that of a stream' empties_tracing_data "features: {TRACING_DATA: $tracing}"$'\nfile: {pipe: true}' ''
check 'and that inside a record' empties_tracing_data '' "raw: {type: 66, data: $size$tracing},"
check 'and that which is cut short' empties_tracing_data "features: {TRACING_DATA: ${tracing%??}}" ''
check 'a host name that is left gets a note' warns_of_a_host_name_left
check 'a directory is copied as it is' copies_a_directory
check 'a damaged capture becomes a case that passes' keeps_damage
check 'the case gets its own copy of an extension' keeps_the_extension
check 'two builds of one path both keep their symbols' keeps_two_builds_of_one_path
check 'call chains get their queries' proposes chain-recursion 'records symbols threads children chains'
check 'so do memory samples' proposes c2c-false-sharing 'records symbols threads cpus weights memory cache-lines'
check 'and futex calls' proposes futex-pairing 'records symbols threads cpus futex'
check 'a case is never overwritten' never_overwrites
check 'a failure leaves nothing behind' leaves_nothing_behind
finish
