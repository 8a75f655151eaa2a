#!/usr/bin/env bash
# What import and shrink keep, and what they must not. All that is private has "secret" in it.
# shellcheck source=harness/tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

hex() {
	printf %b "$1" | od -An -v -tx1 | tr -d ' \n'
}

bytes=$(hex 'secret!!') word=0x2121746572636573
cat >everything.yaml <<END
format: 1
machine: {host: secret-db.example, release: 6.1.0-secret, perf_version: 6.1.secret,
          cpu_description: secret-db's CPU,
          command: [perf, record, --, /home/secretary/long-program, --token=xyz-secretword]}
features: {200: {text: secret}, BPF_BTF: $bytes, CLOCKID: 0100000000000000$bytes,
           NUMA_TOPOLOGY: ff000000$bytes}
events: [{name: on-secret-db, sample_regs_user: 1, sample_regs_intr: 1, sample_stack_user: 8,
          sig_data: $word}]
objects:
  - {path: /home/secretary/long-program, build_id: 00112233445566778899aabbccddeeff00112233,
     symbols: [main, leaf, {name: _Z14join_secret_dbv, label: join}]}
  - {path: /usr/lib/libc.so.6, symbols: [malloc]}
  - {path: /usr/lib/debug/home/secretary/twin.so, symbols: [one]}
  - {name: twin, path: /opt/top secret/twin.so, symbols: [other]}
  - {path: "/memfd:xyz-secretword (deleted)", symbols: [in_memory]}
  - {name: code, kind: jit,
     symbols: [{name: "py::pay:/srv/secret/a/pay.py", label: a}, {name: "py::pay:/srv/secret/b/pay.py", label: b},
               {name: "JS:~f ../secret/app.js:1", label: c}, {name: "RegExp:secretword", label: d},
               {name: "Ljava/lang/Long;::parse", label: e}]}
  - {kind: kernel, path: /boot/vmlinux-6.1.0-secret, symbols: [first, schedule, last]}
  - {path: /lib/modules/6.1.0-secret/secret-db.ko, kind: module, symbols: [interrupt]}
threads: [{tid: 100, comm: long-program}, {tid: 101, pid: 100, comm: SECRET-DB.exampl},
          {tid: 102, pid: 100, comm: "t xyz-secretwor"}, {tid: 103, pid: 100, comm: /home/secretary}]
records:
  - cgroup: {cgroup: 7, path: /user.slice/secret}
  - mmap2: {start: 0x10000000, size: 0x1000, path: "[anon:dex from /data/secret/base.apk]"}
  - comm: {tid: 7, pid: 7, name: surplus, surplus: $bytes$bytes}
  - raw: {type: 67, misc: 0x8002, data: ffffffff11111111$bytes${bytes}040000002f61000000000000$(hex 'secret!\0')00000000}
  - comm: {tid: 8, pid: 8, name: a, padding: $(hex '\0secret')}
  - text_poke: {address: 1, old_size: 4, new_size: 4, data: $bytes}
  - bpf_metadata: {data: $bytes}
  - thread_map: {count: 1, data: 0100000000000000$(hex 'secret-db\0secret')}
  - auxtrace: {payload: $bytes}
  - raw: {type: 32770, data: $bytes}
  - {sample: {tid: {cycle: 100..103}, stack: [schedule+4, leaf+4, join, main+4]}, repeat: 10}
  - sample: {stack: [interrupt+4, malloc+4, one, other, in_memory, a, b, c, d, e]}
  - {sample: {stack: [leaf, $word, 0x746572636573, main]}, repeat: 2}
  - sample: {stack: [0x1234, 0x1234, 0x74657263657321]}
  - sample: {stack: [schedule, USER_DEFERRED, 7]}
  - callchain_deferred: {cookie: 7, callchain: [leaf, $word]}
  - sample: {stack: [leaf], raw: 00000000$bytes, aux: $bytes, surplus: $bytes, addr: $word,
             stack_user: {data: $bytes, used: 8}, regs_user: {abi: 2, values: [$word]},
             regs_intr: {abi: 2, values: [$word]}}
END
symbols=(--symfs symbols --kallsyms symbols/kallsyms)

# tells_nothing PATH: in its names, its bytes, or the records that it has compressed.
tells_nothing() {
	local capture=$1
	[[ -f $1/case.yaml ]] && capture=$1/perf.data
	perfreplay dump -i "$capture" >dumped
	has dumped 'sample|raw' && ! grep -rai -e secret -e 736563726574 -e 746572636573 "$1" dumped &&
		! find "$1" | grep -i secret
}

# imports SCENARIO OPTION...: the options are synth's.
imports() {
	rm -rf case perf.data symbols && perfreplay synth "$@" && mkdir -p symbols &&
		touch symbols/kallsyms && exits 0 perfreplay import "${symbols[@]}" perf.data case &&
		lacks err differs && tells_nothing case && exits 0 perfreplay check --engine hash case
}

# anonymizes FORM OPTION...: what `dump` shows of the stored capture matches FORM.
anonymizes() {
	imports everything.yaml "${@:2}" && has dumped "$1" && has dumped /anonymous/./long-program
}

keeps_names() {
	local name
	for name in 'libc.so.6	.*malloc' 'twin.so	.*one' 'twin.so	.*other' 'join_x+_x[0-9]\(\)' \
		'py::pay:/anonymous/[0-9]+/pay.py' 'JS:~f anonymous/[0-9]+/app.js:1' \
		'Ljava/lang/Long;::parse' 'kernel.vmlinux.*schedule' interrupt 0x0+1234; do
		has case/expected/children.tsv "$name" || return
	done
	has dumped '"/usr/lib/libc.so.6"' && has case/expected/threads.tsv '100	long-program'
}

# numbers FOLDER QUERY...: the first three figures of each row.
numbers() {
	perfreplay report -i "$1/perf.data" --symfs "$1/symbols" --kallsyms "$1/symbols/kallsyms" \
		--format tsv "${@:2}" | cut -f 2-4 | tr -cd '0-9.\t\n' | sort
}

keeps_numbers() {
	diff <(numbers . -n -g none --children -s comm,dso,sym) <(numbers case -n -g none --children -s comm,dso,sym) &&
		(($(numbers case -n -g none --children -s comm,dso,sym | wc -l) > 20)) &&
		diff -I 'stats:' <(perfreplay report --stat -i perf.data) <(perfreplay report --stat -i case/perf.data)
}

spares_words_that_hold_a_short_host_name() {
	cat >short.yaml <<'END'
format: 1
machine: {host: vm}
objects: [{name: app, symbols: [vm_normal_page]}]
threads: [{tid: 100, comm: "ssh vm"}]
records: [sample: {ip: vm_normal_page}]
END
	imports short.yaml && has case/expected/symbols.tsv 'ssh x1	app	.*vm_normal_page'
}

filters_tracepoints() {
	cat >traced.yaml <<END
format: 1
machine: {host: secret-db}
events:
  - {name: "sched:sched_wakeup", label: wake, fields: {comm: text16, pid: s32, filename: text16}}
  - {name: "probe_app:login", label: login, fields: {password: text16, head: u32, tail: u32}}
  - {name: "syscalls:sys_enter_futex", label: enter}
  - {name: "syscalls:sys_exit_futex", label: leave}
records:
  - sample: {event: wake, fields: {comm: on secret-db, pid: 0x7654321, filename: secret}}
  - sample: {event: login, fields: {password: secret, head: 0x72636573, tail: 0x7465}}
  - sample: {event: enter, fields: {uaddr: 0x55b14e6dd080, op: 0x80, uaddr2: 0x746572636573}}
  - sample: {event: leave, after: 340, fields: {ret: $word}}
END
	imports traced.yaml "$@" && has case/perf.data 'on xxxxxx-x1' && has dumped 21436507 &&
		has case/expected/futex.tsv '0x55b14e6dd080	1	340'
}

blanks_unknown_fields() {
	printf 'format: 1\nsample_fields: [{name: new, bit: 40, size: 16, before: callchain}]\n' >new.yaml
	printf 'format: 1\nrecords: [sample: {stack: [1], new: [%s, %s]}]\n' "$1" $word >unknown.yaml
	imports unknown.yaml --extend new.yaml
}

keeps_what_an_extension_declares() {
	blanks_unknown_fields 4242 && exits 0 perfreplay import --extend new.yaml perf.data declared &&
		tells_nothing declared &&
		prints 4242 perfreplay report -i declared/perf.data --extend new.yaml -g none -s new
}

leaves_a_short_sample_malformed() {
	printf 'format: 1\nrecords: [sample: {stack: [1]}, sample: {stack: [%s, 2], shorten: 8}]\n' $word >cut.yaml
	imports cut.yaml && has case/expected/symbols.tsv '100.00	1	'
}

# simpleperf's features 128 and 129: the symbol "work" of /data/secret/app, and an event's name.
keeps_what_simpleperf_stored() {
	cat >phone.yaml <<END
format: 1
objects: [{path: /data/secret/app, start: 0x400000, size: 0x1000, offset: 0, build_id: 11223344}]
threads: [{tid: 100, comm: app}]
features:
  EVENT_DESC: none
  128: "32000000$(hex '/data/secret/app\0')02000000000040000000000001000000000540000000000040000000$(hex 'work\0')"
  129: "$(hex 'event_type_info\0cpu-cycles,0,0\0product_props\0secret\0')"
records: [sample: {ip: 0x400510}]
END
	imports phone.yaml && has case/expected/symbols.tsv '^cpu-cycles	.*work'
}

# Tracing data: one format, then the symbols, the printk formats and the command lines.
tracing=$(hex '\x17\x08Dtracing0.6\0')000800100000$(hex 'header_page\0')0000000000000000
tracing+=$(hex 'header_event\0')00000000000000000000000001000000$(hex 's\0')01000000
tracing+=0700000000000000$(hex 'format!')06000000$(hex secret)06000000$(hex secret)
tracing+=1000000000000000$(hex '1 secret-daemon\n')
size=$(printf %02x000000 $((${#tracing} / 2)))

# empties_tracing_data LINE RECORD: these two put the data into a scenario.
empties_tracing_data() {
	printf 'format: 1\n%s\nrecords: [%s sample: {ip: 1}]\n' "$1" "$2" >traced.yaml &&
		imports traced.yaml && has perf.data 'format!.*secret' && has case/perf.data 'format!'
}

shrinks() {
	rm -rf perf.data && perfreplay synth everything.yaml &&
		exits 0 perfreplay shrink -- sh -c '! perfreplay dump -i {} | grep -q "regs_intr: {abi: 2"' &&
		tells_nothing shrunk.data
}

cat >program.c <<'END'
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <time.h>

int main(int count, char **words)
{
	char copies[64][64];

	prctl(PR_SET_NAME, words[count - 1]);
	while (clock() < CLOCKS_PER_SEC / 10) {
		for (int i = 0; i < 64; i++)
			strncpy(copies[i], getenv("TOKEN"), sizeof(copies[i]) - 1);
#ifdef __x86_64__
		/* As optimized code may: the token in a register, and the frame pointer aimed at it. */
		__asm__ volatile("xchg %0, %%rbp; mov (%%rbp), %%rdx; mov $99999, %%ecx\n"
				 "1: dec %%ecx; jnz 1b; xchg %0, %%rbp"
				 : : "S"(copies), "m"(copies) : "rcx", "rdx");
#endif
	}
	return 0;
}
END
token=Zq7hunter2-Kx9Wv4TokenJm3Rt8Yb5Ln
export HOME=$scratch/home/wilhelmina

record() {
	TOKEN=$token perf record -q -e cpu-clock:u -c 2000000 -o real.data "$@" -- "$HOME/program" "$token"
}

# Any eight bytes of the token, also as the hex of a word; the home folder; the host name.
list_secrets() {
	local i host
	for ((i = 0; i + 8 <= ${#token}; i++)); do
		echo "${token:i:8}"
		printf %s "${token:i:8}" | od -An -tx8 | tr -d ' '
	done
	echo wilhelmina
	host=$(uname -n)
	# A shorter one occurs by chance.
	[[ ${#host} -lt 8 || $host == localhost* ]] || echo "$host"
}

# hides_a_real_token OPTION...: the options are perf record's.
hides_a_real_token() {
	list_secrets >secrets && rm -rf real real.data small.data && record "$@" &&
		grep -qaF "${token:8:8}" real.data && exits 0 perfreplay import real.data real &&
		lacks err differs && has real/expected/symbols.tsv 'program	.*main' &&
		exits 0 perfreplay check --engine hash real &&
		exits 0 perfreplay shrink -i real.data -o small.data -- \
			sh -c '! perfreplay dump -i {} | grep -q "^  - sample"' &&
		! grep -raFlf secrets real small.data && ! find real | grep -Ff secrets &&
		prints 'hostname : anonymous' perf report -i real/perf.data --stdio --header &&
		prints 'hostname : anonymous' perf report -i small.data --stdio --header
}

check 'a big-endian file is anonymized' anonymizes 'byte_order: big' --byte-order big
check 'a stream is anonymized' anonymizes 'pipe: true' --pipe
check 'a compressed file is anonymized' anonymizes compressed2 --compression compressed2 --level 1
check 'a directory is anonymized' anonymizes 'shards: 2' --shards 2 --compression compressed
check 'a file is anonymized' anonymizes format
check 'files and symbols keep their names' keeps_names
check 'tables keep their numbers' keeps_numbers
check 'a short host name is hidden only as a word' spares_words_that_hold_a_short_host_name
check 'tracepoints keep only what describes the kernel' filters_tracepoints
check 'so do those of a stream' filters_tracepoints --pipe
check 'an unknown sample field is blanked' blanks_unknown_fields $word
check 'a declared one keeps what reports group by' keeps_what_an_extension_declares
check 'a sample that is cut short is still not counted' leaves_a_short_sample_malformed
check 'simpleperf keeps its symbols and the names of its events' keeps_what_simpleperf_stored
check 'tracing data loses its process names' empties_tracing_data "features: {TRACING_DATA: $tracing}" ''
check 'so does that of a stream' empties_tracing_data "features: {TRACING_DATA: $tracing}"$'\nfile: {pipe: true}' ''
check 'and that inside a record' empties_tracing_data '' "raw: {type: 66, data: $size$tracing},"
check 'and that which is cut short' empties_tracing_data "features: {TRACING_DATA: ${tracing%??}}" ''
check 'a shrunk capture is anonymized' shrinks

mkdir -p "$HOME" && "${CC:-cc}" -O1 -fomit-frame-pointer -o "$HOME/program" program.c || exit
for options in '-g' '--call-graph dwarf' '-I'; do
	name="a real recording with $options loses the program's token"
	read -ra words <<<"$options"
	if record "${words[@]}" >/dev/null 2>&1; then
		check "$name" hides_a_real_token "${words[@]}"
	else
		skip "$name" 'perf cannot record here'
	fi
done
finish
