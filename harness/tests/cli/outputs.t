#!/usr/bin/env bash
# No command destroys what it did not write, and each reads the capture that was meant (docs/limits.md).
# shellcheck disable=SC2317 # `check` calls the functions
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

# scenario FUNCTION SAMPLES [LINE]
scenario() {
	printf '%s\n' 'format: 1' 'threads: [{tid: 100, comm: app}]' "${3-}" \
		"objects: [{name: app, symbols: [$1]}, {kind: kernel, symbols: [k$1]}]" \
		"records: [{sample: {ip: $1}, repeat: $2}]"
}
scenario one 1 >one.yaml
scenario two 2 >two.yaml
scenario real 3 'machine: {host: server, release: 6.1.0}' >real.yaml
mkdir made
perfreplay synth real.yaml -o made/file && perfreplay synth real.yaml --shards 2 -o made/folder
cp made/file recording && cp -r made/folder threads # copies have no stamp

# fresh COMMAND...: runs in a new folder, beside the files above.
fresh() (
	cd "$(mktemp -d -p "$scratch")" && "$@"
)
synth() { perfreplay synth "../$1.yaml" "${@:2}"; }
holds() { [[ $(perfreplay report -q -F sample -i "$1" | xargs) == "$2" ]]; }
nothing_kept() { ! find . -name '*.old*' | grep .; }

again() {
	synth one "$@" && synth two "$@" && synth one --shards 3 && synth two --shards 1 &&
		holds perf.data 2 && has symbols/kallsyms ktwo && nothing_kept
}
check 'synth replaces its own capture and symbols' fresh again
check 'and its own directory' fresh again --shards 2
checked_out() {
	mkdir first && synth one "$@" -o first/perf.data && cp -r first/* . && synth two "$@" &&
		holds perf.data 2 && [[ $(find . -name '*.old*') == ./symbols/kallsyms.old ]]
}
check 'in a copy, it keeps only what it cannot tell from a real file' fresh checked_out
check 'in pipe mode too' fresh checked_out --pipe

keeps_recordings() {
	cp ../recording perf.data && echo older >perf.data.old &&
		fails 0 'kept as perf.data.old.2' synth one && synth two && holds perf.data 2 &&
		cmp ../recording perf.data.old.2 && has perf.data.old older &&
		cat ../recording >perf.data && synth one --shards 2 && cmp ../recording perf.data.old.3
}
check 'a recording is kept, and so is an older one' fresh keeps_recordings
keeps_threads() {
	cp -r ../threads perf.data && synth one --shards 2 -o perf.data/ &&
		diff -r ../threads perf.data.old && [[ -d symbols ]]
}
check 'a recorded directory is kept' fresh keeps_threads
no_capture() {
	synth one --shards 2 -o folder && mkdir -p "$(dirname "folder/$1")" && echo x >"folder/$1" &&
		fails 2 'is not a capture' synth two --shards 2 -o folder && has "folder/$1" x
}
for name in .git/HEAD .hidden data.csv data.7/a data; do
	check "a folder with $name is left alone" fresh no_capture "$name"
done
check 'so is one that gets the symbols' fresh \
	fails 2 'is not a capture' synth one --shards 2 -o folder --symfs folder/symbols

# real_file PATH COMMAND...: the command puts it in the symbols folder, after a first run.
real_file() {
	synth one && rm "symbols/$1" && "${@:2}" "symbols/$1" && cp -r symbols before &&
		fails 2 "symbols/$1" synth two && diff -r before symbols && holds perf.data 1
}
echo 'ffffffff81000000 t local' >kallsyms
check 'a real binary among the symbols' fresh real_file usr/bin/app cp "$BASH"
check 'a link to one' fresh real_file usr/bin/app ln -s "$scratch/recording"
check 'a real kallsyms' fresh real_file kallsyms cp ../kallsyms

through_links() {
	mkdir far && ln -s far/new link && ln -s link chain && synth one -o chain && synth two -o chain &&
		holds far/new 2 && synth one --shards 2 -o chain && holds far/new 1 && [[ -L link && -L chain ]] &&
		ln -s loop loop && fails 2 'levels of symbolic links' synth one -o loop
}
check 'links are written through' fresh through_links
to_streams() {
	synth two -o file && ln -s /proc/self/fd/1 stdout && synth two -o stdout | cmp - file &&
		echo first >log && perfreplay dump file -o stdout >>log && has log '^first' && has log ^format &&
		perfreplay dump file -o /dev/fd/3 3>>log && [[ $(grep -c ^format log) == 2 ]] &&
		mkfifo fifo && { synth two -o fifo & } && cmp fifo file && wait $! && [[ -p fifo && -L stdout ]]
}
check 'so are open files and FIFOs' fresh to_streams
own_input() {
	synth one && ln -s perf.data link && fails 2 'is the input' perfreplay dump -o link &&
		fails 2 'is the input' perfreplay dump - -o link <perf.data &&
		fails 2 'is the input' perfreplay dump ../threads -o ../threads/data.0 &&
		echo 'format: 1' >new.yaml && fails 2 'is the input' synth one --extend new.yaml -o new.yaml
}
check 'an input is never the output' fresh own_input
edited_dump() {
	synth one && chmod 600 perf.data && perfreplay dump -o s.yaml && synth two &&
		perfreplay dump -o s.yaml && nothing_kept && [[ $(stat -c %a s.yaml perf.data | xargs) == '600 600' ]] &&
		echo '# mine' >>s.yaml && perfreplay dump -o s.yaml && has s.yaml.old mine
}
check 'dump keeps the mode of its source, and an edited dump' fresh edited_dump
private_scenario() {
	cp ../one.yaml . && chmod 400 one.yaml && perfreplay synth one.yaml &&
		[[ $(stat -c %a perf.data symbols/kallsyms | xargs) == '600 600' ]]
}
check 'synth keeps the mode of its source too' fresh private_scenario

bench() { perfreplay bench replay --samples 10 --rounds 1 --engine hash "$@"; }
bench_outputs() {
	echo mine >index.html && bench -o . && bench -o . && has index.html.old mine && rm index.html.old &&
		nothing_kept && prints '^\{' bench -o - && lacks out ^workload && [[ ! -e - && ! -e results ]] &&
		touch results && fails 2 'Not a directory' bench && lacks err '1/1'
}
check 'bench keeps a foreign page, prints with -o -, and checks its folder first' fresh bench_outputs

piped() { "${@:2}" < <(cat "$1"); }
from_pipe() {
	synth one && synth two --pipe -o two.data &&
		prints '^ +2$' piped two.data perfreplay report -q -F sample &&
		prints '^ +3$' piped ../recording perfreplay report -q -F sample &&
		prints '^ +1$' piped two.data perfreplay report -q -F sample -i perf.data &&
		prints 'pipe: true' piped two.data perfreplay dump &&
		prints ': valid' piped two.data perfreplay validate -q &&
		fails 2 'empty.* -i' piped /dev/null perfreplay report
}
check 'a pipe on standard input is the capture' fresh from_pipe
check 'one that must be stored goes under TMPDIR' \
	fails 2 'temporary file: No such' piped recording env TMPDIR=absent perfreplay report
finish
