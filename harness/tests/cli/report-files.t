#!/usr/bin/env bash
# shellcheck disable=SC2317 # `check` calls the functions
# Which file a mapping's names come from: replaced binaries, containers, the vdso, simpleperf.
# shellcheck source=harness/tests/support/report.sh
source "$(dirname "$0")/../support/report.sh"
export HOME=$scratch

# two_files CASE LATER_IDENTITY [RECORD...]: the build id and the symbols are the later file's.
two_files() {
	local map='start: 0x400000, size: 0x1000, offset: 0x1000, path: /usr/bin/app, prot: read|exec'
	compile "$1" <<END
format: 1
events: [{name: cycles, sample_type: [ip, tid, time, period, callchain]}]
objects: [{path: /usr/bin/app, build_id: "2222222222222222222222222222222222222222", symbols: [second], mapped: false}]
threads: [{tid: 100, comm: old}, {tid: 200, comm: new}]
records:
  - mmap2: {tid: 100, $map, inode: 11, generation: 1}
  - {sample: {tid: 100, ip: 0x400008, callchain: [0x400008]}, repeat: 3}
  - mmap2: {tid: 200, $map, $2}
  - {sample: {tid: 200, ip: 0x400008, callchain: [0x400008]}, repeat: 5}
  ${3:+- mmap2: {tid: 100, $map, $3\}}
END
}
flat=(--no-children -g none -F 'sample,comm,sym')
unnamed='[.] 0x0000000000001008'

two_files replaced 'inode: 12'
rows 'a replaced binary does not get the names of its successor' \
	"5,new,[.] second / 3,old,$unnamed" replaced "${flat[@]}"
check 'and a note names its path' fails 0 'no symbols for one of the files .* /usr/bin/app' \
	report replaced
names_once() {
	exits 0 report replaced -q --children -g none -s comm,sym && has out 'new.*second' &&
		lacks out 'old.*second'
}
check 'nor do its call chains, which are named before the successor is known' names_once
two_files overlapping 'inode: 12'
cat >>overlapping/scenario.yaml <<<'  - sample: {tid: 100, ip: 0x400008, callchain: [0x400008]}'
forgets_names() {
	perfreplay synth overlapping/scenario.yaml -o overlapping/perf.data &&
		exits 0 perfreplay script -i overlapping/perf.data --symfs overlapping/symbols -G -F comm,ip,sym &&
		has out 'new.*second' && tail -n 1 out >last && has last 'old.*\[unknown\]'
}
check 'script drops the names once it has met the successor' forgets_names
two_files reused 'inode: 11, generation: 2'
rows 'a reused inode is another file' "5,new,[.] second / 3,old,$unnamed" reused "${flat[@]}"
two_files together 'inode: 12' 'inode: 11, generation: 1'
rows 'of two files in use at once, neither is guessed' "5,new,$unnamed / 3,old,$unnamed" \
	together "${flat[@]}"
two_files same 'inode: 11, generation: 0, minor: 5'
rows 'records of one file may differ in device and lack the generation' '8,[.] second' \
	same --no-children -g none -F sample,sym
two_files running 'inode: 11, generation: 0'
check 'the call chains of one file merge, with or without its generation' \
	prints '^8 second$' report running -q --no-children -g folded,count -s sym

compile vdso <<'END'
format: 1
machine: {arch: x86_64}
objects:
  - {path: "[vdso32]", build_id: "3232", mapped: false}
  - {path: "[vdso]", build_id: "6464", mapped: false}
  - {name: a, path: /.debug/.build-id/32/32/vdso, build_id: "3232", offset: 0, symbols: [vsyscall], mapped: false}
  - {name: b, path: /.debug/.build-id/64/64/vdso, build_id: "6464", offset: 0, symbols: [gettime], mapped: false}
threads: [{tid: 100, comm: app}, {tid: 200, comm: app}]
records:
  - mmap2: {tid: 100, start: 0xf7f00000, size: 0x1000, path: "[vdso]", prot: read|exec}
  - mmap2: {tid: 200, start: 0x7ffff7f00000, size: 0x1000, path: "[vdso]", prot: read|exec}
  - {sample: {tid: 100, ip: 0xf7f00008}, repeat: 2}
  - sample: {tid: 200, ip: 0x7ffff7f00008}
END
rows 'a 32-bit process has its own vdso' '2,[vdso32],[.] vsyscall / 1,[vdso],[.] gettime' \
	vdso -F sample,dso,sym

hex() { printf %b "$1" | od -An -v -tx1 | tr -d ' \n'; }
# sized HEX: with its length before it, as a u32.
sized() { printf '%02x000000%s' $((${#1} / 2)) "$1"; }
# field TAG HEX: a protocol buffer's field of bytes.
field() { printf '%s%02x%s' "$1" $((${#2} / 2)) "$2"; }
# simpleperf CASE FEATURE
simpleperf() {
	compile "$1" <<END
format: 1
events: [{name: unnamed, type: 2, config: 203}]
objects: [{kind: kernel}, {path: /data/app, start: 0x700000, size: 0x1000, offset: 0x1000}]
threads: [{tid: 100, comm: app}]
features: {EVENT_DESC: none, 129: $(hex 'clockid\0perf\0event_type_info\0pmu/a=1,b=2/,2,203\0'), $2}
records:
  - {sample: {ip: 0x700510}, repeat: 3}
  - {sample: {ip: 0x700540}, repeat: 2}
  - sample: {ip: 0xffffffff81001008}
END
}
stored() {
	exits 0 perfreplay report -i "$1/perf.data" -t, -F sample,sym && has out "event 'pmu/a=1,b=2/'" &&
		has out '3 *,\[\.\] App\.work' && has out '2 *,\[\.\] 0x0*1540' && has out '1 *,\[k\] idle'
}
# The code is linked at 0x402000, and its one symbol has 0x40 bytes at 0x402500.
kernel=$(sized "$(hex '[kernel.kallsyms]\0')0000000000000000000000000100000000100081ffffffff10000000$(hex 'idle\0')")
app="$(hex '/data/app\0')02000000002040000000000001000000002540000000000040000000$(hex 'camlApp__work\0')"
simpleperf oldest "128: $kernel$(sized "$app")"
check "simpleperf's event names and symbol tables" stored oldest
simpleperf offset "128: $kernel$(sized "${app}0010000000000000")"
check 'with the offset of the code' stored offset
kernel=$(field 0a "$(hex '[kernel.kallsyms]')")$(field 22 "0880a08088f8ffffffff011010$(field 1a "$(hex idle)")")
app=$(field 0a "$(hex /data/app)")10021880c08002$(field 22 "0880ca80021040$(field 1a "$(hex camlApp__work)")")3203088020
simpleperf protobuf "132: $(sized "$kernel")$(sized "$app")"
check 'in protocol buffers' stored protobuf
simpleperf cut "132: $(sized "$kernel")$(sized "${app%??????????????}")"
check 'a malformed table is reported' fails 0 'symbol tables are malformed after the first 1' \
	perfreplay report -i cut/perf.data

# A process runs in its own mount and pid namespaces, where app/ and /tmp hold other files.
contained() {
	local pid inode status=0
	mkdir app inside &&
		echo 'int on_host(void) { return 1; }' | cc -xc -shared -nostdlib -o app/lib.so - &&
		echo 'int inside(void) { return 2; }' | cc -xc -shared -nostdlib -o inside/lib.so - &&
		mkfifo ready hold || return
	# shellcheck disable=SC2016 # for the inner shell
	unshare -Urmpf sh -c 'mount -t tmpfs none /tmp && mkdir -p "$0/app" &&
		mount -t tmpfs none "$0/app" && cp inside/lib.so "$0/app" &&
		echo "5000 10 jitted" >/tmp/jit && ln -s /tmp/jit /tmp/perf-1.map && stat -c %i "$0/app/lib.so" &&
		exec cat' "$scratch" >ready <hold &
	exec 3<ready 4>hold
	read -r inode <&3 && read -r pid _ < <(cat "/proc/$!/task/$!/children" && echo) &&
		names_inside "$pid" "$inode" || status=1
	exec 3<&- 4>&-
	wait
	return $status
}
names_inside() {
	local map="start: 0x400000, size: 0x100000, offset: 0, path: $scratch/app/lib.so, prot: read|exec"
	local ip=$((0x400000 + 0x$(nm app/lib.so | awk '$3 == "on_host" { print $1 }')))
	compile container <<END || return
format: 1
machine: {host: "$(uname -n)", release: "$(uname -r)"}
threads: [{tid: $1, comm: guest}, {tid: $$, comm: host}]
records:
  - mmap2: {tid: $1, $map, inode: $2}
  - mmap2: {tid: $1, start: 0x5000, size: 0x1000, path: //anon, prot: read|exec}
  - mmap2: {tid: $$, $map, inode: $(stat -c %i app/lib.so)}
  - {sample: {tid: $1, ip: $ip}, repeat: 3}
  - {sample: {tid: $1, ip: 0x5008}, repeat: 2}
  - sample: {tid: $$, ip: $ip}
END
	exits 0 perfreplay report -i container/perf.data -F comm,sym && has out 'guest .* inside' &&
		has out 'guest .* jitted' && has out 'host .* on_host'
}
name="a running container's files and JIT map are its own"
if unshare -Urmpf mount -t tmpfs none /tmp 2>/dev/null; then
	check "$name" contained
else
	skip "$name" 'needs user namespaces'
fi
finish
