#!/usr/bin/env bash
# shellcheck disable=SC2317 # `check` calls the functions
# Links a glibc program with each linker, and holds the names in its PLT against the disassembly.
# shellcheck source=harness/tests/support/report.sh
source "$(dirname "$0")/../support/report.sh"

cat >app.c <<'END'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static int plain(void) { return 1; }
static int (*choose(void))(void) { return plain; }
int chosen(void) __attribute__((ifunc("choose")));
int (*volatile taken)(const char *);
int main(int count, char **words)
{
	taken = puts; /* called and taken, so its slot may go in .plt.got */
	memmove(words[0], words[1], strlen(words[1]));
	printf("%d %ld\n", strcmp(words[0], words[1]), strtol(words[0], NULL, count));
	return puts(getenv(words[0])) + chosen();
}
END

# For each instruction of the PLT that has a name: its address, 1 if it is a slot's jump, and the
# names that are right. objdump names no IFUNC's slot: those are the symbols at its resolver.
# mold gives slots symbols of their own, which are right too. mold 2 puts an IFUNC's name there as well.
expected_names() {
	awk 'function bare(hex) { sub(/^0*/, "", hex); return hex }
	FILENAME == "symbols" { aliases[bare($1)] = aliases[bare($1)] " " $3 "@plt" }
	FILENAME == "symbols" { names[bare($1)] = names[bare($1)] " " $3 }
	FILENAME == "symbols" && $3 ~ /[$]plt/ { own[bare($1)] = 1 }
	FILENAME == "relocations" && $3 ~ /IRELATIVE/ { target[bare($1)] = aliases[$4] }
	FILENAME == "relocations" && $3 ~ /JUMP_SLOT|GLOB_DAT/ { sub(/@.*/, "", $5); target[bare($1)] = $5 "@plt" }
	FILENAME != "code" { next }
	/^Disassembly/ { in_plt = $4 ~ /plt/; label = "" }
	/^[0-9a-f]+ </ {
		jumps = 0
		label = $2 ~ /^<[.*]|-0x|^<_PROC/ ? "" : substr($2, 2, length($2) - 3) (own[bare($1)] ? names[bare($1)] : "")
	}
	in_plt && /^ +[0-9a-f]+:/ {
		got = match($0, /(jmp +\*|mov ).*# [0-9a-f]+/) ? substr($0, index($0, "# ") + 2) : ""
		sub(/ .*/, "", got)
		if (got in target && jumps++) label = "" # a slot without a label has begun
		if (label != "" || got in target)
			print substr($1, 1, length($1) - 1), got in target, label != "" ? label : target[got]
	}' symbols relocations code
}

# Each instruction is sampled by a thread of its own, so that it gets a row of its own.
scenario() {
	echo 'format: 1'
	echo 'records:'
	readelf -lW app | awk '$1 == "LOAD" && / E / {
		print "  - mmap2: {pid: 1, tid: 1, start: " $3 ", size: " $6 ", offset: " $2 ", path: /app, prot: read|exec}" }'
	awk '{ print "  - sample: {pid: 1, tid: " NR ", ip: 0x" $1 "}" }' expected
}

slots_match() {
	nm app >symbols && readelf -rW app >relocations &&
		objdump -d --no-show-raw-insn -j .plt -j .plt.sec -j .plt.got -j .iplt app >code &&
		expected_names >expected && scenario | compile linked && cp app linked/symbols &&
		exits 0 report linked -q -F pid,sym || return
	awk 'FILENAME == "out" { shown[$1 + 0] = $NF; next }
	{ slots += $2 }
	!index($0 " ", " " shown[FNR] " ") || shown[FNR] == "" { print "got " shown[FNR] " for " $0; wrong++ }
	END { print slots >"slots"; exit wrong || slots < 5 }' out expected
}

# links LINKER KIND OPTION...
links() {
	local name="$1, $2: every PLT slot has the name in the disassembly"

	if ! { cc -fuse-ld="$1" "${@:3}" app.o -o app && [[ $(uname -m) == x86_64 ]]; } 2>/dev/null; then
		skip "$name" 'needs x86-64, and a linker that can link this'
		return
	fi
	echo 0 >slots
	check "$name" slots_match
	echo "# $1, $2: $(<slots) slots"
}

cc -fPIE -fno-builtin -fcf-protection -c app.c 2>/dev/null
for linker in bfd gold lld mold; do
	links $linker dynamic -pie
	links $linker 'dynamic, at a fixed address' -no-pie -Wl,-z,now
	links $linker static -static
done
links bfd 'with landing pads' -pie -Wl,-z,ibtplt
links lld 'with landing pads' -pie -Wl,-z,force-ibt
links lld 'with retpolines' -pie -Wl,-z,retpolineplt
links bfd 'static and position-independent' -static-pie
finish
