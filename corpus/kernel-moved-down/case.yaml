format: 1
guards: >-
  The kernel is placed by the symbol that its MMAP record names, also when it lay lower than
  kallsyms says.
origin: Written, from scenario.yaml and a typed kallsyms.
queries:
  - name: rows
    run: report -n --show-total-period -s dso,sym
    rows: 2
    facts:
      - {dso: "[kernel.kallsyms]", sym: schedule, samples: 2, period: 203}
      - {dso: "[kernel.kallsyms]", sym: tick, samples: 1, period: 103}
