#!/usr/bin/env bash
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

cat >scenario.yaml <<'EOF'
format: 1
machine: {host: secret-host, release: 6.1.0-secret, command: [perf, record, --, /home/secret/app, secret-argument]}
objects:
  - {path: /home/secret/app, build_id: 00112233445566778899aabbccddeeff00112233,
     symbols: [main, leaf, never_hit, jump_from, jump_to]}
  - {path: /usr/lib/libc.so.6, symbols: [malloc]}
  - {name: code, kind: jit, symbols: [compiled]}
  - {kind: kernel, path: /home/secret/vmlinux, symbols: [first, schedule, next, unrelated, last]}
  - {name: snd, kind: module, symbols: [snd_interrupt]}
threads: [{tid: 5000000, comm: app}]
records:
  - {sample: {cpu: 1, stack: [schedule+4, leaf+4, main+4]}, repeat: 3}
  - sample: {stack: [snd_interrupt+4, malloc+4, compiled+4]}
  - sample: {stack: [leaf], branch_stack: [{from: jump_from, to: jump_to}]}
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
	record && prints secret-host perfreplay import --no-anonymize "${symbols[@]}" perf.data case/ &&
		has out 'perf record -- /home/secret/app' && has out 'path +/home/secret/vmlinux' &&
		has case/.gitattributes '^\* -text$' &&
		lacks err differs && cmp perf.data case/perf.data && rm -r symbols perf.data && mv case moved &&
		exits 0 perfreplay check moved && has moved/expected/symbols.tsv 'snd_interrupt'
}

freezes_what_was_hit() {
	for name in main leaf malloc compiled schedule jump_from jump_to; do
		grep -rqa "$name" moved/symbols || { echo "lost $name" && return 1; }
	done
	! grep -ra -e never_hit -e unrelated moved/symbols
}

copies_a_directory() {
	record --shards 2 && exits 0 perfreplay import --no-anonymize perf.data case && diff -r perf.data case/perf.data
}

keeps_damage() {
	record && truncate -s -400 perf.data && exits 0 perfreplay import --no-anonymize perf.data case &&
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

spares_hidden_files() {
	record && mkdir -p case/.git && fails 2 'never overwrites' perfreplay import perf.data case &&
		test -d case/.git
}

writes_through_a_link() {
	record && ln -s moved case && exits 0 perfreplay import perf.data case &&
		test -L case -a -f moved/case.yaml
}

# readable_files SOURCE_MODE OPTION: counts what others may read in the case.
readable_files() {
	record && chmod "$1" perf.data &&
		(umask 022 && perfreplay import -q "$2" "${symbols[@]}" perf.data case) &&
		find case -perm /077 | wc -l
}

protects_a_verbatim_copy() {
	(($(readable_files 600 --no-anonymize) == 0 && $(readable_files 644 --no-anonymize) > 5 &&
		$(readable_files 600 --anonymize) > 5))
}

# One symbol is hot, and 1,500 have one sample each, from as many threads.
keeps_snapshots_short() {
	cat >wide.yaml <<'END'
format: 1
objects: [{name: app, symbols: [hot, {name: f, count: 1500, label: cold}]}]
threads: [{tid: 100, comm: app, count: 1500, pid: 100}]
records:
  - {sample: {ip: hot, tid: {cycle: 100..1599}}, repeat: 1500}
  - {sample: {ip: {cycle: cold, step: 256}, tid: {cycle: 100..1599}}, repeat: 1500}
END
	record && perfreplay synth wide.yaml -o wide.data &&
		prints 'symbols .*--percent-limit 0.1' perfreplay import --symfs symbols wide.data case &&
		has err 'left out .*-s pid.*too long to review' && has case/expected/symbols.tsv hot &&
		lacks case/expected/symbols.tsv f1 && exits 0 perfreplay check --engine hash case
}

leaves_nothing_behind() {
	mkdir clean && fails 2 scenario.yaml perfreplay import scenario.yaml clean/case &&
		mkfifo fifo && fails 2 'not a regular file' timeout 20 perfreplay import fifo clean/case &&
		rmdir clean
}

check 'a case passes after it is moved and its binaries are deleted' survives_a_move
check 'only the symbols that were hit are frozen' freezes_what_was_hit
check 'a directory is copied as it is' copies_a_directory
check 'a damaged capture becomes a case that passes' keeps_damage
check 'the case gets its own copy of an extension' keeps_the_extension
check 'two builds of one path both keep their symbols' keeps_two_builds_of_one_path
check 'call chains get their queries' proposes chain-recursion 'records symbols threads children chains'
check 'so do memory samples' proposes c2c-false-sharing 'records symbols threads cpus weights memory cache-lines'
check 'and futex calls' proposes futex-pairing 'records symbols threads cpus futex'
check 'a case is never overwritten' never_overwrites
check 'nor is a folder that has only hidden files' spares_hidden_files
check 'a link is written through' writes_through_a_link
check 'a copy that is not anonymized is no more readable than its source' protects_a_verbatim_copy
check 'a query with too many rows is narrowed, or left out' keeps_snapshots_short
check 'a failure leaves nothing behind' leaves_nothing_behind
finish
