#!/usr/bin/env bash
# shellcheck disable=SC2317 # `check` calls the functions
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

cat >scenario.yaml <<'END'
format: 1
objects:
  - {name: app, symbols: [main, work]}
  - {kind: kernel, symbols: [schedule]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: main+8, weight: 0x2a}, repeat: 1_000}
  - {sample: {ip: schedule, weight: 7, cpu: {pick: 0..3}}, repeat: 250}
END

check 'the capture and its symbols are written' perfreplay synth scenario.yaml
check 'symbols lie beside the capture' test -f symbols/kallsyms -a -f symbols/usr/bin/app

# compiles_to same|other SCENARIO OPTION...
compiles_to() {
	perfreplay synth "${@:2}" -o other.data || return
	if cmp -s perf.data other.data; then [[ $1 == same ]]; else [[ $1 == other ]]; fi
}
check 'a scenario always gives the same bytes' compiles_to same scenario.yaml
check '--seed changes the picks' compiles_to other scenario.yaml --seed 2
{
	printf '\xef\xbb\xbf# saved elsewhere\r\n\r\n'
	sed 's/0x2a/"0X2A"/; s/1_000/1000/; s/sample/Sample/; s/$/  \r/' scenario.yaml
} >saved.yaml
check 'CRLF, a BOM, quotes and letter case change nothing' compiles_to same saved.yaml

mkdir twin
printf 'format: 1\nbase: ../scenario.yaml\n' >twin/same.yaml
printf 'format: 1\nbase: ../scenario.yaml\nseed: 2\n' >twin/seeded.yaml
printf 'format: 1\nbase: same.yaml\n' >twin/chained.yaml
printf 'format: 1\nbase: absent.yaml\n' >twin/orphan.yaml
check 'a base gives the keys that a scenario lacks' compiles_to same twin/same.yaml
check 'but none that it has' compiles_to other twin/seeded.yaml
check 'a base has no base' fails 2 'chained.yaml:2: .*has a base itself' perfreplay synth twin/chained.yaml
check 'a missing base is named' fails 2 'orphan.yaml:2: .*twin/absent.yaml' perfreplay synth twin/orphan.yaml
check 'a base is not written over' fails 2 'is the input' perfreplay synth twin/same.yaml -o scenario.yaml

overwrites() {
	printf 'format: 1\nbase: scenario.yaml\nfile: {overwrite: {1: [u16: 0x6665]}}\n' >over.yaml &&
		compiles_to other over.yaml && [[ $(head -c 8 other.data) == PefFILE2 ]] &&
		cmp -i 3 perf.data other.data
}
check 'bytes of the finished file can be overwritten' overwrites

names_only() {
	sed 's/name: app,/name: app, stub: false,/' scenario.yaml >real.yaml &&
		compiles_to same real.yaml --symfs real && test -f real/kallsyms -a ! -e real/usr/bin/app
}
check 'an object without a stub still names addresses' names_only

streams() {
	perfreplay synth scenario.yaml --pipe -o pipe.data --symfs elsewhere &&
		perfreplay synth scenario.yaml -o - | cmp - pipe.data && test -f elsewhere/kallsyms
}
check 'standard output gets pipe mode' streams

cp perf.data golden.data
sed 's/main+8/mian+8/' scenario.yaml >typo.yaml
check 'a mistake names its place' fails 2 "typo.yaml:8: .*nearest is 'main'" perfreplay synth typo.yaml
check 'a bad option is named' fails 2 "byte.order.*middle" perfreplay synth scenario.yaml --byte-order middle
check 'a bad seed is named' fails 2 '--seed' perfreplay synth scenario.yaml --seed x
cramped() (
	ulimit -f 16
	perfreplay synth scenario.yaml "$@"
)
check 'a full disk is an error' fails 2 'cannot write perf.data' cramped
check 'for a directory too' fails 2 'cannot write perf.data' cramped --shards 2
check 'failures leave the old capture' cmp perf.data golden.data
check 'and nothing beside it' test "$(echo perf.data*)" = perf.data
check 'the scenario is not written over' fails 2 'is the input' perfreplay synth saved.yaml -o ./saved.yaml

perf_reads() {
	perfreplay synth scenario.yaml -o read.data "$@" &&
		exits 0 env HOME="$scratch" PERF_CONFIG=/dev/null perf report -f -i read.data --stdio \
			--symfs symbols --kallsyms symbols/kallsyms -n -s comm,dso,sym </dev/null &&
		has out '80.00% +1000 +app +app +\[\.\] main' &&
		has out '20.00% +250 +app +\[kernel.kallsyms\] +\[k\] schedule'
}
cat >traced.yaml <<'END'
format: 1
machine: {sockets: [0-1, "2,3"]}
events:
  - name: a:b
    fields: {first: string, n: u16, last: string}
    print: '"<%s %d %s>", __get_str(first), REC->n, __get_str(last)'
records: [sample: {cpu: 2, fields: {first: one, n: 258, last: three}}]
END
perf_reads_strings_and_sockets() {
	local perf=(env HOME="$scratch" PERF_CONFIG=/dev/null perf)
	perfreplay synth traced.yaml -o traced.data &&
		prints '<one 258 three>' "${perf[@]}" script -i traced.data &&
		prints 'CPU 2: Core ID 2, Socket ID 1' "${perf[@]}" report -i traced.data --header-only -I
}
if perf version >/dev/null 2>&1; then
	check 'perf reads strings, print formats and sockets' perf_reads_strings_and_sockets
else
	skip 'perf reads strings, print formats and sockets' 'no perf'
fi
for way in '--byte-order little' '--byte-order big' --pipe '--compression compressed' \
	'--compression compressed --level 3' '--shards 3'; do
	if ! perf version >/dev/null 2>&1; then
		skip "perf reads $way" 'no perf'
	elif [[ $way == --comp* ]] && ! perf version --build-options | grep -q 'zstd.* on '; then
		skip "perf reads $way" 'this perf lacks zstd'
	elif [[ $way == --shards* ]] && ! perf record -h 2>&1 | grep -q -- --threads; then
		skip "perf reads $way" 'this perf lacks directories'
	else
		# shellcheck disable=SC2086
		check "perf reads $way" perf_reads $way
	fi
done
finish
