#!/usr/bin/env bash
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

cat >scenario.yaml <<'EOF'
format: 1
objects: [{name: app, symbols: [main, needle]}, {name: unused}]
threads: [{tid: 100, comm: app}]
records:
  - {sample: {ip: main, cpu: {cycle: 0..1}}, repeat: 700}
  - sample: {ip: needle}
  - {sample: {ip: main, cpu: {cycle: 0..1}}, repeat: 300}
EOF
# Fails with 7 while the needle is there, and in another way once its map is gone.
cat >seek <<'EOF'
#!/bin/sh
case $(perfreplay report --input "${1#--in=}" --symfs symbols -s sym) in
*needle*) exit 7 ;;
*0x*) exit 8 ;;
esac
EOF
chmod +x seek

# finds_the_needle FORM OPTION...: what `dump` shows of the result matches FORM.
finds_the_needle() {
	rm -rf shrunk.data perf.data && perfreplay synth scenario.yaml "${@:2}" &&
		prints ' 1 of 1001 samples' perfreplay shrink -- ./seek '--in={}' &&
		has out 'still fails: exited with status 7' && exits 7 ./seek shrunk.data &&
		prints "$1" perfreplay dump -i shrunk.data && lacks out unused
}

# shrinks_an_engine PLUGIN PATTERN
shrinks_an_engine() {
	prints ' [0-2] of 1001 samples' perfreplay shrink -o small.data --engine "$build/plugins/$1.so" \
		--run 'report -n -s cpu' && has out "$2" && exits 0 perfreplay report -i small.data
}

# Without the case's symbols the filter would leave no row to drop.
takes_a_case_with_its_symbols() {
	prints ' [12] of 1430 samples' perfreplay shrink -i "$root/corpus/weight-313x32/" -o small.data \
		--engine "$build/plugins/drops-row.so" --run 'report -s sym -U -S lockref_get_not_zero'
}

sed 's|name: app|path: /home/alice/app|' scenario.yaml >private.yaml

refuses_what_anonymizing_mends() {
	perfreplay synth private.yaml -o private.data && rm -f small.data &&
		fails 2 'not once it is anonymized.*--no-anonymize' \
			perfreplay shrink -i private.data -o small.data -- ./seek {} && test ! -e small.data
}

keeps_everything_privately() {
	chmod 600 private.data &&
		exits 0 perfreplay shrink --no-anonymize -i private.data -o small.data -- ./seek {} &&
		has small.data /home/alice/app && [[ $(stat -c %a small.data) == 600 ]]
}

renames_the_symbols_that_a_failure_needs() {
	local failure=(--engine "$build/plugins/drops-row.so" --run 'report -s sym -U -S needle')
	prints 'renamed symbols, in small.data.symbols' perfreplay shrink -i private.data -o small.data "${failure[@]}" &&
		! grep -r alice small.data small.data.symbols &&
		prints 'main|needle' perfreplay report -i small.data --symfs small.data.symbols &&
		exits 0 perfreplay shrink -i private.data -o small.data "${failure[@]}" && test ! -e small.data.symbols.old
}

writes_to_standard_output() {
	exits 0 perfreplay shrink -o - -- ./seek {} && has err 'still fails' && mv out piped.data &&
		exits 7 ./seek piped.data && cmp piped.data shrunk.data
}

reads_a_pipe() {
	perfreplay synth private.yaml -o - | exits 0 perfreplay shrink --no-anonymize -o small.data -- ./seek {} &&
		has small.data /home/alice/app && true | fails 2 'name a file with -i' perfreplay shrink -- ./seek {}
}

keeps_a_recording_in_its_way() {
	cp perf.data recording.data && exits 0 perfreplay shrink -o recording.data -- ./seek {} &&
		cmp perf.data recording.data.old && exits 0 perfreplay shrink -o recording.data -- ./seek {} &&
		test ! -e recording.data.old.2
}

spares_the_files_of_its_case() {
	cp -r "$root/corpus/weight-313x32" case &&
		fails 2 'is the input' perfreplay shrink -i case -o case/case.yaml -- false {}
}

reports_a_bad_output_first() {
	fails 2 'No such file' perfreplay shrink -o missing/out.data -- sh -c 'touch started; false' {} &&
		test ! -e started
}

refuses_what_a_copy_mends() {
	head -c 3000 perf.data >cut.data &&
		fails 2 'a valid copy of its records does not' perfreplay shrink -i cut.data -- perfreplay report -i {}
}

check 'a stream stays a stream' finds_the_needle 'pipe: true' --pipe
check 'a directory stays a directory' finds_the_needle 'shards: ' --shards 2 --compression compressed
check 'a command goes on failing in the same way' finds_the_needle format
check 'an engine goes on differing' shrinks_an_engine drops-row 'only in reference|reference [0-9]'
check 'an engine goes on crashing' shrinks_an_engine crashes 'still fails: (crashed|exited)'
check 'a case is shrunk with its symbols' takes_a_case_with_its_symbols
check 'engines that agree are refused' fails 2 'does not fail' perfreplay shrink --engine hash --engine sorted
check 'a failure that a copy mends is refused' refuses_what_a_copy_mends
check 'so is one that anonymizing mends' refuses_what_anonymizing_mends
check 'a result with everything in it is no more readable than its source' keeps_everything_privately
check 'symbols under a private path are renamed with it' renames_the_symbols_that_a_failure_needs
check 'the result can go to standard output' writes_to_standard_output
check 'a pipe on standard input is the capture' reads_a_pipe
check 'a file that shrink did not write is kept' keeps_a_recording_in_its_way
check 'a place that cannot be written is reported before any try' reports_a_bad_output_first
check 'the input is not replaced' fails 2 'is the input' perfreplay shrink -o ./perf.data -- false {}
check 'nor is any file of a case' spares_the_files_of_its_case
check 'something must fail' fails 2 'say what fails' perfreplay shrink
check 'a command must name the capture' fails 2 'name the capture' perfreplay shrink -- false
check 'a command excludes readers' fails 2 'not both' perfreplay shrink --engine hash -- false {}
finish
