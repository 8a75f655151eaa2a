format: 1
guards: >-
  Each CPU's copy of the system call entry, which page table isolation maps elsewhere, is the
  kernel's own code.
origin: Written, from scenario.yaml and a typed kallsyms.
queries:
  - name: rows
    run: report -n --show-total-period -s dso,sym
    rows: 2
    facts:
      - {dso: "[kernel.kallsyms]", sym: schedule, samples: 1, period: 101}
      - {dso: "[kernel.kallsyms]", sym: entry_SYSCALL_64_trampoline, samples: 2, period: 205}
