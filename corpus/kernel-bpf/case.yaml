format: 1
guards: >-
  Code that the kernel makes has its name from when it is registered until it is unregistered.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n --show-total-period -s dso,sym
    rows: 10
    facts:
      - {dso: "[kernel.kallsyms]", sym: schedule, samples: 2, period: 214}
      - {dso: "[unknown]", sym: "0xffffffffa0000008", samples: 1, period: 102}
      - {dso: bpf_prog_6deef7357e7b4530_filter, sym: bpf_prog_6deef7357e7b4530_filter, samples: 2, period: 207}
      - {dso: "[unknown]", sym: "0xffffffffa0000100", samples: 1, period: 105}
      - {dso: bpf_prog_a04f5eef06a7f555_probe, sym: bpf_prog_a04f5eef06a7f555_probe, samples: 2, period: 214}
      - {dso: "[unknown]", sym: "0xffffffffa0000010", samples: 1, period: 107}
      - {dso: bpf_prog_0123456789abcdef_reused, sym: bpf_prog_0123456789abcdef_reused, samples: 1, period: 109}
      - {dso: "[unknown]", sym: "0xffffffffa0000040", samples: 1, period: 110}
      - {dso: bpf_trampoline_42, sym: bpf_trampoline_42, samples: 1, period: 111}
      - {dso: ftrace_trampoline, sym: ftrace_trampoline, samples: 1, period: 112}
  - name: records
    perf: script -F ip,sym,symoff --show-bpf-events --show-text-poke-events
    lines:
      - 'PERF_RECORD_KSYMBOL addr ffffffffa0000000 len 256 type 1 flags 0x0 name bpf_prog_6deef7357e7b4530_filter'
      - 'PERF_RECORD_BPF_EVENT type 1, flags 0, id 7'
      - 'ffffffffa00000ff bpf_prog_6deef7357e7b4530_filter+0xff'
      - 'PERF_RECORD_KSYMBOL addr ffffffffa0000000 len 256 type 1 flags 0x1 name bpf_prog_6deef7357e7b4530_filter'
      - 'PERF_RECORD_BPF_EVENT type 2, flags 0, id 7'
      - 'ffffffffa0000010 [unknown]'
      - 'ffffffffa0000010 bpf_prog_0123456789abcdef_reused+0x10'
      - 'PERF_RECORD_TEXT_POKE ffffffffa0002000'
      - 'New bytes: 90 90 90 90'
