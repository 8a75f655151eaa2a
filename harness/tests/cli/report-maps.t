#!/usr/bin/env bash
# shellcheck disable=SC2317 # `check` calls the functions
# The rarer kinds of map and of sample.
# shellcheck source=harness/tests/support/report.sh
source "$(dirname "$0")/../support/report.sh"

compile kernel <<'END'
format: 1
objects:
  - {kind: kernel, symbols: [schedule]}
  - {name: a, kind: module, path: /lib/modules/snd-hda.ko.xz, size: 0x1000}
  - {name: b, kind: module, path: "[nf-nat]", size: 0x1000}
threads: [{tid: 1, comm: app}]
records:
  - sample: {ip: schedule}
  - {sample: {ip: a+8}, repeat: 2}
  - {sample: {ip: b+8}, repeat: 3}
  - ksymbol: {start: 0xffffffffa0000000, size: 64, kind: 1, name: bpf_prog_filter}
  - {sample: {ip: 0xffffffffa0000008}, repeat: 4}
  - ksymbol: {start: 0xffffffffa0000000, size: 64, kind: 1, name: bpf_prog_filter, flags: 1}
  - {sample: {ip: 0xffffffffa0000008}, repeat: 5}
END
shows 'modules, and a BPF program for as long as it is loaded' kernel -q -F sample,dso,sym <<'END'
             5  [unknown]          [k] 0xffffffffa0000008
             4  bpf_prog_filter    [k] bpf_prog_filter
             3  [nf-nat]           [k] 0x0000000000000008
             2  [snd_hda]          [k] 0x0000000000000008
             1  [kernel.kallsyms]  [k] schedule
END

compile user <<'END'
format: 1
objects:
  - {name: app, symbols: [main], build_id: 0102030405060708090a0b0c0d0e0f1011121314, mapped: false}
threads: [{tid: 5000000, comm: app}]
records:
  - mmap2: {object: app, build_id: 0102030405060708090a0b0c0d0e0f1011121314}
  - mmap2: {start: 0x10000, size: 0x1000, offset: 0x5000, path: "[vdso]", prot: read|exec}
  - mmap2: {start: 0x20000, size: 0x1000, path: "/dev/zero (deleted)", prot: read}
  - mmap2: {start: 0x30000, size: 0x1000, path: /huge, prot: read|exec, flags: 0x40000}
  - sample: {ip: main}
  - {sample: {ip: 0x10001}, repeat: 2}
  - {sample: {ip: 0x20002}, repeat: 3}
  - {sample: {ip: 0x30003}, repeat: 4}
END
shows 'a build id, the vDSO, and anonymous memory' user -q -F sample,dso,sym <<'END'
             4  [JIT] tid 5000000  [.] 0x0000000000030003
             3  zero (deleted)     [.] 0x0000000000020002
             2  [vdso]             [.] 0x0000000000000001
             1  app                [.] main
END

# pid and tid 2, a period of 500, and a chain of three words.
compile off-cpu <<'END'
format: 1
events: [{name: offcpu-time, type: 1, config: 10, sample_type: [ip, tid, time, callchain, raw]}]
objects: [{name: app, start: 0x400000, symbols: [main, wait]}]
threads: [{tid: 1, comm: other}, {tid: 2, comm: sleeper}]
records:
  - sample:
      ip: 1
      raw: "0200000002000000f401000000000000030000000000000000feffffffffffff0001400000000000080040000000000000000000"
END
shows 'an off-CPU sample is the one inside its raw field' off-cpu --format folded <<<'sleeper;main;wait 500'

compile lbr <<'END'
format: 1
events: [{name: cycles, branch_sample_type: [user, call_stack]}]
objects: [{name: app, symbols: [main, save]}, {kind: kernel, symbols: [entry, vfs_write]}]
threads: [{tid: 1, comm: app}]
records:
  - sample: {stack: [vfs_write, entry+8, save+4], branch_stack: [{from: main+8, to: save}]}
END
shows 'an LBR call stack keeps the kernel frames and the user leaf' lbr --format folded \
	<<<'app;main;save;entry;vfs_write 1'

compile dumps <<'END'
format: 1
records: [sample: {ip: 1, aux: "0000000000000000"}]
END
not_decoded() {
	prints '^ +1$' report dumps -F sample && has err 'hardware trace.*not decoded'
}
check 'hardware trace is passed over, with a note' not_decoded
finish
