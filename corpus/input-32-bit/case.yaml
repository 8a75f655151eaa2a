format: 1
guards: A big-endian 32-bit recorder keeps its feature bits in 32-bit words, and its kernel below 4 GiB.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s dso,sym
    rows: 2
    facts:
      - {event: named-by-a-feature, dso: app, sym: main, samples: 3}
      - {event: named-by-a-feature, dso: "[kernel.kallsyms]", sym: schedule, samples: 1}
