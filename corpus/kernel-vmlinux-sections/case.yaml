format: 1
guards: Symbols outside a vmlinux's .text are the kernel's, like the others.
origin: Written, from scenario.yaml and files.yaml.
queries:
  - name: rows
    run: report --show-total-period -s dso,sym
    facts:
      - {dso: "[kernel.kallsyms]", sym: plain, period: 1}
      - {dso: "[kernel.kallsyms]", sym: hot, period: 2}
