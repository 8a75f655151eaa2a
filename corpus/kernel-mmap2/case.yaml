format: 1
guards: The kernel may be announced by an MMAP2 record with a build id.
origin: Written, from scenario.yaml and a typed kallsyms.
queries:
  - name: rows
    run: report -n --show-total-period -s dso,sym
    known: {mapped-build-id: [5.10]}
    rows: 2
    facts:
      - {dso: "[kernel.kallsyms]", sym: schedule, samples: 2, period: 203}
      - {dso: "[kernel.kallsyms]", sym: tick, samples: 1, period: 103}
