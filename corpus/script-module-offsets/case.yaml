format: 1
guards: dsoff gives a module's path, and the offsets in modules and generated code.
origin: Written, from scenario.yaml.
queries:
  - name: offsets
    perf: script -F ip,sym,dsoff
    lines: ["spin ([kernel.kallsyms])", probe (/lib/modules/snd.ko+0x2), bpf_prog_1 (bpf_prog_1+0x4)]
