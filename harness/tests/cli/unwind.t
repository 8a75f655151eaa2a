#!/usr/bin/env bash
# shellcheck disable=SC2317 # `check` calls the functions
# Builds one program in many ways. It prints its own stacks, whose frames and lines are known.
# shellcheck source=harness/tests/support/report.sh
source "$(dirname "$0")/../support/report.sh"

source=$root/corpus/real-unwind/program.c
inlined='leaf;stir (inlined);mix (inlined)'
all_stacks="app;_start;main;above_bare;bare;below_bare;$inlined 1
app;_start;main;aligned;$inlined 1
app;_start;main;descend;descend;descend;descend;$inlined 1
app;_start;main;finish;$inlined 1
app;_start;main;interrupted;restore;handler;$inlined 1
app;_start;main;$inlined 1"

# build CASE COMPILER OPTION...: the program as /bin/app among the case's symbols, and its capture.
build() {
	local app=$1/symbols/bin/app arch=x86_64 mask=0xff0fff runner=()
	[[ $* == *-m32* ]] && mask=0x1ff
	[[ $* == *aarch64* ]] && arch=aarch64 mask=0x1ffffffff runner=(qemu-aarch64)
	mkdir -p "${app%/*}" && (cd "${app%/*}" && "$2" -O2 -g -static -nostdlib -fno-pie -no-pie -w \
		-fno-stack-protector -fno-optimize-sibling-calls -Wl,--eh-frame-hdr,--build-id \
		"${@:3}" "$source" -o app) && "${runner[@]}" "$app" >records || return
	read -r offset start < <(readelf -lW "$app" | awk '$1 == "LOAD" && / E / { print $2, $3 }')
	cat - records <<END | compile "$1"
format: 1
machine: {arch: $arch}
events: [{name: cycles, sample_regs_user: $mask, sample_stack_user: 8192,
          sample_type: [ip, tid, time, callchain, regs_user, stack_user]}]
objects: [{path: /bin/app, start: $start, offset: $offset, size: 0x2000}]
threads: [{tid: 100, comm: app}]
records:
END
}

# has_stacks CASE STACKS OPTION...: where the signal interrupts depends on the compiler.
has_stacks() {
	exits 0 report "$1" --format folded "${@:3}" && diff -u <(sort <<<"$2") <(sed 's/call_kernel (inlined);//' out | sort)
}

line_of() {
	echo "program.c:$(grep -n "/\* $1 \*/" "$source" | cut -d: -f1)"
}

is_whole() {
	has_stacks "$1" "${2:-$all_stacks}" && lacks err . &&
		prints "main $(line_of 'calls leaf');leaf $(line_of 'calls stir');stir $(line_of 'calls mix') .inlined.;mix " \
			report "$1" --format folded -g address &&
		prints "100.00% +$(line_of sampled) +program.c" report "$1" --no-children -g none -s srcline,srcfile
}

# unwinds NAME TOOLS COMPILER OPTION...: builds the case `app`, with `after` run on the program.
unwinds() {
	# shellcheck disable=SC2086 # a list
	if hash $2 "$3" 2>/dev/null; then
		check "$1" builds_whole "${@:3}"
	else
		skip "$1" "it needs $3 $2"
	fi
}
builds_whole() {
	rm -rf app && build app "$@" && (cd app/symbols/bin && ${after:-true}) && is_whole app "${stacks-}"
}

move_debug_info() {
	objcopy --only-keep-debug --compress-debug-sections app "$1" && strip app
}
by_link() {
	move_debug_info app.debug && objcopy --add-gnu-debuglink=app.debug app
}
by_build_id() {
	local id
	id=../usr/lib/debug/.build-id/$(readelf -n app | sed -n 's|.*Build ID: \(..\)|\1/|p')
	mkdir -p "${id%/*}" && move_debug_info "$id.debug"
}
by_dwz() {
	cp app twin && dwz -m ../shared.debug -M /shared.debug app twin && readelf -S app | grep -q debugalt
}

if [[ $(uname -m) != x86_64 ]]; then
	skip 'unwinding' 'the programs are built on x86-64'
	finish
	exit
fi
unwinds 'gcc -O2' '' gcc
unwinds 'gcc -O0' '' gcc -O0
unwinds 'clang, and lld, whose offsets are not its addresses' ld.lld clang -fuse-ld=lld
unwinds 'a signal frame that tables describe' '' gcc -DSIGNAL_TABLES
unwinds 'DWARF 4' '' gcc -gdwarf-4
unwinds 'compressed sections' '' gcc -gz=zlib
unwinds 'sections compressed in the old way' '' gcc -gz=zlib-gnu
if objcopy --help | grep -q zstd; then
	after='objcopy --compress-debug-sections=zstd app' unwinds 'sections compressed by zstd' '' gcc
else
	skip 'sections compressed by zstd' 'objcopy cannot write them'
fi
unwinds 'a split unit' '' gcc -gsplit-dwarf
unwinds 'a split unit of DWARF 4' '' gcc -gsplit-dwarf -gdwarf-4
unwinds 'only .debug_frame' '' gcc -fno-asynchronous-unwind-tables -fno-dwarf2-cfi-asm
after=by_link unwinds 'a debug link' '' gcc
after=by_build_id unwinds '.debug_frame in a debug file, by build id' '' gcc \
	-fno-asynchronous-unwind-tables -fno-dwarf2-cfi-asm
after=by_dwz unwinds 'a file that dwz has made' dwz gcc
if [[ -f app/symbols/shared.debug ]]; then
	rm app/symbols/shared.debug
	check 'without that file there are no lines, and a note' eval \
		'prints "leaf\+[0-9]+" report app -s srcline && has err "needs /shared.debug, which is missing"'
fi
stacks=$(grep -v handler <<<"$all_stacks") unwinds 'i386' '' gcc -m32
unwinds 'aarch64' qemu-aarch64 aarch64-linux-gnu-gcc
unwinds 'aarch64 with signed return addresses' qemu-aarch64 aarch64-linux-gnu-gcc -mbranch-protection=pac-ret

build plain gcc
check '--no-inline' has_stacks plain "${all_stacks//"$inlined"/leaf}" --no-inline
check '--max-stack counts real frames from the leaf, and says so' eval \
	'prints "^app;descend;leaf;stir" report plain --format folded --max-stack 2 && has err "6 of 6 stacks ended early: 6 at --max-stack"'
rows 'an inlined function has children, and no samples' \
	'100.00%,100.00%,[.] leaf / 100.00%,0.00%,[.] _start / 100.00%,0.00%,[.] main / 100.00%,0.00%,[.] mix (inlined) / 100.00%,0.00%,[.] stir (inlined)' \
	plain -s sym -g none --percent-limit 50
check 'a line of a recursive function counts once for a sample' eval \
	'exits 0 report plain -s sym,srcline -g none && has out "16.67%.*descend" && lacks out "(33|50|66).*%.*descend"'
check '--full-source-path' prints "$source:[0-9]+" report plain -s srcline --full-source-path

build stripped gcc && strip stripped/symbols/bin/app
check 'without a symbol, the link-time address stands for the line' \
	prints ' app\[4[0-9a-f]{5}\]' report stripped --no-children -g none -s srcline

# variant CASE SED_SCRIPT: `plain`, with its scenario edited.
variant() {
	sed -E "$2" plain/scenario.yaml | compile "$1" && cp -r plain/symbols "$1"
}
variant short 's/(data: ".{16}).*"/\1"/'
check 'a short copy of the stack is counted, in the summary too' eval \
	'prints "\"stacks_copy_ended\": *6" report short --format json && has err "6 at the end of their copy"'
variant missing 's|/bin/app|/bin/gone|'
check 'a missing binary gives no frames' eval \
	'exits 0 report missing -s dso && lacks out "[-]{3}" && has err "6 in a binary that is missing"'
variant foreign 's/x86_64/riscv64/'
refuses 'stack dumps of riscv64 cannot be unwound' foreign
check 'its flat report needs no unwinding' prints '100.00%.*leaf' report foreign --no-children -g none
bare=0x$(nm plain/symbols/bin/app | awk '$3 == "bare" { print $1 }')
variant circle "/regs_user: [{]/s/[{].*/{values: [0, 0, 0, 0, 0, 0, 0x7000, 0x7000, $bare$(printf ', 0%.0s' {1..11})]}/
	/stack_user: [{]/s/[{].*/{data: [0x7000, $((bare + 1)), 0, 0, 0, 0]}/"
check 'a frame pointer that points at itself ends the walk' eval \
	'has_stacks circle "app;bare;bare 6" && has err "6 in code without tables or frame pointers"'
variant stray "/regs_user: [{]/s/[{].*/{values: [0, 0, 0, 0, 0, 0, 0x7000, 0x7000, $bare$(printf ', 0%.0s' {1..11})]}/
	/stack_user: [{]/s/[{].*/{data: [0x7010, 0x6666, 0, $((bare + 1)), 0, 0]}/"
check 'a caller outside all maps is a frame, and the walk goes on but is not whole' eval \
	'has_stacks stray "app;bare;0x6665;bare 6" && has err "6 in code without tables or frame pointers"'
variant unmapped 's/start: 0x0*40/start: 0x50/'
check 'a sample outside all maps has no frames' eval \
	'exits 0 report unmapped -s dso && lacks out "[-]{3}" && has err "6 in a binary that is missing"'

# The program stands in for a kernel that ran 0x1000000 above where it was linked.
has_kernel_lines() {
	mkdir -p kernel/symbols && gcc -O2 -g -static -nostdlib -fno-pie -no-pie -fno-stack-protector \
		-mcmodel=kernel -DSPIN -Wl,-Ttext=0xffffffff80000000,--defsym=_text=leaf "$source" \
		-o kernel/symbols/vmlinux && compile kernel <<'END' &&
format: 1
objects: [{kind: kernel}]
records: [sample: {stack: [0xffffffff81000000]}]
END
		prints 'leaf program.c:[0-9]+;stir program.c:[0-9]+ .inlined.;mix ' perfreplay report \
			-i kernel/perf.data --symfs kernel/symbols --format folded -g srcline
}
check 'a vmlinux has lines and inlined frames' has_kernel_lines

# has_module_lines COMPILER PATH COMMAND...: the command makes PATH from m.ko. Both functions lie at
# 0 in their sections, as does one that is not loaded with the text.
has_module_lines() {
	rm -rf module && mkdir -p module/symbols && cat >module/m.c <<'END' &&
#define IN(name) __attribute__((section(name), aligned(256)))
static inline int twice(int x) { __asm__ volatile("nop" : "+r"(x)); return 2 * x; }
IN(".init.text") int start(int x) { return x - 1; }
IN(".text") int hot(int x) { return x + 1; }
IN(".text.unlikely") int cold(int x) { return twice(x); }
END
		(cd module/symbols && "$1" -O2 -g -fcf-protection=none -c ../m.c -o m.ko && "${@:3}") &&
		compile module <<END && has_stacks module $'app;hot m.c:4 1\napp;cold m.c:5;twice m.c:2 (inlined) 1' -g srcline
format: 1
objects: [{kind: module, name: m, path: $2, start: 0xffffffffc0000000}]
threads: [{tid: 100, comm: app}]
records: [sample: {stack: [0xffffffffc0000000]}, sample: {stack: [0xffffffffc0000100]}]
END
}
move_module_debug_info() {
	mkdir -p usr/lib/debug && objcopy --only-keep-debug --compress-debug-sections m.ko usr/lib/debug/m.ko.debug &&
		strip -g m.ko
}
check 'so has a module' has_module_lines gcc /m.ko true
check 'and a compressed one' has_module_lines gcc /m.ko.gz gzip m.ko
if hash zstd 2>/dev/null; then
	check 'by zstd too' has_module_lines gcc /m.ko.zst zstd -q --rm m.ko
else
	skip 'by zstd too' 'it needs zstd'
fi
check 'and one with a debug file' has_module_lines gcc /m.ko move_module_debug_info
if hash aarch64-linux-gnu-gcc 2>/dev/null; then
	check 'and one for aarch64' has_module_lines aarch64-linux-gnu-gcc /m.ko true
else
	skip 'and one for aarch64' 'it needs aarch64-linux-gnu-gcc'
fi

imports() {
	exits 0 perfreplay import --symfs plain/symbols "$@" plain/perf.data imported && lacks err differs &&
		exits 0 perfreplay check imported && is_whole imported &&
		exits 0 perfreplay dump imported/perf.data && lacks out 'stack_user: \{data' && rm -r imported
}
check 'import stores the chains, the lines and the inlined frames, and no stack' imports
check 'so does --no-anonymize' imports --no-anonymize

# shrinks_to_frames CASE OPTION...: the failure needs callers that only unwinding finds.
shrinks_to_frames() {
	prints ' [12] of 6 samples' perfreplay shrink -i "$1/perf.data" -o small.data "${@:2}" &&
		exits 0 perfreplay dump small.data && lacks out 'stack_user: \{data'
}
check 'so does shrink, if the failure needs them' shrinks_to_frames plain --symfs plain/symbols \
	--engine "$build/plugins/misorders.so" --run 'report --children -g none -s sym'
variant installed "s|/bin/app|$PWD/plain/symbols/bin/app|"
check "for a command, it unwinds with this host's binaries" shrinks_to_frames installed -- \
	sh -c '! perfreplay report -i {} --format folded --no-inline | grep -Eq "(;.*){7}"'
finish
