format: 1
guards: >-
  A kernel whose addresses were hidden from the recorder is mapped everywhere, and is not moved.
origin: Written, from scenario.yaml and a typed kallsyms.
queries:
  - name: rows
    run: report -n --show-total-period -s dso,sym
    rows: 2
    facts:
      - {dso: "[kernel.kallsyms]", sym: schedule, samples: 2, period: 203}
      - {dso: "[kernel.kallsyms]", sym: tick, samples: 1, period: 103}
