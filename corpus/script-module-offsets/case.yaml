format: 1
guards: dsoff gives a module's path, and the offsets in modules and BPF programs, which have no build ids.
origin: Written, from scenario.yaml.
queries:
  - name: offsets
    perf: script -F ip,sym,dsoff
    lines:
      - spin ([kernel.kallsyms])
      - probe (/lib/modules/snd.ko+0x2)
      - bpf_prog_1 (bpf_prog_1+0x4)
      - trampoline (trampoline)
  - name: modes
    perf: script -F misc,ip
    lines: [K ffffffff81001000, KUH 1000]
  - name: hits
    perf: buildid-list -H
    lines: ["[kernel.kallsyms]"]
    absent: [bpf_prog_1]
