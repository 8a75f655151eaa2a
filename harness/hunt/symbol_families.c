/* Families for where symbols come from: real ELF files and kallsyms. */
#include "hunt/family_parts.h"

/* clang-format off */
/* Real ELF files: aliases, sizes of 0, gaps, mangled names, segments, a PLT, debug files and lines. */
static const struct rule binaries[] = {
	{ "scenario",
	  HEAD "objects:\n"
	  "  - {name: real, path: /scenario/real, start: @placed_start, offset: 0, size: 0x5000<|, build_id: <07|07|07|08>000000>}\n"
	  THREADS "files:\n"
	  "  - {path: scenario/real, $shape, $tables<|, imports: [puts, <_Z3getv|read>, exit]>@debug_link@source}\n"
	  "<@debug_file>"
	  "records:\n$records" },
	{ "file", "" },
	{ "placed_start", "0x400000|0x555555554000|0x7f0000001000" },
	{ "placed_kind", "|, pie: true|, pie: true" },
	{ "gap", "0x1000|0x200000" },
	{ "shape", "build_id: 7, gap: @gap@placed_kind@class" },
	{ "class", "||||, narrow: true<|, machine: 3|, machine: 40>|<, big_endian: true|, machine: <183|243>>" },
	{ "class_source", "|||, $source_lines||" },
	{ "source", "@class_source" },
	{ "source_lines",
	  "lines: [{at: 0x1100, line: <1..9>}, {at: 0x1120, line: <10..99>, file: 2}, {at: 0x1140, line: <1..300>}, {at: 0x1190, line: <1..9>}], "
	  "inlines: [{name: inner, at: 0x1120, size: <16|32>, line: <1..9>}]" },
	{ "tables", "symtab: [$symbols]|symtab: [$symbols], dynsym: [$symbols]|dynsym: [$symbols]" },
	{ "debug_link", "|||, debug_link: real.debug|" },
	{ "debug_file",
	  "|||  - {path: scenario/<|.debug/>real.debug, $shape, symtab: [$symbols]}\n|"
	  "  - {path: usr/lib/debug/<scenario/real|scenario/real.debug|.build-id/07/000000.debug>, $shape, symtab: [$symbols]}\n" },
	{ "symbols", "<6..20*$symbol, >" },
	{ "symbol", "{name: $name, at: 0x$spot, size: <0|16|16|32|32|17|64>, binding: <global|global|local|weak><||||, type: <label|object|ifunc>>}" },
	{ "spot", "11<0..9>0|11<0..4>0|11<0..4>0|<20|40|44><0..3>0|<11<0..9>0|11<0..9>1>" },
	{ "name",
	  "<|_|__><f|go|run|longer_name><0..9>|<|_|__><f|go|run><0..9>|<<SyS_|compat_SyS_|sys_>read|\"`$<x|d|t.1>\">|"
	  "<_ZN2ns3Box3getEi|_Z3addIiET_S0_S0_|_ZN4core3fmt5write17h@hashE|camlList__map_<100..999>|\"memcpy`@`@V_2\">" },
	{ "hash", "5c1d9e07a3b35f21|5c1d9e07a3b35f21|0123456789abcdef" },
	{ "records", "<20..50*  - $record\n>" },
	{ "address", "real+0x<11<0..9>|11<0..9>|11<0..4>|10<0..3>|<20|40|44><0..3>|1<2|f>f><0|0|8|f>" },
	{ "record", "sample: {$period, @chained}" },
	{ "chained", "ip: $address|ip: $address|stack: [$address, $address]" },
	{ "value_symbols", "f1,go2,run3|sys_read" },
	{ "value_dsos", "real" },
	{ "query", "script -F ip,sym,symoff,dso<||,dsoff|,srcline>|report -n -s <sym|dso,sym|sym,symbol_size,dso_size|symoff|sym,srcline|srcfile>|<script|report> --no-demangle" },
	{ 0 },
};

/* kallsyms as kernels write it, a kernel that has moved, modules, guests and generated code. */
static const struct rule kernels[] = {
	{ "scenario",
	  HEAD "objects:\n"
	  "  - {kind: kernel, start: 0xffffffff@moved, size: 0x4000, stub: false}\n"
	  "  - {name: snd-hda, kind: module, start: 0xffffffffc0000000, size: 0x2000, stub: false<|, path: /lib/modules/snd-hda.ko<.xz|.gz>>}\n"
	  "  - {name: ext4, kind: module, start: 0xffffffffc0002000, size: 0x2000, stub: false}\n"
	  THREADS "files:\n"
	  "  - {path: kallsyms, text: [ffffffff81000000 T _text, ffffffff81000000 T _stext, <6..16*$line, >"
	  "ffffffff81003000 T _etext, <2..8*$module_line, >]}\n"
	  "records:\n  - sample: {ip: kernel+0x1000, period: 1}\n$records" },
	{ "file", "|||$storage" },
	{ "moved", "81000000|81000000|9a200000|80e00000" },
	{ "line", "ffffffff81001<0..9>00 <T|T|t|t|W|w|D|d|B|b|R|A> <|_|__|SyS_|sys_><f|go|longer_name><0..9>" },
	{ "module_line", "\"ffffffffc000<0<0..3>00 <t|T|d> probe<0..9>\\t[snd_hda]|2<0..3>00 <t|T> write<0..9>\\t[ext4]>\"" },
	{ "records", "<15..40*  - $record\n>" },
	{ "address",
	  "kernel+0x1<0..9><00|08|ff>|kernel+0x1<0..9><00|08|ff>|kernel+0x<0010|2fff|3000|3fff|4000>|"
	  "0xffffffffc000<0|0|2|2|1|3><0..4><00|08|ff>|0xffffffffa0000<0..2><00|10>" },
	{ "record", "$sample|$sample|$sample|$sample|$sample|<$sample|$generated>" },
	{ "generated", "ksymbol: {start: 0xffffffffa0000<0..2>00, size: <16|17|256>, kind: <1|2>, flags: <0|0|1>, name: bpf_prog_<1..3>}" },
	{ "sample", "sample: {$period, tid: <5000001|0>, @chained<||||||, mode: <guest_kernel|guest_user|hypervisor|user>>}" },
	{ "chained", "ip: $address|ip: $address|stack: [$address, $address]" },
	{ "query", "script -F ip,sym,symoff,dso|report -n --show-cpu-utilization -s <sym|dso,sym|dso,sym,symbol_size>" },
	{ 0 },
};

/* A kernel's own ELF file, at the address that it was linked for or at another. */
static const struct rule images[] = {
	{ "scenario",
	  HEAD "objects: [{kind: kernel, start: 0xffffffff@moved, size: 0x4000, stub: false}]\n" THREADS
	  "files:\n  - {path: vmlinux, base: 0xffffffff80ffef00, symtab: [{name: _text, at: 0x1100, type: label}, <4..12*$symbol, >]}\n"
	  "records:\n<8..20*  - sample: {$period, ip: kernel+0x<<0..9>|<0..9>|2f<0..3>><0|8|f>}\n>" },
	{ "file", "" },
	{ "moved", "81000000|9a200000" },
	{ "symbol", "{name: <|_|__><f|go><0..9>, at: 0x<11<1..9>|11<1..9>|40<0..3>>0, size: <0|16|32>, binding: <global|local|weak>}" },
	{ "query", "script -F ip,sym,symoff,dso|report -n -s dso,sym" },
	{ 0 },
};

/*
 * Stack dumps. One entry of .eh_frame says that each frame is a word and the return address.
 * libunwind finds it only through .eh_frame_hdr.
 */
static const struct rule dumps[] = {
	{ "scenario",
	  HEAD "objects: [{name: app, path: /scenario/app, start: 0x400000, offset: 0, size: 0x3000}]\n" THREADS
	  "files:\n  - {path: scenario/app, pie: true, symtab: [{name: main, at: 0x1100, size: 32}, {name: work, at: 0x1120, size: 32}, "
	  "{name: parse, at: 0x1140, size: 32}]<|, $source_lines>, frames: \""
	  "14000000" "00000000" "017a5200" "017810" "011b" "0c0710" "9001" "0000"
	  "14000000" "1c000000" "e0ecffff" "60000000" "0000000000000000" "00000000\", "
	  "frame_index: \"011b033b" "fcfdffff" "01000000" "00ebffff" "18feffff\"}\n"
	  "records:\n<3..10*  - $record\n>" },
	{ "file", "|||round_every: <2..5>|compression: compressed" },
	{ "events", "[{name: cycles, sample_regs_user: 0xff0fff, sample_stack_user: 104, flags: [exclude_callchain_user]}]" },
	{ "record",
	  "sample: {$period, ip: $!leaf, callchain: [], regs_user: {abi: 2, values: [<7..7*0, >0x7ffc0000, $=leaf, <11..11*0, >]}, "
	  "stack_user: {data: \"<6..6*0000000000000000<08|20|28|40|48>11400000000000>0000000000000000\"@extent}}" },
	{ "extent", "|, used: <96|96|48|32|16|8>" },
	{ "source_lines",
	  "lines: [{at: 0x1100, line: <1..9>}, {at: 0x1124, line: <10..99>, file: 2}, {at: 0x1130, line: <1..300>}], "
	  "inlines: [{name: inner, at: 0x1124, size: 12, line: <1..9>}]" },
	{ "leaf", "0x4011<08|28|48>" },
	{ "query", "script -F ip,sym,symoff|report<| --no-children><| --max-stack <1..4>>" },
	{ 0 },
};

const struct family symbol_families[] = {
	{ "binaries", binaries, .extra_turns = 4 }, { "kernels", kernels, .extra_turns = 2 },
	{ "images", images }, { "dumps", dumps, .extra_turns = 1 }, { 0 },
};
/* clang-format on */
